package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
)

// ownField returns the attribute that holds the object's own parameter, or "".
func (b *block) ownField(s slot) string {
	if path := b.reference(s); path != "" {
		return path
	}
	for _, name := range slices.Concat(s.namesakes(), b.loneEnding(s), s.guesses(b.root())) {
		if path := b.pathOf(name); path != "" && s.accepts(b.root().Find(path)) {
			return path
		}
		if path := b.fromCreate(s, name); path != "" {
			return path
		}
	}
	return cmp.Or(b.nestedField(s), b.chosenName(s), b.lastResortID(s))
}

// chosenName returns the one required string that is called after what a
// parameter names: service or dd_service for {service_name}.
func (b *block) chosenName(s slot) string {
	stem, _, _ := cutLast(s.word(), '_')
	names := slices.DeleteFunc(b.root().Names(), func(name string) bool {
		a := b.root().Child(name)
		return !strings.HasSuffix("_"+name, "_"+stem) || !isScalar(a) || a.Mode != model.Required || a.Traits.Local
	})
	if !s.isName() || len(names) != 1 {
		return ""
	}
	return names[0]
}

// reference finds the id of the other object that a parameter names. For
// /members/{user_id} that is user.id or user, whatever id the member has.
func (b *block) reference(s slot) string {
	other, ok := strings.CutSuffix(s.word(), "_id")
	if !ok || b.pathOf(s.word()) != "" || strings.Contains(glued(s.owner), glued(other)) || strings.Contains(glued(other), glued(s.owner)) {
		return ""
	}
	if isScalar(b.root().Find(other + ".id")) {
		return other + ".id"
	}
	if a := b.root().Child(other); a != nil && a.Kind == model.Int64 {
		return other
	}
	return ""
}

// nestedField finds the parameter in an object that is named after it or its
// collection: reward.id for /rewards/{reward_id}.
func (b *block) nestedField(s slot) string {
	stem, _, _ := cutLast(s.word(), '_')
	for _, holder := range []string{stem, s.owner} {
		for _, name := range s.namesakes() {
			if path := holder + "." + name; isScalar(b.root().Find(path)) {
				return path
			}
		}
	}
	return ""
}

// lastResortID returns the id of an object that has none by a usual name. It is
// never an input, which would be a reference to another object.
func (b *block) lastResortID(s slot) string {
	if !s.isID() {
		return ""
	}
	for _, name := range s.shortenedIDs() {
		if a := b.root().Child(name); isScalar(a) && a.Mode == model.Computed {
			return name
		}
	}
	if name := b.announcedID(s); name != "" {
		return cmp.Or(b.pathOf(name), b.fromCreate(s, name))
	}
	return ""
}

// loneEnding returns the attribute whose name ends like the parameter's, as
// remote_name does for {name}, if there is just one that is not a parent's.
func (b *block) loneEnding(s slot) []string {
	names := slices.DeleteFunc(b.root().Names(), func(name string) bool {
		a := b.root().Child(name)
		return !strings.HasSuffix(name, "_"+s.word()) || !isScalar(a) || a.Traits.Local ||
			b.bound[strings.TrimSuffix(name, "_"+s.word())] != ""
	})
	if len(names) != 1 || s.word() != "name" || convention.DisplayNames.Has(names[0]) {
		return nil
	}
	return names
}
