package evolve

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// variants checks that whatever users could configure under an old variant of a union
// still fits a new one. A spec may rename or reorder its variants, so each old one is
// compared with the new one that gives the fewest changes.
func (c *comparison) variants(path string, before, after *node, successors map[*node]*node) {
	if c.adopted || !before.input || !after.input || reflect.DeepEqual(before.variants, after.variants) {
		return
	}
	union := unionChange{path: path, pair: pair{before, after}, successors: successors}
	var distinct []Change
	affected := map[Change][]string{}
	olds := union.oldVariants()
	for _, old := range olds {
		changes, found := union.best(c, old)
		if !found {
			c.report(variantRemoved, path, "no longer takes the variant %s", old.label())
		}
		for _, change := range changes {
			if affected[change] == nil {
				distinct = append(distinct, change)
			}
			affected[change] = append(affected[change], old.label())
		}
	}
	for _, change := range distinct {
		if labels := affected[change]; len(labels) < len(olds) {
			change.Message += " (for " + strings.Join(labels, "; ") + ")"
		}
		c.changes = append(c.changes, change)
	}
	// What is left breaks nobody, as when one variant no longer requires an attribute.
	isInside := func(change Change) bool { return path == "" || change.Path == path || isBelow(change.Path, path) }
	if c.knowsBehaviour && !slices.ContainsFunc(c.changes, isInside) && !slices.Equal(variantTexts(before), variantTexts(after)) {
		c.report(behaviourChanged, path, "its variants have other rules")
	}
}

// variantTexts spells an object's variants so that their names and their order do not count.
func variantTexts(object *node) (texts []string) {
	for _, v := range object.variants {
		v.Name, v.When = "", maps.Clone(v.When)
		for name, values := range v.When {
			v.When[name] = sorted(values)
		}
		text, _ := json.Marshal(v) // Strings and numbers always encode.
		texts = append(texts, string(text))
	}
	return sorted(texts)
}

// oldVariants returns the variants from before. One whose values now select different
// variants is split: when [A, B] and [C] become [A] and [B, C], users of B get C's rules.
func (u unionChange) oldVariants() (olds []Variant) {
	for _, old := range variantsOf(u.before) {
		var parts []Variant
		var targets []int
		for _, name := range sortedKeys(old.When) {
			for _, one := range old.When[name] {
				part := old
				part.When = maps.Clone(old.When)
				part.When[name] = []string{one}
				if i := slices.IndexFunc(u.after.variants, func(next Variant) bool { return u.selects(part, next) }); i >= 0 {
					parts, targets = append(parts, part), append(targets, i)
				}
			}
		}
		if len(slices.Compact(targets)) < 2 {
			parts = []Variant{old}
		}
		olds = append(olds, parts...)
	}
	return olds
}

// best returns the changes from an old variant to the closest new one. It reports
// false when the old variant's discriminator selects none of the new ones.
func (u unionChange) best(c *comparison, old Variant) (changes []Change, found bool) {
	// The variant of the same name is usually unchanged, and then no other can be closer.
	if i := slices.IndexFunc(u.after.variants, func(next Variant) bool { return next.Name == old.Name }); i >= 0 && u.selects(old, u.after.variants[i]) {
		trial := &comparison{}
		if u.compare(trial, old, u.after.variants[i]); len(trial.changes) == 0 {
			return nil, true
		}
	}
	for _, next := range variantsOf(u.after) {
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

// variantsOf returns an object's variants. A plain object counts as one variant
// without a name, so that it can be compared with the union that it became or was.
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

// allows reports whether a variant of object may set an attribute. It asks package
// api, so that the answer is the one that the provider gives at plan time.
func (v Variant) allows(object, attribute *node) bool {
	if object.anyVariant == nil {
		listed := map[string][]string{}
		for _, other := range object.variants {
			for _, name := range slices.Concat(sortedKeys(other.When), other.Required, other.Optional, other.Outputs) {
				listed[name] = []string{}
			}
		}
		object.anyVariant = []api.Variant{{When: listed}}
	}
	return attribute.input && api.RoleIn(object.anyVariant, new(v.members()), attribute.name) == api.Input
}

func (v Variant) members() api.Variant {
	return api.Variant{When: v.When, Required: v.Required, Optional: v.Optional, Outputs: v.Outputs}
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

// compare reports what the new variant demands or refuses that the old one did not. A
// change to all variants is left out, since the attribute's own comparison reports it.
func (u unionChange) compare(c *comparison, old, next Variant) {
	unmet := slices.Clone(next.Required)
	for _, attribute := range u.before.children {
		successor := u.successors[attribute]
		if successor == nil || !successor.input {
			continue
		}
		if old.requires(attribute) {
			unmet = missing(unmet, []string{successor.name})
		}
		switch {
		case !old.allows(u.before, attribute):
		case !next.allows(u.after, successor):
			c.report(inputRemoved, join(u.path, successor.name), "can no longer be set")
		case !old.requires(attribute) && !next.requires(successor) && old.Defaults[attribute.name]+next.Defaults[successor.name] != "":
			c.defaults(join(u.path, successor.name), pair{attribute, successor}, old.defaultOf(attribute), next.defaultOf(successor))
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
		if selecting := old.When[path]; selecting != nil {
			before = Limits{OneOf: selecting}
		} else if !own {
			before = attribute.Limits
		}
		if tighter, _ := compareLimits(attribute.Type, before, next.Limits[path]); len(tighter) > 0 {
			c.report(validatorTightened, join(u.path, path), "%s", strings.Join(tighter, "; "))
		}
	}
}
