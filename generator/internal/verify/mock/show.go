package mock

import (
	"cmp"
	"encoding/base64"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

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

// shownAt returns the value of an object's attribute, also if that is an output which only a reply has.
func (c *collection) shownAt(o *object, path string) value.Value {
	a, wire := c.attribute(path)
	if v := c.get(o, path); !v.IsNull() || len(wire) == 0 {
		return v
	}
	if a.Traits.Read != "" {
		wire = slices.Concat(wire[:len(wire)-len(a.WirePath())], value.SplitPath(a.Traits.Read))
	}
	schemas := c.readSchemas
	if len(c.API.Read.Match) > 0 {
		schemas = flat.Either(schemas...).Items()
	}
	return c.render(o, schemas).Get(wire...)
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
