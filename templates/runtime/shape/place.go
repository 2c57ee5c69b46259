package shape

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Place is the position of one value in a resource, such as rules[2].port. It
// links to its parent, so that a walk over a large resource builds a path only
// for the few places that a message or the private record mentions.
type Place struct {
	// Parent is nil for the resource itself.
	Parent *Place
	Node   *Node
	// Step leads here from Parent.
	Step Step
}

// Attribute returns the place of one of an object's attributes.
func (p *Place) Attribute(node *Node) *Place {
	return &Place{p, node, Step{Kind: Object, Name: node.Name}}
}

// Entry returns the place of a map's entry.
func (p *Place) Entry(key string) *Place {
	return &Place{p, p.Node.Entry(key), Step{Kind: Map, Name: key}}
}

// Item returns the place of a list's element.
func (p *Place) Item(i int) *Place {
	return &Place{p, p.Node.Element, Step{Kind: List, Index: i}}
}

// Field steps into an object or a map. It returns nil for an attribute that the schema lacks.
func (p *Place) Field(name string) *Place {
	if p.Node.Kind != Object {
		return p.Entry(name)
	}
	if child := p.Node.Child(name); child != nil {
		return p.Attribute(child)
	}
	return nil
}

// UnlistedField returns the place of an object's field that the schema lacks, by the API's name for it.
func (p *Place) UnlistedField(field string) *Place {
	node := *p.Node.schemalessChild()
	node.Wire, node.hasSecretName = field, node.hasSecretName || node.Conventions.IsSecretName(field)
	return &Place{p, &node, Step{Kind: Object, Name: field}}
}

// EnterIfJSON steps into a JSON string, and returns the parsed value with its place.
// At any other place it returns the place and the value as they are.
func (p *Place) EnterIfJSON(v value.Value) (*Place, value.Value) {
	if !p.Node.JSON {
		return p, v
	}
	return &Place{p.Parent, p.Node.Element, p.Step}, p.Node.ParseIfJSON(v)
}

// IsRoot reports whether the place is the resource itself.
func (p *Place) IsRoot() bool { return p.Parent == nil }

// IsWithin reports whether the node of this place, or of one that holds it, passes the test.
func (p *Place) IsWithin(test func(*Node) bool) bool {
	return p != nil && (test(p.Node) || p.Parent.IsWithin(test))
}

// IsArgumentInSetBlock reports whether the place is an attribute, and no block, at any depth in a set block.
func (p *Place) IsArgumentInSetBlock() bool {
	return p.Step.Kind == Object && p.Node.Block == api.NoBlock && p.IsWithin(func(n *Node) bool { return n.Block == api.SetBlock })
}

// IsSecret reports whether a value here would be a secret: it is sensitive, or
// the name of an attribute or a key on the way to it is like a secret's.
func (p *Place) IsSecret() bool {
	if p.IsRoot() {
		return false
	}
	return p.Node.Sensitive || p.Node.hasSecretName || p.Step.Kind == Map && p.Node.Conventions.IsSecretName(p.Step.Name) || p.Parent.IsSecret()
}

// IsInArray reports whether the place is inside a JSON array on the wire. No
// request can change a part of an array, so its elements are always sent whole.
func (p *Place) IsInArray() bool {
	return !p.IsRoot() && (p.Step.Kind == List || p.Parent.Node.Key != "" || p.Parent.IsInArray())
}

// TakesNullEntries reports whether the place is a JSON object on the wire, outside any array,
// whose values may be null. An update can then remove one of its keys by sending null for it.
// That is so for JSON with no schema, and for a map whose elements are Nullable or any JSON.
func (p *Place) TakesNullEntries() bool {
	node := p.Node
	return !p.IsInArray() && (node.Kind == Any || node.Kind == Map && node.Key == "" && (node.Element.Nullable || node.Element.JSON))
}

// OutsideCollections returns the outermost list or map that holds the place, or
// else the place itself. Its path exists in both the prior state and the plan,
// which is not so for rules[2].port after a rule is added.
func (p *Place) OutsideCollections() *Place {
	found := p
	for ; !p.IsRoot(); p = p.Parent {
		if p.Step.Kind != Object {
			found = p.Parent
		}
	}
	return found
}

// Path names the place for users. It stops at a set or a JSON string, which
// Terraform's paths cannot enter, and at a sensitive map, whose keys may be secret.
func (p *Place) Path() Path {
	path, _ := p.path()
	return path
}

// path is Path, and also reports whether the path has reached a value that it must not enter.
func (p *Place) path() (path Path, stopped bool) {
	if p.IsRoot() {
		return nil, false
	}
	if path, stopped = p.Parent.path(); stopped {
		return path, true
	}
	node := p.Node
	return append(path, p.Step), node.Kind == Any || node.Kind == Set || node.Kind == Map && node.Sensitive
}

// Notice is a warning or an error about one attribute. It quotes no string
// value, since any of them may be a secret.
type Notice struct {
	Path    Path
	Summary string
	Detail  string
}

// DescribeValue names a value at this place in a message, without quoting a string or a secret.
func (p *Place) DescribeValue(v value.Value) string {
	if p.Node.Sensitive || v.Kind() != value.KindNumber && v.Kind() != value.KindBool {
		return "another value"
	}
	return v.Text()
}

// Notice returns a notice about this place. The detail continues a sentence
// that starts with the path: "is not known yet."
func (p *Place) Notice(summary, detail string) Notice {
	path := p.Path()
	return Notice{Path: path, Summary: summary, Detail: path.String() + " " + detail}
}
