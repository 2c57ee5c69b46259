package plan

import (
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// IsServersMask reports whether a part of a configured value is a mask that a read
// put in state. With ignore_changes, or with a configuration that was generated at
// import, Terraform hands such a mask back as if the user had written it.
func (p *Plan) IsServersMask(s *Step, at *shape.Place, part value.Value) bool {
	// MayBeMask asks for a mask's looks, in a secret's place or in one where the server may change what is written.
	if !at.Node.IsReturned() || !p.Facts.MayBeMask(at, part) {
		return false
	}
	if _, wasWritten := p.Facts.Respelling(at, part); wasWritten {
		return false // the secret really is "xxxxxxxx"
	}
	inState := false
	s.At.Walk(s.Prior.Value, func(_ *shape.Place, was value.Value) { inState = inState || was.Equal(part) })
	return inState
}

// WithoutMasks returns the planned value of a step that has no parts, less the
// server's masks. It returns the prior value less the same parts, so that a request
// does not take them for ones that the user has removed.
func (p *Plan) WithoutMasks(s *Step) (planned value.Value, prior record.Prior) {
	if prior = s.Prior; prior.Value.IsNull() {
		return s.Value, prior
	}
	// This goes by the facts' paths, which have * for any index, so that an element which has moved is found too.
	dropped := map[string]bool{}
	planned = s.At.Without(s.Value, func(at *shape.Place, part value.Value) bool {
		if !p.IsServersMask(s, at, part) {
			return false
		}
		dropped[p.Facts.Path(at)] = true
		return true
	})
	if len(dropped) > 0 {
		prior.Value = s.At.Without(prior.Value, func(at *shape.Place, part value.Value) bool {
			return dropped[p.Facts.Path(at)] && same.LooksLikeMask(at.Node, part)
		})
	}
	return planned, prior
}
