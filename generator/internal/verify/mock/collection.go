package mock

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// collection holds the objects of one resource.
type collection struct {
	*model.Resource
	// inputs are the schemas of the bodies of its creates and updates.
	inputs flat.View
	// parameters are the schemas of its path parameters, by attribute path.
	parameters map[string]flat.View
	// readSchemas describe the object in the response to its read.
	readSchemas []*spec.Schema
	objects     []*object
	// files holds the bytes of each upload, by its hash.
	files map[string][]byte
	// lastWritten is what a job names as its result.
	lastWritten *object
}

// jsonAPIFields is where a JSON:API object keeps most of its fields.
const jsonAPIFields = "attributes"

type object struct {
	serial, revision int
	// stored is what requests have set, under the requests' names.
	stored value.Value
	// local holds the attributes that are in no body, such as a parent's id in the
	// URL.
	local map[string]value.Value
	// lastWait is the wait of the last write, if it polls the object itself.
	lastWait *api.Wait
	// shown holds this revision as each route has rendered it. Making up outputs is most of the mock's work.
	shown map[*route]value.Value
}

func newObject(serial int, stored value.Value) *object {
	return &object{serial: serial, stored: stored, local: map[string]value.Value{}, shown: map[*route]value.Value{}}
}

// revise begins a change.
func (o *object) revise() {
	o.revision++
	clear(o.shown)
}

// attribute returns the attribute at a Terraform path, and its wire path in requests.
func (c *collection) attribute(path string) (a *model.Attribute, wire []string) {
	a = c.Root
	for _, step := range value.SplitPath(path) {
		if a = sample.Child(a, step); a == nil {
			return &model.Attribute{Traits: api.Attribute{Local: true}}, nil
		}
		if a.Traits.Group || a.Traits.Flattened {
			wire = append(wire, a.WirePath()...)
		} else {
			wire = append(wire, cmp.Or(a.Traits.Wire, step))
		}
	}
	if c.API.Read.JSONAPI && len(wire) > 0 && wire[0] != "id" && wire[0] != "relationships" {
		wire = append([]string{jsonAPIFields}, wire...)
	}
	return a, wire
}

func (c *collection) get(o *object, path string) value.Value {
	_, wire := c.attribute(path)
	return o.local[path].Or(o.stored.Get(wire...))
}

func (c *collection) set(o *object, path string, v value.Value) {
	a, wire := c.attribute(path)
	if v = typed(a, v); a.Traits.Local {
		o.local[path] = v
	} else {
		o.stored = put(o.stored, wire, v)
	}
}

// typed returns the number that a text from a URL spells, if the attribute is a number.
func typed(a *model.Attribute, v value.Value) value.Value {
	if n, isNumber := value.Number(v.Text()); isNumber && (a.Kind == model.Int64 || a.Kind == model.Number) {
		return n
	}
	return v
}

// segment returns what stands for an attribute in the object's URL.
func (c *collection) segment(o *object, path string) string {
	text, read := c.get(o, path).Text(), c.API.Read.Path()
	if a, _ := c.attribute(path); a.Traits.ResourceName && slices.Contains(read.Names, path) {
		return api.LastSegment(read.Literals[slices.Index(read.Names, path)], text)
	}
	return text
}

// fill returns the object's URL or name, given its template.
func (c *collection) fill(template api.Template, o *object) string {
	return template.Fill(func(i int, path string) string {
		if template.Forms[i] != "" {
			return (&url.URL{Path: c.segment(o, path)}).EscapedPath()
		}
		return url.PathEscape(c.segment(o, path))
	})
}

// locators returns the fields, other than the identity, by which the URL of an update, a delete or a renaming action finds its object.
func (c call) locators() []string {
	if c.role != updates && c.role != deletes && len(c.newNames) == 0 {
		return nil
	}
	return slices.DeleteFunc(c.collection.API.Locators(c.Operation), func(path string) bool {
		a, _ := c.collection.attribute(path)
		return !a.Traits.Locates(c.Operation, path)
	})
}

// targets returns the objects that a write may be about. A field that the mock only makes up in replies tells none apart.
func (c call) targets() []*object {
	return slices.DeleteFunc(c.collection.find(c.bound), func(o *object) bool {
		return slices.ContainsFunc(c.locators(), func(path string) bool {
			held := c.collection.segment(o, path)
			return held != "" && c.bound[path].IsScalar() && held != c.bound[path].Text()
		})
	})
}

