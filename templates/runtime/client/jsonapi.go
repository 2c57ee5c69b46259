package client

import (
	"maps"

	"github.com/providergen/providergen/templates/runtime/value"
)

const attributesField = "attributes"

// besideAttributes are the fields that a JSON:API resource object holds itself.
var besideAttributes = []string{"id", "relationships"}

// toResourceObject writes an object as JSON:API wants it: {id, name} becomes {id, attributes: {name}}.
func toResourceObject(object value.Value) value.Value {
	attributes, fields := maps.Clone(object.Fields()), map[string]value.Value{}
	for _, name := range besideAttributes {
		if object.Has(name) {
			fields[name] = object.Field(name)
			delete(attributes, name)
		}
	}
	fields[attributesField] = value.Map(attributes)
	return value.Map(fields)
}

// fromResourceObjects undoes toResourceObject for the object, or the list of objects, at a path.
func fromResourceObjects(v value.Value, steps []string) value.Value {
	switch {
	case v.Kind() == value.KindList:
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = fromResourceObjects(item, steps[min(1, len(steps)):]) // A step into a list is an index or *.
		}
		return value.List(items...)
	case v.Kind() != value.KindMap:
		return v
	case len(steps) > 0:
		return v.Set(steps[:1], fromResourceObjects(v.Field(steps[0]), steps[1:]))
	}
	fields := map[string]value.Value{}
	maps.Copy(fields, v.Field(attributesField).Fields())
	for _, name := range besideAttributes {
		if v.Has(name) {
			fields[name] = v.Field(name)
		}
	}
	return value.Map(fields)
}
