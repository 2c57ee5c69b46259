package record

import (
	"strconv"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Prior is a part of the prior state together with its origins. The zero Prior
// stands for a value that state does not have.
//
// Only objects and collections of objects have origins for their parts. Inside
// any other collection, and inside a JSON string, the origin is that of the whole attribute.
type Prior struct {
	Value   value.Value
	Origins *Origins
}

// Origin says where the value came from.
func (p Prior) Origin() Origin { return p.Origins.Own() }

// WasConfigured reports whether the configuration set the value at the last apply.
func (p Prior) WasConfigured() bool { return p.Origin() == Written || p.Origin() == Unsent }

// HasEcho reports whether a write has shown how the server spells the value. If
// so, any difference that no fact explains is real. If not, as after an import,
// a difference may still be the server's normalizing.
func (p Prior) HasEcho() bool { return p.Origin() == Written || p.Origin() == Default }

// Attribute returns one of an object's attributes.
func (p Prior) Attribute(node *shape.Node) Prior {
	return Prior{p.Value.Field(node.Name), p.Origins.attribute(node)}
}

// Entry returns a map's entry.
func (p Prior) Entry(collection *shape.Node, key string) Prior {
	switch {
	case !collection.IsNested():
		return Prior{p.Value.Field(key), p.Origins}
	case !p.Value.Has(key):
		return Prior{}
	}
	return Prior{p.Value.Field(key), p.Origins.element(key)}
}

// Item returns a list's element. The index may be negative, for an element that is new.
func (p Prior) Item(collection *shape.Node, i int) Prior {
	switch {
	case i < 0 || i >= p.Value.Len():
		return Prior{}
	case !collection.IsNested():
		return Prior{p.Value.Item(i), p.Origins}
	}
	return Prior{p.Value.Item(i), p.Origins.element(strconv.Itoa(i))}
}

// ParseIfJSON returns the parsed value of a JSON string attribute. Any other value stays as it is.
func (p Prior) ParseIfJSON(node *shape.Node) Prior {
	return Prior{node.ParseIfJSON(p.Value), p.Origins}
}
