package adopt

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
)

// The evidence that an old attribute is a field of the API, from the strongest down.
const (
	describedAs   = 1.05 // name, described as "Repository name", and {repo}
	sameName      = 1.0
	sameWords     = 0.95 // repository, repo
	butForFillers = 0.9  // created, created_at
	butForNoun    = 0.85 // secret_name of a secret, name
	butQualified  = 0.8  // server_id, server
	synonyms      = 0.75 // value, data
	oneMoreWord   = 0.7  // block_merge_on_review, block_on_review
	described     = 0.65 // The descriptions agree.

	// A pair with less evidence than certain is listed for the author to check.
	certain = butQualified
	// forAddress puts a path parameter before a field of the body: project_id fills {project}, although the body has a project_id.
	forAddress = 0.25
)

// nameLikeness compares two names in an object that the nouns name.
func nameLikeness(a, b, nouns words) float64 {
	if a.same(b) {
		return sameWords
	}
	if a, b = a.without(convention.Fillers), b.without(convention.Fillers); a.same(b) {
		return butForFillers
	}
	shortA, shortB := a.without(nouns), b.without(nouns)
	switch extra := slices.Concat(a.lacking(b), b.lacking(a)); {
	case shortA.same(shortB):
		return butForNoun
	case a.without(convention.Qualifiers).same(b), b.without(convention.Qualifiers).same(a):
		return butQualified
	case len(shortA) > 0 && len(shortA) == len(shortB) && len(shortA.lacking(shortB))+len(shortB.lacking(shortA)) == 0:
		return synonyms
	case len(extra) == 1 && min(len(a), len(b)) >= 2 && !convention.Contrasts.HasAny(extra):
		return oneMoreWord
	}
	return 0
}

// likeness compares an old attribute with a field by their names and descriptions.
func (p *pairer) likeness(old *oldAttribute, f *field) float64 {
	a, b := p.wordsOf(old.name), p.wordsOf(f.Name)
	if f.via != nil {
		return p.flattenedLikeness(old, a, f)
	}
	score := sameName
	if old.name != f.Name {
		score = nameLikeness(a, b, p.nouns)
	}
	if f.isParameter {
		if score = max(score, p.parameterLikeness(old, a, f, b)); score >= certain && old.mode == model.Required && f.Mode == model.Required {
			score += forAddress
		}
		return score
	}
	if extra := slices.Concat(a.lacking(b), b.lacking(a)); score == 0 && len(extra) < len(a)+len(b) && !convention.Contrasts.HasAny(extra) {
		if oldText := proseOf(old.description); len(oldText) >= 3 && oldText.overlap(proseOf(f.Description)) >= 0.6 {
			return described
		}
	}
	return score
}

// flattenedLikeness compares an old attribute with a field further down: permission_admin is permissions.admin.
// An input may go by the field's own name. An output may not, since created in owner.created is another object's.
func (p *pairer) flattenedLikeness(old *oldAttribute, a words, f *field) float64 {
	var whole words
	for _, holder := range f.via {
		whole = append(whole, p.wordsOf(holder.Name)...)
	}
	own := p.wordsOf(f.Name)
	switch score := nameLikeness(a, append(whole, own...), nil); {
	case score >= butForFillers:
		return butForNoun
	case old.isInput() && f.Mode != model.Computed && a.same(own) && !convention.GenericParameters.Has(old.name):
		return synonyms
	}
	return 0
}

