package sample

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// place is an attribute, with what the objects around it say about it.
type place struct {
	*model.Attribute
	path string
	// name is the attribute's, or for an element its collection's.
	name string
	// rules holds the rules of the enclosing objects' variants, by path from the root.
	rules              map[string]api.Rule
	isWriteOnlyVersion bool
	// file is set if the attribute is one of the sources of a file.
	file *api.FileSource
	// inherited is this value's part of the example of an object or a collection around it, in wire form.
	inherited value.Value
	// authored is this value's part of the author's example.
	authored value.Value
	limits   limits
	// multipleOf is what the spec wants a number to be a multiple of, or nil. A provider leaves that to the API, so no rule has it.
	multipleOf *big.Rat
	// variants are those of a union that go with the variant of the object around it. Nil means all.
	variants []int
	// spare is how many candidates to make beyond the usual, since that many may be in use.
	spare int
}

// example returns the spec's example for the provider's docs.
func (p place) example() value.Value { return p.Manual.Example.Or(p.inherited) }

// exampleOf returns an attribute's part of an object's example. It is of no use where the API has the value in an encoding.
func (p place) exampleOf(a *model.Attribute) value.Value {
	if a.Traits.Encoding != "" || a.Traits.Wire == api.Whole || a.Traits.Wire == api.Rest {
		return value.Null
	}
	return p.example().Get(a.WirePath()...)
}

func (p place) child(name string) string { return strings.TrimPrefix(p.path+"."+name, ".") }

func (p place) holds(path string) bool { return path == p.path || strings.HasPrefix(path, p.path+".") }

func (p place) element() place {
	element := place{Attribute: p.Element, path: p.child(model.ElementName), name: p.name, rules: p.rules}
	if example := p.example(); len(example.Items()) > 0 {
		element.inherited = example.Items()[0]
	} else if len(example.Keys()) > 0 {
		element.inherited = example.Field(example.Keys()[0])
	}
	return element
}

func (p place) isScalar() bool { return p.Kind != model.Object && p.Element == nil }

// isClosed reports whether p has only a few values to choose from.
func (p place) isClosed() bool {
	return p.Kind == model.Bool || p.Traits.AsBool || len(p.rule().OneOf)+len(p.KnownValues) > 0
}

// isSubstitute reports whether p is set in the place of another attribute: a
// former name, or password_wo and password_wo_version for password. A sample with
// both would be refused. A sample gives a file by its content alone.
func (p place) isSubstitute() bool {
	if p.file != nil {
		return p.Name != p.file.Content
	}
	return p.Traits.File != nil || p.Traits.FormerNameOf != "" || p.WriteOnly || p.isWriteOnlyVersion
}

// rule returns the tightest rule that is known for p.
func (p place) rule() api.Rule {
	if rule, ok := p.rules[p.path]; ok {
		return rule
	}
	return p.Rule
}

// fromGiven returns a given value as the attribute holds it. A JSON attribute may
// be given as a structure, and holds a string.
func (p place) fromGiven(given value.Value) value.Value {
	if p.Traits.JSON && !given.IsNull() && given.Kind() != value.KindString {
		return value.String(given.String())
	}
	return given
}

// objectVariant is an object in one of its variants. An object that has none has
// the zero Variant.
type objectVariant struct {
	api.Variant
	object place
	// inner holds the variants that its unions can have, by name.
	inner map[string][]int
}

// variantFor picks the first variant that fits the fields which already have a
// value.
func (p place) variantFor(valueOf func(name string) value.Value) objectVariant {
	return p.variant(p.variantIndex(valueOf))
}

func (p place) variantIndex(valueOf func(name string) value.Value) int {
	possible := p.possibleVariants()
	return possible[max(0, slices.IndexFunc(possible, func(i int) bool { return p.variant(i).fits(valueOf) }))]
}

// possibleVariants returns the indexes of p's variants. An object that is no union has one.
func (p place) possibleVariants() (indexes []int) {
	for i := range p.Traits.Variants {
		if p.variants == nil || slices.Contains(p.variants, i) {
			indexes = append(indexes, i)
		}
	}
	if indexes == nil {
		return []int{0}
	}
	return indexes
}

