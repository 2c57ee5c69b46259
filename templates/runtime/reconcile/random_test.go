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

// schemaMaker draws a schema and its table.
type schemaMaker struct {
	t     *rapid.T
	table []api.Attribute
}

func drawResource(t *rapid.T) Resource {
	maker := &schemaMaker{t: t}
	root := maker.object(nil, 2)
	style := rapid.SampledFrom([]api.Style{api.Patch, api.Put, api.MergePatch}).Draw(t, "style")
	return Resource{
		Shape: shape.Build(root, maker.table),
		API:   api.Resource{Update: api.Operation{Call: "update", Style: style}, IgnoreUnset: oneIn(t, 4)},
	}
}

func oneIn(t *rapid.T, n int) bool { return rapid.IntRange(1, n).Draw(t, "chance") == n }

func (m *schemaMaker) object(path []string, depth int) *shape.Node {
	object := &shape.Node{Kind: shape.Object}
	add := func(name string, node *shape.Node, traits api.Attribute) {
		node.Name, traits.Path, traits.Wire = name, value.JoinPath(append(slices.Clip(path), name)...), strings.ToUpper(name)
		object.Children, m.table = append(object.Children, node), append(m.table, traits)
	}
	for i := range rapid.IntRange(1, 4).Draw(m.t, "attributes") {
		name := fmt.Sprintf("a%d", i)
		node, traits := m.input(append(slices.Clip(path), name), depth)
		add(name, node, traits)
	}
	if oneIn(m.t, 2) {
		add("id", &shape.Node{Computed: true}, api.Attribute{Stable: true, Resend: true})
		add("revision", &shape.Node{Computed: true}, api.Attribute{})
	}
	return object
}

func (m *schemaMaker) input(path []string, depth int) (node *shape.Node, traits api.Attribute) {
	kinds := []shape.Kind{shape.String, shape.Int64, shape.Bool, shape.Any, shape.List, shape.Map, shape.Set, shape.Object}
	if depth == 0 {
		kinds = kinds[:len(kinds)-1]
	}
	switch node = (&shape.Node{Kind: rapid.SampledFrom(kinds).Draw(m.t, "kind")}); {
	case node.Kind == shape.Any:
		node.Kind, traits.JSON = shape.String, true
	case node.Kind == shape.Object:
		node = m.object(path, depth-1)
	case node.IsCollection() && node.Kind != shape.Set && depth > 0 && oneIn(m.t, 2):
		node.Element = m.object(append(slices.Clip(path), value.Any), depth-1)
		if node.Kind == shape.Map && oneIn(m.t, 2) {
			traits.Key = "KEY"
		}
	case node.IsCollection():
		node.Element = &shape.Node{}
	}
	mode := rapid.IntRange(0, 3).Draw(m.t, "mode")
	node.Optional, node.Computed = mode > 0, mode > 1
	// Inference makes only text and collections plain optional, which can always be cleared.
	node.Computed = node.Computed || node.Optional && (node.Kind == shape.Int64 || node.Kind == shape.Bool || node.Kind == shape.Object)
	traits.Nullable = oneIn(m.t, 4)
	if node.Computed && node.Kind == shape.Int64 && oneIn(m.t, 2) {
		traits.Default = "7"
	}
	return node, traits
}

var (
	// The texts differ in more than case, so that a respelled set has no duplicates.
	someText = rapid.SampledFrom([]string{"", "red", "Green", "BLUE", "dark red"})
	someKey  = rapid.SampledFrom([]string{"k", "K.1", "k/2", "*"})
	someJSON = rapid.SampledFrom([]string{`{}`, `{"a":1}`, `{ "a": 1 }`, `{"a":[],"b":{"c":"Text"}}`, `{"a":[{"n":2},{"n":1}],"b":false}`, `["x","B"]`})
)

