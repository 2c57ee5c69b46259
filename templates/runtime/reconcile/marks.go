package reconcile

import (
	"maps"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/shape"
)

// Marks says how each attribute stood at the last write. It is a tree like the
// resource's value, and nil wherever there is nothing to say.
type Marks struct {
	Is mark `json:"is,omitempty"`
	// Type guards against a mark that was made for an earlier schema.
	Type string `json:"type,omitempty"`
	// In holds attributes by wire name, and elements by key or index.
	In map[string]*Marks `json:"in,omitempty"`
	// Each replaces In when all elements are alike.
	Each *Marks `json:"each,omitempty"`
}

type mark string

const (
	unmarked mark = ""
	// written: configured, and sent.
	written mark = "written"
	// declared: configured, but never sent, so there is no echo of it.
	declared mark = "declared"
	// leftEmpty: both the user and the server left the collection empty.
	leftEmpty mark = "empty"
	// atDefault: not configured, and the server bore the default out.
	atDefault mark = "default"
	// notDefault: not configured, and the server chose something else.
	notDefault mark = "server"
	// shownOnce: a secret output that reads omit or mask.
	shownOnce mark = "once"
)

var typeNames = map[shape.Kind]string{
	shape.String: "string", shape.Int64: "number", shape.Number: "number", shape.Bool: "bool",
	shape.Object: "object", shape.List: "list", shape.Set: "list", shape.Map: "map",
}

func (m *Marks) is() mark {
	if m == nil {
		return unmarked
	}
	return m.Is
}

func (m *Marks) configured() bool { return m.is() == written || m.is() == declared }

func (m *Marks) echoed() bool { return m.is() == written || m.is() == atDefault }

func (m *Marks) attribute(node *shape.Node) *Marks {
	if m == nil {
		return nil
	}
	inner := m.In[node.Wire]
	if inner != nil && inner.Type != typeNames[node.Kind] {
		return nil
	}
	return inner
}

func (m *Marks) entry(key string) *Marks {
	switch {
	case m == nil:
		return nil
	case m.Each != nil:
		return m.Each
	}
	return m.In[key]
}

func (m *Marks) item(i int) *Marks { return m.entry(strconv.Itoa(i)) }

// newMarks makes the marks of one value from those of its parts, which it takes over.
func newMarks(node *shape.Node, is mark, parts map[string]*Marks) *Marks {
	m := &Marks{Is: is, Type: typeNames[node.Kind]}
	if node.IsCollection() {
		m.Each = common(parts)
	}
	maps.DeleteFunc(parts, func(_ string, part *Marks) bool { return part == nil })
	if m.Each == nil && len(parts) > 0 {
		m.In = parts
	}
	if is == unmarked && m.In == nil && m.Each == nil {
		return nil
	}
	return m
}

// common returns the marks that all parts have, or nil.
func common(parts map[string]*Marks) *Marks {
	var first *Marks
	for _, part := range parts {
		if part == nil || first != nil && !first.equal(part) {
			return nil
		}
		first = part
	}
	return first
}

func (m *Marks) equal(other *Marks) bool {
	if m == nil || other == nil || m == other {
		return m == other
	}
	return m.Is == other.Is && m.Type == other.Type && m.Each.equal(other.Each) &&
		maps.EqualFunc(m.In, other.In, (*Marks).equal)
}
