package evolve

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// lifecycle compares how a resource is imported, listed, cleared and destroyed.
func (c *comparison) lifecycle(before, after *Block) {
	c.identityParts(before, after)
	if c.adopted {
		c.report(behaviourChanged, "", "now generated, with the import ID %s. A schema dump shows no import ID, defaults, validators or replacement: "+
			"compare those with providergen explain. Nor does it show what an id holds: check that with diff --state", importFormats(after)[0])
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

// identityParts compares the import IDs. For each new part, which old state lacks, it adds
// a step that asks the Upgrade hook, since no refresh can find the object without it. That is
// not needed for a part that a lookup finds, or that the id which state has holds.
func (c *comparison) identityParts(before, after *Block) {
	isComplete := true
	for i, path := range c.identity {
		if !c.canFind(after, after.Identity[i], nil) {
			c.step(api.Supply, path)
			change := c.report(identityChanged, path, "new in the import ID, which is now %s", importID(after.Identity))
			ways := "give it a `lookup` by what state has, name the attribute that held it with `was:`, or write an Upgrade hook"
			if c.adopted {
				ways = "say how the `id` holds it, " + ways
			}
			change.State, change.NeedsHook, isComplete = "lacks it: "+ways, true, false
		}
	}
	// A renamed attribute takes the same IDs as before.
	var formats []string
	for _, format := range importFormats(after) {
		formats = append(formats, api.ParseTemplate(format).Rename(func(_ int, name string) string {
			path := api.TextTemplate("{" + name + "}").Paths()[0]
			if origin := c.origins[after.storedPath(path)]; origin != nil {
				return before.modelPath(origin.path) + name[len(path):]
			}
			return name
		}))
	}
	for _, format := range missing(importFormats(before), formats) {
		if !c.adopted && isComplete {
			c.report(identityChanged, "", "the import ID is %s, was %s", strings.Join(importFormats(after), " or "), format)
		}
	}
}

const idName = "id"

// canFind reports whether old state has an attribute, or leads to it. Only the id of a hand-written provider
// can hold what no attribute has. waiting are the attributes whose lookups need this one.
func (c *comparison) canFind(after *Block, path string, waiting []string) bool {
	if id := c.origins[idName]; c.origins[after.storedPath(path)] != nil || id != nil && id.adopted && slices.Contains(after.inID, path) {
		return true
	}
	arguments, isLookedUp := after.lookedUp[path]
	return isLookedUp && !slices.Contains(waiting, path) &&
		!slices.ContainsFunc(arguments, func(argument string) bool { return !c.canFind(after, argument, append(waiting, path)) })
}

// importFormats returns each form that an import ID can have, the preferred one first.
func importFormats(b *Block) []string {
	var formats []string
	for _, format := range b.API.Field("import").Items() {
		formats = append(formats, format.Text())
	}
	return append(formats, importID(b.Identity))
}

func importID(identity []string) string {
	if len(identity) == 0 {
		return "(any)"
	}
	return "{" + strings.Join(identity, "}/{") + "}"
}
