package jsontree

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Kind is the JSON type of a Node.
type Kind uint8

// The kinds.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// Node is a value in a file. The zero Node is null. Nodes share their children,
// which must not be changed.
type Node struct {
	// Key is the node's name in the object that holds it.
	Key string
	// Text is a scalar's text. A number is spelled as in the file.
	Text string
	// Children are an array's elements, or an object's members sorted by Key.
	Children []Node
	// Line is 0 for a node that is in no file.
	Line int32
	Kind Kind
}

// Get follows object keys and array indexes. Where there is nothing, it returns null.
func (n Node) Get(steps ...string) Node {
	for _, step := range steps {
		n, _ = n.Child(step)
	}
	return n
}

// Child returns an object's member or an array's element.
func (n Node) Child(step string) (Node, bool) {
	i, found := n.search(step)
	if !found {
		return Node{}, false
	}
	return n.Children[i], true
}

func (n Node) search(step string) (index int, found bool) {
	if n.Kind == Array {
		i, err := strconv.Atoi(step)
		return i, err == nil && i >= 0 && i < len(n.Children)
	}
	return slices.BinarySearchFunc(n.Children, step, func(child Node, key string) int { return strings.Compare(child.Key, key) })
}

// Members returns an object's members, and nothing for any other kind.
func (n Node) Members() []Node {
	if n.Kind != Object {
		return nil
	}
	return n.Children
}

// Texts returns the scalars in an array. A lone scalar counts as an array of one.
func (n Node) Texts() []string {
	if n.IsScalar() {
		return []string{n.Text}
	}
	var texts []string
	for _, child := range n.Children {
		if n.Kind == Array && child.IsScalar() {
			texts = append(texts, child.Text)
		}
	}
	return texts
}

// IsScalar reports whether n is a boolean, a number or a string.
func (n Node) IsScalar() bool { return n.Kind == Bool || n.Kind == Number || n.Kind == String }

// Flag reads a boolean, also one that is quoted or spelled as in YAML 1.1.
func (n Node) Flag() (flag, ok bool) {
	switch strings.ToLower(n.Text) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// IsTrue reports whether n is a Flag that is set.
func (n Node) IsTrue() bool {
	flag, _ := n.Flag()
	return flag
}

var looseDecimal = regexp.MustCompile(`^(-?)0*(\d*)\.?(\d*)([eE][+-]?\d+)?$`)

// Number reads a number exactly, also one that is quoted or in a spelling that
// only YAML has. For anything else it returns null.
func (n Node) Number() value.Value {
	if number, ok := value.Number(n.Text); ok {
		return number
	}
	text := strings.ReplaceAll(strings.TrimPrefix(n.Text, "+"), "_", "")
	if strings.ContainsAny(text, "xob") {
		if whole, ok := new(big.Int).SetString(text, 0); ok {
			text = whole.String()
		}
	} else if parts := looseDecimal.FindStringSubmatch(text); parts != nil && strings.ContainsAny(text, "0123456789") {
		text = parts[1] + cmp.Or(parts[2], "0") + "." + cmp.Or(parts[3], "0") + parts[4]
	}
	number, _ := value.Number(text)
	return number
}

// Value returns the data under n.
func (n Node) Value() value.Value {
	switch n.Kind {
	case Bool:
		return value.Bool(n.IsTrue())
	case Number:
		return n.Number().Or(value.String(n.Text))
	case String:
		return value.String(n.Text)
	case Array:
		items := make([]value.Value, len(n.Children))
		for i, child := range n.Children {
			items[i] = child.Value()
		}
		return value.List(items...)
	case Object:
		fields := make(map[string]value.Value, len(n.Children))
		for _, child := range n.Children {
			fields[child.Key] = child.Value()
		}
		return value.Map(fields)
	}
	return value.Null
}

// With returns n with leaf at a path of object keys, making objects on the way.
func (n Node) With(leaf Node, keys ...string) Node {
	if len(keys) == 0 {
		return leaf
	}
	n.Kind, n.Children = Object, slices.Clone(n.Members())
	i, found := n.search(keys[0])
	if !found {
		n.Children = slices.Insert(n.Children, i, Node{})
	}
	n.Children[i] = n.Children[i].With(leaf, keys[1:]...)
	n.Children[i].Key = keys[0]
	return n
}

// Without returns an object without some of its members.
func (n Node) Without(keys ...string) Node {
	n.Children = slices.DeleteFunc(slices.Clone(n.Children), func(child Node) bool { return slices.Contains(keys, child.Key) })
	return n
}

// Walk visits n and all that is under it.
func (n Node) Walk(visit func(Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Unplaced returns a copy of n with no lines, for use in another file's tree.
func (n Node) Unplaced() Node {
	n.Line, n.Children = 0, slices.Clone(n.Children)
	for i, child := range n.Children {
		n.Children[i] = child.Unplaced()
	}
	return n
}
