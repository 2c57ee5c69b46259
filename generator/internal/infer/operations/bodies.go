package operations

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// findBodies finds the object in each request and response of a resource.
func (l *loader) findBodies() {
	isField := l.findField(l.Read)
	l.findInput(l.Create, l.Read.Response)
	l.findInput(l.Update, l.Read.Response)
	if l.Update != nil && l.Update.API.MaskInBody && l.Update.API.Wrap == "" {
		l.Update.API.Mask, l.Update.API.MaskInBody = l.Update.Config.Mask, false // The field is among the inputs, so users set it.
	}
	l.shareMask()
	showsPresence := !isField && l.findPresence()
	if !showsPresence && !isField {
		l.findObject(l.Read, l.Create.Input)
	}
	l.addParts(l.Read)
	l.findItems(l.List)
	read := l.Read.Object
	if read != nil && read.Kind != normal.Object && read.Kind != normal.Map && !read.IsFreeForm() {
		l.fail(l.Read.Config.Errorf("the response of %s is not an object", l.Read.Spec).
			WithFix("pick the object out of an array with `match`, make the array an attribute with `into`, or say where it is with `unwrap`"))
	}
	l.findWritten(l.Create, l.Read)
	l.findWritten(l.Update, l.Read)

	created := l.Create.Object
	if !isSameObject(created, read) {
		created = nil
	}
	if !read.HasProperties() && l.List != nil && !showsPresence {
		read = l.List.Object
	}
	var update *normal.Schema
	if l.Update != nil {
		update = l.Update.Input
	}
	create := cmp.Or(l.Create.Input, &normal.Schema{Kind: normal.Object, Pointer: l.Create.Spec.Pointer})
	if l.Create.IsUndescribed() {
		create = cmp.Or(withProperties(update), withProperties(read), create)
	}
	l.Bodies = fields.Bodies{create, update, cmp.Or(withProperties(read), &normal.Schema{}), created}
	if showsPresence {
		l.Bodies[fields.ReadResponse], l.Bodies[fields.CreateResponse] = read, nil
	}
}

// isSameObject reports whether the response to create is the object that read
// returns, and not a receipt or a job. At least half of its properties must be
// read's, or it must have all of read's.
func isSameObject(created, read *normal.Schema) bool {
	if !created.HasProperties() || !read.HasProperties() {
		return created.HasProperties()
	}
	shared := protocol.Likeness(created, read)
	return 2*shared >= len(created.Properties) || shared >= len(read.Properties)
}

// IsUndescribed reports whether an operation takes a body whose fields the spec does not list.
func (op *Operation) IsUndescribed() bool {
	if op.Input == nil || op.Input.HasProperties() || op.Input.Err != nil || op.Input.Closed {
		return false
	}
	return op.Spec.RequestRequired || op.Input.Kind != normal.Object
}

func withProperties(s *normal.Schema) *normal.Schema {
	if !s.HasProperties() {
		return nil
	}
	return s
}

// findWritten finds the object in the response to a write. Where that response has
// an object at the same place as read's, it is taken, whatever else lies beside it.
func (l *loader) findWritten(op, read *Operation) {
	if op == nil || read.API.Field != "" && op.unwrap == "" {
		return
	}
	if protocol.IsOperation(op.Response) && !protocol.IsOperation(read.Object) && op.unwrap == "" {
		return // The object is known only once the operation is done.
	}
	at, response := read.API.Unwrap, withProperties(protocol.Objects(op.Response))
	if same := protocol.Objects(response.At(at)); op.unwrap != "" || at == "" || read.IsList || !same.Is(normal.Object) {
		l.findObject(op, cmp.Or(withProperties(read.Object), op.Input))
		return
	}
	op.API.Unwrap = at
	op.Object = protocol.Objects(l.unwrapped(op))
	op.flatten()
}

// findETag finds the field that holds the object's entity tag, if a write requires If-Match.
// An element of a list has no ETag header, and some APIs send none at all.
func (l *loader) findETag() {
	if !slices.ContainsFunc(l.All(), func(op *Operation) bool { return op.API.NeedsIfMatch }) {
		return
	}
	for _, name := range l.Read.Object.Names() {
		if convention.ETagFields.Has(naming.Snake(name)) && l.Read.Object.Property(name).IsScalar() {
			l.Read.API.ETag = value.JoinPath(name)
		}
	}
}
