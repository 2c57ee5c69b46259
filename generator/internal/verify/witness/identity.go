package witness

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// IsIdentified reports whether at has every part of an object's identity, or what that is derived from or looked up by.
func (r *Resource) IsIdentified(at value.Value) bool {
	at = r.Completed(at)
	for _, lookup := range r.API.Lookups {
		if r.IsDue(lookup, at) {
			at = at.With(lookup.Path, value.String("found"))
		}
	}
	return !slices.ContainsFunc(r.API.Identity, func(path string) bool { return at.At(path).IsNull() })
}

// IsMarked reports whether a part of an object's identity holds the run's mark, so that the object can be no one else's.
func (r *Resource) IsMarked(at value.Value, mark string) bool {
	at = r.Completed(at)
	return slices.ContainsFunc(r.API.Identity, func(path string) bool { return strings.Contains(strings.ToLower(at.At(path).Text()), mark) })
}

// ImportID returns an object's identity, as terraform import takes it.
func (r *Resource) ImportID(at value.Value) string {
	at = r.Completed(at)
	for _, format := range r.API.Import {
		if id, lacking := r.ImportIDIn(format, at); lacking == "" {
			return id
		}
	}
	var parts []string
	for _, path := range r.API.Identity {
		parts = append(parts, at.At(path).Text())
	}
	if len(parts) == 0 {
		parts = []string{r.Name} // A singleton takes any ID.
	}
	return r.API.ImportID(parts) + api.ScopeSuffix(r.API.Scope, at)
}

// ImportIDIn returns an object's import ID in one format, or else the path of a part that it lacks. An optional input may be left empty.
func (r *Resource) ImportIDIn(format api.TextTemplate, at value.Value) (id, lacking string) {
	id = format.Fill(func(path string) string {
		if mode := r.Root.Find(path).Mode; at.At(path).Text() == "" && (mode == model.Required || mode == model.Computed) {
			lacking = path
		}
		return at.At(path).Text()
	})
	if id == "" {
		return "", cmp.Or(lacking, strings.Join(format.Paths(), " and "))
	}
	return id + api.ScopeSuffix(r.API.Scope, at), lacking
}

// Describe names an object in a report.
func (r *Resource) Describe(at value.Value) string { return r.Name + " " + r.ImportID(at) }

// WithAddress returns inputs, with those other attributes of an object that the operations take.
func (r *Resource) WithAddress(inputs, object value.Value) value.Value {
	paths, all := r.API.Address(), append([]api.Operation{r.API.Read, r.API.Update, r.API.Delete}, r.API.AttributeUpdates...)
	for _, u := range r.API.ElementUpdates {
		all = append(all, u.Add, u.Remove)
	}
	for _, op := range all {
		paths = slices.Concat(paths, op.AllArguments(), op.Match)
	}
	for _, lookup := range r.API.Lookups {
		paths = append(paths, lookup.Arguments()...)
	}
	for i := 0; i < len(paths); i++ {
		path := paths[i]
		// A derived value would go stale, so it is made anew for each request, from the outputs that it needs.
		if a := r.Root.Find(path); a != nil && a.IsDerived() {
			paths = append(paths, slices.DeleteFunc(a.Sources(), func(source string) bool { return r.Root.Find(source).Mode != model.Computed })...)
		} else if inputs.At(path).IsNull() && !object.At(path).IsNull() && !strings.Contains(path, value.Any) {
			inputs = inputs.With(path, object.At(path))
		}
	}
	return inputs
}
