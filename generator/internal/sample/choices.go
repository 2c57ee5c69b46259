package sample

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Choice picks variants for one sample. It holds an index by the path of each union.
type Choice map[string]int

// Choices returns samples' choices that between them have each variant which tried
// lacks. One choice serves several unions where it can. It also names the variants
// that the given values rule out.
func (m Maker) Choices(root *model.Attribute, tried value.Value) (choices []Choice, ruledOut []string) {
	left := map[string][]int{}
	root.Walk(func(path string, a *model.Attribute) {
		for i := range a.Traits.Variants {
			if a.Mode != model.Computed {
				left[path] = append(left[path], i)
			}
		}
	})
	u := unions{m, left}
	u.markTried(place{Attribute: root}, tried)
	for {
		choice := Choice{}
		if !u.choose(place{Attribute: root}, choice) {
			break
		}
		choices = append(choices, choice)
	}
	for _, path := range slices.Sorted(maps.Keys(left)) {
		for _, i := range left[path] {
			ruledOut = append(ruledOut, Choice{path: i}.Describe(root))
		}
	}
	return choices, ruledOut
}

func (c Choice) isWithin(p place) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(c)), p.holds)
}

// Describe names the variants, as in "CNAME, target as Bucket".
func (c Choice) Describe(root *model.Attribute) string {
	var names []string
	for _, path := range slices.Sorted(maps.Keys(c)) {
		union, prefix := root, ""
		if path != "" {
			union, prefix = root.Find(path), path+" as "
		}
		if variants := union.Traits.Variants; len(variants) > 0 {
			names = append(names, prefix+cmp.Or(variants[c[path]].Name, "variant "+strconv.Itoa(c[path]+1)))
		}
	}
	return strings.Join(names, ", ")
}

// unions holds the variants that are left to try, by the path of their union.
type unions struct {
	Maker
	left map[string][]int
}

func (u unions) take(path string, i int) (wasLeft bool) {
	wasLeft = slices.Contains(u.left[path], i)
	u.left[path] = slices.DeleteFunc(u.left[path], func(other int) bool { return other == i })
	return wasLeft
}

// markTried takes the variants that a value has out of those that are left.
func (u unions) markTried(p place, v value.Value) {
	switch {
	case v.IsNull():
	case p.Element != nil:
		v.Each(func(item value.Value) value.Value { u.markTried(p.element(), item); return item })
	case p.Kind == model.Object:
		u.take(p.path, p.variantIndex(v.Field))
		variant := p.variantFor(v.Field)
		for _, a := range p.Attributes {
			u.markTried(variant.place(a), v.Field(a.Name))
		}
	}
}

// choose adds to a choice what is left at p and below, and reports whether there was any.
func (u unions) choose(p place, choice Choice) bool {
	if _, isGiven := u.Given[p.path]; isGiven || u.Example.isFixed(p) {
		return false
	}
	if p.Element != nil {
		return u.choose(p.element(), choice)
	}
	if p.Kind != model.Object {
		return false
	}
	for _, i := range p.possibleVariants() {
		variant := p.variant(i)
		if !u.allows(variant) {
			continue
		}
		found := u.take(p.path, i)
		for _, a := range p.Attributes {
			found = variant.accepts(a) && u.choose(variant.place(a), choice) || found
		}
		if found {
			choice[p.path] = i
			return true
		}
	}
	return false
}

// allows reports whether the given values fit a variant, and forbid nothing that it requires.
func (u unions) allows(f objectVariant) bool {
	given := func(name string) value.Value { return u.Given[f.object.child(name)] }
	return f.fits(given) && !slices.ContainsFunc(f.object.Attributes, func(a *model.Attribute) bool {
		v, isGiven := u.Given[f.object.child(a.Name)]
		return isGiven && v.IsNull() && f.requires(a)
	})
}
