package tree

import (
	"slices"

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
	if output := p.sides.output(); lead.Kind == normal.Any && lead.Members == nil && output.IsScalar() {
		typed := *lead
		typed.Kind = output.Kind
		p.sides[side] = &typed
	}
}

func narrowed(s, response *normal.Schema, side Side) *normal.Schema {
	if !s.Is(normal.Any) || s.Members == nil {
		return s
	}
	if isMapOrArray(s) {
		return s.Only(func(member *normal.Schema) bool { return member.Kind == normal.Map })
	}
	isReference := func(member *normal.Schema) bool {
		return member.IsScalar() || member.Property("id") != nil || side <= Update && member.Is(normal.Object) && response.Property("id") != nil
	}
	if !slices.ContainsFunc(s.Members, func(member *normal.Schema) bool { return !isReference(member) }) {
		return s.Only((*normal.Schema).IsScalar)
	}
	return s
}

func isMapOrArray(s *normal.Schema) bool {
	return s.Is(normal.Any) && s.Admits(normal.Map) && s.Admits(normal.Array) &&
		!slices.ContainsFunc(s.Members, func(member *normal.Schema) bool { return member.Element == nil })
}
