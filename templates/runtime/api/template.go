package api

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Placeholder matches one placeholder of a template. Its group is the attribute's path.
var Placeholder = regexp.MustCompile(`\{([^{}]+)\}`)

// Placeholders returns the attribute paths that a template names, in order.
func Placeholders(template string) []string {
	var paths []string
	for _, match := range Placeholder.FindAllStringSubmatch(template, -1) {
		paths = append(paths, match[1])
	}
	return paths
}

// FlatName names an attribute where there is no nesting: in a resource's
// identity, and among a list resource's arguments.
func FlatName(path string) string { return strings.ReplaceAll(path, ".", "_") }

// Arguments returns the paths of the attributes that the operation's path needs,
// and of those that its query and headers can do without.
func (o Operation) Arguments() (required, optional []string) {
	required = Placeholders(o.Call)
	for _, template := range slices.AppendSeq(slices.Collect(maps.Values(o.Query)), maps.Values(o.Headers)) {
		optional = append(optional, Placeholders(template)...)
	}
	slices.Sort(optional)
	return required, slices.DeleteFunc(slices.Compact(optional), func(path string) bool { return slices.Contains(required, path) })
}
