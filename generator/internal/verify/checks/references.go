package checks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// parentPaths lists the attributes in create's URL, apart from the object's own name.
func (r *Fixture) parentPaths() []string {
	paths := api.Placeholders(r.API.Create.Call)
	if len(paths) > 0 && !r.IsSingleton && strings.HasSuffix(strings.TrimSuffix(r.API.Create.Call, "/"), "}") &&
		paths[len(paths)-1] == r.API.Identity[len(r.API.Identity)-1] {
		return paths[:len(paths)-1]
	}
	return paths
}

// parentInputs lists the inputs that name the objects which must exist before this one.
func (r *Fixture) parentInputs() []string {
	return append(r.inputsBehind(r.parentPaths()...), r.lookedUpBy()...)
}

// lookedUpBy lists the inputs of the lookups that run before a create, and so can only find other objects.
func (r *Fixture) lookedUpBy() (inputs []string) {
	for _, lookup := range r.API.Lookups {
		if _, isAlways := r.LookupOf(lookup.Path); isAlways {
			inputs = append(inputs, r.inputsBehind(lookup.Path)...)
		}
	}
	return inputs
}

// unnamedPath returns an operation's path without the names of its placeholders.
func unnamedPath(op api.Operation) string {
	_, path, _ := strings.Cut(op.Call, " ")
	return strings.TrimSuffix(api.ParseTemplate(path).Unnamed(), "/") + "/"
}

// inferParents fills create's path parameters from the innermost resource whose
// own URL begins create's. For POST /zones/{zone_id}/records, the resource that is
// read at /zones/{id} gives zone_id the value "{zone.id}".
func (r *Fixture) inferParents(all []*Fixture) {
	var parent *Fixture
	createPaths, depth := r.parentPaths(), 0
	for _, other := range all {
		read := other.API.Read
		if n := len(api.Placeholders(read.Call)); n > depth && n <= len(createPaths) && other != r &&
			other.canBeParent() && strings.HasPrefix(unnamedPath(r.API.Create), unnamedPath(read)) {
			parent, depth = other, n
		}
	}
	if parent != nil {
		r.referTo(parent, createPaths[:depth])
	}
}

// canBeParent reports whether the resource's objects have a URL of their own, and can be removed afterwards.
func (r *Fixture) canBeParent() bool {
	return !r.SurvivesDestroy() && r.API.Read.Exists() && len(r.API.Read.Match) == 0 && !r.API.Read.OneField
}

// referTo gives some inputs the values that a new parent has in its own URL, unless any of them is set or computed.
func (r *Fixture) referTo(parent *Fixture, inputs []string) {
	if slices.ContainsFunc(inputs, func(path string) bool { return r.isSet(path) || r.Root.Find(path).Mode == model.Computed }) {
		return
	}
	for i, path := range api.Placeholders(parent.API.Read.Call) {
		r.values[inputs[i]] = value.String("{" + parent.Name + "." + path + "}")
	}
}

// inputsBehind returns some paths, with the inputs that it comes from in place of each value that is looked up or derived.
func (r *Fixture) inputsBehind(paths ...string) (inputs []string) {
	for _, path := range paths {
		if lookup, isLookedUp := r.LookupOf(path); isLookedUp {
			inputs = append(inputs, r.inputsBehind(lookup.Arguments()...)...)
		} else if a := r.Root.Find(path); a != nil && a.IsDerived() {
			inputs = append(inputs, r.inputsBehind(a.Sources()...)...)
		} else {
			inputs = append(inputs, path)
		}
	}
	return inputs
}

// inferLookedUpParents fills the inputs that a parent is looked up by. For the lookup GET /repositories/{repository},
// the resource that is read at /repositories/{id} gives repository the value "{repository.id}".
func (r *Fixture) inferLookedUpParents(all []*Fixture) {
	for _, lookup := range r.API.Lookups {
		_, isAlways := r.LookupOf(lookup.Path)
		arguments := api.Placeholders(lookup.By.Call)
		isReadThere := func(other *Fixture) bool {
			return other.Name != r.Name && other.canBeParent() && unnamedPath(other.API.Read) == unnamedPath(lookup.By)
		}
		// A fork is read where a repository is, so one that an argument is named after comes first.
		i := slices.IndexFunc(all, func(other *Fixture) bool {
			return isReadThere(other) && (slices.Contains(arguments, other.Name) || slices.Contains(arguments, other.Name+"_id"))
		})
		if i < 0 {
			i = slices.IndexFunc(all, isReadThere)
		}
		if isAlways && i >= 0 {
			r.referTo(all[i], arguments)
		}
	}
}

// omitReferences leaves out the optional inputs under a that need another object's
// id. If a itself cannot be set without such an id, it returns the id's path.
func (r *Fixture) omitReferences(a *model.Attribute, path string, all []*Fixture) (needed string) {
	if r.isGiven(path) || a.Mode == model.Computed {
		return ""
	}
	if r.isReference(a, path, all) && !slices.Contains(r.API.Identity, path) && !r.isInExample(path) {
		return path
	}
	if a.Element != nil {
		return r.omitReferences(a.Element, path+"."+model.ElementName, all)
	}
	for _, child := range a.Attributes {
		at := childPath(path, child.Name)
		switch id := r.omitReferences(child, at, all); {
		case id != "" && r.isInExample(at): // An empty list needs no id, and must not get an element.
			r.example.fixed = append(r.example.fixed, at)
		case id != "" && child.Mode == model.Required:
			needed = cmp.Or(needed, id)
		case id != "":
			r.values[at], r.omitted = value.Null, append(r.omitted, at)
		}
	}
	return needed
}

// isReference reports whether an input probably holds another object's id, or is all that a request takes one from.
func (r *Fixture) isReference(a *model.Attribute, path string, all []*Fixture) bool {
	return looksLikeReference(a, all) || contains(r.Root, func(derived *model.Attribute) bool {
		isCopy := slices.Contains(derived.Traits.From, api.TextTemplate("{"+path+"}"))
		return isCopy && derived.IsSent() && looksLikeReference(derived, all) && !slices.Contains(r.API.Identity, derived.Name)
	})
}

// looksLikeReference reports whether an attribute probably holds another object's
// id, by its own name or by its field's.
func looksLikeReference(a *model.Attribute, all []*Fixture) bool {
	leaf := cmp.Or(a.Element, a)
	if a.Name == model.ElementName || leaf.Kind != model.Int64 && leaf.Kind != model.String || len(leaf.Rule.OneOf) > 0 {
		return false
	}
	names := []string{a.Name}
	if wire := a.WirePath(); len(wire) > 0 {
		names = append(names, naming.Snake(wire[len(wire)-1]))
	}
	return leaf.Format == "uuid" || leaf.Kind == model.Int64 && len(leaf.Traits.Ref) > 0 || slices.ContainsFunc(names, func(name string) bool {
		name = naming.Singular(name)
		return convention.HoldsID(name) || slices.ContainsFunc(all, func(r *Fixture) bool { return r.Name == name })
	})
}
