package upgrade

import (
	"errors"
	"fmt"
	"maps"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// convert changes one value that is not null. An error means that the step cannot convert it
// without loss, or at all, and the caller then asks the hook. Errors quote no value, since
// state holds secrets.
func convert(step api.Step, v value.Value) (value.Value, error) {
	switch step.Do {
	case api.Rename:
		return rename(v, step.Names)
	case api.EmptyToNull:
		if v.IsEmpty() {
			return value.Null, nil
		}
		return v, nil
	case api.ToString, api.ToNumber, api.ToBool:
		return convertScalar(step.Do, v)
	case api.ToSet:
		return toSet(v)
	case api.ToMap:
		return toMap(v, step.Field)
	case api.ToList:
		return toList(v, step.Field)
	case api.Unwrap:
		if v.Kind() != value.KindList || v.Len() > 1 {
			return value.Null, errors.New("it is not a list of one element")
		}
		return v.Item(0), nil
	case api.Wrap:
		return value.List(v), nil
	case api.ToJSON:
		return value.String(withoutNulls(v).String()), nil
	case api.FromJSON:
		return value.Parse([]byte(v.Text()))
	}
	return value.Null, errors.New("its type changed in a way that has no automatic conversion")
}

// rename moves all fields at once, so that two attributes can swap names.
func rename(object value.Value, names map[string]string) (value.Value, error) {
	if object.Kind() != value.KindMap {
		return value.Null, errors.New("it is not an object")
	}
	fields := make(map[string]value.Value, object.Len())
	for name, field := range object.Fields() {
		if _, moves := names[name]; !moves {
			fields[name] = field
		}
	}
	for old, name := range names {
		if object.Has(old) {
			fields[name] = object.Field(old)
		}
	}
	return value.Map(fields), nil
}

// convertScalar gives a scalar another type with the same text: 80 and "80". An empty
// string spells no number or bool, and is taken to mean "not set".
func convertScalar(to api.Conversion, v value.Value) (value.Value, error) {
	text := v.Text()
	switch {
	case !v.IsScalar():
		return value.Null, errors.New("it is not a single value")
	case to == api.ToString:
		return value.String(text), nil
	case text == "":
		return value.Null, nil
	case to == api.ToBool && (text == "true" || text == "false"):
		return value.Bool(text == "true"), nil
	case to == api.ToBool:
		return value.Null, errors.New("it is neither true nor false")
	}
	if number, ok := value.Number(text); ok {
		return number, nil
	}
	return value.Null, errors.New("it is not a number")
}

// toSet returns the list as it is, since state stores a set like a list. It only checks
// that no element would be lost.
func toSet(list value.Value) (value.Value, error) {
	seen := make(map[string]bool, list.Len())
	for _, item := range list.Items() {
		text := item.String()
		if seen[text] {
			return value.Null, errors.New("it holds an element twice, which a set cannot")
		}
		seen[text] = true
	}
	return list, nil
}

// toMap keys a list of objects by one of their fields, and takes that field out:
// [{name: a, port: 1}] becomes {a: {port: 1}}.
func toMap(list value.Value, key string) (value.Value, error) {
	if list.Kind() != value.KindList {
		return value.Null, errors.New("it is not a list")
	}
	fields := make(map[string]value.Value, list.Len())
	for _, item := range list.Items() {
		name := item.Field(key)
		if !name.IsScalar() {
			return value.Null, fmt.Errorf("an element has no %s to be keyed by", key)
		}
		if _, taken := fields[name.Text()]; taken {
			return value.Null, fmt.Errorf("two elements have the same %s", key)
		}
		fields[name.Text()] = item.Without(key)
	}
	return value.Map(fields), nil
}

// toList undoes toMap. The elements are in the order of their keys.
func toList(keyed value.Value, key string) (value.Value, error) {
	if keyed.Kind() != value.KindMap {
		return value.Null, errors.New("it is not a map")
	}
	var items []value.Value
	for _, name := range keyed.Keys() {
		if element := keyed.Field(name); !element.IsNull() && element.Kind() != value.KindMap {
			return value.Null, errors.New("an element is not an object")
		}
		items = append(items, keyed.Field(name).Set([]string{key}, value.String(name)))
	}
	return value.List(items...), nil
}

// withoutNulls leaves out the attributes that state holds only because a schema lists them.
func withoutNulls(v value.Value) value.Value {
	if v = v.Each(withoutNulls); v.Kind() != value.KindMap {
		return v
	}
	fields := maps.Clone(v.Fields())
	maps.DeleteFunc(fields, func(_ string, field value.Value) bool { return field.IsNull() })
	return value.Map(fields)
}
