package evolve

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// maxListed is how many values a message spells out.
const maxListed = 6

// limits compares the validators of an input whose type stayed.
func (c *comparison) limits(path string, p pair) {
	if c.adopted || !p.inputs() {
		return
	}
	tighter, looser := compareLimits(p.before.Limits, p.after.Limits)
	if p.before.Type == typeNumber && p.after.Type == typeInt64 {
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

func compareLimits(before, after Limits) (tighter, looser []string) {
	var l limitChanges
	l.oneOf(before.OneOf, after.OneOf)
	l.bound("minimum", 1, bound{before.Min, before.ExclusiveMin}, bound{after.Min, after.ExclusiveMin})
	l.bound("maximum", -1, bound{before.Max, before.ExclusiveMax}, bound{after.Max, after.ExclusiveMax})
	l.bound("minimum length", 1, length(before.MinLength), length(after.MinLength))
	l.bound("maximum length", -1, length(before.MaxLength), length(after.MaxLength))
	switch {
	case before.Pattern == after.Pattern:
	case after.Pattern == "":
		l.looser = append(l.looser, "no longer has a pattern")
	default:
		l.tighter = append(l.tighter, "must now match "+strconv.Quote(after.Pattern))
	}
	return l.tighter, l.looser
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

// bound compares two bounds. The argument inward is 1 for a minimum, where a greater
// number refuses more values, and -1 for a maximum.
func (l *limitChanges) bound(name string, inward int, before, after bound) {
	old, hadOne := new(big.Rat).SetString(before.number)
	next, hasOne := new(big.Rat).SetString(after.number)
	tighter := hasOne
	switch {
	case !hadOne && !hasOne:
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
