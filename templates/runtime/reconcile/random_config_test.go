package reconcile

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var (
	// The texts differ in more than case, so that a respelled set has no duplicates.
	someText = rapid.SampledFrom([]string{"", "red", "Green", "BLUE", "dark red"})
	someKey  = rapid.SampledFrom([]string{"k", "K.1", "k/2", "*"})
	someJSON = rapid.SampledFrom([]string{`{}`, `{"a":1}`, `{ "a": 1 }`, `{"a":[],"b":{"c":"Text"}}`, `{"a":[{"n":2},{"n":1}],"b":false}`, `["x","B"]`, `null`, `0`, `[{"n":1,"m":null},{"n":1}]`})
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
		return drawObject(t, node, like)
	case shape.Map:
		entries := map[string]value.Value{}
		for _, key := range rapid.SliceOfN(someKey, 0, 3).Draw(t, "keys") {
			entries[key] = drawConfig(t, node.Element, like.Field(key))
		}
		return value.Map(entries)
	}
	return drawItems(t, node, like)
}

func drawObject(t *rapid.T, node *shape.Node, like value.Value) value.Value {
	fields := map[string]value.Value{}
	for _, child := range node.Children {
		fields[child.Name] = drawConfig(t, child, like.Field(child.Name))
	}
	if len(node.Variants) == 0 {
		return value.Map(fields)
	}
	variant := rapid.SampledFrom(node.Variants).Draw(t, "variant")
	for name := range fields {
		switch {
		case variant.When[name] != nil:
			fields[name] = value.String(variant.Name)
		case slices.Contains(variant.Required, name):
			fields[name] = value.String("chosen")
		case node.Role(&variant, name) == api.OtherVariant:
			fields[name] = value.Null
		}
	}
	return value.Map(fields)
}

func drawItems(t *rapid.T, node *shape.Node, like value.Value) value.Value {
	var items []value.Value
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, 3), 0, 3).Draw(t, "items") {
		item := drawConfig(t, node.Element, like.Item(i))
		repeats := func(other value.Value) bool {
			if len(node.Match) > 0 {
				key := item.Field(node.Match[0])
				return !key.IsNull() && key.Equal(other.Field(node.Match[0]))
			}
			// No reply can tell two elements apart that differ only in an empty collection and null, if the server reorders them.
			isAmbiguous := !item.Equal(other) && withoutEmpties(node.Element, item).Equal(withoutEmpties(node.Element, other))
			return isAmbiguous || node.Kind == shape.Set && item.Equal(other)
		}
		if !slices.ContainsFunc(items, repeats) {
			items = append(items, item)
		}
	}
	if node.Kind == shape.Set {
		slices.SortFunc(items, func(a, b value.Value) int { return strings.Compare(a.Text(), b.Text()) })
	}
	return value.List(items...)
}

// withoutEmpties turns into null each collection that is empty, and each object that holds only those. A map keeps its keys.
func withoutEmpties(node *shape.Node, v value.Value) value.Value {
	switch {
	case v.IsScalar():
		return v
	case v.Len() == 0:
		return value.Null
	case node.Kind != shape.Object:
		return v.Each(func(element value.Value) value.Value { return withoutEmpties(node.Element, element) })
	}
	set := value.Null
	for _, child := range node.Children {
		if field := withoutEmpties(child, v.Field(child.Name)); !field.IsNull() {
			set = set.With(child.Name, field)
		}
	}
	return set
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

// tamper changes one configured value of a stored wire value, and reports whether there was one.
func tamper(t *rapid.T, node *shape.Node, config, wire value.Value) (value.Value, bool) {
	switch {
	case config.IsNull() || !node.IsReturned():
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
