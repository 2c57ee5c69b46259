package sample

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Other returns first with a different value wherever an update may change one
// and the rules allow one. Variants, map keys and lengths stay as they are.
func (m Maker) Other(root *model.Attribute, first value.Value) value.Value {
	return m.other(place{Attribute: root}, first, nil)
}

// other returns a value that differs from current and is not among taken. If there
// is none, it returns current.
func (m Maker) other(p place, current value.Value, taken []value.Value) value.Value {
	if given, ok := m.Given[p.path]; ok {
		return p.fromGiven(given).Or(current)
	}
	if current.IsNull() || p.Traits.OnChange != api.Update {
		return current
	}
	switch p.Kind {
	case model.Object:
		variant := p.variantFor(current.Field)
		for _, a := range p.Attributes {
			if current.Has(a.Name) && variant.When[a.Name] == nil {
				current = current.Set([]string{a.Name}, m.other(variant.place(a), current.Field(a.Name), nil))
			}
		}
		return current
	case model.Map:
		return current.Each(func(entry value.Value) value.Value { return m.other(p.element(), entry, nil) })
	case model.List, model.Set:
		return m.otherElements(p, current.Items())
	default:
		for candidate := range m.candidates(p) {
			if !candidate.Equal(current) && !slices.ContainsFunc(taken, candidate.Equal) {
				return candidate
			}
		}
		return current
	}
}

// otherElements changes the last element, or drops it when every value is in use.
func (m Maker) otherElements(p place, items []value.Value) value.Value {
	last := len(items) - 1
	if last < 0 {
		return value.List()
	}
	changed := m.other(p.element(), items[last], items)
	if changed.Equal(items[last]) && last >= max(p.rule().MinLength, 1) {
		return value.List(items[:last]...)
	}
	return value.List(append(slices.Clone(items[:last]), changed)...)
}
