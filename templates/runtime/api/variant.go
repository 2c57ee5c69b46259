package api

import "slices"

// Variant is one member of a union of objects. It speaks of the object's
// attributes by name; one that no variant lists belongs to them all.
type Variant struct {
	// Name is how messages refer to the variant.
	Name string
	// When holds the values, as text, that select the variant.
	When map[string][]string
	// Required and Optional attributes may be set. Outputs are read-only here.
	Required []string
	Optional []string
	Outputs  []string
	// Defaults and Rules hold where the variants differ. Their keys are paths
	// from the object; a default's path is a single name.
	Defaults map[string]string
	Rules    map[string]Rule
}

// Takes reports whether the variant lists an attribute as one that may be set.
func (v *Variant) Takes(name string) bool {
	return v.When[name] != nil || slices.Contains(v.Required, name) || slices.Contains(v.Optional, name)
}

// Role is what an attribute is to one variant.
type Role int

const (
	// Input may be set.
	Input Role = iota
	// Output is read-only.
	Output
	// OtherVariant belongs only to other variants.
	OtherVariant
)

// RoleIn says what an attribute is to one of an object's variants. An attribute
// that no variant lists is shared by all. With a nil variant, each is an Input.
func RoleIn(variants []Variant, variant *Variant, name string) Role {
	switch {
	case variant == nil || variant.Takes(name):
		return Input
	case slices.Contains(variant.Outputs, name):
		return Output
	}
	for i := range variants {
		if other := &variants[i]; other.Takes(name) || slices.Contains(other.Outputs, name) {
			return OtherVariant
		}
	}
	return Input
}