func (p place) variant(i int) objectVariant {
	if len(p.Traits.Variants) == 0 {
		return objectVariant{object: p}
	}
	variant := newVariant(p, p.Traits.Variants[i])
	if i < len(p.InnerVariants) {
		variant.inner = p.InnerVariants[i]
	}
	return variant
}

func newVariant(object place, variant api.Variant) objectVariant {
	rules := map[string]api.Rule{}
	for path, rule := range variant.Rules {
		rules[object.child(path)] = rule
	}
	for name, values := range variant.When {
		rules[object.child(name)] = api.Rule{OneOf: values}
	}
	maps.Copy(rules, object.rules)
	object.rules = rules
	return objectVariant{Variant: variant, object: object}
}

func (f objectVariant) fits(valueOf func(string) value.Value) bool {
	return !slices.ContainsFunc(f.object.Attributes, func(a *model.Attribute) bool {
		v, when := valueOf(a.Name), f.When[a.Name]
		return !v.IsNull() && (!f.accepts(a) || when != nil && !slices.Contains(when, v.Text()))
	})
}

func (f objectVariant) requires(a *model.Attribute) bool {
	// An attribute with a substitute is optional in the schema, though one of the two must be set.
	hasSubstitute := slices.ContainsFunc(f.object.Attributes, func(other *model.Attribute) bool {
		return other.Traits.FormerNameOf == a.Name && other.Traits.RenamedMode == api.RenamedRequired ||
			other.Traits.File != nil && other.Traits.Needed && other.Traits.File.Content == a.Name ||
			other.WriteOnly && !a.WriteOnly && other.WireName() == a.WireName()
	})
	return a.Mode == model.Required || hasSubstitute || slices.Contains(f.Required, a.Name) || f.When[a.Name] != nil
}

// isDisplaced reports whether a substitute for a is set, which a cannot be set with.
func (f objectVariant) isDisplaced(a *model.Attribute, valueOf func(string) value.Value) bool {
	file := f.place(a).file
	return valueOf(a.Name).IsNull() && slices.ContainsFunc(f.object.Attributes, func(other *model.Attribute) bool {
		isSubstitute := other.Traits.FormerNameOf == a.Name || other.WriteOnly && other.WireName() == a.WireName() ||
			file != nil && slices.Contains(file.Names(), other.Name)
		return isSubstitute && !valueOf(other.Name).IsNull()
	})
}

func (f objectVariant) accepts(a *model.Attribute) bool {
	return a.Mode != model.Computed && (f.requires(a) || api.RoleIn(f.object.Traits.Variants, &f.Variant, a.Name) == api.Input)
}

func (f objectVariant) place(a *model.Attribute) place {
	var file *api.FileSource
	for _, sibling := range f.object.Attributes {
		if source := sibling.Traits.File; source != nil && slices.Contains(source.Names(), a.Name) {
			file = source
		}
	}
	return place{
		file:      file,
		Attribute: a,
		path:      f.object.child(a.Name),
		name:      a.Name,
		rules:     f.object.rules,
		variants:  f.inner[a.Name],
		authored:  f.object.authored.Field(a.Name),
		inherited: f.object.exampleOf(a),
		isWriteOnlyVersion: slices.ContainsFunc(f.object.Attributes, func(sibling *model.Attribute) bool {
			return sibling.Traits.Version == a.Name
		}),
	}
}

// Needs reports whether the object, in the variant that current has, requires
// the attribute. A value that selects the variant is required, and so is the one that is set of an exactly_one_of.
func Needs(object *model.Attribute, current value.Value, a *model.Attribute) bool {
	return place{Attribute: object}.variantFor(current.Field).requires(a) || object.IsOneOfSeveral(a.Name) && !current.Field(a.Name).IsNull()
}

// Takes reports whether the object, in the variant that current has, lets the
// attribute be set.
func Takes(object *model.Attribute, current value.Value, a *model.Attribute) bool {
	f := place{Attribute: object}.variantFor(current.Field)
	return f.accepts(a) && f.When[a.Name] == nil && !f.place(a).isSubstitute()
}
