package witness

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// IsIdentified reports whether at has every part of an object's identity.
func (r *Resource) IsIdentified(at value.Value) bool {
	return !slices.ContainsFunc(r.API.Identity, func(path string) bool { return at.At(path).IsNull() })
}

// IsMarked reports whether a part of an object's identity holds the run's mark, so that the object can be no one else's.
func (r *Resource) IsMarked(at value.Value, mark string) bool {
	return slices.ContainsFunc(r.API.Identity, func(path string) bool { return strings.Contains(strings.ToLower(at.At(path).Text()), mark) })
}

// ImportID returns an object's identity, as terraform import takes it.
func (r *Resource) ImportID(at value.Value) string {
	var parts []string
	for _, path := range r.API.Identity {
		parts = append(parts, at.At(path).Text())
	}
	if len(parts) == 0 {
		parts = []string{r.Name} // A singleton takes any ID.
	}
	return r.API.ImportID(parts) + api.ScopeSuffix(r.API.Scope, at)
}

// Describe names an object in a report.
func (r *Resource) Describe(at value.Value) string { return r.Name + " " + r.ImportID(at) }
