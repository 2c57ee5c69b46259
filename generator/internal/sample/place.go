package sample

import (
	"maps"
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
	// rules are those of the variants above, by path from the root.
	rules           map[string]api.Rule
	versionsASecret bool
}

func (p place) child(name string) string { return strings.TrimPrefix(p.path+"."+name, ".") }

func (p place) holds(path string) bool { return path == p.path || strings.HasPrefix(path, p.path+".") }

func (p place) element() place {
	return place{Attribute: p.Element, path: p.child(model.ElementName), name: p.name, rules: p.rules}
}

func (p place) isScalar() bool { return p.Kind != model.Object && p.Element == nil }

// standsIn reports whether p is a former name or a write-only twin, which would
// clash with the attribute itself.
func (p place) standsIn() bool { return p.Traits.AliasOf != "" || p.WriteOnly || p.versionsASecret }

// rule returns the tightest rule that is known for p.
func (p place) rule() api.Rule {
	if rule, ok := p.rules[p.path]; ok {
		return rule
	}
	return p.Rule
}

// fromGiven encodes a JSON attribute that was given as a structure.
func (p place) fromGiven(given value.Value) value.Value {
	if p.Traits.JSON && !given.IsNull() && given.Kind() != value.KindString {
		return value.String(given.String())
	}
	return given
}

// form is an object in one of its variants, or the whole of one that has none.
type form struct {
	api.Variant
	object place
}

// formFor picks the first variant that agrees with the fields that are settled.
func (p place) formFor(settled func(name string) value.Value) form {
	for _, variant := range p.Traits.Variants {
		if f := newForm(p, variant); f.agrees(settled) {
			return f
		}
	}
	if len(p.Traits.Variants) > 0 {
		return newForm(p, p.Traits.Variants[0])
	}
	return form{object: p}
}

func newForm(object place, variant api.Variant) form {
	rules := map[string]api.Rule{}
	for path, rule := range variant.Rules {
		rules[object.child(path)] = rule
	}
	for name, values := range variant.When {
		rules[object.child(name)] = api.Rule{OneOf: values}
	}
	maps.Copy(rules, object.rules)
	object.rules = rules
	return form{variant, object}
}

func (f form) agrees(settled func(string) value.Value) bool {
	return !slices.ContainsFunc(f.object.Attributes, func(a *model.Attribute) bool {
		v, when := settled(a.Name), f.When[a.Name]
		return !v.IsNull() && (!f.accepts(a) || when != nil && !slices.Contains(when, v.Text()))
	})
}

func (f form) requires(a *model.Attribute) bool {
	// The schema cannot require an attribute for which another may stand in.
	hasStandIn := slices.ContainsFunc(f.object.Attributes, func(other *model.Attribute) bool {
		return other.Traits.AliasOf == a.Name && other.Traits.AliasMode == api.AliasRequired ||
			other.WriteOnly && !a.WriteOnly && other.WireName() == a.WireName()
	})
	return a.Mode == model.Required || hasStandIn || slices.Contains(f.Required, a.Name) || f.When[a.Name] != nil
}

func (f form) accepts(a *model.Attribute) bool {
	return a.Mode != model.Computed && (f.requires(a) || api.RoleIn(f.object.Traits.Variants, &f.Variant, a.Name) == api.Input)
}

func (f form) place(a *model.Attribute) place {
	return place{
		Attribute: a,
		path:      f.object.child(a.Name),
		name:      a.Name,
		rules:     f.object.rules,
		versionsASecret: slices.ContainsFunc(f.object.Attributes, func(sibling *model.Attribute) bool {
			return sibling.Traits.Version == a.Name
		}),
	}
}

// Needs reports whether the object, in the variant that current has, requires
// the attribute. A value that selects the variant is required.
func Needs(object *model.Attribute, current value.Value, a *model.Attribute) bool {
	return place{Attribute: object}.formFor(current.Field).requires(a)
}

// Takes reports whether the object, in the variant that current has, lets the
// attribute be set.
func Takes(object *model.Attribute, current value.Value, a *model.Attribute) bool {
	f := place{Attribute: object}.formFor(current.Field)
	return f.accepts(a) && f.When[a.Name] == nil && !f.place(a).standsIn()
}
