package shape

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Kind is a Terraform type.
type Kind int

// The kinds. Any is for what a JSON string holds.
const (
	String Kind = iota
	Int64
	Number
	Bool
	Object
	List
	Set
	Map
	Any
)

// Node describes an attribute, a collection's element, or the resource itself.
type Node struct {
	api.Attribute
	Name string
	Kind Kind

	Optional  bool
	Computed  bool
	Sensitive bool
	WriteOnly bool

	// Children are an object's attributes.
	Children []*Node
	// Element describes a collection's elements, or a JSON string's content.
	Element *Node
	// Hidden are an object's wire fields that users do not see.
	Hidden []*Node
	// WirePath names the node in a way that survives a rename in Terraform.
	WirePath string
	// Conventions are those of the whole API.
	Conventions *api.Conventions

	// WriteOnlyForm is the sibling that sets the same field but stays out of state:
	// password_wo for password. It is nil for most attributes.
	WriteOnlyForm *Node

	// IsInJSONText means that the node is JSON inside an ordinary string, which the user writes as a whole.
	IsInJSONText bool

	// ToAPI and FromAPI convert a value that the API writes in another way. They are nil for most attributes.
	ToAPI, FromAPI func(value.Value) value.Value
	// SameHook is the provider's own test of whether two values mean the same, or nil.
	SameHook func(a, b value.Value) bool
	// FlattenedKeys are the keys of this map, or the fields of this object, that attributes beside it stand for.
	FlattenedKeys []string

	// hasSecretName means that the node's name, or that of one above it, is like a secret's.
	hasSecretName bool
	// wireFields holds the names of an object's fields that the schema or the table knows.
	wireFields map[string]bool
	// siblings are the wireFields of the object that holds the node.
	siblings map[string]bool
	// nodesByKey holds the single map keys that have traits of their own.
	nodesByKey map[string]*Node
}

// Child returns an object's attribute, or nil.
func (n *Node) Child(name string) *Node {
	i, found := slices.BinarySearchFunc(n.Children, name, func(child *Node, name string) int {
		return strings.Compare(child.Name, name)
	})
	if !found {
		return nil
	}
	return n.Children[i]
}

// KnowsField reports whether the schema or the table knows a field of this object, by the API's name for it.
// A Group has no others: what lies beside its fields belongs to the object that holds it.
// Nor has an object with a Whole or a Rest attribute, since that takes all other fields.
func (n *Node) KnowsField(field string) bool {
	return n.Group || n.wireFields[field] || n.wireFields[api.Whole] || n.wireFields[api.Rest]
}

// IsRest reports whether the node holds the fields that its object does not list.
func (n *Node) IsRest() bool { return n.Wire == api.Rest }

// IsSiblingField reports whether a key of a node that IsRest is the name of a field that its object lists.
func (n *Node) IsSiblingField(key string) bool { return n.siblings[key] }

// Entry describes the value at one key of a map.
func (n *Node) Entry(key string) *Node {
	if entry, ok := n.nodesByKey[key]; ok {
		return entry
	}
	return n.Element
}

// Field describes an object's attribute or a map's entry. It is nil for what the schema lacks.
func (n *Node) Field(name string) *Node {
	if n.Kind == Object {
		return n.Child(name)
	}
	return n.Entry(name)
}

// FieldByWireName is Field for the API's name of a field, and looks into Groups too. Of password and
// password_wo, which share a field, it gives password. A nil n has none.
func (n *Node) FieldByWireName(name string) *Node {
	switch {
	case n == nil:
		return nil
	case n.Kind != Object:
		return n.Entry(name)
	}
	if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Wire == name && child.IsInBody() && !child.WriteOnly }); i >= 0 {
		return n.Children[i]
	}
	for _, child := range n.Children {
		if child.Group && child.FieldByWireName(name) != nil {
			return child.FieldByWireName(name)
		}
	}
	return nil
}

// Find returns the node at a dotted Terraform path, or nil.
func (n *Node) Find(path string) *Node {
	for _, step := range value.SplitPath(path) {
		if n == nil {
			break
		}
		n = n.Field(step)
	}
	return n
}

// Contains reports whether the node, or an attribute at any depth in it, passes the test.
func (n *Node) Contains(test func(*Node) bool) bool {
	contains := func(inner *Node) bool { return inner.Contains(test) }
	return test(n) || slices.ContainsFunc(n.Children, contains) || slices.ContainsFunc(n.Hidden, test) ||
		n.IsCollection() && contains(n.Element)
}

// Visit calls visit with each non-null value in v and its node, parents first.
// It does not look into JSON strings.
func (n *Node) Visit(v value.Value, at Path, visit func(*Node, value.Value, Path)) {
	if v.IsNull() {
		return
	}
	visit(n, v, at)
	switch {
	case n.Kind == Object:
		for _, child := range n.Children {
			child.Visit(v.Field(child.Name), at.Attribute(child.Name), visit)
		}
	case n.Kind == Map:
		for _, key := range v.Keys() {
			n.Entry(key).Visit(v.Field(key), at.Key(key), visit)
		}
	case n.IsSequence():
		for i, item := range v.Items() {
			n.Element.Visit(item, at.Index(i), visit)
		}
	}
}

// Secrets returns the sensitive strings in v, so that messages can be cleaned of them.
func (n *Node) Secrets(v value.Value) []string {
	var secrets []string
	n.Visit(v, nil, func(node *Node, v value.Value, _ Path) {
		if node.Sensitive || node.WriteOnly {
			secrets = appendStrings(secrets, node.ParseIfJSON(v))
			if node.ToAPI != nil && !v.HasUnknown() {
				secrets = appendStrings(secrets, node.Encode(v)) // An error quotes what was sent.
			}
		}
	})
	return secrets
}

// appendStrings adds each string in v that is not empty, at any depth.
func appendStrings(found []string, v value.Value) []string {
	if v.Kind() == value.KindString && v.Text() != "" {
		return append(found, v.Text())
	}
	for _, item := range v.Items() {
		found = appendStrings(found, item)
	}
	for _, field := range v.Fields() {
		found = appendStrings(found, field)
	}
	return found
}

// ParseIfJSON parses the value of a JSON string attribute. Any other value is returned as it is.
func (n *Node) ParseIfJSON(v value.Value) value.Value {
	if !n.JSON || v.Kind() != value.KindString {
		return v
	}
	if content, err := value.Parse([]byte(v.Text())); err == nil {
		return content
	}
	return v
}
