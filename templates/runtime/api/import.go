package api

import (
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

var importEscaper = strings.NewReplacer("%", "%25", "/", "%2F")

// ImportID writes the parts of an identity as an import ID. That is the object's resource
// name if its path has placeholders that span segments. Otherwise the parts are joined by
// slashes, and if one before the last holds a slash, each has its slashes and percent signs escaped.
func (r Resource) ImportID(parts []string) string {
	if name := r.Read.ResourceName(); name.SpansSegments() && slices.Equal(name.Names, r.Identity) {
		// A part that is a whole name itself, as shelves/9 after shelves/, must not repeat its collection.
		return name.Fill(func(i int, _ string) string { return strings.TrimPrefix(LastSegment(name.Literals[i], parts[i]), "/") })
	}
	// An import gives the last part all that remains, so only a slash in a parent would be misread.
	parents := parts[:max(0, len(parts)-1)]
	if !slices.ContainsFunc(parents, func(part string) bool { return strings.Contains(part, "/") }) {
		return strings.Join(parts, "/")
	}
	escaped := make([]string, len(parts))
	for i, part := range parts {
		escaped[i] = importEscaper.Replace(part)
	}
	return strings.Join(escaped, "/")
}

// ImportIDOf writes an import ID in the resource's first format. part gives the text for an
// attribute, and reports false for one that is to stand as <path>.
func (r Resource) ImportIDOf(part func(path string) (string, bool)) string {
	if len(r.Import) > 0 {
		return r.Import[0].Describe(part)
	}
	parts := make([]string, len(r.Identity))
	for i, path := range r.Identity {
		parts[i] = TextTemplate("{" + path + "}").Describe(part)
	}
	return r.ImportID(parts)
}

// ImportFormat returns an import ID with each part's <path> in place of its value.
func (r Resource) ImportFormat() string {
	return r.ImportIDOf(func(string) (string, bool) { return "", false })
}

// ScopeSuffix returns the end of an import ID for those of a scope's paths that a state sets: ?namespace=team.
func ScopeSuffix(scope []string, state value.Value) string {
	given := url.Values{}
	for _, path := range scope {
		if text := state.At(path).Text(); text != "" {
			given.Set(path, text)
		}
	}
	return strings.TrimSuffix("?"+given.Encode(), "?")
}
