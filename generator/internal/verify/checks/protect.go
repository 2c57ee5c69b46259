package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile"
	"github.com/providergen/providergen/templates/runtime/value"
)

// IsSingleton reports whether the object is there before create, and after delete.
func (r *Recipe) IsSingleton() bool {
	objects := lifecycle.Resource{Resource: reconcile.Resource{API: r.API}}
	return len(r.API.Identity) == 0 || !objects.Disappears()
}

// Stays reports whether destroy leaves the object where it is.
func (r *Recipe) Stays() bool { return r.IsSingleton() || !r.API.Delete.Exists() }

// protect keeps a run on a real API away from objects that it did not make. A
// made-up id may well be someone's, so none is ever sent.
func (r *Recipe) protect(all []*Recipe, named bool) {
	if r.Stays() && !named {
		r.Skip = cmp.Or(r.Skip, "it changes an object that verify cannot remove; name the resource to verify it")
	}
	r.adoptParents(all)
	for _, path := range r.parentPaths() {
		if !r.isGiven(path) {
			r.Skip = cmp.Or(r.Skip, needsValue(path))
		}
	}
	if path := r.withhold(r.Root, "", all); path != "" {
		r.Skip = cmp.Or(r.Skip, needsValue(path))
	}
}

func needsValue(path string) string {
	return fmt.Sprintf("%s names another object; give it under verify.values", path)
}

func (r *Recipe) isGiven(path string) bool {
	_, given := r.values[path]
	return given
}

// parentPaths lists the attributes in create's URL, apart from the object's own name.
func (r *Recipe) parentPaths() []string {
	paths := api.Placeholders(r.API.Create.Call)
	if len(paths) > 0 && !r.IsSingleton() && strings.HasSuffix(strings.TrimSuffix(r.API.Create.Call, "/"), "}") &&
		paths[len(paths)-1] == r.API.Identity[len(r.API.Identity)-1] {
		return paths[:len(paths)-1]
	}
	return paths
}

// urlShape returns an operation's path without the names of its placeholders.
func urlShape(op api.Operation) string {
	_, path, _ := strings.Cut(op.Call, " ")
	return strings.TrimSuffix(api.ParseTemplate(path).Unnamed(), "/") + "/"
}

// adoptParents takes create's path parameters from the innermost resource whose
// own URL begins create's.
func (r *Recipe) adoptParents(all []*Recipe) {
	var parent *Recipe
	var theirs []string
	ours := r.parentPaths()
	for _, other := range all {
		read := other.API.Read
		if paths := api.Placeholders(read.Call); len(paths) > len(theirs) && len(paths) <= len(ours) && other != r &&
			!other.Stays() && len(read.Match) == 0 && strings.HasPrefix(urlShape(r.API.Create), urlShape(read)) {
			parent, theirs = other, paths
		}
	}
	if slices.ContainsFunc(ours[:len(theirs)], r.isGiven) {
		return
	}
	for i, path := range theirs {
		r.values[ours[i]] = value.String("{" + parent.Name + "." + path + "}")
	}
}

// withhold leaves out the optional inputs that need another object's id. It
// returns the path of such an id if a itself cannot do without it.
func (r *Recipe) withhold(a *model.Attribute, path string, all []*Recipe) (needed string) {
	if r.isGiven(path) || a.Mode == model.Computed {
		return ""
	}
	if namesAnother(a, all) && !slices.Contains(r.API.Identity, path) {
		return path
	}
	if a.Element != nil {
		return r.withhold(a.Element, path+"."+model.ElementName, all)
	}
	for _, child := range a.Attributes {
		at := strings.TrimPrefix(path+"."+child.Name, ".")
		switch id := r.withhold(child, at, all); {
		case id != "" && child.Mode == model.Required:
			needed = cmp.Or(needed, id)
		case id != "":
			r.values[at], r.withheld = value.Null, append(r.withheld, at)
		}
	}
	return needed
}

func namesAnother(a *model.Attribute, all []*Recipe) bool {
	leaf := cmp.Or(a.Element, a)
	if a.Name == model.ElementName || leaf.Kind != model.Int64 && leaf.Kind != model.String || len(leaf.Rule.OneOf) > 0 {
		return false
	}
	name := naming.Singular(a.Name)
	return name == "id" || strings.HasSuffix(name, "_id") || leaf.Format == "uuid" || leaf.Kind == model.Int64 && len(leaf.Traits.Ref) > 0 ||
		slices.ContainsFunc(all, func(r *Recipe) bool { return r.Name == name })
}
