package sample

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Other returns first with a different value wherever an update may change one
// and the rules allow one. Variants and map keys stay as they are. Any mix of the
// two keeps a minimum below its maximum, so inputs can be updated one at a time.
func (m Maker) Other(root *model.Attribute, first value.Value) value.Value {
	return m.chooser(first).other(m.root(root), first, nil)
}

// other returns a value that differs from current and is not among taken. If there
// is none, it returns current.
func (c chooser) other(p place, current value.Value, taken []value.Value) value.Value {
	if given, ok := c.Given[p.path]; ok {
		return p.fromGiven(given).Or(current)
	}
	if current.IsNull() || p.Traits.OnChange != api.Update || c.Example.isFixed(p) {
		return current
	}
	switch p.Kind {
	case model.Object:
		variant, second := p.variantFor(current.Field), current
		for _, a := range inOrder(p.Attribute) {
			if child := variant.place(a); current.Has(a.Name) && variant.When[a.Name] == nil {
				child.limits = limitsOf(p.Attribute, a, current, second)
				second = second.Set([]string{a.Name}, c.other(child, current.Field(a.Name), nil))
			}
		}
		return second
	case model.Map:
		for _, key := range current.Keys() {
			element := p.element()
			element.authored = p.authored.Field(key)
			current = current.Set([]string{key}, c.other(element, current.Field(key), nil))
		}
		return current
	case model.List, model.Set:
		return c.otherElements(p, current.Items())
	default:
		return c.otherScalar(p, current, taken)
	}
}

func (c chooser) otherScalar(p place, current value.Value, taken []value.Value) value.Value {
	var near []string
	switch {
	case !p.isAuthored():
	case slices.Contains(c.Example.Names, p.path):
		c.Unique += "v2"
		return c.marked(p, p.authored.Text()).Or(current)
	case keyMaterial.MatchString(current.Text()) && !p.Traits.JSON:
		return current
	default:
		near = c.near(p, current.Text())
	}
	next := c.choose(p, near, 1, append(slices.Clone(taken), current)...)
	if !p.limits.hasRoom(next, 0) && p.limits.hasRoom(current, 0) {
		return current
	}
	return next.Or(current)
}

// otherElements changes the last element, or drops it when every value is in use. A
// list that the author wrote loses an element if it can, since the rest are sure to be
// valid. If it has only one, it gains another.
func (c chooser) otherElements(p place, items []value.Value) value.Value {
	last, element, rule := len(items)-1, p.element(), p.rule()
	canDrop := last >= max(rule.MinLength, 1)
	switch element.authored = p.authored.Item(last); {
	case last < 0 && p.isAuthored() && element.isScalar() && !c.Example.isFixed(element):
		return value.List(builder{chooser: c}.elements(p, 0)...)
	case last < 0:
		return value.List()
	case p.isAuthored() && canDrop:
		return value.List(items[:last]...)
	}
	switch changed := c.other(element, items[last], items); {
	case changed.Equal(items[last]) && canDrop:
		return value.List(items[:last]...)
	case !changed.Equal(items[last]) && p.isAuthored() && element.isScalar() && rule.MaxLength != len(items):
		return value.List(append(slices.Clone(items), changed)...)
	default:
		return value.List(append(slices.Clone(items[:last]), changed)...)
	}
}
