package evolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// element is the name of a collection's element.
const element = "*"

// node is an attribute with its children. The lock lists attributes flat, so that each
// is one line of a diff, but the comparison has to walk them as a tree.
type node struct {
	*Attribute
	name string
	path string
	// children are an object's attributes, by name, or a collection's element.
	children []*node
	// byName indexes the children. It is made on first use, and again after one is added.
	byName   map[string]*node
	variants []Variant
	// anyVariant takes each attribute that one of the variants lists. It is made on first use.
	anyVariant []api.Variant
	// These four are inherited: all below a sensitive object is sensitive, for example.
	adopted   bool
	input     bool
	sensitive bool
	onChange  string
	// inSetBlock means that a set block holds the node, at any depth.
	inSetBlock bool
}

func (b *Block) tree() *node {
	root := &node{Attribute: &Attribute{Type: typeObject, TableEntry: b.TableEntry}, variants: b.Variants[rootPath], adopted: b.Adopted, input: true}
	nodes := map[string]*node{"": root}
	for _, path := range sortedKeys(b.Attributes) {
		parentPath, name := splitLast(path)
		parent, attribute := nodes[parentPath], b.Attributes[path]
		nodes[path] = &node{
			Attribute: attribute, name: name, path: path, variants: b.Variants[path],
			adopted:    b.Adopted,
			input:      parent.input && attribute.Mode != computed,
			sensitive:  parent.sensitive || attribute.Sensitive,
			inSetBlock: parent.inSetBlock || parent.Block && parent.Type == typeSet,
			onChange:   cmp.Or(attribute.OnChange, parent.onChange),
		}
		parent.children = append(parent.children, nodes[path])
	}
	return root
}

func (n *node) element() *node { return n.children[0] }

func (n *node) wire() string { return cmp.Or(n.Wire, n.name) }

func (n *node) child(name string) *node {
	if len(n.byName) != len(n.children) {
		n.byName = make(map[string]*node, len(n.children))
		for _, child := range slices.Backward(n.children) {
			n.byName[child.name] = child
		}
	}
	return n.byName[name]
}

func (n *node) childByWire(wire string) *node {
	return n.find(func(child *node) bool { return child.wire() == wire })
}

func (n *node) find(match func(*node) bool) *node {
	if i := slices.IndexFunc(n.children, match); i >= 0 {
		return n.children[i]
	}
	return nil
}

// at returns the node at a path from n, or nil.
func (n *node) at(path string) *node {
	for name := range strings.SplitSeq(path, ".") {
		if n = n.child(name); n == nil {
			break
		}
	}
	return n
}

// with returns a copy of n that has other children.
func (n *node) with(children ...*node) *node {
	changed := *n
	changed.children, changed.byName = children, nil
	return &changed
}

// isReadBack reports whether a refresh brings back all of n's value.
func (n *node) isReadBack() bool {
	return n.Returned == "" && !n.Local && n.find(func(child *node) bool { return !child.isReadBack() }) == nil
}

func (n *node) containsSecret() bool { return n.sensitive || n.find((*node).containsSecret) != nil }

// canReplace reports whether n's deprecated name can take over from a removed sibling
// of that name without breaking users. It must accept the same values, and a refresh
// must bring its value back.
func (n *node) canReplace(old *node) bool {
	tighter, _ := compareLimits(old.Type, old.Limits, n.Limits)
	return n.Type.isScalar() && n.Type == old.Type && n.Mode == old.Mode && n.Default == old.Default &&
		n.sensitive == old.sensitive && n.onChange == old.onChange && len(tighter) == 0 && n.isReadBack()
}

// typeText spells n's type down to the first object, as in "list of object".
func (n *node) typeText() string {
	switch {
	case n.Type.isCollection():
		return string(n.Type) + " of " + n.element().typeText()
	case n.Type == typeJSON:
		return "JSON string"
	case n.Type == typeInt64:
		return string(typeNumber)
	}
	return string(n.Type)
}

func (t Type) isCollection() bool { return t.isSequence() || t == typeMap }

func (t Type) isSequence() bool { return t == typeList || t == typeSet }

func (t Type) isNumber() bool { return t == typeInt64 || t == typeNumber }

func (t Type) isScalar() bool { return t == typeString || t == typeBool || t.isNumber() }

func join(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}

func splitLast(path string) (parent, name string) {
	i := strings.LastIndexByte(path, '.')
	return path[:max(i, 0)], path[i+1:]
}

func isBelow(path, ancestor string) bool { return strings.HasPrefix(path, ancestor+".") }
