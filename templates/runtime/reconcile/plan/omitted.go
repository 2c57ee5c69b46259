package plan

import "github.com/providergen/providergen/templates/runtime/api"

// warnIfUpdateLacks warns when an update must go without a value that may matter.
// A value that is not configured is normally sent back as a read shows it. That
// cannot be done for a secret, nor for a value that reads do not hold.
func (p *Plan) warnIfUpdateLacks(s *Step) {
	if !isMissingFromUpdate(s) {
		return
	}
	serverMayHaveOne := !p.Prior.Record.Created || !s.Value.IsNull()
	switch node := s.At.Node; {
	case node.Resend:
		p.warn(s.At, "The update lacks a required value",
			"is not configured. This API requires it in each update, and it cannot be read back. Set it, or the update may be refused.")
	case node.Sensitive && serverMayHaveOne && p.Resource.API.Update.Style == api.Put:
		p.warn(s.At, "The update may drop a secret",
			"is not configured. This API replaces the whole object on update, and a secret is sent only from the configuration. Set it to keep it.")
	}
}

// isMissingFromUpdate reports whether a step is an input that the update takes,
// that is not configured, and that cannot be read back.
func isMissingFromUpdate(s *Step) bool {
	if s.Source != Server || s.Role != api.Input || s.Lineage != Existing || s.CreateOnly {
		return false
	}
	node, parent := s.At.Node, s.At.Parent.Node
	// One warning about a hidden object is enough for all that is in it.
	return node.MayBeHidden() && !parent.MayBeHidden() &&
		node.IsInBody() && !hasOwnCall(node) && !node.WriteOnly && parent.WriteOnlyForm(node) == nil
}
