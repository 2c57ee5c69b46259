package attributes

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// addVariants records what each member of a union of objects takes, so that a
// plan can refuse a mix of them. a has the attributes of all members.
func (b *builder) addVariants(a *model.Attribute, object *fields.Object) {
	input := object.Bodies.Input()
	if input == nil || len(input.Members) < 2 {
		return
	}
	inputs := slices.DeleteFunc(slices.Clone(object.Fields), func(f *fields.Field) bool {
		child := a.Child(f.Name)
		return child == nil || isOutput(child) || f.Origin != fields.Property || input.Properties[f.Wire()] == nil
	})
	discriminator := fields.Discriminator(input)
	var variants []api.Variant
	var names []string
	inputsOf, innerOf := map[*normal.Schema][]*fields.Field{}, map[*fields.Field]byWire{}
	for _, f := range inputs {
		if f.VariantNames != nil {
			innerOf[f] = byWire{}
			for _, inner := range a.Child(f.Name).Attributes {
				innerOf[f][inner.WireName()] = append(innerOf[f][inner.WireName()], inner)
			}
		}
		for _, member := range input.MembersWith(f.Wire()) {
			inputsOf[member] = append(inputsOf[member], f)
		}
	}
	var inner []map[string][]int
	seen, taken, indexes := map[string]int{}, map[string]bool{}, map[*normal.Schema]int{}
	for _, i := range fallbackLast(input.Members) {
		member := input.Members[i]
		variant := variantOf(a, member, inputsOf[member], discriminator, innerOf)
		key := fmt.Sprintf("%#v", variant)
		if _, isSeen := seen[key]; !isSeen {
			name := cmp.Or(object.VariantNames[member], fields.VariantName(member, discriminator, i, taken))
			seen[key], taken[name] = len(variants), true
			variants, names, inner = append(variants, variant), append(names, name), append(inner, map[string][]int{})
		}
		indexes[member] = seen[key]
		for _, f := range inputsOf[member] {
			property := member.Property(f.Wire())
			for _, part := range append([]*normal.Schema{property}, property.Members...) {
				if index, ok := b.variantsOf[a.Child(f.Name)][part]; ok {
					inner[seen[key]][f.Name] = append(inner[seen[key]][f.Name], index)
				}
			}
		}
	}
	if len(variants) < 2 {
		return
	}
	for i := range variants {
		variants[i].Name = names[i]
	}
	shareDefaults(a, variants)
	if object.VariantNames != nil {
		// Only the parent knows which of these applies, so it holds their rules.
		for i := range variants {
			variants[i].Rules, variants[i].Defaults = nil, nil
		}
	}
	dropShared(a, variants)
	a.Traits.Variants, a.InnerVariants, b.variantsOf = variants, inner, with(b.variantsOf, a, indexes)
	a.Explain(fmt.Sprintf("one of %d variants", len(variants)), "it is a union of objects", "")
}

// fallbackLast returns the indexes of a union's members in the order that a plan tries them.
func fallbackLast(members []*normal.Schema) []int {
	var first, last []int
	for i, member := range members {
		if member.IsFallback {
			last = append(last, i)
		} else {
			first = append(first, i)
		}
	}
	return append(first, last...)
}

// byWire groups an object's attributes by their names in bodies.
type byWire map[string][]*model.Attribute

// variantOf takes the inputs that the member has, and the attributes of those whose object differs by variant.
func variantOf(a *model.Attribute, member *normal.Schema, inputs []*fields.Field, discriminator string, innerOf map[*fields.Field]byWire) api.Variant {
	var variant api.Variant
	for _, f := range inputs {
		property, child := member.Property(f.Wire()), a.Child(f.Name)
		switch {
		case property.ReadOnly && f.Override.Mode == "":
			variant.Outputs = append(variant.Outputs, f.Name)
			continue
		case member.Requires(f.Wire()) && f.Override.Mode == "" && !f.Override.WriteOnly && !f.HasConfiguredDefault() &&
			!property.Marks.Has(convention.Optional) && !f.MayBeNull():
			variant.Required = append(variant.Required, f.Name)
		default:
			variant.Optional = append(variant.Optional, f.Name)
			if fallback := fields.DefaultOf(property); f.Options.Managed && !fallback.IsNull() && f.Override.Default == nil && f.Override.Block == "" && child.Mode == model.OptionalComputed {
				variant.Defaults = with(variant.Defaults, f.Name, fallback.String())
			}
		}
		if values := fields.DiscriminatorValues(member, discriminator); f.Wire() == discriminator && values != nil {
			variant.When = with(variant.When, f.Name, values)
		} else if f.Override.Type == "" && f.Override.Enum == nil {
			addRule(&variant, f.Name, child, property)
		}
		for wire := range property.Properties {
			for _, inner := range innerOf[f][wire] {
				if !inner.ContradictsSpec() {
					addRule(&variant, f.Name+"."+inner.Name, inner, property.Property(wire))
				}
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
	if rule := fields.RuleOf(schema); !reflect.ValueOf(rule).IsZero() && !reflect.DeepEqual(rule, a.Rule) {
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
	having := map[string]int{}
	for _, variant := range variants {
		for name, fallback := range variant.Defaults {
			if fallback == a.Child(name).Traits.Default {
				having[name]++
			}
		}
	}
	for name, count := range having {
		if count < len(variants) {
			a.Child(name).Traits.Default = ""
		}
	}
	for i := range variants {
		maps.DeleteFunc(variants[i].Defaults, func(name, _ string) bool { return having[name] == len(variants) })
		if len(variants[i].Defaults) == 0 {
			variants[i].Defaults = nil
		}
	}
}

// dropShared keeps the table short. It takes an attribute out of the variants' lists
// when it is required in all of them or optional in all, as its mode already says.
func dropShared(a *model.Attribute, variants []api.Variant) {
	required, optional, selecting := map[string]int{}, map[string]int{}, map[string]int{}
	for _, v := range variants {
		for _, name := range v.Required {
			required[name]++
		}
		for _, name := range v.Optional {
			optional[name]++
		}
		for name := range v.When {
			selecting[name]++
		}
	}
	unshared := func(names []string, listed map[string]int, isRequired bool) []string {
		return append([]string(nil), slices.DeleteFunc(names, func(name string) bool {
			selectsSome := 0 < selecting[name] && selecting[name] < len(variants)
			return listed[name] == len(variants) && !selectsSome && (a.Child(name).Mode == model.Required) == isRequired
		})...)
	}
	for i := range variants {
		v := &variants[i]
		v.Required, v.Optional = unshared(v.Required, required, true), unshared(v.Optional, optional, false)
	}
}

// shareAmongVariants takes an attribute out of the lists of an object's variants.
// One that no variant lists belongs to them all.
func shareAmongVariants(object *model.Attribute, name string) {
	isIt := func(listed string) bool { return listed == name }
	for i := range object.Traits.Variants {
		v := &object.Traits.Variants[i]
		v.Required, v.Optional, v.Outputs = slices.DeleteFunc(v.Required, isIt), slices.DeleteFunc(v.Optional, isIt), slices.DeleteFunc(v.Outputs, isIt)
	}
}
