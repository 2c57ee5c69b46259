package config

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// field is a struct field with a yaml tag: a key of the file.
type field struct {
	reflect.StructField
	key      string
	required bool
	// short marks the field that takes a scalar written in place of the mapping.
	short bool
}

// knownFields holds the result of fieldsOf by type, since inference asks for each attribute.
var knownFields sync.Map

// fieldsOf returns the keys of a struct. Callers share the result, and must not change it.
func fieldsOf(t reflect.Type) []field {
	if known, ok := knownFields.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		if tag, ok := f.Tag.Lookup("yaml"); ok {
			parts := strings.Split(tag, ",")
			fields = append(fields, field{f, parts[0], slices.Contains(parts[1:], "required"), slices.Contains(parts[1:], "short")})
		}
	}
	knownFields.Store(t, fields)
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

// Keys returns the keys that an entry of the file sets.
func Keys[T any](entry *T) []string { return Differences(entry, new(T)) }

// Differences returns the keys that an entry sets, and another does not set the same.
func Differences[T any](entry, other *T) []string {
	var keys []string
	for _, f := range fieldsOf(reflect.TypeFor[T]()) {
		ours, theirs := reflect.ValueOf(entry).Elem().FieldByIndex(f.Index), reflect.ValueOf(other).Elem().FieldByIndex(f.Index)
		// The values are compared as text, since nested entries also hold their places in the file.
		if !ours.IsZero() && (theirs.IsZero() || inline(ours, quote) != inline(theirs, quote)) {
			keys = append(keys, f.key)
		}
	}
	return keys
}
