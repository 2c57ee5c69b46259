package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// trail is a place in a resource, as a link to its parent. Paths are spelled
// out only for the few places that a fact or a message is about.
type trail struct {
	parent *trail
	node   *shape.Node
	step   shape.Step
}

func (t *trail) attribute(node *shape.Node) *trail {
	return &trail{t, node, shape.Step{Kind: shape.Object, Name: node.Name}}
}

func (t *trail) entry(key string) *trail {
	return &trail{t, t.node.Entry(key), shape.Step{Kind: shape.Map, Name: key}}
}

func (t *trail) item(i int) *trail {
	return &trail{t, t.node.Element, shape.Step{Kind: shape.List, Index: i}}
}

// field steps into an object or a map, and returns nil for what the schema lacks.
func (t *trail) field(name string) *trail {
	if t.node.Kind != shape.Object {
		return t.entry(name)
	}
	if child := t.node.Child(name); child != nil {
		return t.attribute(child)
	}
	return nil
}

// content steps into a JSON string. At any other place it stays put.
func (t *trail) content(v value.Value) (*trail, value.Value) {
	if !t.node.JSON {
		return t, v
	}
	return &trail{t.parent, t.node.Element, t.step}, t.node.Content(v)
}

func (t *trail) isRoot() bool { return t.parent == nil }

// path names the place for users. It stops at a set, a JSON string or a secret
// map, which Terraform's paths cannot or must not enter.
func (t *trail) path() shape.Path {
	at, _ := t.pathAndEnd()
	return at
}

func (t *trail) pathAndEnd() (at shape.Path, ended bool) {
	if t.isRoot() {
		return nil, false
	}
	if at, ended = t.parent.pathAndEnd(); ended {
		return at, true
	}
	node := t.node
	return append(at, t.step), node.Kind == shape.Any || node.Kind == shape.Set || node.Kind == shape.Map && node.Sensitive
}

// outsideCollections returns the nearest place that has the same path in every
// version of the resource's value.
func (t *trail) outsideCollections() *trail {
	found := t
	for ; !t.isRoot(); t = t.parent {
		if t.step.Kind != shape.Object {
			found = t.parent
		}
	}
	return found
}

// inWireArray reports whether the place is in an array, which is only ever sent whole.
func (t *trail) inWireArray() bool {
	return !t.isRoot() && (t.step.Kind == shape.List || t.parent.node.Key != "" || t.parent.inWireArray())
}

// Notice is a warning or an error about one attribute. It quotes no string value.
type Notice struct {
	Path    shape.Path
	Summary string
	Detail  string
}

func notice(at *trail, summary, detail string) Notice {
	path := at.path()
	return Notice{Path: path, Summary: summary, Detail: path.String() + " " + detail}
}
