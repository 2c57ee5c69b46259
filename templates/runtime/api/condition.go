package api

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Condition is a test on a response's body. It maps wire paths to values, and
// holds if any path has any of its values, in any case.
type Condition map[string][]string

// AnyValue, among a condition's values, stands for any value that is set, as a deleted_at is.
const AnyValue = "*"

// Holds reports whether a body meets the condition.
func (c Condition) Holds(body value.Value) bool {
	for path, wanted := range c {
		if hasAny(body.At(path), wanted) {
			return true
		}
	}
	return false
}

// hasAny looks into lists too, since a path such as errors.*.code leads to many values.
func hasAny(v value.Value, wanted []string) bool {
	return v.IsScalar() && slices.ContainsFunc(wanted, func(text string) bool { return strings.EqualFold(text, v.Text()) }) ||
		slices.ContainsFunc(v.Items(), func(item value.Value) bool { return hasAny(item, wanted) })
}
