package evolve

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// comparison collects the changes and the upgrade steps of one block.
type comparison struct {
	kind    Kind
	name    string
	changes []Change
	steps   []Step

	// adopted means that the old block comes from a schema dump, which shows only types
	// and modes. Comparing its defaults or validators would report them all as new.
	adopted bool
	// knowsBehaviour is false when the old lock is too old to record behaviour.
	knowsBehaviour bool
	// resets means that an apply undoes what was set outside the configuration.
	resets bool
	// identity is the new block's, in stored paths.
	identity []string
	// update is the new block's update operation as the lock stores it, or null.
	update value.Value
	// origins maps the new path of an attribute to that attribute in the old block.
	origins map[string]*node
}

// report adds a change. The caller may fill in more of it, until report is called
// again.
func (c *comparison) report(rule Rule, path, format string, args ...any) *Change {
	c.changes = append(c.changes, Change{Rule: rule, Kind: c.kind, Name: c.name, Path: path, Message: fmt.Sprintf(format, args...)})
	return &c.changes[len(c.changes)-1]
}

func (c *comparison) step(do api.Conversion, path string) { c.stepWith(do, path, "") }

func (c *comparison) stepWith(do api.Conversion, path, field string) {
	c.steps = append(c.steps, Step{Do: string(do), Path: path, Field: field})
}

func (c *comparison) renameStep(path string, names map[string]string) {
	if len(names) > 0 {
		c.steps = append(c.steps, Step{Do: string(api.Rename), Path: path, Names: names})
	}
}

func (c *comparison) block(before, after *Block) {
	c.adopted, c.origins = before.Adopted, map[string]*node{}
	for _, path := range after.Identity {
		c.identity = append(c.identity, after.storedPath(path))
	}
	c.resets = c.kind == Resource && !after.IgnoreUnset
	if after.Deprecated && !before.Deprecated {
		c.report(deprecated, "", "deprecated")
	}
	trees := pair{before.tree(), after.tree()}
	if c.kind == Resource {
		addTimeouts(trees, before, after)
	}
	c.object("", trees.before, trees.after)
	if c.kind == Resource {
		c.lifecycle(before, after)
		c.inherit(before, after)
	}
	if c.knowsBehaviour && !c.adopted {
		c.behaviour(before, after)
	}
}

// inherit copies a resource's history to the next lock. If the comparison found
// upgrade steps, it adds them under a new schema version.
func (c *comparison) inherit(before, after *Block) {
	after.Version, after.OldestVersion, after.IdentityVersion = before.Version, before.OldestVersion, before.IdentityVersion
	after.Was = sorted(slices.Concat(before.Was, after.Was))
	after.Upgrades = slices.Clone(before.Upgrades)
	if len(c.steps) > 0 {
		after.Version++
	}
	for _, step := range c.steps {
		step.Version = after.Version
		after.Upgrades = append(after.Upgrades, step)
	}
	if !slices.Equal(sorted(before.Identity), sorted(after.Identity)) {
		after.IdentityVersion++
	}
}
