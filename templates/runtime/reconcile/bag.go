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
	// blanks gives an empty attribute a token that an absent one of theirs also has.
	blanks bool
}

// blank is the text of that token. No word holds it.
const blank = "\x03"

// content sees inputs, and gives the same token for every known spelling of a value.
func (l *ledger) content() lens { return lens{spell: l.spell, sees: isComparable} }

// keys sees only the attributes that identify an element of the list.
func (l *ledger) keys(list *shape.Node) lens {
	return lens{spell: l.spell, sees: func(at *trail) bool {
		return at.parent.node != list.Element || slices.Contains(list.Match, at.step.Name)
	}}
}

// createOnly sees only what no update takes, in the elements of a list.
func (l *ledger) createOnly(list *trail) lens {
	return lens{spell: l.spell, sees: func(at *trail) bool {
		for outer := at.parent; outer != list; outer = outer.parent {
			if isCreateOnly(outer.node) {
				return true
			}
		}
		return at.node.Holds(isCreateOnly)
	}}
}

// seesUnknown reports whether an element's bag may yet grow.
func (s lens) seesUnknown(at *trail, v value.Value) bool {
	for i, item := range v.Items() {
		if s.seesUnknown(at.item(i), item) {
			return true
		}
	}
	for name, field := range v.Fields() {
		if inner := at.field(name); s.sees(inner) && s.seesUnknown(inner, field) {
			return true
		}
	}
	return v.IsUnknown()
}

var (
	// literal sees inputs as they are.
	literal = lens{spell: func(_ *trail, v value.Value) []string { return []string{v.Text()} }, sees: isComparable}
	// loose sees the words of inputs, so that a respelled element is still found.
	loose = lens{spell: looseTokens, sees: isComparable, blanks: true}
	// ownIDs sees the outputs that stay with an element for life.
	ownIDs = lens{spell: literal.spell, sees: func(at *trail) bool { return at.node.Stable && at.node.IsReturned() }}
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

// letters spells a value whatever its case and space, and an empty one not at all.
func letters(_ *trail, v value.Value) []string {
	if v.IsEmpty() {
		return nil
	}
	return []string{squeeze(v.Text())}
}

func looseTokens(at *trail, v value.Value) []string {
	switch text, isInstant := instant(v.Text()); {
	case isInstant:
		return []string{text}
	case v.IsEmpty() && at.node.Kind != shape.Any:
		return []string{blank}
	case v.IsEmpty():
		return nil // JSON has no schema to say where a blank could have been
	}
	return words(v.Text())
}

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
