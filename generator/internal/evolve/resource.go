package evolve

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// lifecycle compares how a resource is imported, listed, cleared and destroyed.
func (c *comparison) lifecycle(before, after *Block) {
	c.identityParts(before.Identity)
	if c.adopted {
		c.report(behaviourChanged, "", "now generated, with the import ID %s. A schema dump shows no import ID, "+
			"defaults, validators or replacement: compare those with providergen explain", importID(after.Identity))
		return
	}
	for _, flag := range []struct {
		before, after bool
		rule          Rule
		message       string
	}{
		{before.NoDelete, after.NoDelete, destroyChanged, "destroy now deletes the object; it used to forget it"},
		{!before.NoDelete, !after.NoDelete, destroyChanged, "destroy now only forgets the object; it used to delete it"},
		{before.IgnoreUnset, after.IgnoreUnset, clearingAdded, "now clears lists, maps and text that the configuration does not set"},
		{!before.IgnoreUnset, !after.IgnoreUnset, behaviourChanged, "now leaves alone what the configuration does not set"},
		{before.Queryable, after.Queryable, queryRemoved, "terraform query can no longer list it"},
		{!before.Queryable, !after.Queryable, queryAdded, "terraform query can now list it"},
	} {
		if flag.before && !flag.after {
			c.report(flag.rule, "", "%s", flag.message)
		}
	}
}

// identityParts compares the import IDs. For each new part, which old state lacks, it
// adds a step that asks the Upgrade hook, since no refresh can find the object without
// it.
func (c *comparison) identityParts(before []string) {
	var oldPaths []string
	for _, path := range c.identity {
		if origin := c.origins[path]; origin != nil {
			oldPaths = append(oldPaths, origin.path)
			continue
		}
		c.step(api.Supply, path)
		change := c.report(identityChanged, path, "new in the import ID, which is now %s", importID(c.identity))
		change.State, change.NeedsHook = "lacks it: write an Upgrade hook, or name the attribute that held it with `was:`", true
	}
	if !c.adopted && len(oldPaths) == len(c.identity) && !slices.Equal(oldPaths, before) {
		c.report(identityChanged, "", "the import ID is %s, was %s", importID(c.identity), importID(before))
	}
}

func importID(identity []string) string {
	if len(identity) == 0 {
		return "(any)"
	}
	return "{" + strings.Join(identity, "}/{") + "}"
}
