package fields

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
)

// needsNull reports whether a request must hold the field, and may hold null for it.
// In a union, that must be so for each variant that has the field.
func (f *Field) needsNull(request Body) bool {
	object, wire := f.Parent.Bodies[request], f.wires[request]
	if f.Bodies[request] == nil || object == nil {
		return false
	}
	if request == UpdateRequest && !object.HasProperties() {
		return f.needsNull(CreateRequest) // such an update is taken to have create's fields
	}
	differs := func(s *normal.Schema) bool {
		property := s.Property(wire)
		return property != nil && (!s.Requires(wire) || !property.Nullable)
	}
	if object.Members == nil {
		return object.Property(wire) != nil && !differs(object)
	}
	return !slices.ContainsFunc(object.MembersWith(wire), differs)
}

// MayBeNull reports whether users may give null for a field that the request requires.
// Terraform refuses null for a required attribute, so such a field is optional.
func (f *Field) MayBeNull() bool {
	return f.Options.OptIns.Has(config.NullableInputs) && f.needsNull(f.Bodies.main()) && !f.HasConfiguredDefault()
}

// decideNulls says which requests hold null for an input that has no value.
func (f *Field) decideNulls() {
	switch {
	case f.Mode == model.Required && f.Override.Mode == "" && f.needsNull(f.Bodies.main()):
		f.Note("null for a required field", "opt_in lacks "+string(config.NullableInputs), f.OverrideWith("mode: optional"))
	case f.Mode == model.Optional, f.Mode == model.OptionalComputed:
		f.Traits.NullInCreate, f.Traits.NullInUpdate = f.needsNull(CreateRequest), f.needsNull(UpdateRequest)
	}
}
