package normal

import (
	"maps"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/spec"
)

// IsInputOnly reports whether no response holds the value.
func (s *Schema) IsInputOnly() bool { return s.WriteOnly || s.Marks.Has(convention.InputOnly) }

// Mark returns the mark that has a meaning, or "". A nil s has none.
func (s *Schema) Mark(meaning convention.Meaning) string {
	if s == nil {
		return ""
	}
	return s.Marks[meaning]
}

// mark gives out the marks of s that hold. An open enum needs no opt-in, since it only refuses less.
func (r *Reducer) mark(out *Schema, s *spec.Schema) {
	out.OpenEnum = s.Marks.Has(convention.OpenEnum)
	if !r.OptIns.Has(config.VendorMarks) {
		return
	}
	out.Marks = s.Marks
	out.ReadOnly = out.ReadOnly || s.Marks.Has(convention.OutputOnly)
	var required []string
	for name, property := range s.Properties {
		if property.Marks.Has(convention.Required) && !s.Requires(name) {
			required = append(required, name)
		}
	}
	if required != nil {
		out.required = sortedUnion(s.Required, required)
	}
}

// markedProperty returns the schema of a property of the object s, with what its
// marks mean under that name. A resource's name is an output, unless s requires it.
func markedProperty(s *spec.Schema, name string, property *Schema) *Schema {
	if name != "name" || !property.Marks.Has(convention.Identifier) || property.Marks.Has(convention.Required) || s.Requires(name) {
		return property
	}
	output := *property
	output.ReadOnly, output.Marks = true, property.Marks.With(convention.Marks{convention.OutputOnly: property.Marks[convention.Identifier]})
	return &output
}

// commonMarks returns the marks that hold whichever alternative a value is. A secret in one hides them all.
func commonMarks(alternatives []*Schema) convention.Marks {
	common := maps.Clone(alternatives[0].Marks)
	for _, alternative := range alternatives {
		maps.DeleteFunc(common, func(meaning convention.Meaning, _ string) bool {
			return meaning != convention.Secret && !alternative.Marks.Has(meaning)
		})
		if mark := alternative.Mark(convention.Secret); mark != "" {
			common = common.With(convention.Marks{convention.Secret: mark})
		}
	}
	return common
}
