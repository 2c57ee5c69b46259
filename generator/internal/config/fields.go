package config

import (
	"reflect"
	"slices"
	"strings"
)

// field is a struct field with a yaml tag: a key of the file.
type field struct {
	reflect.StructField
	key      string
	required bool
	// short marks the field that takes a scalar written in place of the mapping.
	short bool
}

func fieldsOf(t reflect.Type) []field {
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		if tag, ok := f.Tag.Lookup("yaml"); ok {
			parts := strings.Split(tag, ",")
			fields = append(fields, field{f, parts[0], slices.Contains(parts[1:], "required"), slices.Contains(parts[1:], "short")})
		}
	}
	return fields
}

func keysOf(fields []field) []string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return keys
}

func shortField(fields []field) (field, bool) {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.short }); i >= 0 {
		return fields[i], true
	}
	return field{}, false
}

// Keys returns the keys that an entry sets. entry is a pointer to one of this package's structs.
func Keys[T any](entry *T) []string {
	var keys []string
	for _, p := range pairs(reflect.ValueOf(entry)) {
		keys = append(keys, p.key)
	}
	return keys
}

// Differences returns the keys that an entry sets, and another does not set the same.
func Differences[T any](entry, other *T) []string {
	var keys []string
	others := pairs(reflect.ValueOf(other))
	for _, p := range pairs(reflect.ValueOf(entry)) {
		if !slices.ContainsFunc(others, func(o pair) bool { return o.key == p.key && inline(o.value, quote) == inline(p.value, quote) }) {
			keys = append(keys, p.key)
		}
	}
	return keys
}
