package operations

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// Path returns the operation's path, without the #tag by which some specs tell
// two uses of one path apart.
func (op *Operation) Path() api.Template {
	path, _, _ := strings.Cut(op.Spec.Path, "#")
	return api.ParseTemplate(path)
}

// Tag returns the end of the operation's path if that is a tag such as #Action=GetTeam, and
// else "". All calls of such an API have one path, so the runtime needs it to tell them apart.
// For the same reason, actions that share a call get what selects them as a tag: #resize.
func (op *Operation) Tag() string {
	if len(op.selectors) > 0 {
		return "#" + strings.Join(slices.Compact(slices.Clone(op.selectors)), ",")
	}
	if _, tag, _ := strings.Cut(op.Spec.Path, "#"); strings.Contains(tag, "=") {
		return "#" + tag
	}
	return ""
}

// IsTrailing reports whether no fixed segment follows the path's parameter at an
// index. In /zones/{zone}/rrsets/{name}/{type}, the last two are trailing.
func IsTrailing(path api.Template, index int) bool {
	_, rest, _ := strings.Cut(strings.Join(path.Literals[index+1:], ""), "/")
	return strings.Trim(rest, "/") == ""
}

// Collection returns the last fixed segment of a path, without any extension.
func Collection(path string) string {
	if i := strings.IndexAny(path, "#?"); i >= 0 {
		path = path[:i]
	}
	for _, segment := range slices.Backward(strings.Split(path, "/")) {
		if segment != "" && !strings.Contains(segment, "{") {
			return strings.TrimSuffix(segment, ".json")
		}
	}
	return ""
}
