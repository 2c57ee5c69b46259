package tree

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// variants records what each member of a union of objects takes.
func (t *Tree) variants(a *model.Attribute, p place, fields []*field) {
	input := p.sides.input()
	if input == nil || len(input.Members) < 2 {
		return
	}
	fields = slices.DeleteFunc(slices.Clone(fields), func(f *field) bool {
		child := a.Child(f.name)
		return child == nil || child.Mode == model.Computed || f.config.Mode == config.ModeIgnore || input.Properties[f.wire()] == nil
	})
	selector := discriminator(input)
	var variants []api.Variant
	var names []string
	for i, member := range input.Members {
		variant := t.variant(a, member, fields, selector)
		if !slices.ContainsFunc(variants, func(known api.Variant) bool { return reflect.DeepEqual(known, variant) }) {
			variants, names = append(variants, variant), append(names, cmp.Or(p.variantNames[member], variantName(member, selector, i, names)))
		}
	}
	if len(variants) < 2 {
		return
	}
	for i := range variants {
		variants[i].Name = names[i]
	}
	shareDefaults(a, variants)
	if p.variantNames != nil {
		// Only the parent knows which of these applies, so it holds their rules.
		for i := range variants {
			variants[i].Rules, variants[i].Defaults = nil, nil
		}
	}
	dropShared(a, variants)
	a.Traits.Variants = variants
	a.Explain(fmt.Sprintf("one of %d variants", len(variants)), "it is a union of objects", "")
}

func (t *Tree) variant(a *model.Attribute, member *normal.Schema, fields []*field, selector string) api.Variant {
	var variant api.Variant
	for _, f := range fields {
		property, child := member.Property(f.wire()), a.Child(f.name)
		switch {
		case property == nil:
			continue
		case property.ReadOnly && f.config.Mode == "":
			variant.Outputs = append(variant.Outputs, f.name)
			continue
		case member.Requires(f.wire()) && f.config.Mode == "" && !f.config.WriteOnly && !f.hasConfiguredDefault():
			variant.Required = append(variant.Required, f.name)
		default:
			variant.Optional = append(variant.Optional, f.name)
			if fallback := defaultOf(property); t.Managed && !fallback.IsNull() && f.config.Default == nil && child.Mode == model.OptionalComputed {
				variant.Defaults = with(variant.Defaults, f.name, fallback.String())
			}
		}
		if values := selectorValues(member, selector); f.wire() == selector && values != nil {
			variant.When = with(variant.When, f.name, values)
		} else if f.config.Type == "" {
			addRule(&variant, f.name, child, property)
		}
		if f.variantNames != nil {
			for _, inner := range child.Attributes {
				addRule(&variant, f.name+"."+inner.Name, inner, property.Property(inner.WireName()))
			}
		}
	}
	return variant
}

// addRule records the limits that a variant has beyond the attribute's own.
func addRule(variant *api.Variant, path string, a *model.Attribute, schema *normal.Schema) {
	if schema == nil || a.Traits.JSON || a.Mode == model.Computed {
		return
	}
	if rule := ruleOf(schema); !reflect.ValueOf(rule).IsZero() && !reflect.DeepEqual(rule, a.Rule) {
		variant.Rules = with(variant.Rules, path, rule)
	}
}

func with[K comparable, V any](m map[K]V, key K, v V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = v
	return m
}

// shareDefaults leaves a default on its attribute only when all variants have it.
func shareDefaults(a *model.Attribute, variants []api.Variant) {
	for _, child := range a.Attributes {
		having := 0
		for _, variant := range variants {
			if fallback, ok := variant.Defaults[child.Name]; ok && fallback == child.Traits.Default {
				having++
			}
		}
		for i := range variants {
			if having == len(variants) {
				delete(variants[i].Defaults, child.Name)
			}
		}
		if 0 < having && having < len(variants) {
			child.Traits.Default = ""
		}
	}
	for i := range variants {
		if len(variants[i].Defaults) == 0 {
			variants[i].Defaults = nil
		}
	}
}

// dropShared unlists the attributes that all variants treat as the schema does.
func dropShared(a *model.Attribute, variants []api.Variant) {
	for _, child := range a.Attributes {
		list := func(v *api.Variant) *[]string {
			if child.Mode == model.Required {
				return &v.Required
			}
			return &v.Optional
		}
		differs := func(v api.Variant) bool {
			return !slices.Contains(*list(&v), child.Name) || (v.When[child.Name] == nil) != (variants[0].When[child.Name] == nil)
		}
		if slices.ContainsFunc(variants, differs) {
			continue
		}
		for i := range variants {
			names := list(&variants[i])
			if *names = slices.DeleteFunc(*names, func(name string) bool { return name == child.Name }); len(*names) == 0 {
				*names = nil
			}
		}
	}
}

// Unlist takes an attribute out of an object's variants, so that it belongs to them all.
func Unlist(object *model.Attribute, name string) {
	isIt := func(listed string) bool { return listed == name }
	for i := range object.Traits.Variants {
		v := &object.Traits.Variants[i]
		v.Required, v.Optional, v.Outputs = slices.DeleteFunc(v.Required, isIt), slices.DeleteFunc(v.Optional, isIt), slices.DeleteFunc(v.Outputs, isIt)
	}
}
