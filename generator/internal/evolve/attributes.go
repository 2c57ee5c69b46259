package evolve

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// object compares the attributes of two objects. Its upgrade steps come in a fixed
// order. Removals are first, so that a rename can take a name that was freed. Then all
// renames run as one step, so that two attributes can swap names. Conversions are
// last, and use the new names.
func (c *comparison) object(path string, before, after *node) {
	successors := matchAttributes(before, after)
	origins, names := map[*node]*node{}, map[string]string{}
	for _, old := range before.children {
		next := successors[old]
		if old.DeprecatedName != "" && (next == nil || next.DeprecatedName != old.DeprecatedName) {
			c.deprecatedNameRemoved(path, old, after)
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
			c.attribute(join(path, next.name), pair{old, next}, pair{before, after})
		} else {
			c.added(join(path, next.name), next, before)
		}
	}
	c.combinations(path, before, after, origins)
	c.variants(path, before, after, successors)
}

// pair is one attribute in the previous lock and in the next.
type pair struct{ before, after *node }

func (p pair) inputs() bool { return p.before.input && p.after.input }

// matchAttributes maps each old attribute of an object to the one that it became. It
// tries `was:` first, then the same name and API field, then the API field alone, and
// the name alone last. The field counts for more than the name because a name can pass
// to another field, which must not inherit the stored value.
func matchAttributes(before, after *node) map[*node]*node {
	successors, paired := map[*node]*node{}, map[*node]bool{}
	byWire := map[string][]*node{}
	for _, old := range before.children {
		byWire[old.wire()] = append(byWire[old.wire()], old)
	}
	// Each function returns the old attributes that may have become next. Some may be nil.
	for _, candidates := range []func(next *node) []*node{
		func(next *node) (former []*node) {
			if before.child(next.name) == nil {
				for _, name := range slices.Sorted(slices.Values(append(slices.Clip(next.Was), next.configuredWas))) {
					former = append(former, before.child(name))
				}
			}
			return former
		},
		func(next *node) []*node {
			// An adopted attribute comes from a schema dump, which does not say what the API calls it.
			if old := before.child(next.name); old != nil && (old.adopted || old.wire() == next.wire() && !takesOnlyTheName(old, next)) {
				return []*node{old}
			}
			return nil
		},
		func(next *node) []*node {
			return slices.DeleteFunc(slices.Clone(byWire[next.wire()]), func(old *node) bool { return takesOnlyTheName(old, next) })
		},
		func(next *node) []*node { return []*node{before.child(next.name)} },
	} {
		for _, next := range after.children {
			for _, old := range candidates(next) {
				if old != nil && successors[old] == nil && !paired[next] {
					successors[old], paired[next] = next, true
				}
			}
		}
	}
	return successors
}

// takesOnlyTheName reports whether next is an output of the provider's own making, where old was a field of the API.
func takesOnlyTheName(old, next *node) bool {
	return next.Local && next.Mode == computed && next.Returned == "" && !old.Local
}

func (c *comparison) added(path string, next, oldParent *node) {
	if next.Mode == required && oldParent.input {
		c.report(requiredAdded, path, "new and required")
		return
	}
	switch resets := c.resets && next.onChange == "" && next.isReadBack(); {
	case !next.input:
		c.report(attributeAdded, path, "new output")
	case resets && (next.Mode == optional || next.Default != ""):
		c.report(attributeAdded, path, "new input; apply resets it unless it is configured")
	default:
		c.report(attributeAdded, path, "new input")
	}
}

func (c *comparison) removed(path string, old, before, after *node) {
	if replacement := after.find(func(next *node) bool { return next.DeprecatedName == old.name }); replacement != nil && replacement.canReplace(old) {
		c.step(api.Reread, path)
		c.report(attributeAliased, path, "now stands for %s, with a warning", replacement.name)
		return
	}
	c.step(api.Remove, path)
	change := c.report(attributeRemoved, path, "gone")
	if !old.input {
		change.Message = "gone (an output)"
	}
	if c.kind == Resource && !old.isReadBack() {
		change.State = "its value leaves state, and the API cannot give it back"
	}
	isOld := func(field model.Omission) bool {
		return field.Setting != "" && (field.Name == old.name || field.Wire == old.wire())
	}
	if i := slices.IndexFunc(after.omissions, isOld); i >= 0 {
		change.Message += ", because providergen.yaml gives it `" + after.omissions[i].Setting + "`"
		change.isByOverride = true
	} else if guess := likelyRename(old, before, after); guess != "" {
		change.Message += "; if it is now " + guess + ", give that `was: " + old.name + "`"
	}
}

func (c *comparison) deprecatedNameRemoved(path string, old, after *node) {
	c.step(api.Reread, join(path, old.DeprecatedName))
	if after.child(old.DeprecatedName) == nil {
		c.report(attributeRemoved, join(path, old.DeprecatedName), "gone; it was the old name of %s", old.name)
	}
}

func (c *comparison) attribute(path string, p, parents pair) {
	c.origins[path] = p.before
	firstStep := len(c.steps)
	c.renamed(path, p)
	if name := p.after.DeprecatedName; name != "" && parents.before.child(name) != nil && !slices.Contains(p.after.Was, name) {
		p.after.Was = append(p.after.Was, name)
	}
	c.traits(path, p, parents)
	c.value(path, p)
	if name := p.after.DeprecatedName; name != "" && (name != p.before.DeprecatedName || len(c.steps) > firstStep) {
		parent, newName := splitLast(path)
		c.stepWith(api.Mirror, join(parent, name), newName)
	}
}

func (c *comparison) renamed(path string, p pair) {
	p.after.Was = slices.Clone(p.before.Was)
	if p.before.name == p.after.name {
		return
	}
	p.after.Was = append(p.after.Was, p.before.name)
	if p.after.DeprecatedName == p.before.name {
		c.report(attributeAliased, path, "was %s, which still works, with a warning", p.before.name)
		return
	}
	c.report(attributeRenamed, path, "was %s", p.before.name)
}
