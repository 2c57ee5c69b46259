package infer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

var pathParameter = regexp.MustCompile(`\{[^{}]*\}`)

// slot is a parameter's place in a path.
type slot struct {
	*spec.Parameter
	// key is the path up to here without the parameters' names, so it is the same
	// in operations that spell one parameter differently.
	key string
	// owner is the singular of the fixed segment before it.
	owner string
	// isOwn means that it names the object that the path ends in, not a parent.
	isOwn bool
}

// urlPath drops the #tag by which some specs tell two uses of one path apart.
func urlPath(path string) string {
	path, _, _ = strings.Cut(path, "#")
	return path
}

func slotsOf(op *spec.Operation) []slot {
	path := urlPath(op.Path)
	var slots []slot
	trailing := 0
	for _, span := range pathParameter.FindAllStringIndex(path, -1) {
		name := path[span[0]+1 : span[1]-1]
		slots = append(slots, slot{
			Parameter: cmp.Or(op.Parameter(spec.InPath, name), &spec.Parameter{Name: name, In: spec.InPath, Schema: &spec.Schema{}}),
			key:       pathParameter.ReplaceAllString(path[:span[1]], "{}"),
			owner:     naming.Singular(naming.Snake(cmp.Or(collectionOf(path[:span[0]]), "parent"))),
		})
		if _, rest, _ := strings.Cut(path[span[1]:], "/"); strings.Trim(pathParameter.ReplaceAllString(rest, ""), "/") == "" {
			trailing++
		}
	}
	// Both of {rr_name}/{rr_type} are the object's, but of {project_key}/{flag_key} only the last.
	for i := len(slots) - trailing; i < len(slots); i++ {
		slots[i].isOwn = slots[i].isGeneric() || slots[i].stem() == slots[len(slots)-1].stem()
	}
	return slots
}

// collectionOf returns the last fixed segment of a path, without any extension.
func collectionOf(path string) string {
	path, _, _ = strings.Cut(urlPath(path), "?")
	for _, segment := range slices.Backward(strings.Split(path, "/")) {
		if segment != "" && !strings.Contains(segment, "{") {
			return strings.TrimSuffix(segment, ".json")
		}
	}
	return ""
}

// word returns the parameter's name without the number that tells id1 from id2.
func (s slot) word() string {
	return cmp.Or(strings.TrimRight(naming.Snake(s.Name), "_0123456789"), "id")
}

func (s slot) stem() string {
	stem, _, _ := strings.Cut(s.word(), "_")
	return stem
}

// isGeneric reports whether the name says nothing of whose parameter it is.
func (s slot) isGeneric() bool {
	return convention.GenericParameters.Has(s.word())
}

// parentName returns the attribute's name for the parameter of a parent.
func (s slot) parentName() string {
	if s.isGeneric() {
		return s.owner + "_" + strings.TrimPrefix(s.word(), "_")
	}
	return naming.TopLevel(s.Name)
}

// isByName reports whether a parameter that is called after its collection, as
// in /repos/{repo}, takes a name. It does unless the object's id could be meant.
func (s slot) isByName(object *model.Attribute) bool {
	if !strings.HasPrefix(s.owner, s.word()) && !strings.HasSuffix(s.word(), "_"+s.owner) || s.isID() {
		return false
	}
	id := object.Child("id")
	return id == nil || id.Kind != model.String || slices.ContainsFunc(naming.Words(s.Description), func(word string) bool {
		return word == "name" || word == "slug"
	})
}

func (s slot) isID() bool {
	words := naming.Words(s.word())
	return s.Schema.Is(spec.Integer) || slices.ContainsFunc(words, func(word string) bool { return convention.IDs.Has(word) })
}

// namesakes returns the names under which a body may hold an object's own
// parameter, by the parameter's name alone: dns_record_id, id, record_id.
func (s slot) namesakes() []string {
	names := []string{naming.TopLevel(s.Name)}
	for alternative := range strings.SplitSeq(s.word(), "_or_") {
		words := strings.Split(alternative, "_")
		for i := range slices.Backward(words) {
			if words[i] != "" {
				names = append(names, strings.Join(words[i:], "_"))
			}
		}
	}
	if rest, ok := strings.CutPrefix(s.word(), glued(s.owner)); ok && rest != "" {
		names = append(names, strings.TrimPrefix(rest, "_"))
	}
	if s.isGeneric() {
		names = append(names, s.parentName())
	}
	if strings.HasSuffix(s.word(), "identifier") {
		names = append(names, "id")
	}
	return names
}

// shortenedIDs returns the ids that are named after the end of the collection's
// name: insurance_policy_id and policy_id for /life-insurance-policies.
func (s slot) shortenedIDs() []string {
	var names []string
	for _, rest, ok := strings.Cut(s.owner, "_"); ok; _, rest, ok = strings.Cut(rest, "_") {
		names = append(names, rest+"_id")
	}
	return names
}

// isName reports whether the parameter says that it takes a name, which no id can stand in for.
func (s slot) isName() bool {
	_, last, _ := cutLast(s.word(), '_')
	return convention.NameParameters.Has(last)
}

// accepts reports whether an attribute's value can be meant. One that create
// neither takes nor returns cannot: users would make it up.
func (s slot) accepts(a *model.Attribute) bool {
	isMadeUp := a.Traits.Local || a.Traits.UpdateOnly && a.Traits.Returned == api.Never
	return !isMadeUp && (s.Schema == nil || s.Schema.Format != "uuid" || a.Kind == model.String)
}

// glued lets issuetype meet issue_type.
func glued(name string) string { return strings.ReplaceAll(name, "_", "") }

// guesses returns the names of the fields that usually identify an object, the likeliest first.
func (s slot) guesses(object *model.Attribute) []string {
	ids := append(slices.Clone(convention.IDs), s.owner+"_id")
	switch {
	case s.word() == "index":
		return append([]string{"number"}, ids...)
	case s.isID():
		return ids
	case convention.ValueParameters.Has(s.word()) && !strings.HasSuffix(s.owner, s.word()):
		return nil
	}
	// What users must choose is likelier to be in a URL than what the server derives from it.
	isRequired := func(name string) bool { return object.Child(name) != nil && object.Child(name).Mode == model.Required }
	chosen := slices.DeleteFunc(slices.Clone(convention.Names), func(name string) bool { return !isRequired(name) })
	if s.isName() {
		// An id that users choose is a name in all but spelling.
		ids = slices.DeleteFunc(ids, func(name string) bool { return !isRequired(name) })
	}
	if s.isName() || s.isByName(object) || convention.Names.Has(s.word()) {
		return slices.Concat(chosen, convention.Names, []string{s.owner + "_name"}, ids)
	}
	return slices.Concat(ids, chosen, convention.Names)
}
