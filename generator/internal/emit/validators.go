package emit

import (
	"reflect"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/ecma"
)

func validatorsFor(kind model.Kind) string {
	return framework + "-validators/" + string(kind) + "validator"
}

// validators writes a's rule with the framework's validators where it can. It uses
// runtime.Check for a rule that they cannot express, and for a secret, because their
// errors print the value that they refuse.
func (s schemaWriter) validators(a *model.Attribute) []jen.Code {
	switch {
	case a.Mode == model.Computed:
		return nil
	case a.Element != nil:
		return s.collectionValidators(a)
	case isEmpty(reflect.ValueOf(a.Rule)):
		return nil
	case a.Kind == model.String && !s.secret && a.Rule.Min == "" && a.Rule.Max == "" && isSameInGo(a.Rule.Pattern):
		return stringValidators(a.Rule)
	case a.Kind == model.Int64 && !s.secret && isWhole(a.Rule):
		return int64Validators(a.Rule)
	default:
		return []jen.Code{jen.Qual(s.runtime, "Check").Call(s.inline(a.Rule))}
	}
}

func (s schemaWriter) collectionValidators(a *model.Attribute) []jen.Code {
	pkg := validatorsFor(a.Kind)
	checks := bounds(pkg, "Size", count(a.Rule.MinLength), count(a.Rule.MaxLength))
	// An object's attributes have their own validators, and the framework has
	// none for booleans as elements.
	if kind := a.Element.Kind; kind != model.Object && kind != model.Bool {
		if each := s.within(a.Element).validators(a.Element); len(each) > 0 {
			checks = append(checks, jen.Qual(pkg, "Value"+typeWord(kind)+"sAre").Call(each...))
		}
	}
	return checks
}

// isSameInGo reports whether a pattern means in Go what it does in the spec.
func isSameInGo(pattern string) bool {
	translated, _ := ecma.Translate(pattern)
	return translated == pattern
}

func stringValidators(rule api.Rule) []jen.Code {
	pkg := validatorsFor(model.String)
	checks := oneOf(pkg, rule.OneOf, text)
	checks = append(checks, bounds(pkg, "UTF8Length", count(rule.MinLength), count(rule.MaxLength))...)
	if rule.Pattern != "" {
		pattern := jen.Qual(regexpPackage, "MustCompile").Call(text(rule.Pattern))
		checks = append(checks, jen.Qual(pkg, "RegexMatches").Call(pattern, text("")))
	}
	return checks
}

func int64Validators(rule api.Rule) []jen.Code {
	pkg := validatorsFor(model.Int64)
	number := func(digits string) jen.Code { return jen.Id(digits) }
	return append(oneOf(pkg, rule.OneOf, number), bounds(pkg, "", rule.Min, rule.Max)...)
}

// isWhole reports whether the framework's int64 validators can express the rule: its
// bounds are inclusive, and each of its numbers is a plain int64.
func isWhole(rule api.Rule) bool {
	for _, digits := range append([]string{rule.Min, rule.Max}, rule.OneOf...) {
		if n, _ := strconv.ParseInt(digits, 10, 64); digits != "" && digits != strconv.FormatInt(n, 10) {
			return false
		}
	}
	return !rule.ExclusiveMin && !rule.ExclusiveMax
}

func oneOf(pkg string, values []string, spell func(string) jen.Code) []jen.Code {
	if len(values) == 0 {
		return nil
	}
	arguments := make([]jen.Code, len(values))
	for i, v := range values {
		arguments[i] = spell(v)
	}
	return []jen.Code{jen.Qual(pkg, "OneOf").Call(arguments...)}
}

// bounds picks among the validators named prefix + Between, AtLeast and AtMost.
func bounds(pkg, prefix, low, high string) []jen.Code {
	switch {
	case low != "" && high != "":
		return []jen.Code{jen.Qual(pkg, prefix+"Between").Call(jen.Id(low), jen.Id(high))}
	case low != "":
		return []jen.Code{jen.Qual(pkg, prefix+"AtLeast").Call(jen.Id(low))}
	case high != "":
		return []jen.Code{jen.Qual(pkg, prefix+"AtMost").Call(jen.Id(high))}
	default:
		return nil
	}
}

// count spells a length, of which 0 is no bound.
func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
