package operations

import (
	"cmp"
	"maps"
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// findInput finds the attributes in the request. read is the response that shows the object.
func (l *loader) findInput(op *Operation, read *normal.Schema) {
	if op == nil || op.Request == nil || op.API.Style != api.JSONPatch && l.findWholeInput(op) {
		return
	}
	if op.API.Style == api.JSONPatch {
		l.findPatchInput(op)
		return
	}
	op.API.Wrap = cmp.Or(op.Config.Wrap, protocol.Wrap(op.Request, read, l.Config.Name))
	if op.Config.Wrap == "" && op != l.Create && l.Create.Input.Property(op.API.Wrap).HasProperties() && l.Create.API.Wrap == "" {
		op.API.Wrap = "" // Create takes other fields beside this one, so it is an attribute and no envelope.
	}
	if op.Config.Wrap == "" && op.API.Wrap == "" && l.followsResourceNames() {
		op.API.Wrap = protocol.WrapBesideRequestFields(op.Request, read)
	}
	if op.Config.Wrap == "" && protocol.Objects(op.Request.Items()).HasProperties() {
		op.API.Wrap = "0" // The request is a bulk one, and is sent with one element.
	}
	op.API.Wrap = trimTop(op.API.Wrap)
	op.Input = protocol.Objects(op.Request.At(op.API.Wrap))
	switch {
	case op.Input == nil:
		l.fail(op.Config.At("wrap").Errorf("the request of %s has no %q", op.Spec, op.API.Wrap).Suggest(op.API.Wrap, op.Request.Names()))
	case protocol.IsJSONAPI(op.Input) && op.API.Wrap != "":
		l.sendAsJSONAPI(op)
	case op.Input.Kind != normal.Object && !op.Input.IsFreeForm() && op.Input.Kind != normal.Map:
		l.fail(op.Config.Errorf("the request of %s is not an object", op.Spec).WithFix("use an operation that takes the object's fields"))
	case len(op.uploads) > 0:
		op.Input = op.withUploads(op.Input)
	default:
		op.API.Closed = op.Input.Closed && op.API.Style == api.Put
	}
}

// findPatchInput finds where a request holds its JSON Patch, which can change any field.
func (l *loader) findPatchInput(op *Operation) {
	op.Input = &normal.Schema{}
	if wrap := trimTop(op.Config.Wrap); wrap != "" && !op.Request.Is(normal.Array) {
		if patch := op.Request.At(wrap); patch.Is(normal.Array) || patch.IsFreeForm() {
			op.API.Wrap = wrap
		}
	}
}

// sendAsJSONAPI makes the request's attributes the inputs, and sends its type and id for the user.
func (l *loader) sendAsJSONAPI(op *Operation) {
	fixed := value.Map(nil)
	if op.Input.Property("type") != nil {
		fixed = fixed.With("type", protocol.TypeOf(op.Input, Collection(op.Spec.Path)))
	}
	isCreate := op == l.Create
	if !isCreate && op.Input.Property("id") != nil {
		fixed = fixed.With("id", value.String("{id}"))
	}
	op.Body = value.Null.With(op.API.Wrap, fixed).Merge(op.Body.Or(value.Map(nil)))
	op.API.JSONAPI, op.Input = true, protocol.Flatten(op.Input, isCreate && op.Input.Requires("id"))
	op.API.Closed = op.Input.Closed && op.API.Style == api.Put
}

// findObject finds the object in the response. like is another schema of it, or nil.
func (l *loader) findObject(op *Operation, like *normal.Schema) {
	if op == nil {
		return
	}
	if len(op.Config.Match) > 0 {
		l.findItems(op)
		return
	}
	if op.Response == nil {
		return
	}
	if op.API.Unwrap = trimTop(op.unwrap); op.unwrap == "" {
		op.API.Unwrap = l.expectEnvelope(op, protocol.Unwrap(op.Response, like), like)
	}
	op.Object = protocol.Objects(l.unwrapped(op))
	if op.Spec.Method != http.MethodGet && protocol.Likeness(op.Object, like) <= 1 {
		op.takeFirst(like)
	}
	op.flatten()
}

// takeFirst finds the object where a write answers with a list of one.
func (op *Operation) takeFirst(like *normal.Schema) {
	at, ok := protocol.Items(op.Object, Collection(op.Spec.Path))
	element := protocol.Objects(protocol.Array(op.Object.At(at)).Items())
	if ok && (at == "" || protocol.Likeness(element, like) > 1 && like.At(at) == nil) {
		op.API.Unwrap = value.JoinPath(slices.Concat(value.SplitPath(op.API.Unwrap), value.SplitPath(at), []string{"0"})...)
		op.Object = element
	}
}

// findItems finds the array of objects in the response, and how it continues.
func (l *loader) findItems(op *Operation) {
	if op == nil {
		return
	}
	if op.IsList = true; op.Response == nil && cmp.Or(op.Config.Unwrap, l.Config.Defaults().Unwrap) != "" {
		op.Object, op.API.Paging = &normal.Schema{Pointer: op.Spec.Pointer}, l.paging(op)
		return
	}
	op.API.Unwrap = trimTop(op.unwrap)
	if op.unwrap == "" {
		var isFound bool
		op.API.Unwrap, isFound = protocol.Items(op.Response, Collection(op.Spec.Path))
		switch mark := op.Spec.Pageable; {
		case mark == nil || !op.Response.Property(mark.Items).Is(normal.Array):
		case !isFound || l.Config.OptIns().Has(config.VendorMarks):
			op.API.Unwrap = value.JoinPath(mark.Items)
		case op.API.Unwrap != value.JoinPath(mark.Items):
			op.Note("the itemName of x-ms-pageable", "opt_in lacks "+string(config.VendorMarks), "unwrap: "+mark.Items)
		}
		if envelope := trimTop(l.Config.Defaults().Unwrap); op.Response.Listed(envelope).Is(normal.Array) {
			op.API.Unwrap = cmp.Or(envelope, op.API.Unwrap)
		}
	}
	array := protocol.Array(l.unwrapped(op))
	if op.Object = protocol.Objects(array.Items()); op.Object == nil && op.unwrap != "" && array.IsFreeForm() {
		op.Object = array
	}
	if op.Object == nil || !op.Object.HasProperties() && !op.Object.IsFreeForm() {
		l.fail(op.Config.Errorf("the response of %s holds no single array of objects", op.Spec).WithFix("say where the array is with `unwrap: PATH`"))
		return
	}
	op.API.Paging = l.paging(op)
	op.flatten()
}

// unwrapped returns what the response holds at the operation's unwrap path.
func (l *loader) unwrapped(op *Operation) *normal.Schema {
	if op.Response == nil {
		return nil
	}
	l.fail(op.Response.Err)
	inner := op.Response
	for _, step := range value.SplitPath(op.API.Unwrap) {
		outer := protocol.Objects(inner)
		if inner = outer.At(value.JoinPath(step)); inner == nil {
			l.fail(op.Config.At("unwrap").Errorf("the response of %s has no %q", op.Spec, op.API.Unwrap).
				WithFix("give a path of wire names, or . for the top").Suggest(step, outer.Names()))
			break
		}
	}
	return inner
}

// needProperties fails unless the object that op returns is described.
func (l *loader) needProperties(op *Operation, object *normal.Schema) {
	if object != nil {
		l.fail(object.Err)
	}
	declaresFields := slices.ContainsFunc(slices.Collect(maps.Values(l.Config.Attributes)), (*config.Attribute).Declares)
	if !object.HasProperties() && (!declaresFields || object != nil && !object.IsFreeForm()) {
		l.fail(op.Config.Errorf("the response of %s is not an object with properties", op.Spec).
			WithFix("say where the object is with `unwrap`, use `list` for an array, or give each field a `type` and a `mode` under `attributes`"))
	}
}

// flatten puts the attributes of a JSON:API response beside its id, as users see them.
func (op *Operation) flatten() {
	if protocol.IsJSONAPI(op.Object) && op.API.Unwrap != "" && (op.Input == nil || op.API.JSONAPI) {
		op.API.JSONAPI, op.Object = true, protocol.Flatten(op.Object, true)
	}
}

// trimTop turns the configuration's "." into the runtime's "".
func trimTop(path string) string { return value.JoinPath(value.SplitPath(path)...) }
