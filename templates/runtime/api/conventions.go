package api

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Conventions are the habits that the API is taken to have, where a spec does not
// say. The generator chooses them, and the runtime only follows them.
type Conventions struct {
	// Deleted holds for an object that can still be read after its delete, but says that it is deleted.
	Deleted Condition
	// Masks are regular expressions for text that a response holds in place of a
	// secret. SecretMasks count only in a sensitive attribute.
	Masks       []string
	SecretMasks []string
	// Formats are those in which the API may rewrite a string without changing its meaning.
	Formats []Format
	// OperationResults are the fields in which a long-running operation names what it made.
	OperationResults []string
	// DisplayNames are the Terraform paths by which `terraform query` names an object, the best first.
	DisplayNames []string
}

// Format is a kind of text in which one value has several spellings.
type Format string

const (
	// Instant is an RFC 3339 timestamp, in any time zone.
	Instant Format = "instant"
	// Duration is Go's syntax, in which 60m is 1h0m0s.
	Duration Format = "duration"
	// Quantity is a number with an optional SI or binary unit, so that 0.5 is 500m.
	Quantity Format = "quantity"
	// IPAddress is an address or a CIDR range.
	IPAddress Format = "ip_address"
	// JSONText is JSON inside a string.
	JSONText Format = "json"
)

// Condition is a test on a response's body. It maps wire paths to values, and
// holds if any path has any of its values, in any case.
type Condition map[string][]string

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

// MatchesAny reports whether a text matches one of the regular expressions.
func MatchesAny(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return compiled(pattern).MatchString(text) })
}
