package fields

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
)

// Discriminator returns the property whose value best tells a union's members apart, or "".
func Discriminator(union *normal.Schema) string {
	best, bestCount := "", 1
	for _, name := range union.Names() {
		distinct := map[string]bool{}
		for _, member := range union.MembersWith(name) {
			if values := DiscriminatorValues(member, name); values != nil {
				distinct[strings.Join(values, "\x00")] = true
			}
		}
		if len(distinct) > bestCount || len(distinct) == bestCount && best != "" && name == "type" {
			best, bestCount = name, len(distinct)
		}
	}
	return best
}

// DiscriminatorValues returns the values of a property that select a union's
// member. The spec's mapping counts only where the member's enum allows it,
// since some mappings merely repeat the name of the member's schema.
func DiscriminatorValues(member *normal.Schema, name string) []string {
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

// nameAfterVariants sets the VariantNames of the fields of a union.
func nameAfterVariants(fields []*Field, parent *normal.Schema) {
	if parent == nil || parent.Members == nil {
		return
	}
	discriminator := Discriminator(parent)
	for _, f := range fields {
		for _, member := range parent.MembersWith(f.Wire()) {
			object, values := member.Property(f.Wire()), DiscriminatorValues(member, discriminator)
			if object.Is(normal.Object) && len(values) == 1 && f.VariantNames[object] == "" {
				if f.VariantNames == nil {
					f.VariantNames = map[*normal.Schema]string{}
				}
				f.VariantNames[object] = values[0]
			}
		}
	}
}

// VariantName names a union's member by its discriminator's value, or else by its
// schema's name. The index tells it apart from the names that are taken.
func VariantName(member *normal.Schema, discriminator string, index int, taken map[string]bool) string {
	name := member.Name
	if values := DiscriminatorValues(member, discriminator); len(values) == 1 {
		name = values[0]
	}
	if name == "" || taken[name] {
		return strings.TrimSpace(fmt.Sprintf("%s #%d", name, index))
	}
	return name
}

// Pin returns the bodies with each union reduced to the member that variant
// names: by its index, its schema's name or its discriminator's value.
func (b Bodies) Pin(variant string, at config.Pos) (Bodies, error) {
	if variant == "" {
		return b, nil
	}
	main := cmp.Or(b.Main(), &normal.Schema{})
	discriminator := Discriminator(main)
	var pinned *normal.Schema
	var names []string
	taken := map[string]bool{}
	for i, member := range main.Members {
		names = append(names, VariantName(member, discriminator, i, taken))
		taken[names[i]] = true
		if pinned == nil && (variant == strconv.Itoa(i) || variant == member.Name || variant == names[i]) {
			pinned = member
		}
	}
	if pinned == nil {
		err := at.Errorf("the object has no variant %q", variant)
		if names == nil {
			return b, err.WithFix("remove `variant`: the object is no union")
		}
		return b, err.WithFix("use an index from 0, or one of: %s", strings.Join(names, ", "))
	}
	for body, schema := range b {
		if schema == main {
			b[body] = pinned
		} else if schema != nil && schema.Members != nil {
			b[body] = counterpart(schema, pinned, discriminator)
		}
	}
	return b, nil
}

// counterpart returns the member of a union that stands for pinned, a member of
// the union in another body. It goes by the discriminator if it can, and else by
// the properties that they share.
func counterpart(union, pinned *normal.Schema, discriminator string) *normal.Schema {
	if values := DiscriminatorValues(pinned, discriminator); discriminator != "" && values != nil {
		return union.Only(func(member *normal.Schema) bool {
			return slices.Contains(DiscriminatorValues(member, discriminator), values[0])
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
