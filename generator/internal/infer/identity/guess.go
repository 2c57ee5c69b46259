package identity

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// guessParentField finds a parent's parameter among the object's fields. For
// {project_id} that is project_id, project.id or project, and for {owner} it may
// be owner.login. It returns "" if the object has none.
func (b *binder) guessParentField(p parameter) string {
	name := p.asParent()
	paths := []string{b.pathOf(name), b.nameInside(name)}
	if stem, last, ok := cutLast(name, '_'); ok {
		paths = append(paths, stem+"."+last, stem)
	}
	return b.firstThatCanFill(paths...)
}

// nameInside returns the path of the field that names the nested object at path, or "".
func (b *binder) nameInside(path string) string {
	return b.firstThatCanFill(pathsBelow(path, convention.ParentNames)...)
}

func pathsBelow(object string, names []string) []string {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = object + "." + name
	}
	return paths
}

// guessObjectField returns the attribute for the parameter that names the object
// itself, or "". The guesses go from the strongest evidence to the weakest.
func (b *binder) guessObjectField(p parameter) string {
	if path := b.otherObjectsID(p); path != "" {
		return path
	}
	for _, name := range slices.Concat(p.fieldNames(), b.onlyNameField(p), b.usualNames(p)) {
		if path := b.pathOf(name); path != "" && b.find(path).canBeMeantBy(p) {
			return path
		}
		if path := b.fromCreateResponse(p, name); path != "" {
			return path
		}
	}
	// A nested object may be named after the parameter or its collection: reward.id for /rewards/{reward_id}.
	nested := b.firstThatCanFill(slices.Concat(pathsBelow(p.stem(), p.fieldNames()), pathsBelow(p.noun, p.fieldNames()))...)
	return cmp.Or(nested, b.onlyRequiredField(p), b.unusualID(p))
}

// doubtUsersData notes a guess that binds a parameter to the user's own data, where the object has a better field.
// The guess stands, since another one would change the import ID of a released provider.
func (b *binder) doubtUsersData(p parameter, path string) {
	if path == "" {
		return
	}
	if own := b.insteadOfUsersData(path, p.fieldNames()...); own != nil && own.canBeMeantBy(p) {
		if doubt := (model.DoubtfulBinding{Parameter: p.Name, Bound: path, Better: own.Field.Path}); !slices.Contains(b.Doubts, doubt) {
			b.Doubts = append(b.Doubts, doubt)
		}
	}
}

// insteadOfUsersData returns a top-level field of one of names that the object always has, if the field at path is the user's own
// data. Else it returns nil. Outside Kubernetes, an optional metadata.order_id may be any order's, and the id beside it is this one's.
func (b *binder) insteadOfUsersData(path string, names ...string) *Binding {
	isAlwaysSet := func(a *Binding) bool { return a.mode() == model.Required || a.mode() == model.Computed }
	if a := b.find(path); a.Field.Parent.IsRoot() || isAlwaysSet(a) || b.Object.FollowsKubernetes() {
		return nil
	}
	for _, name := range names {
		if own := b.find(b.pathOf(name)); own != nil && own.Field.Parent.IsRoot() && isAlwaysSet(own) {
			return own
		}
	}
	return nil
}

// canBeMeantBy rules out a field whose value cannot be the parameter's: a number
// for a UUID, or one that create neither takes nor returns, which users would make up.
func (a *Binding) canBeMeantBy(p parameter) bool {
	isMadeUp := a.Source == User || a.traits().UpdateOnly && a.traits().Returned == api.Never
	return !isMadeUp && (p.Schema == nil || p.Schema.Format != "uuid" || a.Field.ScalarKind() == model.String)
}

// otherObjectsID finds the id of another object by which this one is addressed.
// For /members/{user_id} that is user.id or a numeric user, whatever id the member has.
func (b *binder) otherObjectsID(p parameter) string {
	other, ok := strings.CutSuffix(p.snake(), "_id")
	if !ok || b.pathOf(p.snake()) != "" || strings.Contains(joined(p.noun), joined(other)) || strings.Contains(joined(other), joined(p.noun)) {
		return ""
	}
	if f := b.Object.Field(other); f != nil && f.ScalarKind() == model.Int64 {
		return other
	}
	return b.firstThatCanFill(other + ".id")
}

// onlyField returns the name of the only top-level string or number in a body that passes test, or "".
func (b *binder) onlyField(test func(name string, a *Binding) bool) string {
	var names []string
	for _, f := range b.Object.Fields {
		if a := b.candidate(f); test(f.Name, a) && a.canFill() && a.Source != User {
			names = append(names, f.Name)
		}
	}
	if len(names) != 1 {
		return ""
	}
	return names[0]
}

