package infer

import (
	"cmp"
	"net/http"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// call is one operation of a block, on its way from the spec to the runtime.
type call struct {
	cfg  *config.Operation
	spec *spec.Operation
	out  api.Operation
	// request and response are the whole bodies, and input and object what
	// their envelopes hold. Each is nil when there is none.
	request, response *normal.Schema
	input, object     *normal.Schema
	// isList means that the response holds an array of objects.
	isList bool
	// body is what out.Body will be.
	body value.Value
	// polls is the operation that out.Wait calls, or nil.
	polls *spec.Operation
}

// operation returns the finished operation. A nil call gives the zero one.
func (c *call) operation() api.Operation {
	if c == nil {
		return api.Operation{}
	}
	if !c.body.IsNull() {
		c.out.Body = c.body.String()
	}
	return c.out
}

// load looks an operation up. It returns nil for a nil cfg, and after an error.
func (b *block) load(cfg *config.Operation) *call { return b.loadAs(cfg, false) }

func (b *block) loadAs(cfg *config.Operation, isUpdate bool) *call {
	if cfg == nil {
		return nil
	}
	op, err := b.doc.Operation(string(cfg.Call))
	if err != nil {
		b.fail(fault.Place(err, cmp.Or(cfg.At("call").Position, b.cfg.Position)))
		return nil
	}
	c := &call{cfg: cfg, spec: op, response: b.reducer.Reduce(op.Result())}
	c.out = api.Operation{Media: cfg.Media, Gone: cfg.Gone, Retry: cfg.Retry, Match: cfg.Match}
	if op.Method != http.MethodGet {
		c.out.IdempotencyKey = cmp.Or(cfg.IdempotencyKey, protocol.IdempotencyKey(op))
	}
	if cfg.Body != nil {
		c.body = *cfg.Body
	}
	body := protocol.Body(op, cfg.Media, isUpdate)
	if body != nil && op.Method != http.MethodGet {
		b.encodeAs(c, body)
	}
	if isUpdate {
		c.out.Style, c.out.Mask = protocol.Style(op, body), cmp.Or(cfg.Mask, protocol.Mask(op))
		if protocol.IsJSONPatch(c.request) {
			c.out.Style = api.JSONPatch
		}
		if style, ok := styles[cfg.Style]; ok {
			c.out.Style = style
		}
	}
	b.calls = append(b.calls, c)
	return c
}

var styles = map[config.Style]api.Style{
	config.StylePatch: api.Patch, config.StylePut: api.Put, config.StyleMergePatch: api.MergePatch, config.StyleJSONPatch: api.JSONPatch,
}

func (b *block) encodeAs(c *call, body *spec.Body) {
	if (body.Format == spec.Multipart || body.Format == spec.OtherFormat) && c.cfg.Media == "" {
		if c.spec.Method != http.MethodDelete {
			b.fail(c.cfg.Errorf("%s takes %s, and only JSON and URL-encoded forms can be sent", c.spec, body.MediaType).
				WithFix("set `media: application/json` if the API takes that too"))
		}
		return
	}
	c.request = protocol.Objects(b.reducer.Reduce(body.Schema))
	c.out.Media = cmp.Or(c.cfg.Media, protocol.Media(body))
	c.out.RepeatKeys = body.Format == spec.Form && !body.DeepObject
}
