package reconcile

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// CreateBody returns the attributes that create sends.
func (p *Plan) CreateBody() value.Value {
	return writer{Plan: p, creating: true}.write(p.root, value.Null, whole)
}

// NeedsUpdate reports whether the general update has work to do. On a new
// object that is to set what create does not take.
func (p *Plan) NeedsUpdate() bool { return p.resource.API.Update.Exists() && p.pending(p.root) }

// NeedsAction reports whether an action has work to do.
func (p *Plan) NeedsAction(action api.Operation) bool { return p.actions[action.Call] }

// Changes reports whether an existing object gets a new value at a Terraform path.
func (p *Plan) Changes(path string) bool {
	s := p.find(path)
	return !p.creates() && s != nil && s.changed
}

// UpdateBody returns what the update sends, given the object as the API now shows it.
func (p *Plan) UpdateBody(current value.Value) value.Value {
	w := writer{Plan: p}
	switch p.resource.API.Update.Style {
	case api.Put:
		return w.write(p.root, current, whole)
	case api.MergePatch:
		return w.write(p.root, current, changes)
	case api.JSONPatch:
		return jsonPatch(w.write(p.root, current, changes), current)
	default:
		return w.write(p.root, current, configuredFields)
	}
}

// Insist makes UpdateBody send an empty value for what it would leave out. Many
// a PUT is really a PATCH, and keeps what it is not given.
func (p *Plan) Insist() { p.insists = true }

// ChangedFields returns the wire names of the top-level fields that the update changes.
func (p *Plan) ChangedFields() []string {
	var names []string
	for _, s := range p.root.fields {
		if p.pending(s) && !isBodyless(s.at.node) {
			names = append(names, s.at.node.Wire)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// WireValue returns an attribute as an action's body should hold it, given the
// object as the API now shows it.
func (p *Plan) WireValue(path string, current value.Value) value.Value {
	node := p.resource.Shape.Find(path)
	if node == nil {
		return value.Null
	}
	s := p.find(path)
	switch {
	case s != nil && s.intent == remove:
		return s.clearing.send
	case s != nil && s.at.node.WriteOnly:
		return node.Encode(s.config)
	}
	return node.Encode(p.Value.At(path)).Or(node.Encode(p.resource.Shape.Decode(current).At(path)))
}

// pending reports whether the general update must send a step.
func (p *Plan) pending(s *step) bool {
	node := s.at.node
	switch {
	case !s.changed || node.Action != "":
		return false
	case !p.creates():
		return true
	}
	for at := s.at; at != nil; at = at.parent {
		if at.node.UpdateOnly {
			return true
		}
	}
	return slices.ContainsFunc(slices.Collect(maps.Values(s.fields)), p.pending) || slices.ContainsFunc(s.items, p.pending)
}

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
	case s.fields == nil && s.items == nil:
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
		return other.WriteOnly && other.Wire == child.Wire && object.fields[other.Name].intent == set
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
	pending := w.pending(s)
	inner := whole
	if ext == changes {
		inner = changes
	}
	switch {
	case (s.serverOwned || isCreateOnly(node) || node.Action != "") && !w.inList, s.serverOwned:
		return w.resent(s, current)
	case s.intent == remove:
		return w.cleared(s, current, inner)
	case s.fresh && s.intent == leave && !w.creates():
		return value.Null, ext == changes && !current.IsNull()
	case s.foreign:
		return value.Null, false
	case ext == changes && !pending && !node.Resend:
		if s.fields == nil || node.Kind != shape.Object || !node.Holds(isResent) {
			return value.Null, false
		}
	case node.WriteOnly && !pending && !node.Resend && ext != whole:
		return value.Null, false
	case s.intent != set && !pending:
		if ext != whole && !node.Resend {
			return value.Null, false
		}
		return w.carry(node, current)
	}
	return w.write(s, current, inner), true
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
