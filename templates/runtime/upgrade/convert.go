package upgrade

import (
	"errors"
	"fmt"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// convert changes one value that is not null. Its errors quote no value, since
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
		return respell(step.Do, v)
	case api.ToSet:
		return toSet(v)
	case api.ToMap:
		return toMap(v, step.Field)
	case api.ToList:
		return toList(v, step.Field), nil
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

// respell gives a scalar another type, where its text stays the same.
func respell(to api.Conversion, v value.Value) (value.Value, error) {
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
		fields[name.Text()] = without(item, key)
	}
	return value.Map(fields), nil
}

func toList(keyed value.Value, key string) value.Value {
	var items []value.Value
	for _, name := range keyed.Keys() {
		items = append(items, keyed.Field(name).Set([]string{key}, value.String(name)))
	}
	return value.List(items...)
}

// withoutNulls leaves out the attributes that state holds only because a schema lists them.
func withoutNulls(v value.Value) value.Value {
	switch v.Kind() {
	case value.KindList:
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = withoutNulls(item)
		}
		return value.List(items...)
	case value.KindMap:
		fields := make(map[string]value.Value, v.Len())
		for name, field := range v.Fields() {
			if !field.IsNull() {
				fields[name] = withoutNulls(field)
			}
		}
		return value.Map(fields)
	}
	return v
}
