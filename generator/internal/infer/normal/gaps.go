package normal

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/ecma"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Gap is something that a schema states and its normal form does not hold.
type Gap struct {
	What, Because string
}

// OnlyTheAPIChecks is the evidence for a limit that a plan lets pass.
const OnlyTheAPIChecks = "plans do not check it, and leave that to the API"

const aPattern = "a pattern"

// ChecksPattern reports whether Rule.Pattern can be a validator.
func (s *Schema) ChecksPattern() bool {
	return !slices.ContainsFunc(s.Gaps, func(gap Gap) bool { return gap.What == aPattern })
}

func lacks(one config.OptIn) string { return "opt_in lacks " + string(one) }

func (r *Reducer) gapsOf(s *spec.Schema) (gaps []Gap) {
	for _, keyword := range s.Unread {
		switch {
		case strings.HasPrefix(keyword, "$"):
			gaps = append(gaps, Gap{keyword, "only $ref is followed"})
		case keyword == "if", keyword == "dependentSchemas", keyword == "dependencies":
			gaps = append(gaps, Gap{keyword, "plans do not check it, and a field that is listed only there is no attribute"})
		default:
			gaps = append(gaps, Gap{keyword, OnlyTheAPIChecks})
		}
	}
	if !s.MultipleOf.IsNull() && (s.MultipleOf.Text() != "1" || !s.Is(spec.Integer)) {
		gaps = append(gaps, Gap{"multipleOf", OnlyTheAPIChecks})
	}
	if len(s.PatternProperties) > 0 && s.Closed {
		gaps = append(gaps, Gap{"the patterns of patternProperties", OnlyTheAPIChecks})
	}
	if len(s.Properties) > 0 && s.PropertyCount != (spec.Range{}) {
		gaps = append(gaps, Gap{"an object's minProperties or maxProperties", OnlyTheAPIChecks})
	}
	if s.Tuple != nil && s.Items != nil && !r.OptIns.Has(config.Tuples) {
		gaps = append(gaps, Gap{"prefixItems", lacks(config.Tuples)})
	}
	if because := r.whyUnchecked(s.Pattern); because != "" {
		gaps = append(gaps, Gap{aPattern, because})
	}
	return gaps
}

// defaultOf returns the default of s. A default that breaks its pattern is not planned, so
// one that passes only once the pattern is translated would be new to a released provider.
func (r *Reducer) defaultOf(s *spec.Schema) value.Value {
	if s.Pattern != "" && len(s.Enum) == 0 && s.Default.Kind() == value.KindString && !r.OptIns.Has(config.ECMAPatterns) {
		if matches, err := regexp.MatchString(s.Pattern, s.Default.Text()); err == nil && !matches {
			return value.Null
		}
	}
	return s.Default
}

// whyUnchecked returns the reason why a pattern is no validator, or "". One that
// Go reads only after translation would be new to a released provider.
func (r *Reducer) whyUnchecked(pattern string) string {
	if pattern == "" {
		return ""
	}
	if _, err := ecma.Translate(pattern); err != nil {
		return "Go's regular expressions cannot express it, so only the API checks it"
	}
	if _, err := syntax.Parse(pattern, syntax.Perl); err != nil && !r.OptIns.Has(config.ECMAPatterns) {
		return lacks(config.ECMAPatterns)
	}
	return ""
}
