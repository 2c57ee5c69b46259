package sample

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// combination keeps the attributes of one object in a sample to their conflicts_with and exactly_one_of.
type combination struct {
	object *model.Attribute
	// set holds the names of the attributes that the sample has or is sure to get, and picked those that it gets only for an exactly_one_of.
	set, picked []string
}

// combine starts from the attributes that the author or a variant asks for, and picks one of each exactly_one_of that has none.
func (b builder) combine(variant objectVariant, chosen func(name string) value.Value, mayPick bool) *combination {
	c := &combination{object: variant.object.Attribute}
	if !slices.ContainsFunc(c.object.Attributes, func(a *model.Attribute) bool { return len(a.Traits.ConflictsWith)+len(a.Traits.ExactlyOneOf) > 0 }) {
		return c
	}
	var free []string
	for _, a := range c.object.Attributes {
		child := variant.place(a)
		given, isGiven := b.Given[child.path]
		switch {
		case variant.isDisplaced(a, chosen):
			c.set = append(c.set, a.Name)
		case isGiven && given.IsNull():
		case !child.authored.IsNull() || variant.accepts(a) && (variant.requires(a) || builder{chooser: b.chooser}.wants(child)):
			c.set = append(c.set, a.Name)
		case variant.accepts(a) && !slices.Contains(b.Example.Unset, child.path):
			free = append(free, a.Name)
		}
	}
	for _, a := range c.object.Attributes {
		names := a.Traits.ExactlyOneOf
		candidates := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(free, name) || !c.allows(name) })
		if mayPick && len(candidates) > 0 && !slices.ContainsFunc(names, c.has) {
			name := candidates[max(0, slices.IndexFunc(candidates, func(name string) bool { return c.object.Child(name).Deprecated == "" }))]
			c.set, c.picked = append(c.set, name), append(c.picked, name)
		}
	}
	return c
}

func (c *combination) has(name string) bool { return slices.Contains(c.set, name) }

// allows reports whether an attribute can be set beside the others. One that was asked for always can, so that a wrong example shows.
func (c *combination) allows(name string) bool {
	return c.has(name) || !slices.ContainsFunc(c.object.Rivals(name), c.has)
}
