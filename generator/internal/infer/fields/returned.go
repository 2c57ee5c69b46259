package fields

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// decideReturned says how responses hold the field. It drops the bodies in which
// the name stands for something of another shape, which refresh could not decode.
func (f *Field) decideReturned() {
	main, because := f.Bodies.Main(), "no response holds it"
	if f.Bodies[CreateRequest] != nil && !sameShape(main, f.Bodies[UpdateRequest], 0) {
		f.Bodies[UpdateRequest] = nil
	}
	if read := f.Bodies[ReadResponse]; !sameShape(main, read, 0) {
		f.details = read
		scalar := narrowed(ItemOrSelf(main), ItemOrSelf(read), CreateRequest)
		if ReferenceFields(f.Name, scalar, ItemOrSelf(read)) == nil || main.Is(normal.Array) != read.Is(normal.Array) {
			f.Bodies[ReadResponse], f.Bodies[CreateResponse], because = nil, nil, "responses hold something of another shape under its name"
		}
	}
	if !sameShape(main, f.Bodies[CreateResponse], 0) {
		f.Bodies[CreateResponse] = nil
	}
	switch {
	case f.Override.Returned != "":
		f.Traits.Returned, because = f.Overrides.Returned(), model.Configured
	case !f.Options.Managed || f.Bodies[ReadResponse] != nil || f.Parent.Bodies[ReadResponse] == nil:
	case f.Bodies[CreateResponse] != nil:
		f.Traits.Returned, because = api.Once, "only the response to create holds it"
	default:
		f.Traits.Returned = api.Never
	}
	switch f.Traits.Returned {
	case api.Never:
		f.Explain("never returned", because, f.OverrideWith("read: PATH"))
		if f.Bodies.Input() != nil {
			f.Bodies[ReadResponse], f.Bodies[CreateResponse] = nil, nil
		}
	case api.Once:
		f.Explain("returned once", because, f.OverrideWith("returned: always"))
	case api.Rewritten:
		f.Explain("rewritten by the server", because, f.OverrideWith("returned: always"))
	}
}

// sameShape reports whether an attribute of main's type can hold the other's
// values. All scalars count as one shape, and so do maps and objects.
func sameShape(main, other *normal.Schema, collections int) bool {
	switch {
	case other == nil || main.Kind == normal.Any || other.Kind == normal.Any || collections > maxCollections:
		return true
	case main.Element != nil && main.Kind == other.Kind:
		return sameShape(narrowed(main.Element.Schema(), other.Element.Schema(), CreateRequest), other.Element.Schema(), collections+1)
	}
	return main.IsScalar() == other.IsScalar() && main.Is(normal.Array) == other.Is(normal.Array)
}

// ReferenceFields is for an input that is a scalar in requests and an object in
// responses. It returns the object's fields that the scalar may be, the likeliest
// first: the id for a number or for an input named like an id, and else the name.
func ReferenceFields(name string, scalar, object *normal.Schema) []string {
	if !scalar.IsScalar() || !object.HasProperties() {
		return nil
	}
	isNumeric := !scalar.Admits(normal.String)
	candidates := convention.ReferenceNames.With(convention.ReferenceIDs...)
	if isNumeric || strings.HasSuffix(naming.Singular(name), "_id") {
		candidates = convention.ReferenceIDs.With(convention.ReferenceNames...)
	}
	return slices.DeleteFunc(candidates, func(candidate string) bool {
		field := object.Property(candidate)
		return !field.IsScalar() || isNumeric && !field.Admits(normal.Integer, normal.Number, scalar.Kind)
	})
}
