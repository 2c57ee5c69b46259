package value

import (
	"maps"
	"slices"
	"strconv"
)

// Kind is the type of a Value.
type Kind uint8

// The kinds. A Map stands for an object too, and a List for a set.
const (
	KindNull Kind = iota
	KindUnknown
	KindBool
	KindNumber
	KindString
	KindList
	KindMap
)

// Value is a node of the tree. The zero Value is null. Slices and maps that go
// into a Value, or come out of one, must not be changed.
type Value struct {
	kind   Kind
	text   string
	items  []Value
	fields map[string]Value
}

// Null is the absent value.
var Null = Value{}

// Unknown is a value that is not known until apply.
var Unknown = Value{kind: KindUnknown}

// Bool returns a boolean.
func Bool(b bool) Value { return Value{kind: KindBool, text: strconv.FormatBool(b)} }

// String returns a string.
func String(s string) Value { return Value{kind: KindString, text: s} }

// List returns a list of items.
func List(items ...Value) Value { return Value{kind: KindList, items: items} }

// Strings returns a list of strings.
func Strings(texts ...string) Value {
	items := make([]Value, len(texts))
	for i, text := range texts {
		items[i] = String(text)
	}
	return List(items...)
}

// Map returns a map or object.
func Map(fields map[string]Value) Value { return Value{kind: KindMap, fields: fields} }

// Kind returns v's type.
func (v Value) Kind() Kind { return v.kind }

// IsNull reports whether v is absent.
func (v Value) IsNull() bool { return v.kind == KindNull }

// IsUnknown reports whether v as a whole is unknown.
func (v Value) IsUnknown() bool { return v.kind == KindUnknown }

// IsScalar reports whether v is a boolean, a number or a string.
func (v Value) IsScalar() bool {
	return v.kind == KindBool || v.kind == KindNumber || v.kind == KindString
}

// Text spells a scalar without quotes. It is empty for anything else.
func (v Value) Text() string { return v.text }

// Items returns a list's elements, or nil.
func (v Value) Items() []Value { return v.items }

// Item returns a list's element, or null.
func (v Value) Item(i int) Value {
	if i < 0 || i >= len(v.items) {
		return Null
	}
	return v.items[i]
}

// Fields returns a map's entries, or nil.
func (v Value) Fields() map[string]Value { return v.fields }

// Field returns a map's entry, or null.
func (v Value) Field(name string) Value { return v.fields[name] }

// Has reports whether a map has the entry, even if it is null.
func (v Value) Has(name string) bool {
	_, ok := v.fields[name]
	return ok
}

// Keys returns a map's keys, sorted.
func (v Value) Keys() []string { return slices.Sorted(maps.Keys(v.fields)) }

// Len counts a list's or map's elements.
func (v Value) Len() int { return len(v.items) + len(v.fields) }

// IsEmpty reports whether v is null, "", 0, false or an empty collection: the
// values that many servers do not tell apart.
func (v Value) IsEmpty() bool {
	switch v.kind {
	case KindUnknown:
		return false
	case KindBool:
		return v.text == "false"
	case KindNumber:
		return v.text == "0"
	default:
		return v.text == "" && v.Len() == 0
	}
}

// Emptied returns the empty string, list or map of v's kind. For any other kind it is null.
func (v Value) Emptied() Value {
	if v.kind == KindString || v.kind == KindList || v.kind == KindMap {
		return Value{kind: v.kind}
	}
	return Null
}

// HasUnknown reports whether v holds an unknown at any depth.
func (v Value) HasUnknown() bool {
	for _, field := range v.fields {
		if field.HasUnknown() {
			return true
		}
	}
	return v.IsUnknown() || slices.ContainsFunc(v.items, Value.HasUnknown)
}

// WithoutUnknowns returns v with null for each unknown.
func (v Value) WithoutUnknowns() Value {
	if v.IsUnknown() {
		return Null
	}
	return v.Each(Value.WithoutUnknowns)
}

// Equal reports whether v and w are the same tree. Unknown equals unknown.
func (v Value) Equal(w Value) bool {
	return v.kind == w.kind && v.text == w.text &&
		slices.EqualFunc(v.items, w.items, Value.Equal) &&
		maps.EqualFunc(v.fields, w.fields, Value.Equal)
}

// Or returns v, or fallback when v is null.
func (v Value) Or(fallback Value) Value {
	if v.IsNull() {
		return fallback
	}
	return v
}

// Each returns a list or map with change applied to each element. Any other value stays as it is.
func (v Value) Each(change func(Value) Value) Value {
	v.items, v.fields = slices.Clone(v.items), maps.Clone(v.fields)
	for i, item := range v.items {
		v.items[i] = change(item)
	}
	for name, field := range v.fields {
		v.fields[name] = change(field)
	}
	return v
}

// Merge returns v with over laid on top: maps merge at every depth, and anything else in over replaces what v has.
func (v Value) Merge(over Value) Value {
	if v.kind != KindMap || over.kind != KindMap {
		return over
	}
	merged := make(map[string]Value, len(v.fields)+len(over.fields))
	maps.Copy(merged, v.fields)
	for name, field := range over.fields {
		merged[name] = v.fields[name].Merge(field)
	}
	return Map(merged)
}
