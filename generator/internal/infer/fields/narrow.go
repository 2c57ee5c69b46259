package fields

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
)

// narrow gives a type to values that would otherwise become JSON strings, where
// there is one clear reading. An untyped input takes the scalar type that
// responses give it, and an untyped id is a string.
func (n *Node) narrow() {
	for body, schema := range n.Bodies {
		if schema.Is(normal.Any) && n.Bodies.Main().Kind == normal.Array {
			schema = schema.Only(func(member *normal.Schema) bool { return member.Kind == normal.Array })
		}
		n.Bodies[body] = narrowed(schema, n.Bodies[ReadResponse], Body(body))
	}
	if main := n.Bodies.Main(); main.Kind != normal.Any || main.Members != nil {
		return
	}
	typed := *n.Bodies.Main()
	if output := n.Bodies.Output(); output.IsScalar() {
		typed.Kind = output.Kind
	} else if convention.StringIDs.Ends(n.Path[strings.LastIndexByte(n.Path, '.')+1:]) {
		typed.Kind = normal.String
	}
	n.Bodies[n.Bodies.main()] = &typed
}

// narrowed picks members of a union that has no common shape. response is the
// same value in the response to read.
func narrowed(s, response *normal.Schema, body Body) *normal.Schema {
	if !s.Is(normal.Any) || s.Members == nil {
		return s
	}
	if isMapOrArray(s) {
		return s.Only(func(member *normal.Schema) bool { return member.Kind == normal.Map })
	}
	// Of an id and the object that it refers to, the id is kept: a response
	// expands it only on request, and a request need not describe the object.
	others := slices.DeleteFunc(slices.Clone(s.Members), (*normal.Schema).IsScalar)
	isReference := !slices.ContainsFunc(others, func(member *normal.Schema) bool { return member.Property("id") == nil })
	if body.isRequest() {
		isReference = len(others) == 1 && others[0].Is(normal.Object) && (isReference || response.Property("id") != nil)
	}
	if isReference {
		return s.Only((*normal.Schema).IsScalar)
	}
	// Any other scalar beside objects is a shorthand, which responses spell out as an object.
	if body.isRequest() && response.HasProperties() && !slices.ContainsFunc(others, func(member *normal.Schema) bool { return !member.HasProperties() }) {
		return s.Only((*normal.Schema).HasProperties)
	}
	return s
}

func isMapOrArray(s *normal.Schema) bool {
	return s.Is(normal.Any) && s.Admits(normal.Map) && s.Admits(normal.Array) &&
		!slices.ContainsFunc(s.Members, func(member *normal.Schema) bool { return member.Element == nil })
}

// preferMaps is for a union of objects that has no discriminator, in which one
// member has a map where another has an array. It keeps the members with the
// map, since a plan shows a change of a map by its key and not by its position.
func preferMaps(s *normal.Schema) *normal.Schema {
	if s == nil || s.Members == nil {
		return s
	}
	for _, name := range s.Names() {
		if isMapOrArray(s.Property(name)) && Discriminator(s) == "" {
			s = s.Only(func(member *normal.Schema) bool { return !member.Property(name).Is(normal.Array) })
		}
	}
	return s
}
