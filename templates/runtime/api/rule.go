package api

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Rule limits the values of an input.
type Rule struct {
	// OneOf holds the allowed values, as text.
	OneOf []string
	// Min and Max are decimal numbers; empty means no bound.
	Min          string
	Max          string
	ExclusiveMin bool
	ExclusiveMax bool
	// MinLength and MaxLength count characters or elements; 0 means no bound.
	MinLength int
	MaxLength int
	// Pattern is a regular expression of ECMA-262, as the spec has it.
	Pattern string
}

// Violation says how a value breaks the rule, as in "must be at least 1", or
// returns "" when it does not. It never quotes the value, which may be a secret.
func (rule Rule) Violation(v value.Value) string {
	if v.IsNull() || v.IsUnknown() {
		return ""
	}
	length, unit := v.Len(), "elements"
	if v.IsScalar() {
		length, unit = utf8.RuneCountInString(v.Text()), "characters"
	}
	switch {
	case len(rule.OneOf) > 0 && !slices.Contains(rule.OneOf, v.Text()):
		return fmt.Sprintf("must be one of %q", rule.OneOf)
	case breaksBound(v, rule.Min, -1, rule.ExclusiveMin):
		return "must be " + pick(rule.ExclusiveMin, "more than ", "at least ") + rule.Min
	case breaksBound(v, rule.Max, +1, rule.ExclusiveMax):
		return "must be " + pick(rule.ExclusiveMax, "less than ", "at most ") + rule.Max
	case length < rule.MinLength:
		return fmt.Sprintf("must have at least %d %s", rule.MinLength, unit)
	case rule.MaxLength > 0 && length > rule.MaxLength:
		return fmt.Sprintf("must have at most %d %s", rule.MaxLength, unit)
	case rule.Pattern != "" && !cachedECMARegexp(rule.Pattern).MatchString(v.Text()):
		return "must match " + strings.TrimSpace(rule.Pattern)
	}
	return ""
}

// breaksBound reports whether v breaks a bound: side is -1 for a minimum and +1 for a maximum.
// It compares exactly, since a float64 cannot tell large integers apart.
func breaksBound(v value.Value, bound string, side int, exclusive bool) bool {
	number, isNumber := value.Number(v.Text())
	limit, hasLimit := new(big.Rat).SetString(bound)
	if !isNumber || !hasLimit {
		return false
	}
	exact, _ := new(big.Rat).SetString(number.Text())
	order := exact.Cmp(limit)
	return order == side || exclusive && order == 0
}

func pick(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
