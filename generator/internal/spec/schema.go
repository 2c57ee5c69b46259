package spec

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Type is a JSON Schema type other than null.
type Type string

// The types.
const (
	String  Type = "string"
	Integer Type = "integer"
	Number  Type = "number"
	Boolean Type = "boolean"
	Array   Type = "array"
	Object  Type = "object"
)

// Schema is a JSON Schema with its references resolved. Every reference to one
// schema gives the same *Schema, so the graph has cycles, and meeting a pointer
// again on the way down is recursion. A $ref with siblings is a Schema that
// holds the siblings, with the target as the first member of AllOf.
//
// The zero Schema allows anything.
type Schema struct {
	// Pointer is where the schema is written. Document.Locate takes it.
	Pointer string
	// Name is a definition's key, or its file's name. An inline schema has none.
	Name string
	// Err is set, and nothing below it, where a reference leads nowhere or the
	// schema cannot be decoded.
	Err error

	Title       string
	Description string
	Deprecated  bool
	ReadOnly    bool
	WriteOnly   bool

	// Types is sorted, and empty when the schema names none.
	Types []Type
	// Nullable stands for nullable, x-nullable, a null among the types or the
	// enum, and a null-only member of oneOf or anyOf, which is left out there.
	Nullable bool
	Format   string
	// Media is the contentMediaType of a string that has no contentEncoding, and so is raw bytes.
	Media string

	// Default is null when there is none.
	Default value.Value
	// Enum holds the allowed values other than null. A const is an Enum of one.
	Enum     []value.Value
	Examples []value.Value

	// A bound is null when there is none.
	Minimum, Maximum                   value.Value
	ExclusiveMinimum, ExclusiveMaximum bool
	MultipleOf                         value.Value
	Pattern                            string
	// Length limits a string, ItemCount an array and PropertyCount an object.
	Length, ItemCount, PropertyCount Range

	Items       *Schema
	UniqueItems bool
	// Tuple is set where an array's first elements each have a schema of their own.
	Tuple *Tuple

	Properties map[string]*Schema
	// Required is sorted.
	Required []string
	// AdditionalProperties is nil when it is absent or false, and allows
	// anything when it is true.
	AdditionalProperties *Schema
	PatternProperties    map[string]*Schema
	// Closed means that properties other than the declared ones are refused.
	Closed bool

	// A base schema with a discriminator has its subtypes as OneOf, and they have it in AllOf.
	AllOf, OneOf, AnyOf []*Schema
	Discriminator       *Discriminator

	// Unread lists the keywords that limit the value and that no other field stands for, such as not.
	Unread []string

	Kubernetes Kubernetes
	// Marks are the schema's own. A parameter's schema has the parameter's too.
	Marks convention.Marks
	// Entity is the resource that the spec says the schema describes, or "".
	Entity string
}

// Tuple is what prefixItems says, or in earlier drafts an array under items.
type Tuple struct {
	Prefix []*Schema
	// Rest is the schema of any later elements. It is nil if there is none, and Closed then says whether they are refused.
	Rest   *Schema
	Closed bool
}

// Range limits a count. Max is nil when there is no upper limit.
type Range struct {
	Min uint64
	Max *uint64
}

// Discriminator names the property that tells a union's members apart.
type Discriminator struct {
	Property string
	// Mapping gives the member of OneOf or AnyOf for a value of the property. A
	// member that the spec does not map is there under its Name.
	Mapping map[string]*Schema
	// Default is the member for any other value and for none, or nil.
	Default *Schema
}

// Kubernetes holds a schema's x-kubernetes-* marks.
type Kubernetes struct {
	// ListType is "atomic", "set", "map" or empty.
	ListType string
	// ListMapKeys identify a list's elements: the list-map-keys, or else the patch-merge-key.
	ListMapKeys []string
	// IntOrString is also set by the format int-or-string.
	IntOrString bool
	// Kind is set on the schema of a whole object.
	Kind string
}

// Is reports whether t is among the schema's types.
func (s *Schema) Is(t Type) bool { return slices.Contains(s.Types, t) }

// Requires reports whether the schema itself lists a property as required.
func (s *Schema) Requires(property string) bool {
	_, found := slices.BinarySearch(s.Required, property)
	return found
}

// PropertyNames returns the keys of Properties in order.
func (s *Schema) PropertyNames() []string { return slices.Sorted(maps.Keys(s.Properties)) }