// find returns the objects whose identity agrees with a call.
func (c *collection) find(bound map[string]value.Value) []*object {
	return slices.DeleteFunc(slices.Clone(c.objects), func(o *object) bool {
		return slices.ContainsFunc(c.API.Identity, func(path string) bool {
			sent, ok := bound[path]
			return ok && sent.IsScalar() && sent.Text() != c.segment(o, path)
		})
	})
}

// create stores an object, and makes up the part of its identity that was not sent.
func (c *collection) create(call call, serial int) *object {
	o := newObject(serial, call.attributes())
	for path, v := range call.bound {
		c.set(o, path, v)
	}
	identity := map[string]value.Value{}
	for _, path := range c.API.Identity {
		identity[path] = c.get(o, path).Or(c.newID(path, serial))
		c.set(o, path, identity[path])
	}
	for path := range identity {
		identity[path] = value.String(c.segment(o, path))
	}
	for _, a := range c.Root.Attributes {
		if a.Traits.ResourceName && !a.Traits.Local {
			c.set(o, a.Name, value.String(c.fill(c.API.Read.ResourceName(), o)))
		}
	}
	c.fillArguments(o)
	for _, old := range c.find(identity) {
		c.remove(old)
	}
	c.objects = append(c.objects, o)
	return o
}

// fillArguments makes up the server's values that the resource's update or delete needs, such as the hash of a file.
// A reply would lack one that some request takes too, since the mock makes up only outputs.
func (c *collection) fillArguments(o *object) {
	for _, op := range []api.Operation{c.API.Update, c.API.Delete} {
		for _, path := range append(api.Placeholders(op.Call), op.BodyArguments()...) {
			a := c.Root.Child(path)
			isTheServers := a != nil && !a.IsDerived() && (a.Mode == model.Computed || a.Mode == model.OptionalComputed && a.Traits.Resend)
			if isTheServers && (a.Kind == model.String || a.Kind == model.Int64) && (!a.Traits.Local || a.Traits.Read != "") && c.shownAt(o, path).Text() == "" {
				o.stored = put(o.stored, a.ReadPath(), c.newID(path, o.serial))
			}
		}
	}
}

// newID makes up a value that the read's path parameter accepts.
func (c *collection) newID(path string, serial int) value.Value {
	a, _ := c.attribute(path)
	parameter := c.parameters[path]
	if a.Kind != model.String || a.Traits.AsNumber || parameter.Is(spec.Integer) && !parameter.Is(spec.String) {
		return value.Int(int64(serial))
	}
	schemas := append([]*spec.Schema{{Types: []spec.Type{spec.String}, Format: a.Format}}, parameter...)
	name := "mock" + strconv.Itoa(serial)
	return sample.Maker{Unique: name}.FromSchema(schemas, "id", 0).Or(value.String(name))
}

func (c *collection) remove(o *object) {
	c.objects = slices.DeleteFunc(c.objects, func(other *object) bool { return other == o })
}

// update changes an object, which keeps its identity unless the body has another.
func (c *collection) update(o *object, call call) {
	before := *o
	o.revise()
	if call.role == updatesAttribute {
		call.body = value.Null // Its fields need not be the object's, so only what its placeholders stand for is stored.
	}
	switch call.Style {
	case api.JSONPatch:
		o.stored = jsonPatch(value.Null.With(call.Wrap, o.stored), call.body).At(call.Wrap)
	case api.MergePatch:
		o.stored = o.stored.Merge(call.attributes())
	case api.Put:
		// By narrowing when a field is sent, the author says that the API keeps it otherwise.
		for _, name := range call.inputs().Names() {
			if a := c.Root.UngroupedField(name); a == nil || a.Traits.Send == api.AsNeeded {
				o.stored = o.stored.Set([]string{name}, value.Null)
			}
		}
		for _, a := range c.Root.Ungrouped() {
			if a.ContradictsSpec() && a.IsSent() && !a.Traits.Flattened && a.Traits.Send == api.AsNeeded && a.Traits.UpdatedBy == "" && a.Traits.OnChange == api.Update {
				o.stored = o.stored.Set([]string{a.WireName()}, value.Null)
			}
		}
		fallthrough
	default:
		sent := call.attributes()
		if call.JSONAPI {
			sent = sent.With(jsonAPIFields, withFields(o.stored.Field(jsonAPIFields), sent.Field(jsonAPIFields)))
		}
		o.stored = withFields(o.stored, withUntaken(sent, before.stored, call.inputs()))
	}
	for path, v := range call.bound {
		if !slices.Contains(c.API.Identity, path) && !slices.Contains(call.locators(), path) {
			c.set(o, path, v)
		}
	}
	for path, v := range call.newNames {
		c.set(o, path, v)
	}
	for _, path := range c.API.Identity {
		c.set(o, path, c.get(o, path).Or(c.get(&before, path)))
	}
}

