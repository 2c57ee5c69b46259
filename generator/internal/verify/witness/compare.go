package witness

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Holds reports whether a value that was read has all of one that was sent, spelled the same. It may have
// further fields, but no further elements, and none in another order.
func Holds(got, sent value.Value) bool {
	switch sent.Kind() {
	case value.KindMap:
		return !slices.ContainsFunc(sent.Keys(), func(name string) bool { return !Holds(got.Field(name), sent.Field(name)) })
	case value.KindList:
		return slices.EqualFunc(got.Items(), sent.Items(), Holds)
	}
	return sent.IsNull() || got.Text() == sent.Text()
}

// SameItems reports whether two lists have the same elements, in any order.
func SameItems(a, b value.Value) bool {
	return a.Kind() == value.KindList && b.Kind() == value.KindList && slices.EqualFunc(Sorted(a), Sorted(b), value.Value.Equal)
}

// Sorted returns a list's elements in the order of their JSON.
func Sorted(list value.Value) []value.Value {
	return slices.SortedFunc(slices.Values(list.Items()), func(x, y value.Value) int { return strings.Compare(x.String(), y.String()) })
}

// Same reports whether two values of an attribute, in Terraform's shape, have the same inputs.
// Order does not count in a set or an unordered list, and an empty collection is as good as none.
func Same(a *model.Attribute, x, y value.Value) bool { return inputsOf(a, x).Equal(inputsOf(a, y)) }

func inputsOf(a *model.Attribute, v value.Value) value.Value {
	switch {
	case a.Traits.JSON:
		return Body(a, v)
	case v.IsScalar():
		return v
	case a.Kind == model.Object:
		fields := map[string]value.Value{}
		for _, child := range a.Attributes {
			if inner := inputsOf(child, v.Field(child.Name)); !inner.IsNull() && (child.Mode != model.Computed || a.Mode == model.Computed) {
				fields[child.Name] = inner
			}
		}
		v = value.Map(fields)
	case a.Element != nil:
		v = v.Each(func(element value.Value) value.Value { return inputsOf(a.Element, element) })
	}
	if v.Len() == 0 {
		return value.Null
	}
	if a.Kind == model.Set || a.Traits.Unordered {
		return value.List(Sorted(v)...)
	}
	return v
}
