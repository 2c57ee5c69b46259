package fields

import (
	"maps"
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// RuleOf returns the limits that hold for an input of the schema's type.
func RuleOf(s *normal.Schema) api.Rule {
	var rule api.Rule
	switch s.Kind {
	case normal.String:
		rule = stringRule(s)
	case normal.Integer, normal.Number:
		rule = numberRule(s)
	case normal.Array, normal.Map:
		return api.Rule{MinLength: s.Rule.MinLength, MaxLength: s.Rule.MaxLength}
	case normal.Any, normal.Object, normal.Boolean:
		return rule
	}
	var oneOf []string
	seen := map[string]bool{}
	for _, v := range s.Enum {
		if (Fits(v, s) || s.Kind == normal.String && v.IsScalar()) && !seen[v.Text()] {
			seen[v.Text()], oneOf = true, append(oneOf, v.Text())
		}
	}
	switch {
	case oneOf == nil:
		return rule
	case s.OpenEnum:
		return api.Rule{}
	}
	return api.Rule{OneOf: oneOf}
}

func numberRule(s *normal.Schema) api.Rule {
	return api.Rule{Min: s.Rule.Min, Max: s.Rule.Max, ExclusiveMin: s.Rule.ExclusiveMin, ExclusiveMax: s.Rule.ExclusiveMax}
}

func stringRule(s *normal.Schema) api.Rule {
	rule := api.Rule{MinLength: s.Rule.MinLength, MaxLength: s.Rule.MaxLength}
	if s.ChecksPattern() {
		rule.Pattern = s.Rule.Pattern
	}
	return rule
}

// RefusesZero reports whether the schema is a number's, and 0 breaks it.
func RefusesZero(s *normal.Schema) bool {
	return (s.Is(normal.Integer) || s.Is(normal.Number)) && !obeys(value.MustParse("0"), s)
}

// RefusesEmpty reports whether the empty string or collection breaks the schema.
func RefusesEmpty(s *normal.Schema) bool {
	if s.Kind != normal.String {
		return s.Element != nil && s.Rule.MinLength > 0
	}
	return len(s.Enum) == 0 && (!obeys(value.String(""), s) || convention.StrictFormats.Has(s.Format))
}

// DefaultOf returns the schema's default, if it is one that a plan can show.
// It is null when it is blank or breaks its own schema. An object has none,
// because a plan would have to know the object's outputs too.
func DefaultOf(s *normal.Schema) value.Value {
	v := s.Default
	isBlank := v.Len() == 0 && (v.Text() == "" || v.Text() == `""`)
	if isBlank || !Fits(v, s) || !obeys(v, s) {
		return value.Null
	}
	return v
}

// Fits reports whether a value has the schema's type.
func Fits(v value.Value, s *normal.Schema) bool {
	switch v.Kind() {
	case value.KindString:
		return s.Admits(normal.String, normal.Any)
	case value.KindBool:
		return s.Admits(normal.Boolean, normal.Any)
	case value.KindNumber:
		_, err := strconv.ParseInt(v.Text(), 10, 64)
		return s.Admits(normal.Number, normal.Any) || err == nil && s.Admits(normal.Integer)
	}
	if s.IsFreeForm() {
		return true
	}
	inner := slices.AppendSeq(slices.Clone(v.Items()), maps.Values(v.Fields()))
	return s.Element != nil && s.Is(normal.Array) == (v.Kind() == value.KindList) &&
		!slices.ContainsFunc(inner, func(item value.Value) bool {
			return !Fits(item, s.Element.Schema()) || !obeys(item, s.Element.Schema())
		})
}

// obeys reports whether a value is in the schema's enum, or else within its limits.
func obeys(v value.Value, s *normal.Schema) bool {
	if len(s.Enum) > 0 {
		return slices.ContainsFunc(s.Enum, v.Equal)
	}
	switch v.Kind() {
	case value.KindNumber:
		return numberRule(s).Violation(v) == ""
	case value.KindString:
		return stringRule(s).Violation(v) == ""
	}
	return true
}

// HasConfiguredDefault reports whether providergen.yaml gives the field a default.
func (f *Field) HasConfiguredDefault() bool {
	return f.Override.Default != nil && !f.Override.Default.IsNull()
}

// Default returns the default of an input: the override's, or else the spec's.
func (f *Field) Default() value.Value {
	if f.Override.Default != nil {
		return *f.Override.Default
	}
	return DefaultOf(f.Bodies.Input())
}
