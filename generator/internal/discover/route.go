package discover

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/api"
)

// route is a path without its parameters' names, a trailing slash or a .json
// suffix. So /things/{id}.json and /things/{thing_id}/ are one route.
type route struct {
	// segments spell each parameter as {}. A custom method, as in
	// /things/{id}:start, is a separate segment.
	segments []string
	// tag follows # or ?, which specs use to describe one path several times.
	tag string
	// variant is the form of the first parameter, where only that tells the path from another:
	// projects/* in /{parent=projects/*}/books, beside /{parent=folders/*}/books.
	variant api.Form
}

const parameter = "{}"

func parseRoute(path string) route {
	var r route
	if i := strings.IndexAny(path, "#?"); i >= 0 {
		path, r.tag = path[:i], path[i:]
	}
	if trimmed := convention.FormatSuffix.ReplaceAllString(path, ""); !strings.HasSuffix(trimmed, "/") {
		path = trimmed
	}
	r.segments = strings.FieldsFunc(api.ParseTemplate(path).Unnamed(), func(c rune) bool { return c == '/' || c == ':' })
	return r
}

func (r route) String() string {
	return "/" + strings.Join(r.segments, "/") + r.tag + string(r.variant)
}

func (r route) last() string {
	if len(r.segments) == 0 {
		return ""
	}
	return r.segments[len(r.segments)-1]
}

// isItem reports whether the route ends in a parameter.
func (r route) isItem() bool { return varies(r.last()) }

func (r route) parent() route { return route{r.segments[:max(0, len(r.segments)-1)], r.tag, r.variant} }

func (r route) child(segment string) route {
	return route{append(slices.Clip(r.segments), segment), r.tag, r.variant}
}

// fixed returns the segments that hold no parameter.
func (r route) fixed() []string { return slices.DeleteFunc(slices.Clone(r.segments), varies) }

func (r route) parameterCount() int { return len(r.segments) - len(r.fixed()) }

func varies(segment string) bool { return strings.Contains(segment, parameter) }

func lastParameter(path string) string {
	names := api.Placeholders(path)
	if len(names) == 0 {
		return ""
	}
	return names[len(names)-1]
}

// shared counts the first segments that two routes have in common.
func (r route) shared(other route) int {
	n := 0
	for n < min(len(r.segments), len(other.segments)) && r.segments[n] == other.segments[n] {
		n++
	}
	return n
}
