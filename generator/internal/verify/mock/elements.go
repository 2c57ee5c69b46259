package mock

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// changeElement adds the element that a request names to its attribute, or removes it.
func (c call) changeElement(o *object) {
	a, wire := c.collection.attribute(c.attribute)
	isAdded := c.role == addsElement
	o.revise()
	switch {
	case a.Kind == model.Bool:
		o.stored = put(o.stored, wire, value.Bool(isAdded))
	case a.Element == nil && isAdded:
		c.collection.set(o, c.attribute, c.bound[c.attribute])
	case a.Element == nil:
		o.stored = put(o.stored, wire, value.Null)
	default:
		element := c.element(a.Element)
		items := slices.DeleteFunc(slices.Clone(o.stored.Get(wire...).Items()), func(item value.Value) bool { return hasAll(item, element) })
		if isAdded {
			items = append(items, element)
		}
		o.stored = put(o.stored, wire, value.List(items...))
	}
}

// element puts together the element whose parts a request's placeholders stand for.
func (c call) element(a *model.Attribute) value.Value {
	path := c.attribute + "." + value.Any
	element := c.bound[path]
	for _, child := range a.Attributes {
		if part := c.bound[path+"."+child.Name]; !part.IsNull() {
			element = element.Set(child.WirePath(), part)
		}
	}
	return typed(a, element)
}

// hasAll reports whether a value is another, or an object with all of its fields.
func hasAll(v, part value.Value) bool {
	if part.Kind() != value.KindMap {
		return v.Equal(part) || v.IsScalar() && v.Text() == part.Text()
	}
	return !slices.ContainsFunc(part.Keys(), func(name string) bool { return !hasAll(v.Field(name), part.Field(name)) })
}
