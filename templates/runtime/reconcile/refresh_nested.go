package reconcile

import (
	"slices"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func (r *refresher) object(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	fields := make(map[string]value.Value, len(at.node.Children))
	marks := map[string]*Marks{}
	for _, child := range at.node.Children {
		var childMarks *Marks
		fields[child.Name], childMarks = r.refresh(at.attribute(child), prior.attribute(child), seen.Field(child.Name))
		if childMarks != nil {
			marks[child.Wire] = childMarks
		}
	}
	return at.node.Object(fields), newMarks(at.node, prior.marks.is(), marks)
}

func (r *refresher) entries(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	entries := make(map[string]value.Value, seen.Len())
	marks := map[string]*Marks{}
	take := func(key string, before past) {
		entry, entryMarks := r.refresh(at.entry(key), before, seen.Field(key))
		// In JSON, a null that the user wrote is kept.
		if !entry.IsNull() || prior.value.Has(key) && before.value.IsNull() {
			entries[key] = entry
			if at.node.IsNested() {
				marks[key] = entryMarks
			}
		}
	}
	for key := range prior.value.Fields() {
		take(key, prior.entry(at.node, key))
	}
	if !r.ignoreUnset || !prior.marks.configured() {
		for key := range seen.Fields() {
			if !prior.value.Has(key) && !r.known.has(addedKey, at, value.Null, value.String(key)) {
				take(key, prior.entry(at.node, key))
			}
		}
	}
	return value.Map(entries), newMarks(at.node, prior.marks.is(), marks)
}

func (r *refresher) items(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	m := matchWithRead(r.known, at, prior.value.Items(), seen.Items())
	hidden := m.setAside(r.known.serverAdded(at))
	if at.node.Element.Kind == shape.Object || at.node.Kind == shape.Any {
		m.byKey(ownIDs)
		m.bySimilarity(r.known.content())
	}
	m.byElimination()

	order, from := m.theirsInOurOrder(hidden)
	if !r.known.orderless(at) {
		r.orderInDoubt = r.orderInDoubt || !m.inOrder()
		slices.Sort(order)
	}

	items := make([]value.Value, len(order))
	marks := map[string]*Marks{}
	for i, their := range order {
		var itemMarks *Marks
		items[i], itemMarks = r.refresh(at.item(i), prior.item(at.node, from[their]), seen.Item(their))
		if at.node.IsNested() {
			marks[strconv.Itoa(i)] = itemMarks
		}
	}
	if at.node.Kind == shape.Set && hasDuplicates(items) {
		return seen, prior.marks // the server has both spellings of an element
	}
	return value.List(items...), newMarks(at.node, prior.marks.is(), marks)
}

func hasDuplicates(scalars []value.Value) bool {
	texts := make(map[string]bool, len(scalars))
	for _, v := range scalars {
		texts[v.Text()] = true
	}
	return len(texts) < len(scalars)
}
