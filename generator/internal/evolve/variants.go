package evolve

import (
	"reflect"
	"slices"
	"strings"
)

// variants checks that every form which an object could take still has a home.
// Variants have no stable names or order, so each old one is held against the
// new one that suits it best.
func (c *comparison) variants(path string, before, after *node, successors map[*node]*node) {
	if c.adopted || !before.input || !after.input || len(after.variants) == 0 || reflect.DeepEqual(before.variants, after.variants) {
		return
	}
	union := unionChange{path: path, pair: pair{before, after}, successors: successors}
	var distinct []Change
	hits := map[Change][]string{}
	for _, old := range variantsOf(before) {
		changes, found := union.best(c, old)
		if !found {
			c.report(variantRemoved, path, "no longer takes the variant %s", old.label())
		}
		for _, change := range changes {
			if hits[change] == nil {
				distinct = append(distinct, change)
			}
			hits[change] = append(hits[change], old.label())
		}
	}
	for _, change := range distinct {
		if labels := hits[change]; len(labels) < len(variantsOf(before)) {
			change.Message += " (for " + strings.Join(labels, "; ") + ")"
		}
		c.changes = append(c.changes, change)
	}
}

// best returns the changes from an old variant to the new one that has the
// fewest. It reports false when the old variant can select none.
func (u unionChange) best(c *comparison, old Variant) (changes []Change, found bool) {
	for _, next := range u.after.variants {
		if !u.selects(old, next) {
			continue
		}
		trial := &comparison{kind: c.kind, name: c.name}
		u.compare(trial, old, next)
		if !found || len(trial.changes) < len(changes) {
			changes, found = trial.changes, true
		}
	}
	return changes, found
}

// forms returns an object's variants. A plain object is one, without a name.
func variantsOf(object *node) []Variant {
	if len(object.variants) == 0 {
		return []Variant{{}}
	}
	return object.variants
}

func (v Variant) label() string {
	var selectors []string
	for _, name := range sortedKeys(v.When) {
		selectors = append(selectors, name+" = "+listed(v.When[name]))
	}
	if len(selectors) == 0 {
		return v.Name
	}
	return strings.Join(selectors, " and ")
}

func (v Variant) lists(name string) bool { return v.takes(name) || slices.Contains(v.Outputs, name) }

func (v Variant) takes(name string) bool {
	return slices.Contains(v.Required, name) || slices.Contains(v.Optional, name)
}

// allows reports whether a variant of object may set an attribute.
func (v Variant) allows(object, attribute *node) bool {
	shared := !slices.ContainsFunc(object.variants, func(other Variant) bool { return other.lists(attribute.name) })
	return attribute.input && (shared || v.takes(attribute.name))
}

func (v Variant) requires(attribute *node) bool {
	return attribute.Mode == required || slices.Contains(v.Required, attribute.name)
}

// unionChange is an object with variants, before and after.
type unionChange struct {
	pair
	path       string
	successors map[*node]*node
}

// selects reports whether a configuration of the old variant can pick the new one.
func (u unionChange) selects(old, next Variant) bool {
	for name, values := range old.When {
		if successor := u.successors[u.before.child(name)]; successor != nil {
			if now, selected := next.When[successor.name]; selected && len(missing(values, now)) == len(values) {
				return false
			}
		}
	}
	return true
}

// compare reports what the new variant asks beyond the old one. Whatever holds
// for all variants is left to the comparison of the attribute.
func (u unionChange) compare(c *comparison, old, next Variant) {
	unmet := slices.Clone(next.Required)
	for _, attribute := range u.before.children {
		successor := u.successors[attribute]
		if successor == nil || !successor.input {
			continue
		}
		path := join(u.path, successor.name)
		if old.requires(attribute) {
			unmet = missing(unmet, []string{successor.name})
		}
		switch {
		case !old.allows(u.before, attribute):
		case !next.allows(u.after, successor):
			c.report(inputRemoved, path, "can no longer be set")
		case !old.requires(attribute) && !next.requires(successor) && old.Defaults[attribute.name]+next.Defaults[successor.name] != "":
			c.defaults(path, old.defaultOf(attribute), next.defaultOf(successor))
		}
	}
	for _, name := range unmet {
		if attribute := u.after.child(name); attribute != nil && attribute.Mode != required {
			c.report(requiredAdded, join(u.path, name), "now required")
		}
	}
	u.compareLimits(c, old, next)
}

func (v Variant) defaultOf(attribute *node) string {
	if own, ok := v.Defaults[attribute.name]; ok {
		return own
	}
	return attribute.Default
}

func (u unionChange) compareLimits(c *comparison, old, next Variant) {
	for _, path := range sortedKeys(next.Limits) {
		name, _, _ := strings.Cut(path, ".")
		attribute := u.before.at(path)
		if attribute == nil || !old.allows(u.before, u.before.child(name)) {
			continue
		}
		before, own := old.Limits[path]
		if !own {
			before = attribute.Limits
		}
		if tighter, _ := compareLimits(before, next.Limits[path]); len(tighter) > 0 {
			c.report(validatorTightened, join(u.path, path), "%s", strings.Join(tighter, "; "))
		}
	}
}
