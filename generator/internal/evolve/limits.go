package evolve

import (
	"fmt"
	"math"
	"math/big"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/ecma"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxListed is how many values a message spells out.
const maxListed = 6

// limits compares the validators of an input whose type stayed.
func (c *comparison) limits(path string, p pair) {
	if c.adopted || !p.inputs() {
		return
	}
	tighter, looser := compareLimits(p.before.Type, p.before.Limits, p.after.Limits)
	if p.before.Type == typeNumber && p.after.Type == typeInt64 && !p.before.listsOnly(isWhole) {
		tighter = append(tighter, "takes whole numbers only")
	}
	switch {
	case len(tighter) > 0:
		c.report(validatorTightened, path, "%s", strings.Join(tighter, "; "))
	case len(looser) > 0:
		c.report(inputRelaxed, path, "%s", strings.Join(looser, "; "))
	}
}

// limitChanges sorts differences by whether they can refuse a value that passed.
type limitChanges struct{ tighter, looser []string }

// compareLimits compares what two limits take of the values of a type, however they are spelled.
func compareLimits(t Type, before, after Limits) (tighter, looser []string) {
	var l limitChanges
	l.oneOf(before.OneOf, after.OneOf)
	// An enum stands in for an attribute's other limits. Those that appear when it goes may refuse none of its values.
	after.OneOf = nil // The lists are compared above. To search one for each value of the other would take quadratic time.
	if len(l.tighter) == 0 && before.listsOnly(after.takes) {
		return nil, l.looser
	}
	l.bound("minimum", t, 1, bound{before.Min, before.ExclusiveMin}, bound{after.Min, after.ExclusiveMin})
	l.bound("maximum", t, -1, bound{before.Max, before.ExclusiveMax}, bound{after.Max, after.ExclusiveMax})
	l.bound("minimum length", t, 1, length(before.MinLength), length(after.MinLength))
	l.bound("maximum length", t, -1, length(before.MaxLength), length(after.MaxLength))
	switch {
	case before.Pattern == after.Pattern || plainPattern(before.Pattern) == plainPattern(after.Pattern):
	case after.Pattern == "":
		l.looser = append(l.looser, "no longer has a pattern")
	default:
		l.tighter = append(l.tighter, "must now match "+strconv.Quote(after.Pattern))
	}
	return l.tighter, l.looser
}

// listsOnly reports whether the limits are an enum, all of whose values pass a test.
func (l Limits) listsOnly(passes func(text string) bool) bool {
	return len(l.OneOf) > 0 && !slices.ContainsFunc(l.OneOf, func(text string) bool { return !passes(text) })
}

// takes asks package api, so that the answer is the one that the provider gives at plan time.
func (l Limits) takes(text string) bool { return api.Rule(l).Violation(value.String(text)) == "" }

func isWhole(text string) bool {
	_, err := strconv.ParseInt(text, 10, 64)
	return err == nil
}

// plainPattern gives one spelling to patterns such as ^\d+$ and ^[0-9]{1,}$.
func plainPattern(pattern string) string {
	translated, err := ecma.Translate(pattern)
	if err != nil {
		return pattern
	}
	parsed, err := syntax.Parse(translated, syntax.Perl)
	if err != nil {
		return pattern
	}
	return parsed.Simplify().String()
}

func (l *limitChanges) oneOf(before, after []string) {
	switch {
	case len(before) == 0 && len(after) == 0:
	case len(after) == 0:
		l.looser = append(l.looser, "no longer limited to a list of values")
	case len(before) == 0:
		l.tighter = append(l.tighter, "now takes only "+listed(after))
	default:
		if lost := missing(before, after); len(lost) > 0 {
			l.tighter = append(l.tighter, "no longer takes "+listed(lost))
		}
		if gained := missing(after, before); len(gained) > 0 {
			l.looser = append(l.looser, "also takes "+listed(gained))
		}
	}
}

// bound is a decimal number, or empty for none.
type bound struct {
	number    string
	exclusive bool
}

func length(n int) bound {
	if n == 0 {
		return bound{}
	}
	return bound{number: strconv.Itoa(n)}
}

func (b bound) String() string {
	switch {
	case b.number == "":
		return "none"
	case b.exclusive:
		return b.number + " (exclusive)"
	}
	return b.number
}

// outermostInteger returns the last int64 that a bound takes, which is 1 for "more than 0" as for "at least 1".
func (b bound) outermostInteger(inward int) *big.Int {
	last := big.NewInt(math.MinInt64)
	if inward < 0 {
		last = big.NewInt(math.MaxInt64)
	}
	exact, hasOne := new(big.Rat).SetString(b.number)
	if !hasOne {
		return last
	}
	whole := new(big.Int).Quo(exact.Num(), exact.Denom())
	if side := new(big.Rat).SetInt(whole).Cmp(exact); side == -inward || side == 0 && b.exclusive {
		whole.Add(whole, big.NewInt(int64(inward)))
	}
	if whole.Cmp(last) == inward {
		return whole
	}
	return last
}

// bound compares two bounds. The argument inward is 1 for a minimum, where a greater
// number refuses more values, and -1 for a maximum.
func (l *limitChanges) bound(name string, t Type, inward int, before, after bound) {
	old, hadOne := new(big.Rat).SetString(before.number)
	next, hasOne := new(big.Rat).SetString(after.number)
	tighter := hasOne
	switch {
	case !hadOne && !hasOne, t == typeInt64 && before.outermostInteger(inward).Cmp(after.outermostInteger(inward)) == 0:
		return
	case !hadOne || !hasOne:
	case next.Cmp(old) != 0:
		tighter = next.Cmp(old) == inward
	case before.exclusive == after.exclusive:
		return
	default:
		tighter = after.exclusive
	}
	if text := fmt.Sprintf("%s is %s, was %s", name, after, before); tighter {
		l.tighter = append(l.tighter, text)
	} else {
		l.looser = append(l.looser, text)
	}
}

// missing returns the values that others lacks.
func missing(values, others []string) []string {
	has := make(map[string]bool, len(others))
	for _, other := range others {
		has[other] = true
	}
	return slices.DeleteFunc(slices.Clone(values), func(v string) bool { return has[v] })
}

func listed(values []string) string {
	var quoted []string
	for _, v := range values[:min(len(values), maxListed)] {
		quoted = append(quoted, strconv.Quote(v))
	}
	text := strings.Join(quoted, ", ")
	if more := len(values) - maxListed; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}
