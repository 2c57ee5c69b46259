package mock

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// write gives a request to the first route that has its object, or that creates
// one.
func (s *Server) write(calls []call) reply {
	for _, c := range calls {
		if c.role == reportsProgress {
			return c.progress()
		}
		if c.role == accompanies {
			return c.writeReply(newObject(0, value.Map(nil)))
		}
		if c.role == creates {
			s.serial += serialStep
			return c.writeReply(c.collection.create(c, s.serial))
		}
		for _, o := range c.targets() {
			switch c.role {
			case deletes:
				c.collection.remove(o)
			case addsElement, removesElement:
				c.changeElement(o)
			default:
				c.collection.update(o, c)
			}
			return c.writeReply(o)
		}
	}
	return calls[0].notFound()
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
		o.stored = withFields(o.stored, withUnsendable(sent, before.stored, call.inputs()))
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

// writeReply answers a write.
func (c call) writeReply(o *object) reply {
	body := c.withObject(o)
	for _, path := range c.collection.API.Identity {
		if a, _ := c.collection.attribute(path); c.role == creates && a.Traits.FromCreate != "" {
			body = put(body, value.SplitPath(a.Traits.FromCreate), c.collection.get(o, path))
		}
	}
	answer := c.success(body)
	if c.role == creates && (answer.status == http.StatusCreated || answer.status == http.StatusAccepted || slices.Contains(c.response().Headers, "Location")) {
		answer.location = "/" + c.collection.fill(c.collection.API.Read.Path(), o)
	}
	return c.withJob(answer, o)
}
