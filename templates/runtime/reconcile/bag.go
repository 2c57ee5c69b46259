package reconcile

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bag is the content of a list element as a sorted set of tokens, each a place
// in the element and what is there. Elements are matched by their bags.
type bag []string

func (b bag) within(other bag) bool {
	for _, token := range b {
		if _, found := slices.BinarySearch(other, token); !found {
			return false
		}
	}
	return true
}

func (b bag) value() value.Value { return value.String(strings.Join(b, "\x00")) }

func (s lens) bag(at *trail, v value.Value) bag { return newBag(s.collect(nil, "", at, v)) }

// theirBag is bag for an element from which the server may have dropped what is empty.
func (s lens) theirBag(at *trail, v value.Value) bag {
	if s.blanks {
		v = withBlanks(at.node, v)
	}
	return s.bag(at, v)
}

func newBag(tokens []string) bag {
	slices.Sort(tokens)
	return slices.Compact(tokens)
}

// withBlanks puts an empty value in each scalar attribute that is null.
func withBlanks(node *shape.Node, v value.Value) value.Value {
	switch {
	case node.Kind == shape.Object:
		fields := make(map[string]value.Value, len(node.Children))
		for _, child := range node.Children {
			fields[child.Name] = withBlanks(child, v.Field(child.Name))
		}
		return value.Map(fields)
	case node.IsNested():
		return v.Each(func(element value.Value) value.Value { return withBlanks(node.Element, element) })
	case node.IsCollection() || node.JSON:
		return v
	}
	return v.Or(value.String(""))
}

func (s lens) collect(tokens []string, place string, at *trail, v value.Value) []string {
	at, v = at.content(v)
	if at.node.Kind == shape.Object && at.step.Kind != shape.Object && place != "" {
		tokens = append(tokens, place+"\x02") // an inner element counts even when it says nothing
	}
	if v.IsScalar() {
		for _, text := range s.spell(at, v) {
			tokens = append(tokens, place+"\x00"+text)
		}
	}
	for i, item := range v.Items() {
		tokens = s.collect(tokens, place, at.item(i), item)
	}
	for name, field := range v.Fields() {
		if field.IsNull() {
			continue
		}
		if inner := at.field(name); inner != nil && s.sees(inner) {
			tokens = s.collect(tokens, place+"\x01"+name, inner, field)
		}
	}
	return tokens
}

// itemPrint stands for a list element in a fact.
func itemPrint(at *trail, item value.Value) value.Value { return literal.bag(at, item).value() }
