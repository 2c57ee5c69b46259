package driver

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/lifecycle"
)

// Diagnostic is an error or a warning.
//
// Its text is all that Terraform passes on from a provider. The methods in this file are the only code
// that reads facts out of that text, and their test gives them the messages of a running provider.
type Diagnostic struct{ Summary, Detail string }

// String returns the diagnostic on one line.
func (d Diagnostic) String() string {
	return strings.Join(strings.Fields(strings.TrimSuffix(d.Summary+": "+d.Detail, ": ")), " ")
}

// TimedOut reports whether an operation reached the limit that the resource's timeouts give it.
func (d Diagnostic) TimedOut() bool { return strings.Contains(d.Detail, lifecycle.TimedOut) }

// MayExist reports whether a create has failed in a way that may have made an object which state lacks.
func (d Diagnostic) MayExist() bool { return strings.Contains(d.String(), lifecycle.MayExistMessage) }

var httpStatus = regexp.MustCompile(`: (\d{3}) `)

// HasStatus reports whether the API answered a call with one of some statuses, as in "POST /gates: 503 Service Unavailable".
func (d Diagnostic) HasStatus(statuses ...int) bool {
	return slices.ContainsFunc(httpStatus.FindAllStringSubmatch(d.String(), -1), func(match []string) bool {
		status, _ := strconv.Atoi(match[1]) // It is three digits.
		return slices.Contains(statuses, status)
	})
}

// Attribute returns the path with which the summary of a warning about an attribute ends, up
// to its first index or key: rules, for "The API returned another type: rules[0].port".
func (d Diagnostic) Attribute() string {
	path, _, _ := strings.Cut(d.Summary[strings.LastIndex(d.Summary, " ")+1:], "[")
	return path
}

// Mentions reports whether a name is anywhere in the text, even as a part of a longer one.
func (d Diagnostic) Mentions(name string) bool { return strings.Contains(d.String(), name) }

// namesType reports whether the summary has a resource type, as in "Cannot delete farm_gate".
func (d Diagnostic) namesType(resourceType string) bool {
	return slices.Contains(strings.Fields(d.Summary), resourceType)
}

var objectAddress = regexp.MustCompile(`\.(object\d+)\b`)

// namesObject reports whether the text has an object's address, as Terraform's own errors about a provider's result do.
func (d Diagnostic) namesObject(name string) bool {
	return slices.ContainsFunc(objectAddress.FindAllStringSubmatch(d.String(), -1), func(match []string) bool { return match[1] == name })
}
