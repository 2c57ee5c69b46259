package record

import (
	"maps"

	"github.com/providergen/providergen/templates/runtime/shape"
)

// Origin says where a value in state came from, as of the last apply.
type Origin string

const (
	// NoOrigin means that nothing is known: the server chose the value, or it came with an import.
	NoOrigin Origin = ""
	// Written means that the value was configured and sent, so its echo is known.
	Written Origin = "written"
	// Unsent means that the value was configured, but no request has held it, so
	// there is no echo. An imported object's values are so until they change.
	Unsent Origin = "declared"
	// LeftEmpty means that both the user and the server left a collection empty.
	// Whatever someone puts in it later is drift.
	LeftEmpty Origin = "empty"
	// Default means that the value is the schema's default, and the echo agreed.
	Default Origin = "default"
	// ServerChoice means that the schema has a default, but the server chose another value.
	ServerChoice Origin = "server"
)

// Origins holds the origin of a value and of its parts. It is a tree like the
// resource's state, and is nil wherever there is nothing to say. All of its
// methods work on nil.
type Origins struct {
	Origin Origin `json:"is,omitempty"`
	// Type is the type that the value had. See [Origins.attribute].
	Type string `json:"type,omitempty"`
	// Parts holds attributes by the API's name for them, and elements by key or index.
	Parts map[string]*Origins `json:"in,omitempty"`
	// Each takes the place of Parts when all elements are alike, so that a list
	// of 10,000 rules does not need 10,000 entries.
	Each *Origins `json:"each,omitempty"`
}

// typeNames are the stored values of Origins.Type. Types that a state upgrade
// converts without loss share a name.
var typeNames = map[shape.Kind]string{
	shape.String: "string", shape.Int64: "number", shape.Number: "number", shape.Bool: "bool",
	shape.Object: "object", shape.List: "list", shape.Set: "list", shape.Map: "map",
}

// NewOrigins returns the origins of a value, given those of its parts. It keeps and changes the map.
func NewOrigins(node *shape.Node, origin Origin, parts map[string]*Origins) *Origins {
	o := &Origins{Origin: origin, Type: typeNames[node.Kind]}
	if node.IsCollection() {
		o.Each = sharedByAll(parts)
	}
	maps.DeleteFunc(parts, func(_ string, part *Origins) bool { return part == nil })
	if o.Each == nil && len(parts) > 0 {
		o.Parts = parts
	}
	if origin == NoOrigin && o.Parts == nil && o.Each == nil {
		return nil
	}
	return o
}

// Own returns the origin of the value as a whole.
func (o *Origins) Own() Origin {
	if o == nil {
		return NoOrigin
	}
	return o.Origin
}

// attribute returns the origins of one of an object's attributes. They are
// ignored if the attribute has had another type: when a provider's release turns
// a string into a map, "the user wrote this" is not true of the map's keys, and
// believing it would let a plan clear keys that the user never set.
func (o *Origins) attribute(node *shape.Node) *Origins {
	if o == nil {
		return nil
	}
	part := o.Parts[node.Wire]
	if part != nil && part.Type != typeNames[node.Kind] {
		return nil
	}
	return part
}

// element returns the origins of a collection's element, by its key or its index as text.
func (o *Origins) element(key string) *Origins {
	switch {
	case o == nil:
		return nil
	case o.Each != nil:
		return o.Each
	}
	return o.Parts[key]
}

// sharedByAll returns the origins that every part has, or nil if they differ.
func sharedByAll(parts map[string]*Origins) *Origins {
	var first *Origins
	for _, part := range parts {
		if part == nil || first != nil && !first.equal(part) {
			return nil
		}
		first = part
	}
	return first
}

func (o *Origins) equal(other *Origins) bool {
	if o == nil || other == nil || o == other {
		return o == other
	}
	return o.Origin == other.Origin && o.Type == other.Type && o.Each.equal(other.Each) &&
		maps.EqualFunc(o.Parts, other.Parts, (*Origins).equal)
}
