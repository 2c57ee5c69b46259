package reconcile

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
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
