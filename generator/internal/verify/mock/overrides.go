package mock

import (
	"maps"
	"strconv"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Where providergen.yaml goes against the spec, the mock takes the author's word.

// inSpec returns the wire path at which the spec has what the response holds at Unwrap,
// and whether the two differ.
func (r *route) inSpec() (path string, isMoved bool) {
	if path, isMoved = r.collection.SpecUnwraps[r.spec.String()]; isMoved {
		return path, true
	}
	return r.Unwrap, false
}

// unwrapped returns the schemas of what the response holds at Unwrap.
func (r *route) unwrapped() []*spec.Schema {
	path, _ := r.inSpec()
	return flat.At(r.spec.Result(), path)
}

// authoredBody returns what the author says of a body that the spec lacks: all of it if the operation
// has an unwrap, else a read's attributes that go against the spec, else nothing.
func (c call) authoredBody(body value.Value) value.Value {
	if _, isMoved := c.inSpec(); isMoved {
		return body
	}
	if c.role > readsPart {
		return value.Null
	}
	return withUnlisted(c.collection.Root, value.Null, body)
}

// withUnlisted returns a rendered value with the stored fields that responses hold against their schema.
func withUnlisted(a *model.Attribute, rendered, stored value.Value) value.Value {
	if a.Element != nil {
		return eachElement(rendered, func(step string, element value.Value) value.Value {
			return withUnlisted(a.Element, element, stored.Get(step))
		})
	}
	for _, child := range a.Ungrouped() {
		at := child.ReadPath()
		switch v := stored.Get(at...); {
		case at == nil || v.IsNull() || child.Traits.Returned == api.Never:
		case child.ContradictsSpec():
			rendered = put(rendered, at, v)
		case child.Traits.Read == "" && !rendered.Get(at...).IsNull():
			rendered = rendered.Set(at, withUnlisted(child, rendered.Get(at...), v))
		}
	}
	return rendered
}

// asSpecified returns a part of a request without the values that go against its schemas, so
// that the rest can be validated. A required one is replaced by a value that the spec allows.
func asSpecified(a *model.Attribute, schemas flat.View, sent value.Value) value.Value {
	if a.Element != nil {
		return eachElement(sent, func(step string, element value.Value) value.Value {
			return asSpecified(a.Element, flat.Either(schemas.Field(step)...), element)
		})
	}
	if sent.Kind() != value.KindMap {
		return sent
	}
	for _, child := range a.Ungrouped() {
		sent = asSpecifiedAt(child, child.WirePath(), schemas, sent)
	}
	return sent
}

// asSpecifiedAt is asSpecified for the attribute at a wire path in an object.
func asSpecifiedAt(a *model.Attribute, path []string, schemas flat.View, sent value.Value) value.Value {
	if len(path) == 0 || !sent.Has(path[0]) {
		return sent
	}
	name, fields := path[0], maps.Clone(sent.Fields())
	switch inner := flat.Either(schemas.Field(name)...); {
	case len(path) > 1:
		fields[name] = asSpecifiedAt(a, path[1:], inner, fields[name])
	case !a.ContradictsSpec():
		fields[name] = asSpecified(a, inner, fields[name])
	case schemas.Requires(name):
		fields[name] = sample.Maker{}.FromSchema(schemas.Property(name), name, 0)
	default:
		delete(fields, name)
	}
	return value.Map(fields)
}

// eachElement replaces the elements of a list or a map. change also gets the index or the key.
func eachElement(v value.Value, change func(step string, element value.Value) value.Value) value.Value {
	for i, item := range v.Items() {
		v = put(v, []string{strconv.Itoa(i)}, change(strconv.Itoa(i), item))
	}
	for key, field := range v.Fields() {
		v = v.Set([]string{key}, change(key, field))
	}
	return v
}
