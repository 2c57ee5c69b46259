package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
)

// These look inside envelopes. In an API that wraps every response in {success, result},
// any two responses have the same properties, and only the objects in them tell anything.

func reduced(s *spec.Schema) *normal.Schema {
	if s == nil {
		return nil
	}
	return (&normal.Reducer{OptIns: config.AllOptIns}).Reduce(s)
}

// taken returns the object that a call takes, or nil.
func (x *index) taken(call config.Call) *normal.Schema {
	return protocol.Objects(reduced(requestOf(x.operation(call))))
}

// returned returns the object in a call's response, or nil, and its wire path. like is another schema of it, or nil.
func (x *index) returned(call config.Call, like *normal.Schema) (*normal.Schema, string) {
	response := reduced(x.operation(call).Result())
	at := protocol.Unwrap(response, like)
	return protocol.Objects(protocol.Objects(response).At(at)), at
}

// element returns the object of which a call returns a list, or nil.
func (x *index) element(list config.Call) *normal.Schema {
	response := reduced(x.operation(list).Result())
	at, ok := protocol.Items(response, parseRoute(list.Path()).last())
	if !ok {
		return nil
	}
	return protocol.Objects(protocol.Array(response.At(at)).Items())
}

// objectOf returns the first description of a candidate's object that lists its fields, or nil.
func (x *index) objectOf(c *candidate) *normal.Schema {
	if object, _ := x.returned(c.read, nil); object.HasProperties() {
		return object
	}
	if object := x.element(c.list); object.HasProperties() {
		return object
	}
	for _, update := range x.each(c.route, patch, put, post) {
		if object, _ := x.returned(update, nil); object.HasProperties() {
			return object
		}
	}
	return nil
}

// returns reports whether a call answers with an object.
func (x *index) returns(call config.Call, object *normal.Schema) bool {
	reply, _ := x.returned(call, object)
	return mostlyIn(reply, object) && mostlyIn(object, reply)
}

// mostlyIn reports whether whole has more than half of part's properties.
func mostlyIn(part, whole *normal.Schema) bool {
	return part.HasProperties() && 2*protocol.Likeness(part, whole) > len(part.Properties)
}

// allIn reports whether part has properties, and whole has them all.
func allIn(part, whole *normal.Schema) bool {
	return part.HasProperties() && protocol.Likeness(part, whole) == len(part.Properties)
}

// isValue reports whether a field may hold a string or a number.
func isValue(field *normal.Schema) bool {
	return field.IsScalar() || field.Is(normal.Any) && field.IsFreeForm()
}

// firstProperty returns the first of some names that an object has as a string or a number, or "".
func firstProperty(object *normal.Schema, names ...string) string {
	if i := slices.IndexFunc(names, func(name string) bool { return isValue(object.Property(name)) }); i >= 0 {
		return names[i]
	}
	return ""
}
