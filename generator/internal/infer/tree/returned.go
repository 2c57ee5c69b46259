package tree

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

var returnedKinds = map[config.Returned]api.Returned{
	config.ReturnedNever: api.Never, config.ReturnedOnce: api.Once, config.ReturnedRewritten: api.Rewritten,
}

// compare decides how responses hold the field, and drops the sides whose shape
// has nothing to do with the lead's.
func (t *Tree) compare(a *model.Attribute, f *field, parent place) {
	if create := f.sides[Create]; create != nil && !agree(create, f.sides[Update], 0) {
		f.sides[Update] = nil
	}
	_, lead := f.sides.lead()
	because := "no response holds it"
	if read := f.sides[Read]; !agree(lead, read, 0) {
		f.details = read
		if referenceFields(f.name, narrowed(innermost(lead), innermost(read), Create), innermost(read)) == nil || lead.Is(normal.Array) != read.Is(normal.Array) {
			f.sides[Read], f.sides[Created], because = nil, nil, "responses hold something of another shape under its name"
		}
	}
	if !agree(lead, f.sides[Created], 0) {
		f.sides[Created] = nil
	}
	switch {
	case f.config.Returned != "":
		a.Traits.Returned, because = returnedKinds[f.config.Returned], Configured
	case !t.Managed || f.sides[Read] != nil || parent.sides[Read] == nil:
	case f.sides[Created] != nil:
		a.Traits.Returned, because = api.Once, "only the response to create holds it"
	default:
		a.Traits.Returned = api.Never
	}
	switch a.Traits.Returned {
	case api.Never:
		a.Explain("never returned", because, setting(f.path, "read: PATH"))
		if f.sides.input() != nil {
			f.sides[Read], f.sides[Created] = nil, nil
		}
	case api.Once:
		a.Explain("returned once", because, setting(f.path, "returned: always"))
	case api.Rewritten:
		a.Explain("rewritten by the server", because, setting(f.path, "returned: always"))
	}
}

// maxStacked bounds the look into collections of collections, which can be endless.
const maxStacked = 4

// agree reports whether a value of the lead's shape can stand for the other's.
func agree(lead, other *normal.Schema, stacked int) bool {
	switch {
	case other == nil || lead.Kind == normal.Any || other.Kind == normal.Any || stacked > maxStacked:
		return true
	case lead.Element != nil && lead.Kind == other.Kind:
		return agree(narrowed(lead.Element.Schema(), other.Element.Schema(), Create), other.Element.Schema(), stacked+1)
	}
	return family(lead) == family(other)
}

func family(s *normal.Schema) normal.Kind {
	switch {
	case s.IsScalar():
		return normal.Scalar
	case s.Kind == normal.Map:
		return normal.Object
	}
	return s.Kind
}

func innermost(s *normal.Schema) *normal.Schema { return cmp.Or(s.Items(), s) }

// referenceFields returns the fields of object that the scalar may be, the likeliest first.
func referenceFields(name string, scalar, object *normal.Schema) []string {
	if !scalar.IsScalar() || !object.HasProperties() {
		return nil
	}
	candidates := slices.Concat(convention.ReferenceNames, convention.ReferenceIDs)
	if isNumeric := !scalar.Admits(normal.String); isNumeric || strings.HasSuffix(naming.Singular(name), "_id") {
		candidates = slices.Concat(convention.ReferenceIDs, convention.ReferenceNames)
	}
	return slices.DeleteFunc(candidates, func(candidate string) bool {
		field := object.Property(candidate)
		return !field.IsScalar() || !scalar.Admits(normal.String) && !field.Admits(normal.Integer, normal.Number, scalar.Kind)
	})
}
