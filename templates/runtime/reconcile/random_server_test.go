package reconcile

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// server stores one object, with the habits of real APIs.
type server struct {
	shape.Resource
	object value.Value
	serial int64

	lowers, dropsEmpty, sorts, addsKey, addsItem, fills bool
}

func drawServer(t *rapid.T, r shape.Resource) *server {
	return &server{
		Resource: r, lowers: oneIn(t, 2), dropsEmpty: oneIn(t, 2), sorts: oneIn(t, 2),
		addsKey: oneIn(t, 2), addsItem: oneIn(t, 2), fills: oneIn(t, 2),
	}
}

func (s *server) write(body value.Value) {
	switch {
	case s.object.IsNull():
	case s.API.Update.Style == api.MergePatch:
		body = s.object.Merge(body)
	case s.API.Update.Style == api.Patch:
		patched := s.object
		for name, field := range body.Fields() {
			patched = patched.Set([]string{name}, field)
		}
		body = patched
	}
	s.object = s.store(s.Shape, compact(body))
}

func (s *server) next() value.Value {
	s.serial++
	return value.String(fmt.Sprintf("made%d", s.serial))
}

func (s *server) store(node *shape.Node, v value.Value) value.Value {
	switch {
	case v.IsNull() || node.JSON:
		return v
	case node.Kind == shape.Object:
		return s.storeObject(node, v)
	case node.Kind == shape.String && s.lowers:
		return value.String(strings.ToLower(v.Text()))
	case v.Kind() == value.KindMap:
		entries := map[string]value.Value{}
		for _, key := range v.Keys() {
			entries[key] = s.store(node.Element, v.Field(key))
		}
		if s.addsKey && !node.IsNested() {
			entries["system"] = value.String("ours")
		}
		return value.Map(entries)
	case v.Kind() != value.KindList:
		return v
	}
	var items []value.Value
	for _, item := range v.Items() {
		items = append(items, s.store(node.Element, item))
	}
	if implied := value.String("implied"); s.addsItem && !node.IsNested() && !slices.ContainsFunc(items, implied.Equal) {
		items = append(items, implied)
	}
	if s.sorts {
		slices.SortStableFunc(items, func(a, b value.Value) int { return strings.Compare(a.String(), b.String()) })
	}
	return value.List(items...)
}

func (s *server) storeObject(node *shape.Node, v value.Value) value.Value {
	variant := storedVariant(node, v)
	for _, child := range node.Children {
		field := v.Field(child.Wire)
		switch {
		case node.Role(variant, child.Name) == api.OtherVariant:
		case child.IsOutput() && (field.IsNull() || !child.Stable):
			field = s.next()
		case field.IsNull() && child.Default != "" && !child.SendDefault:
			field = value.MustParse(child.Default)
		case field.IsNull() && s.fills && child.Computed && child.Kind == shape.String && !child.JSON:
			field = s.next()
		default:
			field = s.store(child, field)
		}
		v = v.Set([]string{child.Wire}, field)
	}
	return v
}

func storedVariant(node *shape.Node, wire value.Value) *api.Variant {
	for i, variant := range node.Variants {
		if !wire.Field(node.Child(variant.Required[0]).Wire).IsNull() {
			return &node.Variants[i]
		}
	}
	return nil
}

// read shows the object.
func (s *server) read() value.Value {
	return compact(s.show(s.Shape, s.object))
}

func (s *server) show(node *shape.Node, v value.Value) value.Value {
	switch {
	case !node.IsNested() || v.IsNull():
		return v
	case node.Kind == shape.Object:
		for _, child := range node.Children {
			field := s.show(child, v.Field(child.Wire))
			if s.dropsEmpty && compact(field).IsEmpty() || !child.IsReturned() {
				field = value.Null
			}
			v = v.Set([]string{child.Wire}, field)
		}
		return v
	case v.Kind() == value.KindMap:
		for _, key := range v.Keys() {
			v = v.Set([]string{key}, s.show(node.Element, v.Field(key)))
		}
		return v
	}
	var items []value.Value
	for _, item := range v.Items() {
		items = append(items, s.show(node.Element, item))
	}
	return value.List(items...)
}
