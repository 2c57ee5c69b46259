package tree

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
)

// narrow settles the unions that have no common shape but one clear reading.
func (p *place) narrow() {
	for side, schema := range p.sides {
		if _, lead := p.sides.lead(); schema.Is(normal.Any) && lead.Kind == normal.Array {
			schema = schema.Only(func(member *normal.Schema) bool { return member.Kind == normal.Array })
		}
		p.sides[side] = narrowed(schema, p.sides[Read], Side(side))
	}
	side, lead := p.sides.lead()
	if lead.Kind != normal.Any || lead.Members != nil {
		return
	}
	typed := *lead
	if output := p.sides.output(); output.IsScalar() {
		typed.Kind = output.Kind
	} else if convention.StringIDs.Ends(p.path[strings.LastIndexByte(p.path, '.')+1:]) {
		typed.Kind = normal.String
	}
	p.sides[side] = &typed
}

func narrowed(s, response *normal.Schema, side Side) *normal.Schema {
	if !s.Is(normal.Any) || s.Members == nil {
		return s
	}
	if isMapOrArray(s) {
		return s.Only(func(member *normal.Schema) bool { return member.Kind == normal.Map })
	}
	// An id may come expanded to its object, and a request may take the object that
	// describes the one it refers to.
	others := slices.DeleteFunc(slices.Clone(s.Members), (*normal.Schema).IsScalar)
	isReference := !slices.ContainsFunc(others, func(member *normal.Schema) bool { return member.Property("id") == nil })
	if side <= Update {
		isReference = len(others) == 1 && others[0].Is(normal.Object) && (isReference || response.Property("id") != nil)
	}
	if isReference {
		return s.Only((*normal.Schema).IsScalar)
	}
	// Beside several objects, a scalar is a shorthand that responses spell out.
	if side <= Update && response.HasProperties() && !slices.ContainsFunc(others, func(member *normal.Schema) bool { return !member.HasProperties() }) {
		return s.Only((*normal.Schema).HasProperties)
	}
	return s
}

func isMapOrArray(s *normal.Schema) bool {
	return s.Is(normal.Any) && s.Admits(normal.Map) && s.Admits(normal.Array) &&
		!slices.ContainsFunc(s.Members, func(member *normal.Schema) bool { return member.Element == nil })
}
