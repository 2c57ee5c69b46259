package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/value"
)

// SurvivesDestroy reports whether the object still exists after destroy.
func (r *Fixture) SurvivesDestroy() bool { return r.IsSingleton || !r.API.Delete.Exists() }

// Risk says what a run does that it cannot undo, or is empty.
func (r *Fixture) Risk() string {
	var literal []string
	for _, path := range r.API.Identity {
		if v := r.example.set[path]; v.IsScalar() && !r.isGiven(path) && !r.Root.Find(path).Sensitive {
			literal = append(literal, path+" = "+v.String())
		}
	}
	where := ""
	if len(literal) > 0 {
		where = " at " + strings.Join(literal, ", ")
	}
	switch {
	case r.IsSingleton && r.API.Delete.Exists():
		return "OVERWRITES the existing object" + where + ", then RESETS OR DELETES it, and does not restore it"
	case r.IsSingleton:
		return "OVERWRITES the existing object" + where + ", and does not restore it"
	case r.SurvivesDestroy():
		return "objects which CANNOT BE DELETED"
	case r.MayExist():
		return "creates and DELETES the object" + where + ", whose identity is not unique to this run"
	}
	return ""
}

// avoidOtherObjects keeps a run on a real API from touching objects that it did
// not make. A made-up id such as 1 may well be someone's, so an input that refers
// to another object gets a new parent's id, is left out, or skips the resource.
func (r *Fixture) avoidOtherObjects(provider *model.Provider, all, named []*Fixture) {
	for _, block := range r.Parents { // So far, these are the example's.
		block.avoidOtherObjects(provider, all, named)
	}
	switch {
	case r.isData() || slices.ContainsFunc(named, func(other *Fixture) bool { return other.Name == r.Name }):
	case r.SurvivesDestroy():
		r.Skip = cmp.Or(r.Skip, "it changes an object that verify cannot remove; name the resource to verify it")
	case r.MayExist():
		r.Skip = cmp.Or(r.Skip, "its example's identity cannot be made unique, so the object may exist; name the resource to verify it")
	}
	r.inferParents(all)
	r.inferLookedUpParents(all)
	environment := settings.Resolve(provider.Name, provider.API, value.Null)
	for _, a := range r.Root.Attributes {
		if env := environment.Variable(a.Name); a.Traits.FromProvider && !r.isSet(a.Name) && env != "" {
			r.values[a.Name] = value.String("{" + envSource + "." + env + "}")
		}
	}
	for _, path := range r.parentInputs() {
		if !r.isSet(path) {
			r.Skip = cmp.Or(r.Skip, needsValue(path))
		}
	}
	if path := r.omitReferences(r.Root, "", all); path != "" {
		r.Skip = cmp.Or(r.Skip, needsValue(path))
	}
}

func needsValue(path string) string {
	return fmt.Sprintf("%s names another object; set it in the example, or under verify.values", path)
}
