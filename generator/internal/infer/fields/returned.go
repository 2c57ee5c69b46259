package fields

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// decideReturned says how responses hold the field. It drops the bodies in which
// the name stands for something of another shape, which refresh could not decode.
func (f *Field) decideReturned() {
	main, because, isIncomparable := f.Bodies.Main(), cmp.Or(f.Declared.Marked(convention.InputOnly), "no response holds it"), false
	if f.Bodies[CreateRequest] != nil && !sameShape(main, f.Bodies[UpdateRequest], 0) {
		f.Bodies[UpdateRequest] = nil
	}
	if read := f.Bodies[ReadResponse]; !sameShape(main, read, 0) {
		f.details = read
		scalar := narrowed(ItemOrSelf(main), ItemOrSelf(read), CreateRequest)
		if !IsReference(scalar, ItemOrSelf(read)) || main.Is(normal.Array) != read.Is(normal.Array) {
			f.Bodies[ReadResponse], f.Bodies[CreateResponse], because = nil, nil, "responses hold something of another shape under its name"
		} else {
			isIncomparable = ReferenceFields(f.Name, scalar, ItemOrSelf(read)) == nil
		}
	}
	if !sameShape(main, f.Bodies[CreateResponse], 0) {
		f.Bodies[CreateResponse] = nil
	}
	switch {
	case f.Override.Returned != "":
		f.Traits.Returned, because = f.Overrides.Returned(), model.Configured
	case f.Options.Managed && isIncomparable:
		f.Traits.Returned, because = api.Never, "responses hold an object in its place, and no field of that plainly stands for it"
	case !f.Options.Managed || f.Bodies[ReadResponse] != nil || f.Parent.Bodies[ReadResponse] == nil:
	case f.Bodies[CreateResponse] != nil:
		f.Traits.Returned, because = api.Once, "only the response to create holds it"
	default:
		f.Traits.Returned = api.Never
	}
	f.updated = f.Parent.updated.Listed(cmp.Or(f.Traits.Read, value.JoinPath(f.Wire())))
	if f.Origin == BesideObject {
		f.updated = f.Options.UpdateResponse.Listed(f.Traits.FromCreate)
	}
	f.inShownOnce = f.inShownOnce || f.Traits.Returned == api.Once && f.Bodies.Input() != nil
	switch f.Traits.Returned {
	case api.Never:
		f.Explain("never returned", because, f.OverrideWith("read: PATH"))
		// The server may still fill a reference that cannot be compared, so that keeps its mode.
		if f.Bodies.Input() != nil && (!isIncomparable || f.Override.Returned != "") {
			f.Bodies[ReadResponse], f.Bodies[CreateResponse] = nil, nil
		}
	case api.Once:
		f.Explain("returned once", because, f.OverrideWith("returned: always"))
	case api.Rewritten:
		f.Explain("rewritten by the server", because, f.OverrideWith("returned: always"))
	}
}

// IsShownOnce reports whether only the response to a write holds the field.
func (f *Field) IsShownOnce() bool {
	return f.Traits.Returned == api.Once || f.inShownOnce && f.Override.Returned == ""
}

// IsInUpdateResponse reports whether the spec lists the field in the response to update.
func (f *Field) IsInUpdateResponse() bool { return f.updated != nil }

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
