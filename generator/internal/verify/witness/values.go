package witness

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Body returns an attribute's value as a request holds it.
func Body(a *model.Attribute, v value.Value) value.Value {
	switch {
	case v.IsNull():
		return v
	case a.Traits.Encoding != "":
		return encode(a, v)
	case a.Traits.JSON:
		parsed, _ := value.Parse([]byte(v.Text())) // Terraform refuses text that is not JSON.
		return parsed
	case a.Kind == model.Object:
		return objectBody(a, v)
	case a.Traits.Key != "":
		var items []value.Value
		for _, key := range v.Keys() {
			items = append(items, Body(a.Element, v.Field(key)).Set([]string{a.Traits.Key}, typed(a, value.String(key))))
		}
		return value.List(items...)
	case a.Element != nil:
		return v.Each(func(element value.Value) value.Value { return Body(a.Element, element) })
	}
	return typed(a, v)
}

func objectBody(object *model.Attribute, v value.Value) value.Value {
	body := value.Map(nil)
	for _, extra := range object.Extras {
		if extra.Const != "" {
			body = body.With(cmp.Or(value.JoinPath(extra.Wire), extra.Path), value.MustParse(extra.Const))
		}
	}
	// A flattened attribute comes last, since it wins over the same key in the map that holds it.
	for _, isFlattened := range []bool{false, true} {
		for _, a := range object.Attributes {
			if a.Traits.Flattened != isFlattened || !a.IsSent() {
				continue
			}
			switch field := Body(a, v.Field(a.Name)); {
			case field.IsNull():
			case a.WirePath() == nil:
				body = body.Merge(field)
			default:
				body = body.Set(a.WirePath(), field)
			}
		}
	}
	return body
}

// typed returns a string as the number or the boolean that it spells, where the API takes those.
func typed(a *model.Attribute, v value.Value) value.Value {
	parsed, _ := value.Parse([]byte(v.Text())) // It is null for any other text.
	isNumber := parsed.Kind() == value.KindNumber && (!a.Traits.IntegerOnly || !strings.ContainsAny(v.Text(), ".eE"))
	if a.Traits.AsNumber && isNumber || a.Traits.AsBool && parsed.Kind() == value.KindBool {
		return parsed
	}
	return v
}

// Shown returns what a reply holds for an attribute, in Terraform's shape. Where the reply has an
// object in place of a name or an id, like says which of the two was sent.
func Shown(a *model.Attribute, wire, like value.Value) value.Value {
	switch wire = decode(a, wire); {
	case wire.IsNull():
		return wire
	case a.Traits.JSON:
		return value.String(wire.String())
	case a.Kind == model.Object && wire.Kind() == value.KindMap:
		return shownObject(a, wire, like)
	case a.Traits.Key != "" && wire.Kind() == value.KindList:
		entries := map[string]value.Value{}
		for _, item := range wire.Items() {
			key := item.Field(a.Traits.Key).Text()
			entries[key] = Shown(a.Element, item, like.Field(key))
		}
		return value.Map(entries)
	case a.Element != nil:
		return wire.Each(func(element value.Value) value.Value { return Shown(a.Element, element, like.Item(0)) })
	case len(a.Traits.Ref) > 0 && wire.Kind() == value.KindMap:
		i := slices.IndexFunc(a.Traits.Ref, func(field string) bool { return wire.At(field).Text() == like.Text() })
		return Shown(&model.Attribute{Kind: a.Kind}, wire.At(a.Traits.Ref[max(i, 0)]), like)
	case a.Kind == model.String && wire.IsScalar():
		return value.String(wire.Text())
	case wire.Kind() == value.KindString:
		parsed, _ := value.Parse([]byte(wire.Text())) // Text that spells no number or boolean stays text.
		return parsed.Or(wire)
	}
	return wire
}

// IsRead reports whether replies have a place for an attribute. A parameter, or an attribute that only Terraform has, needs a read: path for that.
func IsRead(a *model.Attribute) bool { return !a.Traits.Local || a.Traits.Read != "" }

func shownObject(object *model.Attribute, wire, like value.Value) value.Value {
	fields := map[string]value.Value{}
	for _, a := range object.Attributes {
		if shown := ShownIn(object, a, wire, like.Field(a.Name)); !shown.IsNull() && IsRead(a) {
			fields[a.Name] = shown
		}
	}
	if object.Traits.Group && len(fields) == 0 {
		return value.Null
	}
	return value.Map(fields)
}

// ShownIn is Shown for one attribute of an object, given all that the reply holds for the object. It leaves out the fields that other attributes stand for.
func ShownIn(object, a *model.Attribute, wire, like value.Value) value.Value {
	held := wire.Get(a.ReadPath()...)
	if a.Traits.Wire == api.Rest || a.Kind == model.Map {
		held = keepFields(held, func(name string) bool {
			at := append(a.WirePath(), name)
			return like.Has(name) || !slices.ContainsFunc(object.Ungrouped(), func(other *model.Attribute) bool {
				path := other.WirePath()
				return !other.Traits.Local && len(path) >= len(at) && slices.Equal(path[:len(at)], at)
			})
		})
	}
	return Shown(a, held, like)
}

// wrapped returns the whole body of a request that holds an object's fields.
func wrapped(op api.Operation, object value.Value) value.Value {
	if op.Field != "" {
		object = object.Field(op.Field).Or(value.List())
	}
	if op.JSONAPI {
		object = keepFields(object, isBesideAttributes).With("attributes", keepFields(object, func(name string) bool { return !isBesideAttributes(name) }))
	}
	for _, step := range slices.Backward(value.SplitPath(op.Wrap)) {
		if step == "0" { // records.0 is the one element of a list.
			object = value.List(object)
		} else {
			object = value.Null.Set([]string{step}, object)
		}
	}
	return object
}

// Unwrapped returns the object that the body of an operation's reply holds.
func Unwrapped(op api.Operation, body value.Value) value.Value {
	return flattened(op, body.At(op.Unwrap))
}

// flattened moves the fields of a JSON:API object out of its attributes, to beside its id.
func flattened(op api.Operation, object value.Value) value.Value {
	if !op.JSONAPI || object.Kind() != value.KindMap {
		return object
	}
	return object.Field("attributes").Merge(keepFields(object, isBesideAttributes))
}

func isBesideAttributes(name string) bool { return name == "id" || name == "relationships" }

// keepFields returns an object with only some of its fields. Any other value stays as it is.
func keepFields(object value.Value, keep func(name string) bool) value.Value {
	if object.Kind() != value.KindMap {
		return object
	}
	fields := maps.Clone(object.Fields())
	maps.DeleteFunc(fields, func(name string, _ value.Value) bool { return !keep(name) })
	return value.Map(fields)
}
