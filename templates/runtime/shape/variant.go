package shape

import (
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Misfit is one way in which a configured object is not a given variant.
type Misfit struct {
	Attribute string
	Problem   string
}

// ChooseVariant returns the first variant that a configured object fits, or else the
// nearest one and why it does not. An unknown value fits anything.
func (n *Node) ChooseVariant(config value.Value) (*api.Variant, []Misfit) {
	var nearest *api.Variant
	var fewest []Misfit
	anySelected := slices.ContainsFunc(n.Variants, func(v api.Variant) bool { return MayBeVariant(&v, config) })
	for i := range n.Variants {
		variant := &n.Variants[i]
		if anySelected && !MayBeVariant(variant, config) {
			continue
		}
		misfits := n.misfits(variant, config)
		if len(misfits) == 0 {
			return variant, nil
		}
		if nearest == nil || len(misfits) < len(fewest) {
			nearest, fewest = variant, misfits
		}
	}
	return nearest, fewest
}

// MayBeVariant reports whether an object may be the variant: each attribute in the
// variant's When is unset, unknown, or has one of the values listed there.
func MayBeVariant(variant *api.Variant, object value.Value) bool {
	for name, texts := range variant.When {
		if v := object.Field(name); v.IsScalar() && !slices.Contains(texts, v.Text()) {
			return false
		}
	}
	return true
}

// Role says what an attribute is to a variant, which may be nil.
func (n *Node) Role(variant *api.Variant, name string) api.Role {
	return api.RoleIn(n.Variants, variant, name)
}

// misfits returns all that keeps a configured object from being the
// variant: wrong attributes, and values that break its rules.
func (n *Node) misfits(variant *api.Variant, config value.Value) []Misfit {
	var found []Misfit
	for _, child := range n.Children {
		if problem := n.problem(variant, child.Name, config.Field(child.Name)); problem != "" {
			found = append(found, Misfit{child.Name, problem})
		}
	}
	for _, path := range slices.Sorted(maps.Keys(variant.Rules)) {
		for _, v := range valuesAt(config, value.SplitPath(path)) {
			if broken := variant.Rules[path].Violation(v); broken != "" {
				found = append(found, Misfit{path, broken})
				break
			}
		}
	}
	return found
}

// problem says why an attribute cannot have the value v in a variant,
// in words that follow its name. It returns "" if it can.
func (n *Node) problem(variant *api.Variant, name string, v value.Value) string {
	switch {
	case v.IsNull() && slices.Contains(variant.Required, name):
		return "is required"
	case v.IsNull() || v.IsUnknown():
		return ""
	case variant.When[name] != nil && !slices.Contains(variant.When[name], v.Text()):
		return fmt.Sprintf("must be one of %q", n.selectors(name))
	}
	switch n.Role(variant, name) {
	case api.Output:
		return "is read-only"
	case api.OtherVariant:
		return "cannot be set"
	default:
		return ""
	}
}

// selectors returns every value of an attribute that selects some variant.
func (n *Node) selectors(name string) []string {
	var texts []string
	for _, variant := range n.Variants {
		texts = append(texts, variant.When[name]...)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// valuesAt returns the values at a path in which * is any key or element.
func valuesAt(v value.Value, steps []string) []value.Value {
	if len(steps) == 0 {
		return []value.Value{v}
	}
	if steps[0] != value.Any {
		return valuesAt(v.Field(steps[0]), steps[1:])
	}
	var found []value.Value
	for _, inner := range slices.AppendSeq(slices.Clone(v.Items()), maps.Values(v.Fields())) {
		found = append(found, valuesAt(inner, steps[1:])...)
	}
	return found
}
