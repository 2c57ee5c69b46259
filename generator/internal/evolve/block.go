package evolve

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
)

// comparison gathers what changed in one block.
type comparison struct {
	kind    Kind
	name    string
	changes []Change
	steps   []Step

	// adopted means that the old block tells types and modes only.
	adopted bool
	// knowsBehaviour is false when the old lock is too old to record behaviour.
	knowsBehaviour bool
	// resets means that an apply undoes what was set outside the configuration.
	resets bool
	// identity is the new block's.
	identity []string
	// origins maps an attribute's path to what it was.
	origins map[string]*node
}

// report adds a change. The pointer is good until the next report.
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
	c.adopted, c.identity, c.origins = before.Adopted, after.Identity, map[string]*node{}
	c.resets = c.kind == Resource && !after.IgnoreUnset
	if after.Deprecated && !before.Deprecated {
		c.report(deprecated, "", "deprecated")
	}
	root := after.tree()
	if c.kind == Resource && before.Attributes[timeoutsName] != nil {
		root.children = append(root.children, timeouts())
	}
	c.object("", before.tree(), root)
	if c.kind == Resource {
		c.lifecycle(before, after)
		c.inherit(before, after)
	}
	if c.knowsBehaviour && !c.adopted {
		c.behaviour(before, after)
	}
}

// inherit gives after the history of before, and the steps found on the way.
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

// timeoutsName is the attribute that the runtime adds to every resource. A lock
// has it only for a hand-written one.
const timeoutsName = "timeouts"

func timeouts() *node {
	object := &node{Attribute: &Attribute{Type: typeObject, Mode: optional}, name: timeoutsName, path: timeoutsName, input: true}
	for _, name := range []string{"create", "delete", "read", "update"} {
		object.children = append(object.children,
			&node{Attribute: &Attribute{Type: typeString, Mode: optional}, name: name, path: join(timeoutsName, name), input: true})
	}
	return object
}
