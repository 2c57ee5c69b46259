package infer

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// findInput finds the attributes in the request. read is the response that shows the object.
func (b *block) findInput(c *call, read *normal.Schema) {
	if c == nil || c.request == nil {
		return
	}
	if c.out.Style == api.JSONPatch {
		c.input = &normal.Schema{}
		return
	}
	c.out.Wrap = cmp.Or(c.cfg.Wrap, protocol.Wrap(c.request, read, b.cfg.Name))
	if c.cfg.Wrap == "" && c != b.create && b.create.input.Property(c.out.Wrap).HasProperties() && b.create.out.Wrap == "" {
		c.out.Wrap = "" // create takes more beside it, which makes it an attribute
	}
	if c.cfg.Wrap == "" && protocol.Objects(c.request.Items()).HasProperties() {
		c.out.Wrap = "0" // a bulk request of one
	}
	c.out.Wrap = trimTop(c.out.Wrap)
	c.input = protocol.Objects(c.request.At(c.out.Wrap))
	switch {
	case c.input == nil:
		b.fail(c.cfg.At("wrap").Errorf("the request of %s has no %q", c.spec, c.out.Wrap).Suggest(c.out.Wrap, c.request.Names()))
	case protocol.IsJSONAPI(c.input) && c.out.Wrap != "":
		b.sendAsJSONAPI(c)
	case c.input.Kind != normal.Object && !c.input.IsFreeForm() && c.input.Kind != normal.Map:
		b.fail(c.cfg.Errorf("the request of %s is not an object", c.spec).WithFix("use an operation that takes the object's fields"))
	default:
		c.out.Closed = c.input.Closed && c.out.Style == api.Put
	}
}

func (b *block) sendAsJSONAPI(c *call) {
	fixed := value.Map(nil)
	if c.input.Property("type") != nil {
		fixed = fixed.With("type", protocol.TypeOf(c.input, collectionOf(c.spec.Path)))
	}
	isCreate := c == b.create
	if !isCreate && c.input.Property("id") != nil {
		fixed = fixed.With("id", value.String(placeholder("id")))
	}
	c.body = value.Null.With(c.out.Wrap, fixed).Merge(c.body.Or(value.Map(nil)))
	c.out.JSONAPI, c.input = true, protocol.Flatten(c.input, isCreate && c.input.Requires("id"))
	c.out.Closed = c.input.Closed && c.out.Style == api.Put
}

// findObject finds the object in the response. like is another schema of it, or nil.
func (b *block) findObject(c *call, like *normal.Schema) {
	if c == nil {
		return
	}
	if c.cfg.Match != nil {
		b.findItems(c)
		return
	}
	if c.out.Unwrap = trimTop(c.cfg.Unwrap); c.response == nil {
		return
	}
	if c.cfg.Unwrap == "" {
		c.out.Unwrap = protocol.Unwrap(c.response, like)
	}
	c.object = protocol.Objects(b.unwrapped(c))
	if c.spec.Method != http.MethodGet && protocol.Likeness(c.object, like) <= 1 {
		c.takeFirst(like)
	}
	c.flatten()
}

// takeFirst finds the object where a write answers with a list of one.
func (c *call) takeFirst(like *normal.Schema) {
	at, ok := protocol.Items(c.object, collectionOf(c.spec.Path))
	element := protocol.Objects(protocol.Array(c.object.At(at)).Items())
	if ok && (at == "" || protocol.Likeness(element, like) > 1 && like.At(at) == nil) {
		c.out.Unwrap = value.JoinPath(slices.Concat(value.SplitPath(c.out.Unwrap), value.SplitPath(at), []string{"0"})...)
		c.object = element
	}
}

// findItems finds the array of objects in the response, and how it continues.
func (b *block) findItems(c *call) {
	if c == nil {
		return
	}
	c.isList, c.out.Unwrap = true, trimTop(c.cfg.Unwrap)
	if c.cfg.Unwrap == "" {
		c.out.Unwrap, _ = protocol.Items(c.response, collectionOf(c.spec.Path))
	}
	array := protocol.Array(b.unwrapped(c))
	if c.object = protocol.Objects(array.Items()); c.object == nil && c.cfg.Unwrap != "" && array.IsFreeForm() {
		c.object = array
	}
	if c.object == nil || !c.object.HasProperties() && !c.object.IsFreeForm() {
		b.fail(c.cfg.Errorf("the response of %s holds no single array of objects", c.spec).WithFix("say where the array is with `unwrap: PATH`"))
		return
	}
	c.out.Paging = b.paging(c)
	c.flatten()
}

func (b *block) unwrapped(c *call) *normal.Schema {
	if c.response == nil {
		return nil
	}
	b.fail(c.response.Err)
	inner := c.response
	for _, step := range value.SplitPath(c.out.Unwrap) {
		outer := protocol.Objects(inner)
		if inner = outer.At(value.JoinPath(step)); inner == nil {
			b.fail(c.cfg.At("unwrap").Errorf("the response of %s has no %q", c.spec, c.out.Unwrap).
				WithFix("give a path of wire names, or . for the top").Suggest(step, outer.Names()))
			break
		}
	}
	return inner
}

// needProperties fails unless the object that c returns is described.
func (b *block) needProperties(c *call, object *normal.Schema) {
	if object != nil {
		b.fail(object.Err)
	}
	if !object.HasProperties() {
		b.fail(c.cfg.Errorf("the response of %s is not an object with properties", c.spec).
			WithFix("say where the object is with `unwrap`, use `list` for an array, or describe the response in an overlay"))
	}
}

func (c *call) flatten() {
	if protocol.IsJSONAPI(c.object) && c.out.Unwrap != "" && (c.input == nil || c.out.JSONAPI) {
		c.out.JSONAPI, c.object = true, protocol.Flatten(c.object, true)
	}
}

// trimTop turns the configuration's "." into the runtime's "".
func trimTop(path string) string { return value.JoinPath(value.SplitPath(path)...) }
