package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// extent is how much of an object a body holds.
type extent int

const (
	// whole is all of it, with what the server filled in and the spec does not know.
	whole extent = iota
	// configuredFields are sent whole, and the rest not at all.
	configuredFields
	// changes is what differs, at any depth, with null to remove.
	changes
)

// writer turns steps into wire values.
type writer struct {
	*Plan
	creating bool
	// inList means that even a create-only value must be sent, or it would be lost.
	inList bool
}

// write returns a step's wire value. current is the one that it replaces.
func (w writer) write(s *step, current value.Value, ext extent) value.Value {
	node := s.at.node
	switch {
	case s.asConfigured != nil:
		return w.write(s.asConfigured, current, ext)
	case !s.hasParts():
		return w.leaf(s, current, ext)
	case node.Kind == shape.Object:
		return w.object(s, current, ext)
	case node.Kind == shape.Map:
		return w.entries(s, current, ext)
	}
	return w.items(s, current)
}

func (w writer) object(s *step, current value.Value, ext extent) value.Value {
	node := s.at.node
	fields := node.Constants()
	if ext == changes && w.resource.API.Update.Style == api.JSONPatch && !current.IsNull() {
		clear(fields)
	}
	// Another variant's leftovers are not ours to keep, but the resource is still the same object.
	stale := s.fresh && !w.creates() && !s.at.isRoot()
	if ext == whole && !stale {
		w.carryUnlisted(fields, node, current)
	}
	carryHidden(fields, node, current)
	for _, child := range node.Children {
		if isBodyless(child) {
			continue
		}
		if v, ok := w.attribute(s.fields[child.Name], child.In(current), ext); ok && !overridden(child, s) {
			child.PutIn(fields, v)
		}
	}
	return value.Map(fields)
}

// overridden reports whether an attribute's write-only twin is the one in use.
func overridden(child *shape.Node, object *step) bool {
	return object.fields[child.Name].intent != set && slices.ContainsFunc(object.at.node.Children, func(other *shape.Node) bool {
		return isWriteOnlyFor(other, child) && object.fields[other.Name].intent == set
	})
}

// attribute returns a field's wire value, and whether the body holds the field.
func (w writer) attribute(s *step, current value.Value, ext extent) (value.Value, bool) {
	node := s.at.node
	if w.creating {
		if s.intent != set || node.UpdateOnly {
			return value.Null, false
		}
		return w.write(s, value.Null, whole), true
	}
	inner := whole
	if ext == changes {
		inner = changes
	}
	notUpdatable := (isCreateOnly(node) || node.Action != "") && !w.inList
	switch {
	case s.serverOwned || notUpdatable:
		return w.resent(s, current)
	case s.intent == remove:
		return w.cleared(s, current, inner)
	case s.fresh && s.intent == leave && !w.creates():
		// What the server has is another element's or variant's. A patch must remove it.
		return value.Null, ext == changes && !current.IsNull()
	case s.foreign, !w.pending(s) && !isRepeated(s, ext):
		return value.Null, false
	case s.intent != set && !w.pending(s):
		return w.carry(node, current)
	}
	return w.write(s, current, inner), true
}

// isRepeated reports whether a body holds a field that does not change.
func isRepeated(s *step, ext extent) bool {
	node := s.at.node
	switch {
	case ext == whole || node.Resend:
		return true
	case ext == changes:
		return s.intent == set && node.Kind == shape.Object && node.Holds(isResent)
	}
	return s.intent == set && !node.WriteOnly
}

// resent handles a field that the update cannot change, but may have to repeat.
func (w writer) resent(s *step, current value.Value) (value.Value, bool) {
	node := s.at.node
	switch {
	case !node.Resend:
		return value.Null, false
	case s.serverOwned:
		return current, !current.IsNull() && !node.Sensitive && (!s.fresh || w.creates())
	}
	if v, ok := w.carry(node, current); ok || s.intent != set {
		return v, ok
	}
	return w.write(s, value.Null, whole), true
}

// cleared empties an attribute of all but what the server added to it.
func (w writer) cleared(s *step, current value.Value, ext extent) (value.Value, bool) {
	if node := s.at.node; node.IsCollection() && !node.IsNested() {
		empty := emptyLike(s.prior.value)
		if kept := w.overlay(s.at, empty, s.prior, current, whole); kept.Len() > 0 {
			return w.overlay(s.at, empty, s.prior, current, ext), true
		}
	}
	return s.clearing.send, !s.clearing.omit || w.insists && !s.clearing.send.IsNull()
}

func (w writer) leaf(s *step, current value.Value, ext extent) value.Value {
	node := s.at.node
	if node.WriteOnly {
		return node.Encode(s.config)
	}
	return w.overlay(s.at, node.Encode(s.value), s.prior, current, ext)
}

func (w writer) entries(s *step, current value.Value, ext extent) value.Value {
	node := s.at.node
	if node.Key != "" {
		w.inList, ext = true, whole
	}
	have := node.Entries(current)
	entries := make(map[string]value.Value, len(s.fields))
	for key, entry := range s.fields {
		if ext != changes || entry.changed {
			entries[key] = w.write(entry, have[key], ext)
		}
	}
	for key, entry := range have {
		if s.fields[key] == nil {
			w.otherKey(entries, s.at, key, s.prior, entry, ext)
		}
	}
	return node.JoinEntries(entries, current)
}

func (w writer) items(s *step, current value.Value) value.Value {
	w.inList = true
	// An element inherits from the server's element only if the plan says that it is the same one.
	ours := s.prior.value.Items()
	if w.creates() {
		ours = plannedItems(s)
	}
	m := matchByContent(w.known, s.at, ours, decodeEach(s.at.node.Element, current))
	front, back := w.addedItems(m, current, s.config)
	m.byKey(ownIDs)
	m.bySimilarity(w.known.content())

	items := make([]value.Value, len(s.items))
	for i, item := range s.items {
		same := value.Null
		if w.creates() {
			same = current.Item(m.partner[i])
		} else if origin := s.origins[i]; origin >= 0 {
			same = current.Item(m.partner[origin])
		}
		items[i] = w.write(item, same, whole)
	}
	return value.List(slices.Concat(front, items, back)...)
}

func decodeEach(element *shape.Node, list value.Value) []value.Value {
	return list.Each(element.Decode).Items()
}
