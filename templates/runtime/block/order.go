package block

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// isSet reports whether a node is a set block that may have several elements.
func isSet(node *shape.Node) bool { return node.Block == api.SetBlock && !node.OneElement }

// Sorted puts the elements of each set block in a fixed order, and moves their origins with
// them. Otherwise the next plan could take what one rule had configured for another's, and clear it.
func Sorted(node *shape.Node, stored record.Prior) record.Prior {
	if stored.Value.Len() == 0 || node.Kind == shape.Map || !node.Contains(isSet) {
		return stored
	}
	origins := map[string]*record.Origins{}
	if node.Kind == shape.Object {
		for _, child := range node.Children {
			field := Sorted(child, stored.Attribute(child))
			stored.Value = stored.Value.Set([]string{child.Name}, field.Value)
			origins[child.Wire] = cmp.Or(origins[child.Wire], field.Origins) // password and password_wo share a key
		}
		return record.Prior{Value: stored.Value, Origins: record.NewOrigins(node, stored.Origin(), origins)}
	}
	type element struct {
		record.Prior
		key string
	}
	elements := make([]element, stored.Value.Len())
	for i := range elements {
		elements[i].Prior = Sorted(node.Element, stored.Item(node, i))
		if isSet(node) { // a list's keys stay empty, so the sort keeps its order
			elements[i].key = key(node.Element, elements[i].Value)
		}
	}
	slices.SortStableFunc(elements, func(a, b element) int { return strings.Compare(a.key, b.key) })
	items := make([]value.Value, len(elements))
	for i, e := range elements {
		items[i], origins[strconv.Itoa(i)] = e.Value, e.Origins
	}
	return record.Prior{Value: value.List(items...), Origins: record.NewOrigins(node, stored.Origin(), origins)}
}

// Aligned returns a plan that Terraform has handed back, with the elements of each set block
// in the order in which they were planned. An element that is not as it was planned takes a free place.
func Aligned(node *shape.Node, shown, planned value.Value) value.Value {
	if shown.Len() == 0 || node.Kind == shape.Map || !node.Contains(isSet) {
		return shown
	}
	for _, child := range node.Children {
		shown = shown.Set([]string{child.Name}, Aligned(child, shown.Field(child.Name), planned.Field(child.Name)))
	}
	if node.Kind == shape.Object {
		return shown
	}
	items := slices.Clone(shown.Items())
	if isSet(node) {
		items = inOrderOf(node.Element, items, planned.Items())
	}
	for i, item := range items {
		items[i] = Aligned(node.Element, item, planned.Item(i))
	}
	return value.List(items...)
}

// inOrderOf puts each item at the index that an equal one has in like. The others fill the gaps, in order,
// as does one whose index there is past the end of items, when the list has become shorter.
func inOrderOf(element *shape.Node, items, like []value.Value) []value.Value {
	places := map[string][]int{}
	for i, item := range like[:min(len(like), len(items))] {
		text := key(element, item)
		places[text] = append(places[text], i)
	}
	ordered := make([]value.Value, len(items)) // A place is null while it is free.
	var others []value.Value
	for _, item := range items {
		if text := key(element, item); len(places[text]) > 0 {
			ordered[places[text][0]], places[text] = item, places[text][1:]
		} else {
			others = append(others, item)
		}
	}
	for i := range ordered {
		if ordered[i].IsNull() && len(others) > 0 {
			ordered[i], others = others[0], others[1:]
		}
	}
	return ordered
}

// key spells a value so that it reads the same after it has been through Terraform, which
// reorders the sets in it, and turns a block that is not there from null into an empty list.
func key(node *shape.Node, v value.Value) string {
	var parts []string
	switch {
	case v.IsUnknown():
		return "?"
	case v.IsNull() || isBlock(node) && node.Kind == shape.List && v.Len() == 0:
		return ""
	case node.Kind == shape.Object:
		for _, child := range node.Children {
			parts = append(parts, key(child, v.Field(child.Name)))
		}
	case node.Kind == shape.Map:
		for _, name := range v.Keys() {
			parts = append(parts, strconv.Quote(name)+key(node.Entry(name), v.Field(name)))
		}
	case node.IsSequence():
		for _, item := range v.Items() {
			parts = append(parts, key(node.Element, item))
		}
		if node.Kind == shape.Set || isSet(node) {
			slices.Sort(parts)
		}
	default:
		return strconv.Quote(v.Text())
	}
	return "(" + strings.Join(parts, ",") + ")"
}
