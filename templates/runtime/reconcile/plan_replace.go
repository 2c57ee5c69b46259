package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// adopts reports whether a create-only value is taken into state as it is,
// because the object may well have it already.
func (p *Plan) adopts(s *step) bool {
	node, prior := s.at.node, s.prior.value
	imported := !p.prior.Record.Created
	switch {
	case prior.IsNull() && p.known.has(filled, s.at, value.Null, s.config):
		return true
	case s.prior.marks.configured():
		return false
	case !prior.IsNull():
		return imported && isMask(node, prior)
	case isUnreadable(node):
		return imported
	}
	// The server shows nothing, and nothing is asked for.
	return isVacant(s.at, s.config) && (imported || !node.Holds(isUnreadable))
}

// createOnlyChanged decides what becomes of a change that no update can make.
func (p *Plan) createOnlyChanged(s *step, twin past) {
	node := s.at.node
	s.changed = false
	switch {
	case node.OnChange == api.Ignore:
		// A second plan keeps the prior value whole, so no known part may show as changed.
		if !s.config.IsUnknown() {
			s.keepIfAllowed(twin)
		}
	case p.known.has(refused, s.at, itemPrint(s.at, s.config), itemPrint(s.at, s.prior.value)) && !s.config.HasUnknown():
		s.keepIfAllowed(twin)
		p.warn(s.at, "The API did not take this value",
			"became something else when the object was created, and a new object would fare the same. Change the configuration to match the object.")
	case p.onlyLacksKeys(s):
		s.keepIfAllowed(twin)
		p.warn(s.at, "The imported object has more keys",
			"can be set only when the object is created, and the object has keys that the configuration lacks. They are taken to be the API's own. Add them to the configuration, or plan with -replace.")
	case node.OnChange == api.Replace:
		s.changed = true
		p.replace(s.at)
	case s.config.HasUnknown():
		s.changed = true
		p.warn(s.at, "Attribute cannot be changed", "is not known yet. Apply will stop if it turns out to differ.")
	default:
		p.refuseChange(s.at)
	}
}

func (p *Plan) refuseChange(at *trail) {
	p.Errors = append(p.Errors, notice(at, "Attribute cannot be changed",
		"cannot be changed in place, and this provider does not destroy the object for it. Restore the value, or plan with -replace to make a new object."))
}

// onlyLacksKeys reports whether an imported map has all that is configured, and
// more. With no echo it cannot be known that the server did not add the rest.
func (p *Plan) onlyLacksKeys(s *step) bool {
	config, prior := s.at.node.Content(s.config), s.at.node.Content(s.prior.value)
	if !p.isOnlyImported(s.prior) || config.HasUnknown() || config.Kind() != value.KindMap || prior.IsNull() {
		return false
	}
	if s.fields == nil {
		return prior.Merge(config).Equal(prior)
	}
	for _, field := range s.fields {
		if field.changed && !p.onlyLacksKeys(field) {
			return false
		}
	}
	return true
}

// keepIfAllowed plans the prior value in place of the configured one, which
// Terraform allows unless the prior is null.
func (s *step) keepIfAllowed(twin past) {
	if !twin.value.IsNull() {
		s.value, s.fields, s.items = twin.value, nil, nil
	}
}

func (p *Plan) replace(at *trail) {
	path := at.outsideCollections().path()
	if !slices.ContainsFunc(p.Replace, func(other shape.Path) bool { return slices.Equal(other, path) }) {
		p.Replace = append(p.Replace, path)
	}
}
