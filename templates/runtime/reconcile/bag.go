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

// lens is a way to turn an element into a bag.
type lens struct {
	// spell gives the tokens of one scalar.
	spell func(at *trail, v value.Value) []string
	// sees picks the attributes that count.
	sees func(at *trail) bool
}

// content sees inputs, and gives the same token for every known spelling of a value.
func (l *ledger) content() lens { return lens{l.spell, isComparable} }

// keys sees only the attributes that identify an element of the list.
func (l *ledger) keys(list *shape.Node) lens {
	return lens{l.spell, func(at *trail) bool {
		return at.parent.node != list.Element || slices.Contains(list.Match, at.step.Name)
	}}
}

var (
	// literal sees inputs as they are.
	literal = lens{func(_ *trail, v value.Value) []string { return []string{v.Text()} }, isComparable}
	// loose sees the words of inputs, so that a respelled element is still found.
	loose = lens{looseTokens, isComparable}
	// ownIDs sees the outputs that stay with an element for life.
	ownIDs = lens{literal.spell, func(at *trail) bool { return at.node.Stable && at.node.IsReturned() }}
)

// isComparable leaves out what the server hides or decides, unless it decides the whole list.
func isComparable(at *trail) bool {
	node, parent := at.node, at.parent.node
	return (node.IsReturned() || !parent.IsReturned()) && node.Sensitive == parent.Sensitive && node.IsOutput() == parent.IsOutput()
}

func (l *ledger) spell(at *trail, v value.Value) []string {
	if len(at.node.Ref) > 0 {
		return []string{l.referent(at.node, v)}
	}
	if text, ok := instant(v.Text()); ok {
		return []string{text}
	}
	if !l.mentions(at) {
		return []string{v.Text()}
	}
	fact, ok := l.echoOf(at, v)
	switch {
	case !ok:
		return []string{l.digest(v)}
	case fact.Got == "":
		return nil
	}
	return []string{fact.Got}
}

func looseTokens(at *trail, v value.Value) []string {
	switch text, isInstant := instant(v.Text()); {
	case isInstant:
		return []string{text}
	case v.IsEmpty() && at.step.Kind == shape.Object:
		return nil // servers drop empty fields, but not empty elements
	case v.IsEmpty():
		return []string{v.Text()}
	}
	return words(v.Text())
}

func (s lens) bag(at *trail, v value.Value) bag {
	tokens := s.collect(nil, "", at, v)
	slices.Sort(tokens)
	return slices.Compact(tokens)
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
