package operations

import (
	"cmp"
	"net/http"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Operation is one call of the API.
type Operation struct {
	Config *config.Operation
	Spec   *spec.Operation
	Role   Role
	// API is the runtime's declaration, without the parts that name attributes:
	// its call, query, headers and body, and those of its wait.
	API api.Operation
	// Request and Response are the whole bodies, and Input and Object are what
	// their envelopes hold. Each is nil when there is none.
	Request, Response *normal.Schema
	Input, Object     *normal.Schema
	// IsList means that the response holds an array of Object.
	IsList bool
	// KeepsSpelling means that the parameter in {+name} is called +name, as it is without the opt-in for resource names.
	KeepsSpelling bool
	// selectors are the values by which the body picks this action among others of the same call.
	selectors []string
	// SharesPaging means that users may set the parameters of its paging too.
	SharesPaging bool
	// Body is merged into the request. Its strings may hold placeholders.
	Body value.Value
	// Form is the request as the spec describes it, if that is a form.
	Form *spec.Body
	// Before and After are the further calls of the operation.
	Before, After []*Operation
	// Poll is the operation that the wait calls, or nil.
	Poll *Operation
	model.Reasons

	// unwrap is the part of the configured one that the spec has, and specUnwrap is where the spec has the object.
	unwrap, specUnwrap string
	// addedEnvelope is the wire path of an envelope that lies around all of the spec's response, or "".
	addedEnvelope string
	// wait is the operation's own or the provider's, or nil if it is inferred.
	wait *config.Wait
	// uploads are the files in the request.
	uploads []upload
	// problems are about keys that turned out to have no effect while it was loaded.
	problems []error
}

// load looks an operation up. It returns nil for a nil cfg, and after an error.
func (l *loader) load(cfg *config.Operation, role Role) *Operation {
	if cfg == nil {
		return nil
	}
	declared, err := l.Doc.Operation(l.spellOut(cfg.Call, role))
	if err != nil {
		l.fail(fault.Place(err, cmp.Or(cfg.At("call").Position, l.Config.Position)))
		return nil
	}
	op := &Operation{Config: cfg, Spec: declared, Role: role, Response: l.Reducer.Reduce(declared.Result())}
	op.KeepsSpelling = !l.followsResourceNames() && declared.Source == spec.Call{}
	op.API = api.Operation{Media: cfg.Media, Retry: cfg.Retry, Match: cfg.Match, Taken: cfg.Taken, Accept: protocol.Accept(declared)}
	op.API.NeedsIfMatch = declared.Method != http.MethodGet && protocol.Requires(declared, "If-Match")
	if declared.IsBorrowed {
		op.Note("the types of a call that serves several kinds of object", "the spec describes "+declared.Source.String()+" for another kind only, so those of create are used", "")
	}
	op.API.Gone, op.API.GoneIf = splitGone(cfg.Gone, nil)
	op.unwrap = l.listedUnwrap(op)
	if declared.Method != http.MethodGet {
		op.API.IdempotencyKey = cmp.Or(cfg.IdempotencyKey, protocol.IdempotencyKey(declared))
	}
	if cfg.Body != nil {
		op.Body = *cfg.Body
	}
	body := protocol.Body(declared, cfg.Media, role == RoleUpdate)
	if body != nil && declared.Method != http.MethodGet {
		l.encodeAs(op, body)
	}
	if role == RoleUpdate {
		op.findStyle(body)
	}
	op.findMask()
	l.loadSteps(op)
	op.noteWhatIsLeftOut()
	return op
}

// findMask finds the query parameter, or the field beside the object, that lists the changed fields.
func (op *Operation) findMask() {
	inferred, inBody := "", ""
	if op.Role == RoleUpdate {
		inBody = protocol.MaskField(op.Request)
		inferred = cmp.Or(protocol.Mask(op.Spec), inBody)
	}
	switch {
	case op.Role != RoleUpdate && op.Role != RoleFieldUpdate:
	case op.Config.Mask != config.NoMask:
		op.API.Mask = cmp.Or(op.Config.Mask, inferred)
		op.API.MaskInBody = inBody != "" && op.API.Mask == inBody && op.Spec.Parameter(spec.InQuery, inBody) == nil
	case inferred == "":
		op.refuse(op.Config.At("mask"), "remove it", "mask has no effect, because %s sends no update mask anyway", op.Spec)
	}
}

// shareMask gives the update's mask to a create that is the same call, as a singleton's is.
// Without one, the API may reset every field that the request leaves out.
func (l *loader) shareMask() {
	create, update := l.Create, l.Update
	if update == nil || update.API.Mask == "" || update.Spec.Call != create.Spec.Call || update.Spec.Method == http.MethodPut {
		return
	}
	mask := update.API.Mask
	isConfigured := create.Config.Query[mask] != "" || l.Config.Query[mask] != "" || create.Body.Has(mask)
	declared := create.Spec.Parameter(spec.InQuery, mask)
	isAttribute := declared != nil && declared.Required && !l.followsResourceNames() || update.API.MaskInBody && create.API.Wrap == ""
	if !isConfigured && !isAttribute {
		create.API.Mask, create.API.MaskInBody = mask, update.API.MaskInBody
	}
}

var styles = map[config.Style]api.Style{
	config.StylePatch: api.Patch, config.StylePut: api.Put, config.StyleMergePatch: api.MergePatch, config.StyleJSONPatch: api.JSONPatch,
}

// findStyle decides what an update's body holds.
func (op *Operation) findStyle(body *spec.Body) {
	if op.API.Style = protocol.Style(op.Spec, body); protocol.IsJSONPatch(op.Request) {
		op.API.Style = api.JSONPatch
	}
	if style, ok := styles[op.Config.Style]; ok {
		op.API.Style = style
		op.Explain("the update has the style "+string(op.Config.Style), model.Configured, "")
	} else if op.API.Style == api.Patch && op.Spec.Method == http.MethodPost && op.Request.HasProperties() {
		op.Explain("the update holds only the configured fields", "a POST is taken to keep what it is not sent", "update: {style: put}")
	}
}

// encodeAs says how to send the request. A delete goes without a body that cannot be sent.
func (l *loader) encodeAs(op *Operation, body *spec.Body) {
	mayUpload, schema := l.mayUpload(op), l.Reducer.Reduce(body.Schema)
	isUnusual := (body.Format == spec.Multipart || body.Format == spec.OtherFormat) && op.Config.Media == ""
	switch {
	case mayUpload && protocol.IsFile(body, schema):
		l.sendWhole(op, body)
		return
	case isUnusual && op.Spec.Method == http.MethodDelete:
		if op.Spec.RequestRequired {
			op.Note("a required request body", op.Spec.String()+" takes it only as "+body.MediaType, "media: application/json")
		}
		return
	case isUnusual && (body.Format == spec.OtherFormat || !mayUpload):
		l.fail(op.Config.Errorf("%s takes %s, and only JSON, forms and a write's files can be sent", op.Spec, body.MediaType).
			WithFix("set `media: application/json` if the API takes that too"))
		return
	}
	op.Request = protocol.Objects(schema)
	op.API.Media = cmp.Or(op.Config.Media, protocol.Media(body))
	op.API.RepeatKeys = body.Format == spec.Form && !protocol.UsesBrackets(body)
	if body.Format == spec.Form || body.Format == spec.Multipart {
		op.Form = body
	}
	if mayUpload && body.Format == spec.Multipart {
		l.addUploads(op, l.findParts(op, body))
	}
}
