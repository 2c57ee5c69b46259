package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// unconfigured plans an attribute that the configuration does not set. It keeps
// its prior value unless a rule says otherwise.
func (p *Plan) unconfigured(at *trail, prior past, sc scope) *step {
	node := at.node
	s := &step{
		at: at, prior: prior, value: prior.value, locked: sc.locked,
		foreign: sc.role == api.OtherVariant, serverOwned: node.IsOutput() || sc.role == api.Output,
	}
	// What can never change outlasts a switch of the resource's own variant.
	outlasts := sc.keepIDs && !prior.value.IsNull()
	switch {
	case !node.Computed:
		p.optional(s, sc)
	case node.IsOutput():
		if sc.fresh && (!outlasts || !node.Stable) {
			s.refill()
		}
	case sc.locked && (!sc.fresh || outlasts): // defaults and clearing never touch a create-only value
	case sc.unsure, sc.locked && !sc.inList:
		s.refill()
	case sc.role == api.Input:
		p.fillable(s, sc)
	case sc.fresh && s.foreign:
		s.value, s.fresh = value.Null, true
	case sc.fresh:
		s.refill()
	}
	return s
}

// fillable plans an input that a default or the server may fill.
func (p *Plan) fillable(s *step, sc scope) {
	prior, fallback := s.prior, defaultOf(s.at.node, sc.variant)
	removed := prior.marks.configured() && !prior.value.IsNull()
	intruded := prior.marks.is() == leftEmpty && !prior.value.IsEmpty()
	switch {
	case !fallback.IsNull() && (sc.fresh || removed || p.defaultApplies(prior)):
		p.restoreDefault(s, fallback)
	case removed || intruded:
		p.clear(s, sc)
	case sc.fresh:
		s.refill()
	}
}

// optional plans a plain optional attribute, which Terraform requires to be null.
func (p *Plan) optional(s *step, sc scope) {
	switch {
	case s.prior.value.IsNull() || s.at.node.Local:
	case sc.role != api.Input:
		s.fresh = true
	case sc.locked:
		p.warn(s.at, "Attribute cannot be cleared", "can be set only when the object is created, so the object keeps its value.")
	default:
		p.clear(s, sc)
	}
	s.value = value.Null
}

func defaultOf(node *shape.Node, variant *api.Variant) value.Value {
	text := node.Default
	if variant != nil && variant.Defaults[node.Name] != "" {
		text = variant.Defaults[node.Name]
	}
	if text == "" {
		return value.Null
	}
	return node.Decode(value.MustParse(text))
}

// defaultApplies reports whether an existing attribute that nobody configured
// should be held to its default. A server that omits it is taken to mean the default.
func (p *Plan) defaultApplies(prior past) bool {
	switch {
	case p.resource.API.IgnoreUnset || prior.marks.is() == notDefault:
		return false
	case prior.marks.is() == atDefault:
		return true
	}
	return !prior.value.IsNull()
}

func (p *Plan) restoreDefault(s *step, fallback value.Value) {
	s.intent, s.value = restore, fallback
	if p.satisfies(s.at, fallback, s.prior) {
		s.value = s.prior.value
		return
	}
	s.changed = !s.prior.value.IsNull() || s.prior.marks.is() == atDefault
}
