package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// unconfigured plans an attribute that the configuration does not set.
func (p *Plan) unconfigured(at *trail, prior past, sc scope) *step {
	s := &step{at: at, prior: prior, value: prior.value, locked: sc.locked}
	node := at.node
	removed := prior.marks.configured() && !prior.value.IsNull() && sc.role == shape.Input
	fallback := defaultOf(node, sc.variant)
	switch {
	case !node.Computed:
		p.optional(s, sc)
	case node.IsOutput():
		if sc.fresh && (!sc.keepIDs || !node.Stable || prior.value.IsNull()) {
			s.refill()
		}
	case sc.locked && !sc.fresh, sc.locked && sc.keepIDs && !prior.value.IsNull():
	case sc.unsure, sc.locked && !sc.inList:
		s.refill()
	case sc.role == shape.Foreign:
		if sc.fresh {
			s.value, s.fresh = value.Null, true
		}
	case sc.role == shape.Output:
		if sc.fresh {
			s.refill()
		}
	case !fallback.IsNull() && (sc.fresh || removed || p.defaultApplies(prior)):
		p.restoreDefault(s, fallback)
	case removed || prior.marks.is() == leftEmpty && !prior.value.IsEmpty():
		p.clear(s, sc)
	case sc.fresh:
		s.refill()
	}
	s.foreign = sc.role == shape.Foreign
	s.serverOwned = node.IsOutput() || sc.role == shape.Output
	return s
}

// refill leaves the value for the server to choose anew.
func (s *step) refill() { s.value, s.fresh = value.Unknown, true }

// optional plans a plain optional attribute, which Terraform requires to be null.
func (p *Plan) optional(s *step, sc scope) {
	switch {
	case s.prior.value.IsNull() || s.at.node.Local:
	case sc.role != shape.Input:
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

func (p *Plan) warn(at *trail, summary, detail string) {
	p.Warnings = append(p.Warnings, notice(at, summary, detail))
}
