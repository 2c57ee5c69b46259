package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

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

// contentAndBlanks is content in which an empty attribute must be empty or absent in theirs.
func (l *ledger) contentAndBlanks() lens {
	return lens{sees: isComparable, blanks: true, spell: func(at *trail, v value.Value) []string {
		if v.IsEmpty() {
			return looseTokens(at, v)
		}
		return l.spell(at, v)
	}}
}

// keys sees only the attributes that identify an element of the list.
func (l *ledger) keys(list *shape.Node) lens {
	return lens{spell: l.spell, sees: func(at *trail) bool {
		return at.parent.node != list.Element || slices.Contains(list.Match, at.step.Name)
	}}
}

// keyOf returns what identifies an element, or "" if nothing does yet.
func (l *ledger) keyOf(at *trail, item value.Value) string {
	keys := l.keys(at.parent.node)
	if len(at.parent.node.Match) == 0 || keys.seesUnknown(at, item) {
		return ""
	}
	return keys.bag(at, item).value().Text()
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
		if inner := at.field(name); inner != nil && s.sees(inner) && s.seesUnknown(inner, field) {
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
