package mock

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/value"
)

// readPart answers a read whose response holds a part of the object. A collection
// that is a resource of its own is there, and empty, before anything is written to it.
func (s *Server) readPart(calls []call) reply {
	c := calls[0]
	for _, other := range calls {
		if len(other.collection.find(other.bound)) > 0 {
			c = other
			break
		}
	}
	objects := c.collection.find(c.bound)
	if len(objects) == 0 && c.role == reads {
		s.serial += serialStep
		c.body = value.List()
		objects = append(objects, c.collection.create(c, s.serial))
	}
	switch {
	case len(objects) == 0:
		return c.notFound()
	case c.Field == "":
		return c.success(c.withObject(objects[0]))
	}
	stored, schemas := withReadPaths(c.collection.Root, objects[0].stored).Field(c.Field), c.unwrapped()
	if c.Paging == nil {
		return c.success(put(c.envelope(0), value.SplitPath(c.Unwrap), renderer{serial: objects[0].serial}.render(schemas, stored)))
	}
	r := renderer{serial: objects[0].serial, inputs: flat.Either(c.collection.inputs.Field(c.Field)...)}
	if c.collection.API.Create.Field != "" {
		r.inputs = c.collection.inputs
	}
	return c.success(c.page(c.envelope(0), r.render(schemas, stored.Or(value.List())).Items()))
}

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
