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

// pair maps each old attribute to what it became. The API's field counts for more
// than a name, which may have passed to another field.
func pair(before, after *node) map[*node]*node {
	successors, paired := map[*node]*node{}, map[*node]bool{}
	for _, match := range []func(old, next *node) bool{
		func(old, next *node) bool {
			return before.child(next.name) == nil && (old.name == next.claimed || slices.Contains(next.Was, old.name))
		},
		// A schema dump does not say which field an attribute stands for.
		func(old, next *node) bool { return old.name == next.name && (old.adopted || old.wire() == next.wire()) },
		func(old, next *node) bool { return old.wire() == next.wire() },
		func(old, next *node) bool { return old.name == next.name },
	} {
		for _, next := range after.children {
			if paired[next] {
				continue
			}
			if old := before.find(func(old *node) bool { return successors[old] == nil && match(old, next) }); old != nil {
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
	switch resets := c.resets && next.onChange == "" && next.comesBack(); {
	case !next.input:
		c.report(attributeAdded, path, "new output")
	case resets && (next.Mode == optional || next.Default != ""):
		c.report(attributeAdded, path, "new input; apply resets it unless it is configured")
	default:
		c.report(attributeAdded, path, "new input")
	}
}

func (c *comparison) removed(path string, old, before, after *node) {
	if heir := after.find(func(next *node) bool { return next.Alias == old.name }); heir != nil && heir.canStandFor(old) {
		c.step(api.Reread, path)
		c.report(attributeAliased, path, "now stands for %s, with a warning", heir.name)
		return
	}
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
	if alias := t.after.Alias; alias != "" && parents.before.child(alias) != nil && !slices.Contains(t.after.Was, alias) {
		t.after.Was = append(t.after.Was, alias)
	}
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
