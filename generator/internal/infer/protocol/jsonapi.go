package protocol

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/templates/runtime/value"
)

// IsJSONAPI reports whether s is a JSON:API resource object. Some APIs leave out its type.
func IsJSONAPI(s *normal.Schema) bool {
	attributes := Objects(s.Property("attributes"))
	return (attributes.HasProperties() || s.Property("type") != nil && attributes.Is(normal.Object)) &&
		!slices.ContainsFunc(s.Names(), func(name string) bool { return !convention.JSONAPIFields.Has(name) })
}

// Flatten returns a resource object's attributes with its relationships beside
// them, and its id too if that is wanted.
func Flatten(s *normal.Schema, withID bool) *normal.Schema {
	flat := Objects(s.Property("attributes"))
	if s.Property("relationships") != nil {
		flat = flat.With("relationships", s)
	}
	if withID && s.Property("id") != nil {
		flat = flat.With("id", s)
	}
	return flat
}

// TypeOf returns the type that a resource object declares, or else the name of its collection.
func TypeOf(s *normal.Schema, collection string) value.Value {
	declared := s.Property("type")
	if len(declared.Enum) > 0 {
		return declared.Default.Or(declared.Enum[0])
	}
	return declared.Default.Or(declared.Example).Or(value.String(collection))
}
