package normal

import (
	"maps"
	"slices"
)

// WithProperty returns a copy of the object s with a property that the spec does not list.
// A nil property takes the one of that name away. A union becomes a plain object, since its members know nothing of the change.
func (s *Schema) WithProperty(name string, property *Schema, isRequired bool) *Schema {
	copied := *s
	copied.Kind, copied.Element, copied.Members, copied.declaring = Object, nil, nil, nil
	copied.Properties = map[string]*Child{}
	maps.Copy(copied.Properties, s.Properties)
	copied.required = slices.DeleteFunc(slices.Clone(s.required), func(other string) bool { return other == name })
	if delete(copied.Properties, name); property != nil {
		copied.Properties[name] = &Child{schema: property}
	}
	if isRequired {
		copied.required = sortedUnion(copied.required, []string{name})
	}
	return &copied
}

// Replacing is WithProperty for a property that all members of a union have alike, so it stays a union.
func (s *Schema) Replacing(name string, property *Schema, isRequired bool) *Schema {
	copied := s.WithProperty(name, property, isRequired)
	copied.Members, copied.declaring = s.Members, s.declaring
	return copied
}