// onlyNameField finds a field such as remote_name for {name}, if there is just
// one. Beside a parameter {repo}, repo_name is the parent's and does not count.
func (b *binder) onlyNameField(p parameter) []string {
	name := b.onlyField(func(name string, _ *Binding) bool {
		stem, ok := strings.CutSuffix(name, "_name")
		return ok && b.bound[stem] == ""
	})
	if p.snake() != "name" || name == "" || convention.DisplayNames.Has(name) {
		return nil
	}
	return []string{name}
}

// onlyRequiredField finds a required field such as service or dd_service for
// {service_name}, if there is just one.
func (b *binder) onlyRequiredField(p parameter) string {
	return b.onlyField(func(name string, a *Binding) bool {
		return p.takesName() && strings.HasSuffix("_"+name, "_"+p.stem()) && a.mode() == model.Required
	})
}

// usualNames ranks the fields that usually identify an object, for a parameter
// that has the name of none.
func (b *binder) usualNames(p parameter) []string {
	ids := convention.IDs.With(p.noun + "_id")
	switch {
	case p.snake() == "index":
		return append([]string{"number"}, ids...)
	case p.takesID():
		return ids
	case convention.ValueParameters.Has(p.snake()) && !strings.HasSuffix(p.noun, p.snake()):
		return nil
	}
	// What users must choose is likelier to be in a URL than what the server derives from it.
	chosen := b.requiredAmong(convention.Names)
	if p.takesName() {
		ids = b.requiredAmong(ids) // An id that users choose is a name in all but spelling.
	}
	if p.takesName() || b.isByName(p) || convention.Names.Has(p.snake()) {
		return slices.Concat(chosen, convention.Names, []string{p.noun + "_name"}, ids)
	}
	return slices.Concat(ids, chosen, convention.Names)
}

func (b *binder) requiredAmong(names convention.Words) convention.Words {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return b.find(name) == nil || b.find(name).mode() != model.Required })
}

// isByName reports whether a parameter that is called after its collection, as
// in /repos/{repo}, takes a name. It does unless the object has a string id that
// could be meant, and the parameter's description speaks of no name.
func (b *binder) isByName(p parameter) bool {
	if !strings.HasPrefix(p.noun, p.snake()) && !strings.HasSuffix(p.snake(), "_"+p.noun) || p.takesID() {
		return false
	}
	id := b.Object.Field("id")
	hasStringID := id != nil && (id.ScalarKind() == model.String || id.IsJSON())
	return !hasStringID || convention.DescribedNames.HasAny(naming.Words(p.Description))
}

// unusualID finds the id of an object that has none by a usual name: policy_id
// for /life-insurance-policies, or what the response to create points to. It is
// never an input, which would be a reference to another object.
func (b *binder) unusualID(p parameter) string {
	if !p.takesID() {
		return ""
	}
	for _, rest, ok := strings.Cut(p.noun, "_"); ok; _, rest, ok = strings.Cut(rest, "_") {
		if a := b.find(rest + "_id"); a.canFill() && a.mode() == model.Computed {
			return a.Field.Name
		}
	}
	if name := b.createdIDName(p); name != "" {
		return cmp.Or(b.pathOf(name), b.fromCreateResponse(p, name))
	}
	return ""
}

// checkGuess reports a guess at the object's field that rests only on there being
// no better one. In /artifacts/{reference}, the id could be another artifact's tag.
func (b *binder) checkGuess(p parameter, path string) {
	if path == "" || slices.Contains(p.fieldNames(), path) {
		return
	}
	words, described := naming.Words(naming.Snake(b.find(path).wire())), naming.Words(naming.Snake(p.Description))
	isDescribed := !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(described, word) })
	// The parameter says what kind of value it takes, or is named after the object.
	hasEvidence := p.isGeneric() || p.takesID() || p.takesName() || convention.Names.Ends(p.snake()) ||
		convention.KeyEndings.IsSuffixOf(p.snake()) || b.isAboutObject(p.snake(), p.noun)
	if slices.Contains(b.onlyNameField(p), path) {
		hasEvidence = b.isAboutObject(strings.TrimSuffix(path, "_name"), p.noun)
	}
	if !isDescribed && !hasEvidence {
		b.report(b.configuredAt(p).Unconfirmed("nothing shows that the parameter %s is the attribute %s", placeholder(p.Name), path).
			WithFix("if it is, write `identity: {%s: %s}`; else name the attribute that it is", p.Name, path))
	}
}

// isAboutObject reports whether a name shares a word with what the object is
// called: in its path, in providergen.yaml or in the spec's schemas.
func (b *binder) isAboutObject(name, inPath string) bool {
	called := joined(inPath + " " + b.ops.Config.Name + " " + naming.Snake(cmp.Or(b.Object.Bodies.Output(), &normal.Schema{}).Name))
	return slices.ContainsFunc(naming.Words(name), func(word string) bool {
		return strings.Contains(called, word) || strings.Contains(called, naming.Plural(word)) || strings.HasPrefix(word, joined(inPath))
	})
}
