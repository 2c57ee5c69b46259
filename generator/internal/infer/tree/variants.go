package tree

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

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
			variants, names = append(variants, variant), append(names, variantName(member, selector, i, names))
		}
	}
	if len(variants) < 2 {
		return
	}
	for i := range variants {
		variants[i].Name = names[i]
	}
	shareDefaults(a, variants)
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
		} else if rule := ruleOf(property); !child.Traits.JSON && f.config.Type == "" && !reflect.ValueOf(rule).IsZero() && !reflect.DeepEqual(rule, child.Rule) {
			variant.Rules = with(variant.Rules, f.name, rule)
		}
	}
	return variant
}

func with[V any](m map[string]V, key string, v V) map[string]V {
	if m == nil {
		m = map[string]V{}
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
		if slices.ContainsFunc(variants, func(v api.Variant) bool { return !slices.Contains(*list(&v), child.Name) }) {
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

// discriminator returns the property whose value best tells a union's members apart, or "".
func discriminator(union *normal.Schema) string {
	best, bestCount := "", 1
	for _, name := range union.Names() {
		distinct := map[string]bool{}
		for _, member := range union.Members {
			if values := selectorValues(member, name); values != nil {
				distinct[strings.Join(values, "\x00")] = true
			}
		}
		if len(distinct) > bestCount || len(distinct) == bestCount && best != "" && name == "type" {
			best, bestCount = name, len(distinct)
		}
	}
	return best
}

// selectorValues returns the values of a property that a member allows. Its own
// single value counts for more than a mapping, which may only repeat its name.
func selectorValues(member *normal.Schema, name string) []string {
	property := member.Property(name)
	if !property.IsScalar() || property.ReadOnly {
		return nil
	}
	var allowed []string
	for _, v := range property.Enum {
		allowed = append(allowed, v.Text())
	}
	tags := slices.DeleteFunc(slices.Clone(member.Tags(name)), func(tag string) bool { return allowed != nil && !slices.Contains(allowed, tag) })
	if len(tags) > 0 {
		return tags
	}
	return allowed
}

func variantName(member *normal.Schema, selector string, index int, taken []string) string {
	name := member.Name
	if values := selectorValues(member, selector); len(values) == 1 {
		name = values[0]
	}
	if name == "" || slices.Contains(taken, name) {
		return strings.TrimSpace(fmt.Sprintf("%s #%d", name, index))
	}
	return name
}

// Variant returns the member of a union that pin names, by its index, its name
// or its discriminator's value, and the names of all members.
func Variant(union *normal.Schema, pin string) (member *normal.Schema, names []string) {
	if union == nil {
		return nil, nil
	}
	selector := discriminator(union)
	for i, candidate := range union.Members {
		names = append(names, variantName(candidate, selector, i, names))
		if member == nil && (pin == strconv.Itoa(i) || pin == candidate.Name || pin == names[i]) {
			member = candidate
		}
	}
	return member, names
}

// Counterpart returns the member of a union that stands for pinned, a member of
// the union lead on another side. It returns the whole union when none does.
func Counterpart(union, pinned, lead *normal.Schema) *normal.Schema {
	if union == lead {
		return pinned
	}
	if selector := discriminator(lead); selector != "" && selectorValues(pinned, selector) != nil {
		return union.Only(func(member *normal.Schema) bool {
			return slices.Contains(selectorValues(member, selector), selectorValues(pinned, selector)[0])
		})
	}
	likeness := func(member *normal.Schema) int {
		score := -len(member.Properties)
		for name, child := range pinned.Properties {
			if other := member.Property(name); other != nil && other.Admits(child.Schema().Kind) {
				score += 2
			}
		}
		return score
	}
	return slices.MaxFunc(union.Members, func(a, b *normal.Schema) int { return cmp.Compare(likeness(a), likeness(b)) })
}

// Unlist takes an attribute out of an object's variants, so that it belongs to them all.
func Unlist(object *model.Attribute, name string) {
	isIt := func(listed string) bool { return listed == name }
	for i := range object.Traits.Variants {
		v := &object.Traits.Variants[i]
		v.Required, v.Optional, v.Outputs = slices.DeleteFunc(v.Required, isIt), slices.DeleteFunc(v.Optional, isIt), slices.DeleteFunc(v.Outputs, isIt)
	}
}