// attributes returns the part of the body that describes the object.
func (c call) attributes() value.Value {
	if c.Field != "" {
		return value.Map(map[string]value.Value{c.Field: c.body.At(c.Wrap)})
	}
	return c.body.At(c.Wrap).Or(value.Map(nil))
}

// inputs returns the schemas of that part.
func (r *route) inputs() flat.View {
	if len(r.spec.Request) == 0 {
		return nil
	}
	return flat.Either(flat.At(r.spec.Request[0].Schema, r.Wrap)...)
}

// render returns an object as the schemas describe it.
func (c *collection) render(o *object, schemas []*spec.Schema) value.Value {
	stored := o.stored
	for path, v := range o.local {
		// A name or a member's id comes in a URL, and replies show it.
		if a, wire := c.attribute(path); a.Traits.Read != "" || slices.Contains(c.API.Identity, path) && len(wire) == 1 && stored.Get(wire...).IsNull() && flat.Either(schemas...).Property(wire[0]) != nil {
			stored = stored.Set(wire, v)
		}
	}
	stored = withReadPaths(c.Root, stored)
	rendered := withUnlisted(c.Root, renderer{inputs: c.inputs, serial: o.serial, revision: o.revision}.render(schemas, stored), stored)
	rendered = withEncodedOutputs(c.Root, rendered, stored)
	if ready := cmp.Or(c.API.Create.Ready, c.API.Update.Ready); ready != nil {
		status := flat.Either(schemas...)
		for _, step := range value.SplitPath(ready.Status) {
			status = flat.Either(status.Field(step)...)
		}
		rendered = markReady(rendered, ready, status.Enum())
	}
	return rendered
}

// withEncodedOutputs writes in base64 the made-up values that the provider decodes.
func withEncodedOutputs(a *model.Attribute, rendered, stored value.Value) value.Value {
	switch {
	case a.Traits.Encoding == api.Base64 && stored.IsNull() && a.Traits.Default == "":
		return value.String(base64.StdEncoding.EncodeToString([]byte(rendered.Text())))
	case a.Element != nil:
		return eachElement(rendered, func(step string, element value.Value) value.Value {
			return withEncodedOutputs(a.Element, element, stored.Get(step))
		})
	}
	for _, child := range a.Ungrouped() {
		if at := child.ReadPath(); at != nil && !slices.Contains(at, value.Any) && !rendered.Get(at...).IsNull() && isEncoded(child) {
			rendered = put(rendered, at, withEncodedOutputs(child, rendered.Get(at...), stored.Get(at...)))
		}
	}
	return rendered
}

// isEncoded reports whether an attribute, or any inside it, is in base64.
func isEncoded(a *model.Attribute) bool {
	return a.Traits.Encoding == api.Base64 || a.Element != nil && isEncoded(a.Element) || slices.ContainsFunc(a.Attributes, isEncoded)
}

// withReadPaths copies each input that has a read: path to that path, where
// responses hold it.
func withReadPaths(a *model.Attribute, stored value.Value) value.Value {
	if a.Kind == model.List && a.Element.Kind == model.Object {
		var items []value.Value
		for _, item := range stored.Items() {
			items = append(items, withReadPaths(a.Element, item))
		}
		return value.List(items...)
	}
	for _, child := range a.Ungrouped() {
		wire := child.WirePath()
		if wire == nil {
			continue
		}
		if v := stored.Get(wire...); !v.IsNull() && child.Mode != model.Computed {
			if moved := withReadPaths(child, asReferred(child, v)); !moved.Equal(v) {
				stored = stored.Set(wire, moved)
			}
		}
		if v := stored.Get(wire...); !v.IsNull() && child.Traits.Read != "" {
			stored = put(stored, value.SplitPath(child.Traits.Read), v)
		}
	}
	return stored
}

// asReferred puts a reference into the field by which the provider finds it in a
// response, where that is none of the fields that the renderer would choose.
func asReferred(a *model.Attribute, stored value.Value) value.Value {
	switch ref := a.Traits.Ref; {
	case a.Kind == model.List && stored.Kind() == value.KindList:
		return stored.Each(func(item value.Value) value.Value { return asReferred(a.Element, item) })
	case len(ref) > 0 && stored.IsScalar() && stored.Text() != "" && !convention.MockReferences.Has(ref[0]):
		return value.Null.Set(ref[:1], stored)
	}
	return stored
}
