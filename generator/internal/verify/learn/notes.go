package learn

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Notes holds the evidence about one resource. Its values are whole objects in
// Terraform's shape.
type Notes struct {
	root     *shape.Node
	identity []string
	// echoes holds what came back for each input, in the order of the writes.
	echoes    map[string][]echo
	reordered map[string]bool
	shownOnce map[string]bool
	defaults  map[string]value.Value
	moved     map[string]bool
	// updated means that an update was seen, and triedAll that every input had one.
	updated, triedAll bool
}

type echo struct {
	sent, got value.Value
	byUpdate  bool
}

// New returns empty notes on a resource with the given identity attributes.
func New(root *shape.Node, identity []string) *Notes {
	return &Notes{
		root: root, identity: identity,
		echoes: map[string][]echo{}, reordered: map[string]bool{}, shownOnce: map[string]bool{},
		defaults: map[string]value.Value{}, moved: map[string]bool{},
	}
}

// Created notes a new object: its inputs, its state, and what a read gave.
func (n *Notes) Created(sent, state, got value.Value) {
	n.wrote(sent, got, false)
	pairs(n.root, nil, state, got, func(node *shape.Node, path string, kept, got value.Value) {
		if node.IsOutput() && node.IsReturned() && !kept.IsEmpty() && (got.IsNull() || got.Equal(value.String(""))) {
			n.shownOnce[path] = true
		}
	})
	pairs(n.root, nil, sent, got, func(node *shape.Node, path string, sent, got value.Value) {
		if node.Default != "" && sent.IsNull() && !got.IsNull() && !got.Equal(node.Decode(value.MustParse(node.Default))) {
			n.defaults[path] = got
		}
	})
}

// Updated notes an update: its inputs, and what reads gave before and after it.
func (n *Notes) Updated(sent, before, after value.Value) {
	n.updated = true
	n.wrote(sent, after, true)
	pairs(n.root, nil, before, after, func(_ *shape.Node, path string, was, is value.Value) {
		if !was.Equal(is) && !n.followsRename(was, before, after) {
			n.moved[path] = true
		}
	})
}

// TriedAll notes that every input which an update takes has been updated.
func (n *Notes) TriedAll() { n.triedAll = true }

// Reread notes two reads with no write between them.
func (n *Notes) Reread(first, second value.Value) { pairs(n.root, nil, first, second, n.noteOrder) }

func (n *Notes) wrote(sent, got value.Value, byUpdate bool) {
	pairs(n.root, nil, sent, got, func(node *shape.Node, path string, sent, got value.Value) {
		n.noteOrder(node, path, sent, got)
		if !sent.IsNull() && node.IsReturned() && node.Returned != api.Rewritten {
			n.echoes[path] = append(n.echoes[path], echo{sent, got, byUpdate})
		}
	})
}

func (n *Notes) noteOrder(node *shape.Node, path string, a, b value.Value) {
	if node.Kind == shape.List && !node.Unordered && a.Len() > 1 && !a.Equal(b) && slices.Equal(sorted(a), sorted(b)) {
		n.reordered[path] = true
	}
}

func sorted(list value.Value) (texts []string) {
	for _, item := range list.Items() {
		texts = append(texts, item.String())
	}
	slices.Sort(texts)
	return texts
}

// pairs visits the attributes of two values side by side, parents first. It
// goes into what both have: objects, and the elements of maps and of lists of
// one object.
func pairs(node *shape.Node, at []string, a, b value.Value, visit func(node *shape.Node, path string, a, b value.Value)) {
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
			pairs(child, append(at, child.Name), a.Field(child.Name), b.Field(child.Name), visit)
		}
	case node.Kind == shape.Map:
		for _, key := range a.Keys() {
			step := key
			if node.IsNested() {
				step = value.Any
			}
			pairs(node.Entry(key), append(at, step), a.Field(key), b.Field(key), visit)
		}
	case node.IsNested() && a.Len() == 1 && b.Len() == 1:
		pairs(node.Element, append(at, value.Any), a.Item(0), b.Item(0), visit)
	}
}
