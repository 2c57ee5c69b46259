package api

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Condition is a test on a response's body. It maps wire paths to values, and
// holds if any path has any of its values. Beside other text, a * in a value stands for any text.
type Condition map[string][]string

// AnyValue is the value of a condition that stands for anything that
// is set, as a deleted_at is. A time in the future does not count.
const AnyValue = "*"

// Holds reports whether a body meets the condition, ignoring upper and lower case.
func (c Condition) Holds(body value.Value) bool {
	return c.holds(body, func(pattern, text string) bool { return matches(strings.ToLower(pattern), strings.ToLower(text)) })
}

// HoldsExactly is Holds for values that must be spelled as they are in the condition.
func (c Condition) HoldsExactly(body value.Value) bool { return c.holds(body, matches) }

// WithoutPatterns returns the condition without the values in which a * stands for some of the text.
func (c Condition) WithoutPatterns() Condition {
	plain := Condition{}
	for path, values := range c {
		plain[path] = slices.DeleteFunc(slices.Clone(values), isPattern)
	}
	return plain
}

// isPattern reports whether a condition's value has a * that stands for a part of a text, as in "no such *".
func isPattern(text string) bool { return text != AnyValue && strings.Contains(text, "*") }

// matches reports whether a whole text fits one of a condition's values, which may be a pattern.
func matches(pattern, text string) bool {
	if !isPattern(pattern) {
		return pattern == text
	}
	// Quoted text always compiles, unless it is not UTF-8, which no JSON string matches.
	found, _ := regexp.MatchString(`(?s)^`+strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*")+"$", text)
	return found
}

func (c Condition) holds(body value.Value, equal func(a, b string) bool) bool {
	for path, wanted := range c {
		if hasAny(body.At(path), wanted, equal) {
			return true
		}
	}
	return false
}

// hasAny reports whether v is one of the wanted values. It looks into
// lists too, since a path such as errors.*.code leads to many values.
func hasAny(v value.Value, wanted []string, equal func(a, b string) bool) bool {
	if slices.Contains(wanted, AnyValue) && IsSet(v) && !isInFuture(v) {
		return true
	}
	if v.IsScalar() {
		return slices.ContainsFunc(wanted, func(text string) bool { return equal(text, v.Text()) })
	}
	return slices.ContainsFunc(v.Items(), func(item value.Value) bool { return hasAny(item, wanted, equal) })
}

// isInFuture reports whether a value is a time in the future. An object that is to be
// deleted in 2031, or "never" as 9999-12-31, is still there. The hour allows for clocks that differ.
func isInFuture(v value.Value) bool {
	when, err := time.Parse(time.RFC3339, v.Text())
	if err != nil {
		// Any other form counts by the date that it starts with.
		when, err = time.Parse(time.DateOnly, v.Text()[:min(len(v.Text()), len(time.DateOnly))])
		when = when.Add(-24 * time.Hour) // its time zone is not known
	}
	return err == nil && time.Until(when) > time.Hour
}

// zeroTime matches how servers write "never": as the first day of year 0 or 1, or
// as the Unix epoch. A time zone can move the epoch into the day before.
var zeroTime = regexp.MustCompile(`^(0000-|0001-01-01|1970-01-01|1969-12-31)`)

// IsSet reports whether a value says something. Null, "", 0, false and a zero time
// do not, nor does a list or an object that holds only those. A server that wrote
// "deleted_at": "0001-01-01T00:00:00Z" would otherwise lose every object from state.
func IsSet(v value.Value) bool {
	if v.IsScalar() {
		return !v.IsEmpty() && v.Text() != "0" && !zeroTime.MatchString(v.Text())
	}
	return slices.ContainsFunc(v.Items(), IsSet) || slices.ContainsFunc(slices.Collect(maps.Values(v.Fields())), IsSet)
}
