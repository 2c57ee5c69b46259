package sample

import (
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// limits are the values of the siblings that an attribute must lie between: for
// default_ttl, those of min_ttl and max_ttl.
type limits struct{ lower, upper []value.Value }

// limitsOf finds an attribute's limits in the objects that it may be sent with. A
// sibling that is in none of them counts with its default.
func limitsOf(object, a *model.Attribute, objects ...value.Value) (l limits) {
	quantity, rank := convention.Bound(a.Name)
	for _, sibling := range object.Attributes {
		other, otherRank := convention.Bound(sibling.Name)
		if other != quantity || otherRank == rank || sibling.Mode == model.Computed {
			continue
		}
		for _, held := range objects {
			fallback, _ := value.Parse([]byte(sibling.Traits.Default))
			if v := held.Field(sibling.Name); v.IsNull() && fallback.IsEmpty() {
				continue // A default of 0 means that there is no limit.
			} else if otherRank < rank {
				l.lower = append(l.lower, v.Or(fallback))
			} else {
				l.upper = append(l.upper, v.Or(fallback))
			}
		}
	}
	return l
}

// hasRoom reports whether v lies between the limits with at least gap to spare.
func (l limits) hasRoom(v value.Value, gap int64) bool {
	own := magnitude(v.Text())
	keepsAway := func(limits []value.Value, direction int64) bool {
		return !slices.ContainsFunc(limits, func(limit value.Value) bool {
			at := magnitude(limit.Text())
			return at != nil && (own == nil || at.Mul(at.Sub(own, at), big.NewRat(direction, 1)).Cmp(big.NewRat(gap, 1)) < 0)
		})
	}
	return keepsAway(l.lower, 1) && keepsAway(l.upper, -1)
}

// nearby returns values on both sides of the limits.
func (l limits) nearby() (texts []string) {
	for _, limit := range slices.Concat(l.lower, l.upper) {
		if magnitude(limit.Text()) != nil {
			texts = slices.Concat(texts, nearNumbers(limit.Text()), nearTexts(limit.Text()), []string{limit.Text()})
		}
	}
	return slices.DeleteFunc(texts, func(text string) bool { return magnitude(text) == nil })
}

// magnitude returns a number as it is, a date in days, and a time of day or a duration
// in seconds. It is nil for any other text.
func magnitude(text string) *big.Rat {
	if n, ok := new(big.Rat).SetString(text); ok && !strings.Contains(text, "/") {
		return n
	}
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, text); err == nil {
			return big.NewRat(t.Unix(), 24*60*60)
		}
	}
	for _, layout := range []string{"15:04:05Z07:00", time.TimeOnly, "15:04"} {
		if t, err := time.Parse(layout, text); err == nil {
			return big.NewRat(t.Unix(), 1)
		}
	}
	if d, err := time.ParseDuration(strings.ToLower(strings.TrimPrefix(text, "PT"))); err == nil {
		return big.NewRat(int64(d), int64(time.Second))
	}
	return nil
}

// inOrder returns an object's attributes in the order in which they get values. Those
// that limit each other come first, the lowest first, while values are still free.
func inOrder(object *model.Attribute) []*model.Attribute {
	sharing := map[string]int{}
	for _, a := range object.Attributes {
		quantity, _ := convention.Bound(a.Name)
		sharing[quantity]++
	}
	turn := func(a *model.Attribute) convention.Rank {
		if quantity, rank := convention.Bound(a.Name); sharing[quantity] > 1 {
			return rank
		}
		return convention.Upper + 1
	}
	return slices.SortedStableFunc(slices.Values(object.Attributes), func(a, b *model.Attribute) int { return int(turn(a) - turn(b)) })
}