// drawConfig draws a value that is like an earlier one, as the edits of users are.
func drawConfig(t *rapid.T, node *shape.Node, like value.Value) value.Value {
	switch {
	case node.IsOutput():
		return value.Null
	case !like.IsNull() && !oneIn(t, 3) && !node.IsNested():
		return like
	case node.Optional && oneIn(t, 3):
		return value.Null
	case node.JSON:
		return value.String(someJSON.Draw(t, "json"))
	}
	switch node.Kind {
	case shape.Int64:
		return value.Int(rapid.Int64Range(0, 2).Draw(t, "number"))
	case shape.Bool:
		return value.Bool(rapid.Bool().Draw(t, "bool"))
	case shape.String:
		return value.String(someText.Draw(t, "text"))
	case shape.Object:
		fields := map[string]value.Value{}
		for _, child := range node.Children {
			fields[child.Name] = drawConfig(t, child, like.Field(child.Name))
		}
		return value.Map(fields)
	case shape.Map:
		entries := map[string]value.Value{}
		for _, key := range rapid.SliceOfN(someKey, 0, 3).Draw(t, "keys") {
			entries[key] = drawConfig(t, node.Element, like.Field(key))
		}
		return value.Map(entries)
	}
	var items []value.Value
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, 3), 0, 3).Draw(t, "items") {
		if item := drawConfig(t, node.Element, like.Item(i)); node.Kind != shape.Set || !slices.ContainsFunc(items, item.Equal) {
			items = append(items, item)
		}
	}
	if node.Kind == shape.Set {
		slices.SortFunc(items, func(a, b value.Value) int { return strings.Compare(a.Text(), b.Text()) })
	}
	return value.List(items...)
}

// obscure makes some of a configuration unknown.
func obscure(t *rapid.T, config value.Value) value.Value {
	fields := map[string]value.Value{}
	for _, name := range config.Keys() {
		fields[name] = rewrite(config.Field(name), func(v value.Value) value.Value {
			if !v.IsNull() && oneIn(t, 8) {
				return value.Unknown
			}
			return v
		})
	}
	return value.Map(fields)
}

// server stores one object, with the habits of real APIs.
type server struct {
	Resource
	object value.Value
	serial int64

	lowers, dropsEmpty, sorts, addsKey, addsItem, fills bool
}

func drawServer(t *rapid.T, r Resource) *server {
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
	for _, child := range node.Children {
		field := v.Field(child.Wire)
		switch {
		case child.IsOutput() && (field.IsNull() || !child.Stable):
			field = s.next()
		case field.IsNull() && child.Default != "":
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

// read shows the object.
func (s *server) read() value.Value {
	return compact(s.show(s.Shape, s.object))
}

func (s *server) show(node *shape.Node, v value.Value) value.Value {
	switch {
	case !s.dropsEmpty || !node.IsNested() || v.IsNull():
		return v
	case node.Kind == shape.Object:
		for _, child := range node.Children {
			field := s.show(child, v.Field(child.Wire))
			if compact(field).IsEmpty() {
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

// tamper changes one configured value of a stored wire value, and reports whether there was one.
func tamper(t *rapid.T, node *shape.Node, config, wire value.Value) (value.Value, bool) {
	switch {
	case config.IsNull():
		return wire, false
	case node.JSON:
		return value.String("tampered"), true
	case node.Kind == shape.String:
		return value.String(rapid.SampledFrom([]string{"tampered", wire.Text() + "!"}).Draw(t, "text")), true
	case node.Kind == shape.Int64:
		return value.Int(99), true
	case node.Kind == shape.Bool:
		return value.Bool(config.Text() == "false"), true
	case node.Kind == shape.Object:
		child := rapid.SampledFrom(node.Children).Draw(t, "attribute")
		field, ok := tamper(t, child, config.Field(child.Name), wire.Field(child.Wire))
		return wire.Set([]string{child.Wire}, field), ok
	case config.Len() == 0:
		return wire, false
	case node.Kind == shape.Map:
		key := rapid.SampledFrom(config.Keys()).Draw(t, "key")
		entries := node.Entries(wire)
		entry, ok := tamper(t, node.Element, config.Field(key), entries[key])
		return node.JoinEntries(value.Map(entries).Set([]string{key}, entry).Fields(), wire), ok
	case node.IsNested() && config.Len() == 1:
		item, ok := tamper(t, node.Element, config.Item(0), wire.Item(0))
		return value.List(item), ok
	}
	items := slices.Clone(wire.Items())
	first := slices.IndexFunc(items, func(item value.Value) bool { return item.Text() != "implied" })
	return value.List(slices.Delete(items, first, first+1)...), true
}
