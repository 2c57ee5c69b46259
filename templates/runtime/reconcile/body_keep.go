package reconcile

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// overlay lays a planned wire value over the current one, keeping the keys and
// elements that are the server's.
func (w writer) overlay(at *trail, planned value.Value, prior past, current value.Value, ext extent) value.Value {
	at, prior.value = at.content(prior.value)
	switch {
	case planned.Kind() != current.Kind() || planned.IsScalar() || at.node.Key != "" || at.node.Kind == shape.Object:
		return planned
	case isOpaque(at.node) && ext != changes:
		return planned
	case planned.Kind() == value.KindList:
		return w.overlayItems(at, planned, prior, current)
	case planned.Kind() != value.KindMap:
		return planned
	}
	entries := make(map[string]value.Value, planned.Len())
	for key, entry := range planned.Fields() {
		if ext != changes || !entry.Equal(current.Field(key)) {
			entries[key] = w.overlay(at.entry(key), entry, prior.entry(at.node, key), current.Field(key), ext)
		}
	}
	for key, entry := range current.Fields() {
		if !planned.Has(key) {
			w.otherKey(entries, at, key, prior, entry, ext)
		}
	}
	return value.Map(entries)
}

// otherKey keeps or removes a key that the server has and the plan lacks.
func (w writer) otherKey(entries map[string]value.Value, at *trail, key string, prior past, current value.Value, ext extent) {
	usersOwn := prior.value.Has(key) && prior.marks.configured()
	keep := w.creates() || !usersOwn && (w.resource.API.IgnoreUnset || w.known.has(addedKey, at, value.Null, value.String(key)))
	switch {
	case ext == changes && !keep:
		entries[key] = value.Null
	case ext != changes && keep:
		if v, ok := w.carry(at.node.Entry(key), current); ok {
			entries[key] = v
		}
	}
}

func (w writer) overlayItems(at *trail, planned value.Value, prior past, current value.Value) value.Value {
	ours := decodeEach(at.node.Element, planned)
	m := matchByContent(w.known, at, ours, decodeEach(at.node.Element, current))
	front, back := w.addedItems(m, current, value.List(ours...))
	origins := matchByContent(w.known, at, ours, prior.value.Items()).partner
	items := make([]value.Value, planned.Len())
	for i, item := range planned.Items() {
		items[i] = w.overlay(at.item(i), item, prior.item(at.node, origins[i]), current.Item(m.partner[i]), whole)
	}
	return value.List(slices.Concat(front, items, back)...)
}

// addedItems returns the elements that the server added in an echo, unless the
// user has since configured them. Those that led the user's go in front again.
func (w writer) addedItems(m *matching, current, configured value.Value) (front, back []value.Value) {
	aside := m.setAside(w.known.serverAdded(m.list))
	if len(aside) == 0 {
		return nil, nil
	}
	claimed := matchByContent(w.known, m.list, configured.Items(), m.theirs)
	for rank, i := range aside {
		switch v, ok := w.carry(m.list.node.Element, current.Item(i)); {
		case !ok || claimed.taken[i]:
		case rank == i && len(aside) < current.Len():
			front = append(front, v)
		default:
			back = append(back, v)
		}
	}
	return front, back
}

// carry returns what the server has in the form in which it can be sent back:
// without outputs, and without secrets, which may be masks.
func (w writer) carry(node *shape.Node, current value.Value) (value.Value, bool) {
	switch {
	case current.IsNull() || node.Sensitive || node.Returned == api.Never || isMask(node, current):
		return value.Null, false
	case node.Kind == shape.Object:
		return w.carryObject(node, current), true
	case node.JSON || node.Kind == shape.Any:
		return withoutMasks(node, current), true
	case node.Kind == shape.Map:
		entries := map[string]value.Value{}
		for key, entry := range node.Entries(current) {
			if v, ok := w.carry(node.Entry(key), entry); ok {
				entries[key] = v
			}
		}
		return node.JoinEntries(entries, current), true
	case node.IsSequence():
		var items []value.Value
		for _, item := range current.Items() {
			if v, ok := w.carry(node.Element, item); ok {
				items = append(items, v)
			}
		}
		return value.List(items...), true
	case len(node.Ref) > 0:
		return node.Encode(node.Decode(current)), true
	}
	return current, true
}

func (w writer) carryObject(node *shape.Node, current value.Value) value.Value {
	fields := node.Constants()
	w.carryUnlisted(fields, node, current)
	carryHidden(fields, node, current)
	for _, child := range node.Children {
		if isBodyless(child) || child.IsOutput() && !child.Resend {
			continue
		}
		if v, ok := w.carry(child, child.In(current)); ok {
			child.PutIn(fields, v)
		}
	}
	return value.Map(fields)
}

// carryUnlisted copies the fields that the spec does not know.
func (w writer) carryUnlisted(fields map[string]value.Value, node *shape.Node, current value.Value) {
	if w.resource.API.Update.Closed || current.Len() == 0 {
		return
	}
	listed := map[string]bool{}
	for _, child := range slices.Concat(node.Children, node.Hidden) {
		listed[child.Wire] = true
		if steps := value.SplitPath(child.Read); len(steps) > 0 {
			listed[steps[0]] = true
		}
	}
	for name, field := range current.Fields() {
		if !listed[name] && !listed[api.Whole] && !isMask(node, field) {
			fields[name] = withoutMasks(node, field)
		}
	}
}

func carryHidden(fields map[string]value.Value, node *shape.Node, current value.Value) {
	for _, hidden := range node.Hidden {
		if v := hidden.In(current); hidden.Resend && hidden.Const == "" && !v.IsNull() {
			fields[hidden.Wire] = v
		}
	}
}

// withoutMasks drops the masked fields from a value that has no schema.
func withoutMasks(node *shape.Node, v value.Value) value.Value {
	v = v.Each(func(inner value.Value) value.Value { return withoutMasks(node, inner) })
	maps.DeleteFunc(v.Fields(), func(_ string, field value.Value) bool { return isMask(node, field) }) // Each made a copy
	return v
}
