package evolve

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
)

// object compares the attributes of two objects. Its steps first clear old names
// away, then rename, and only then convert, so each speaks of the new names.
func (c *comparison) object(path string, before, after *node) {
	successors := pair(before, after)
	origins, names := map[*node]*node{}, map[string]string{}
	for _, old := range before.children {
		next := successors[old]
		if old.Alias != "" && (next == nil || next.Alias != old.Alias) {
			c.aliasRemoved(path, old, after)
		}
		if next == nil {
			c.removed(join(path, old.name), old, before, after)
			continue
		}
		origins[next] = old
		if old.name != next.name {
			names[old.name] = next.name
		}
	}
	c.renameStep(path, names)
	for _, next := range after.children {
		if old := origins[next]; old != nil {
			c.attribute(join(path, next.name), twins{old, next}, twins{before, after})
		} else {
			c.added(join(path, next.name), next, before)
		}
	}
	c.variants(path, before, after, successors)
}

// twins are one attribute, before and after.
type twins struct{ before, after *node }

func (t twins) inputs() bool { return t.before.input && t.after.input }

// pair maps each old attribute to what it became: by a former name, else by
// name, else by its field in the API.
func pair(before, after *node) map[*node]*node {
	successors, paired := map[*node]*node{}, map[*node]bool{}
	for _, origin := range []func(*node) *node{
		func(next *node) *node {
			if before.child(next.name) != nil {
				return nil
			}
			return before.find(func(old *node) bool { return old.name == next.claimed || slices.Contains(next.Was, old.name) })
		},
		func(next *node) *node { return before.child(next.name) },
		func(next *node) *node { return before.childByWire(next.wire()) },
	} {
		for _, next := range after.children {
			if paired[next] {
				continue
			}
			if old := origin(next); old != nil && successors[old] == nil {
				successors[old], paired[next] = next, true
			}
		}
	}
	return successors
}

func (c *comparison) added(path string, next, oldParent *node) {
	if next.Mode == required && oldParent.input {
		c.report(requiredAdded, path, "new and required")
		return
	}
	role := "input"
	if !next.input {
		role = "output"
	}
	c.report(attributeAdded, path, "new %s", role)
}

func (c *comparison) removed(path string, old, before, after *node) {
	c.step(api.Remove, path)
	change := c.report(attributeRemoved, path, "gone")
	if !old.input {
		change.Message = "gone (an output)"
	}
	if c.kind == Resource && !old.comesBack() {
		change.State = "its value leaves state, and the API cannot give it back"
	}
	if guess := likelyRename(old, before, after); guess != "" {
		change.Message += "; if it is now " + guess + ", give that `was: " + old.name + "`"
	}
}

func (c *comparison) aliasRemoved(path string, old, after *node) {
	c.step(api.Reread, join(path, old.Alias))
	if after.child(old.Alias) == nil {
		c.report(attributeRemoved, join(path, old.Alias), "gone; it was the former name of %s", old.name)
	}
}

func (c *comparison) attribute(path string, t, parents twins) {
	c.origins[path] = t.before
	firstStep := len(c.steps)
	c.renamed(path, t)
	c.traits(path, t, parents)
	c.value(path, t)
	if alias := t.after.Alias; alias != "" && (alias != t.before.Alias || len(c.steps) > firstStep) {
		parent, name := splitLast(path)
		c.stepWith(api.Mirror, join(parent, alias), name)
	}
}

func (c *comparison) renamed(path string, t twins) {
	t.after.Was = slices.Clone(t.before.Was)
	if t.before.name == t.after.name {
		return
	}
	t.after.Was = append(t.after.Was, t.before.name)
	if t.after.Alias == t.before.name {
		c.report(attributeAliased, path, "was %s, which still works, with a warning", t.before.name)
		return
	}
	c.report(attributeRenamed, path, "was %s", t.before.name)
}
