package tree

import (
	"cmp"
	"maps"
	"regexp/syntax"
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// ruleOf returns the limits that hold for an input of the schema's type.
func ruleOf(s *normal.Schema) api.Rule {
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
	for _, v := range s.Enum {
		if (fits(v, s) || s.Kind == normal.String && v.IsScalar()) && !slices.Contains(oneOf, v.Text()) {
			oneOf = append(oneOf, v.Text())
		}
	}
	if oneOf != nil {
		return api.Rule{OneOf: oneOf}
	}
	return rule
}

// LimitTo gives an output that has become an input the limits of its parameter.
func LimitTo(a *model.Attribute, parameter *normal.Schema) {
	if scalarKinds[parameter.Kind] == a.Kind {
		a.Rule, a.Format, a.Example = ruleOf(parameter), cmp.Or(parameter.Format, a.Format), cmp.Or(exampleOf(parameter), a.Example)
	}
}

func numberRule(s *normal.Schema) api.Rule {
	return api.Rule{Min: s.Rule.Min, Max: s.Rule.Max, ExclusiveMin: s.Rule.ExclusiveMin, ExclusiveMax: s.Rule.ExclusiveMax}
}

// stringRule leaves out a pattern that Go does not support, such as one with a
// lookahead, since the provider would panic on it.
func stringRule(s *normal.Schema) api.Rule {
	rule := api.Rule{MinLength: s.Rule.MinLength, MaxLength: s.Rule.MaxLength}
	if _, err := syntax.Parse(s.Rule.Pattern, syntax.Perl); err == nil {
		rule.Pattern = s.Rule.Pattern
	}
	return rule
}

func refusesEmpty(s *normal.Schema) bool {
	if s.Kind != normal.String {
		return s.Element != nil && s.Rule.MinLength > 0
	}
	return len(s.Enum) == 0 && (!obeys(value.String(""), s) || convention.StrictFormats.Has(s.Format))
}

// defaultOf returns the schema's default, if it is one that a plan can show.
// Terraform would have to know an object's outputs too, so objects have none.
func defaultOf(s *normal.Schema) value.Value {
	v := s.Default
	isBlank := v.Len() == 0 && (v.Text() == "" || v.Text() == `""`)
	if isBlank || !fits(v, s) || !obeys(v, s) {
		return value.Null
	}
	return v
}

func fits(v value.Value, s *normal.Schema) bool {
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
			return !fits(item, s.Element.Schema()) || !obeys(item, s.Element.Schema())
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

func (f *field) hasConfiguredDefault() bool {
	return f.config.Default != nil && !f.config.Default.IsNull()
}

func (f *field) defaultValue() value.Value {
	if f.config.Default != nil {
		return *f.config.Default
	}
	return defaultOf(f.sides.input())
}

func (t *Tree) applyDefault(a *model.Attribute, f *field) {
	if f.hasConfiguredDefault() {
		t.checkDefault(a, f)
	}
	if !t.Managed || a.Mode != model.OptionalComputed || f.defaultValue().IsNull() || f.config.Type != "" && f.config.Default == nil {
		return
	}
	a.Traits.Default = f.defaultValue().String()
}

func (t *Tree) checkDefault(a *model.Attribute, f *field) {
	at := f.config.At("default")
	switch {
	case a.Mode != model.OptionalComputed:
		t.fail(at.Errorf("%s is %s, so it cannot have a default", f.path, a.Mode).WithFix("set `mode: optional_computed`, or remove the default"))
	case f.config.Type == "" && !a.Traits.JSON && !fits(*f.config.Default, f.sides.input()):
		t.fail(at.Errorf("the default of %s does not fit its type, %s", f.path, a.Kind).
			WithFix("give a value of that type; an object has defaults on its attributes only"))
	}
}

func exampleOf(s *normal.Schema) string {
	if s.Example.IsNull() {
		return ""
	}
	return s.Example.String()
}