// parameterLikeness finds the further evidence that an old input fills a path parameter. Providers name
// these freely, as in name for {repo}, and then the description says what is meant.
func (p *pairer) parameterLikeness(old *oldAttribute, a words, f *field, b words) float64 {
	if !old.isInput() || old.isOwnID() {
		return 0
	}
	generic := convention.ParameterFillers
	stem, text := b.without(generic), proseOf(old.description)
	var subject words
	if about := text.without(generic); len(about) > 0 && convention.Names.With(convention.Owners...).Has(old.name) {
		subject = about[:1]
	}
	switch isOwn := f.Name == p.ownPart(); {
	case subject.same(stem) && text.without(convention.DescribedNames).same(stem):
		return describedAs
	case a.without(generic).same(stem), isOwn && len(stem) == 0 && p.nouns.has(strings.Join(a, "")):
		return butQualified
	case len(a) == 2 && a[1] == b.last() && slices.ContainsFunc(p.parameters, func(name string) bool { return p.wordsOf(name).same(a[:1]) }):
		// The first word is another parameter, as in repository_owner for {owner}/{repo}.
		return butQualified
	case convention.NameOneOwner(a, stem), convention.NameOneOwner(subject, stem):
		return synonyms
	case a.last() == b.last() && !generic.Has(a.last()):
		return oneMoreWord
	case old.mode != model.Required:
	case isOwn && convention.Names.Has(old.name) && convention.Names.With(convention.IDs...).Has(f.Name) && slices.ContainsFunc(p.nouns, text.has),
		len(stem) > 0 && len(stem.lacking(text)) == 0 && len(a.lacking(proseOf(f.Description))) == 0:
		return described
	}
	return 0
}

// namesAnotherForm reports whether two names say that they refer to an object in different ways, as project_id and project_name do.
func namesAnotherForm(a, b string) bool {
	forms := func(name string) (found words) {
		for _, word := range wordsOf(name) {
			if convention.IDs.Has(word) {
				found = append(found, idName)
			} else if convention.GenericParameters.Has(word) {
				found = append(found, word)
			}
		}
		return found
	}
	ofA, ofB := forms(a), forms(b)
	return len(ofA) > 0 && len(ofB) > 0 && !slices.ContainsFunc(ofA, ofB.has)
}

// fits reports whether overrides can give a field the type of an old attribute.
func fits(old *oldAttribute, a *model.Attribute) bool {
	isSequence := func(k model.Kind) bool { return k == model.List || k == model.Set }
	switch {
	case old.holdsObjects() && a.Kind == model.Object:
		return old.kind == model.Object || isSequence(old.kind) && (old.isBlock || !old.isInput())
	case isSequence(old.kind) && isSequence(a.Kind), old.kind == model.Map && a.Kind == model.Map:
		return old.element == a.Element.Kind || scalarFits(old.element, a.Element)
	}
	return scalarFits(old.kind, a)
}

// isMapOfJSON reports whether an old map of strings stands where inference made a JSON string, as it does of a free-form object.
func isMapOfJSON(old *oldAttribute, a *model.Attribute) bool {
	return old.kind == model.Map && old.element == model.String && a.Traits.JSON
}

// scalarFits lets a string stand for a number or a boolean, which is sent as what it spells. A number cannot
// stand for a string: where an old provider takes a parent's number and the path takes its name, it looks that up.
func scalarFits(old model.Kind, a *model.Attribute) bool {
	switch a.Kind {
	case model.String:
		return old == model.String
	case model.Int64, model.Number:
		return old == model.Number || old == model.String
	case model.Bool:
		return old == model.Bool || old == model.String
	}
	return false
}

// modePenalty says how much less likely a pair is for its modes, and whether it is possible at all.
func modePenalty(old *oldAttribute, f *field) (penalty float64, ok bool) {
	isOutput := f.Mode == model.Computed
	switch {
	case old.isOwnID() && f.Name == idName:
		// Any other old attribute that is like the API's id has the better claim to it.
		return sameName - described + tie, f.Mode != model.Required
	case old.isOwnID():
		return 0, false
	case !old.isInput():
		return 0, f.Mode != model.Required && !f.WriteOnly && (isOutput || !f.isParameter)
	case isOutput:
		return 0, old.mode == model.OptionalComputed && old.name == f.Name && f.via == nil
	case old.mode == model.Required && f.Mode != model.Required && !f.isParameter && convention.Names.Has(old.name):
		// A required name that the API does not require may be a parent's.
		return sameName - butForNoun, true
	}
	return 0, true
}
