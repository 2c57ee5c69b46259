package checks

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func (r *Fixture) toModelShape(v value.Value) value.Value { return toModelShape(r.Root, v) }

// toModelShape gives a value from a plan or from state the model's shape, which is all that the
// checks and the witness know. To Terraform, a block is a list or a set even if it stands for
// one object, and is empty when it is not there.
func toModelShape(a *model.Attribute, v value.Value) value.Value {
	if a.Traits.OneElement && !v.IsUnknown() {
		v = v.Item(0)
	}
	switch {
	case v.IsNull() || v.IsUnknown():
	case a.IsBlock() && a.Kind == model.List && v.Len() == 0:
		return value.Null
	case a.Element != nil:
		v = v.Each(func(element value.Value) value.Value { return toModelShape(a.Element, element) })
		if a.Traits.Block == api.SetBlock {
			return sortedByInputs(a.Element, v)
		}
	default:
		for _, child := range a.Attributes {
			if contains(child, hasBlockType) {
				v = v.Set([]string{child.Name}, toModelShape(child, v.Field(child.Name)))
			}
		}
	}
	return v
}

func hasBlockType(a *model.Attribute) bool { return a.Traits.Block != api.NoBlock }

// sortedByInputs orders a set's elements. Terraform's own order depends on their outputs,
// so a plan in which those are unknown would seem to have changed the elements.
func sortedByInputs(element *model.Attribute, set value.Value) value.Value {
	key := func(item value.Value) string {
		return valuesText(element, item, model.Required, model.Optional) + valuesText(element, item, model.OptionalComputed)
	}
	return value.List(slices.SortedStableFunc(slices.Values(set.Items()), func(a, b value.Value) int { return strings.Compare(key(a), key(b)) })...)
}

// valuesText writes the values at any depth in v whose attributes have one of the modes.
func valuesText(a *model.Attribute, v value.Value, modes ...model.Mode) (text string) {
	a.Walk(func(path string, inner *model.Attribute) {
		if isScalar(inner) && slices.Contains(modes, inner.Mode) {
			text += v.At(path).String()
		}
	})
	return text
}
