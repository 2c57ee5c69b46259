package fake

import (
	"maps"

	"github.com/providergen/providergen/templates/runtime/value"
)

// MergePatch applies a JSON merge patch (RFC 7386).
func MergePatch(target, patch value.Value) value.Value {
	if patch.Kind() != value.KindMap {
		return patch
	}
	fields := copyFields(target)
	for key, field := range patch.Fields() {
		if field.IsNull() {
			delete(fields, key)
		} else {
			fields[key] = MergePatch(fields[key], field)
		}
	}
	return value.Map(fields)
}

// Overlay returns an object with the keys of each layer, each replacing the last whole.
func Overlay(layers ...value.Value) value.Value {
	fields := map[string]value.Value{}
	for _, layer := range layers {
		maps.Copy(fields, layer.Fields())
	}
	return value.Map(fields)
}

// Without returns an object without some keys.
func Without(object value.Value, keys ...string) value.Value {
	fields := copyFields(object)
	for _, key := range keys {
		delete(fields, key)
	}
	return value.Map(fields)
}

// Only returns an object with no other keys than these.
func Only(object value.Value, keys ...string) value.Value {
	fields := map[string]value.Value{}
	for _, key := range keys {
		if object.Has(key) {
			fields[key] = object.Field(key)
		}
	}
	return value.Map(fields)
}

// Each returns a list or map with every element edited. Anything else stays as it is.
func Each(v value.Value, edit func(value.Value) value.Value) value.Value {
	switch v.Kind() {
	case value.KindList:
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = edit(item)
		}
		return value.List(items...)
	case value.KindMap:
		fields := copyFields(v)
		for key, field := range fields {
			fields[key] = edit(field)
		}
		return value.Map(fields)
	}
	return v
}

func copyFields(v value.Value) map[string]value.Value { return Overlay(v).Fields() }
