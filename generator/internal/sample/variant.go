package sample

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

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

// withFittingExample returns the variant with only as much of the author's example as it takes.
func (f objectVariant) withFittingExample() objectVariant {
	for _, a := range f.object.Attributes {
		if child := f.place(a); !f.accepts(a) || child.authored.IsScalar() && child.rule().Violation(child.authored) != "" {
			f.object.authored = f.object.authored.Set([]string{a.Name}, value.Null)
		}
	}
	return f
}

// selectsVariant reports whether setting an attribute is what tells a variant that requires
// nothing from the others. It is the first optional one that some other variant does not take.
func (f objectVariant) selectsVariant(a *model.Attribute) bool {
	own := slices.IndexFunc(f.Optional, func(name string) bool {
		return slices.ContainsFunc(f.object.Traits.Variants, func(other api.Variant) bool { return !other.Takes(name) })
	})
	return len(f.When)+len(f.Required) == 0 && own >= 0 && f.Optional[own] == a.Name
}
