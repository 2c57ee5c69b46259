package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
)

// isLeftOut reports whether an update lacks an input because only the configuration could give it.
func isLeftOut(s *step) bool {
	node := s.at.node
	if !isUnreadable(node) || isUnreadable(s.at.parent.node) || s.intent != leave || s.serverOwned || s.foreign || s.locked || s.fresh {
		return false
	}
	// Its write-only twin, or an action, may be what sets it.
	return !isBodyless(node) && node.Action == "" && !node.WriteOnly &&
		!slices.ContainsFunc(s.at.parent.node.Children, func(other *shape.Node) bool { return isWriteOnlyFor(other, node) })
}

func (p *Plan) warnOfOmission(s *step) {
	mayHaveOne := !p.prior.Record.Created || !s.value.IsNull()
	switch node := s.at.node; {
	case node.Resend:
		p.warn(s.at, "The update lacks a required value",
			"is not configured. This API requires it in each update, and it cannot be read back. Set it, or the update may be refused.")
	case node.Sensitive && mayHaveOne && p.resource.API.Update.Style == api.Put:
		p.warn(s.at, "The update may drop a secret",
			"is not configured. This API replaces the whole object on update, and a secret is sent only from the configuration. Set it to keep it.")
	}
}
