package learn

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Observations holds the evidence about one resource. Its values are whole objects in
// Terraform's shape.
type Observations struct {
	root     *shape.Node
	identity []string
	// echoes holds what came back for each input, in the order of the writes.
	echoes       map[string][]echo
	reordered    map[string]bool
	returnedOnce map[string]bool
	defaults     map[string]value.Value
	changed      map[string]bool
	// updated means that an update was seen, and triedAll that every input had one.
	updated, triedAll bool
}

// echo is a value that was written, and what the next read returned for it.
type echo struct {
	sent, got value.Value
	byUpdate  bool
}

// New returns empty observations of a resource with the given identity attributes.
func New(root *shape.Node, identity []string) *Observations {
	return &Observations{
		root: root, identity: identity,
		echoes: map[string][]echo{}, reordered: map[string]bool{}, returnedOnce: map[string]bool{},
		defaults: map[string]value.Value{}, changed: map[string]bool{},
	}
}

// Created records a new object: its inputs, its state, and what a read returned.
func (n *Observations) Created(sent, state, got value.Value) {
	n.addEchoes(sent, got, false)
	// visitPairs visits the attributes of two values side by side, parents first. It
	// goes into objects and maps that both values have. It goes into a list only if
	// both have one element, since otherwise it is not known which elements match.
	visitPairs(n.root, nil, state, got, func(node *shape.Node, path string, kept, got value.Value) {
		if node.IsOutput() && node.IsReturned() && !kept.IsEmpty() && (got.IsNull() || got.Equal(value.String(""))) {
			n.returnedOnce[path] = true
		}
	})
	visitPairs(n.root, nil, sent, got, func(node *shape.Node, path string, sent, got value.Value) {
		if node.Default != "" && sent.IsNull() && !got.IsNull() && !got.Equal(node.Decode(value.MustParse(node.Default))) {
			n.defaults[path] = got
		}
	})
}

// Updated records an update: its inputs, and what reads returned before and after
// it.
func (n *Observations) Updated(sent, before, after value.Value) {
	n.updated = true
	n.addEchoes(sent, after, true)
	visitPairs(n.root, nil, before, after, func(_ *shape.Node, path string, was, is value.Value) {
		if !was.Equal(is) && !n.followsRename(was, before, after) {
			n.changed[path] = true
		}
	})
}

// TriedAll records that every updatable input has been updated. Only then does an
// output that never changed count as stable.
func (n *Observations) TriedAll() { n.triedAll = true }

// Reread records two reads with no write between them.
func (n *Observations) Reread(first, second value.Value) {
	visitPairs(n.root, nil, first, second, n.noteOrder)
}

func (n *Observations) addEchoes(sent, got value.Value, byUpdate bool) {
	visitPairs(n.root, nil, sent, got, func(node *shape.Node, path string, sent, got value.Value) {
		n.noteOrder(node, path, sent, got)
		if !sent.IsNull() && node.IsReturned() && node.Returned != api.Rewritten {
			n.echoes[path] = append(n.echoes[path], echo{sent, got, byUpdate})
		}
	})
}

func (n *Observations) noteOrder(node *shape.Node, path string, a, b value.Value) {
	if node.Kind == shape.List && !node.Unordered && a.Len() > 1 && !a.Equal(b) && SameItems(a, b) {
		n.reordered[path] = true
	}
}

// SameItems reports whether two lists have the same elements, in any order.
func SameItems(a, b value.Value) bool {
	sorted := func(list value.Value) []value.Value {
		return slices.SortedFunc(slices.Values(list.Items()), func(x, y value.Value) int { return strings.Compare(x.String(), y.String()) })
	}
	return a.Kind() == value.KindList && slices.EqualFunc(sorted(a), sorted(b), value.Value.Equal)
}

// visitPairs visits the attributes of two values side by side, parents first. It
// goes into what both have: objects, and the elements of maps and of lists of
// one object.
func visitPairs(node *shape.Node, at []string, a, b value.Value, visit func(node *shape.Node, path string, a, b value.Value)) {
	if len(at) > 0 {
		visit(node, value.JoinPath(at...), a, b)
	}
	if a.IsNull() || b.IsNull() {
		return
	}
	at = slices.Clip(at)
	switch {
	case node.Kind == shape.Object:
		for _, child := range node.Children {
			visitPairs(child, append(at, child.Name), a.Field(child.Name), b.Field(child.Name), visit)
		}
	case node.Kind == shape.Map:
		for _, key := range a.Keys() {
			step := key
			if node.IsNested() {
				step = value.Any
			}
			visitPairs(node.Entry(key), append(at, step), a.Field(key), b.Field(key), visit)
		}
	case node.IsNested() && a.Len() == 1 && b.Len() == 1:
		visitPairs(node.Element, append(at, value.Any), a.Item(0), b.Item(0), visit)
	}
}
