package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/infer/normal"
)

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

// nameAfterVariants deals with the fields that are unions only because each
// variant of their parent has its own object there.
func nameAfterVariants(fields []*field, parent *normal.Schema) {
	if parent == nil || parent.Members == nil {
		return
	}
	selector := discriminator(parent)
	for _, f := range fields {
		for _, member := range parent.Members {
			own, values := member.Property(f.wire()), selectorValues(member, selector)
			if own.Is(normal.Object) && len(values) == 1 && f.variantNames[own] == "" {
				f.variantNames = with(f.variantNames, own, values[0])
			}
		}
	}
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
