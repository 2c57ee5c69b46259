package normal

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/spec"
)

// fillTuple makes out a list of what the elements of a tuple have in common. If they
// are not scalars of one kind or all the same schema, that is nothing. A union would
// not do: it would send the "80" of ["80", 80] as a number.
func (r *Reducer) fillTuple(out *Schema, s *spec.Schema) {
	all := s.Tuple.Prefix
	if s.Tuple.Rest != nil {
		all = append(slices.Clip(all), s.Tuple.Rest)
	}
	out.Kind, out.Unique = Array, false // a set would lose the positions
	out.Element = &Child{owners: []*spec.Schema{s}, reduce: func() *Schema {
		var elements []*Schema
		for _, element := range all {
			elements = joined(elements, []*Schema{r.Reduce(element)})
		}
		if kind := commonKind(elements); len(elements) > 1 && (kind == Scalar || !every(elements, (*Schema).IsScalar)) {
			return &Schema{Pointer: s.Pointer}
		}
		return union(elements)
	}}
	if count := len(s.Tuple.Prefix); s.Tuple.Closed && (out.Rule.MaxLength == 0 || out.Rule.MaxLength > count) {
		out.Rule.MaxLength = count
	}
}
