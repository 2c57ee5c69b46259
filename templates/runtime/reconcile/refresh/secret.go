package refresh

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// secret refreshes a value that reads hide, or that must not enter state. decided is false for any other.
// A mask or a blank leaves the prior value in state, unless it shows that someone has changed the secret.
func (r *Refresher) secret(at *shape.Place, prior record.Prior, read value.Value) (state value.Value, decided bool) {
	node := at.Node
	switch {
	case r.Facts.Is(record.WriteOnly, at) && (prior.Value.IsNull() || !prior.WasConfigured()):
		return value.Null, true
	case node.Returned == api.Once && !same.IsMask(at, read) && (prior.Value.IsNull() || r.Facts.Has(record.ShownOnce, at, value.Null, read)):
		// Some servers show such a secret in the first read, and not in create's reply.
		state, _ = r.refreshNullInState(at, prior, read)
		return state, true
	case !node.IsReturned() || read.Equal(prior.Value):
		return value.Null, false
	case node.IsOutput() && !prior.Value.IsNull():
		return prior.Value, same.IsMask(at, read) && (at.IsSecret() || !same.IsMask(at, prior.Value)) || node.Sensitive && same.IsBlank(at, read) ||
			(same.IsBlank(at, read) || same.LooksLikeMask(node, read)) && r.Facts.Has(record.ShownOnce, at, value.Null, prior.Value)
	case same.IsMask(at, read) && at.IsSecret():
		// In an attribute that is not sensitive, a new mask is shown: it may be under a key that someone added.
		return r.masked(at, prior, read), node.Sensitive || !prior.Value.IsNull()
	case prior.Origin() == record.Unsent && isCreateOnly(at) && same.LooksLikeMask(node, read):
		return prior.Value, true
	}
	// With no echo, a blank may be just how this server hides a secret.
	return prior.Value, node.Sensitive && !node.IsOutput() && !prior.HasEcho() && read.Equal(value.String(""))
}

// masked keeps a secret in state when the read holds its mask. If "****1234" has
// become "****9876", someone has changed the secret. State then holds null, so
// that the plan writes it again and the mask is never taken for a value.
func (r *Refresher) masked(at *shape.Place, prior record.Prior, mask value.Value) value.Value {
	if fact, ok := r.Facts.Respelling(at, prior.Value); ok && fact.Echo != r.Facts.Digest(mask) {
		return r.driftUnlessReencrypted(at, prior, value.Null)
	}
	return prior.Value
}

// driftUnlessReencrypted returns the state for an input that reads back as another value. That is the value drifted, unless
// the input is a secret. A server may encrypt a secret anew for each read, so its new text proves no change. More
// reads can tell, and a create-only secret is kept whatever they say, since drift would replace the object.
func (r *Refresher) driftUnlessReencrypted(at *shape.Place, prior record.Prior, drifted value.Value) value.Value {
	// The schema says which attributes are secrets. Only a key, or a mask, is judged by its name.
	isSecret := at.Node.Sensitive || drifted.IsNull() || at.Step.Kind == shape.Map && at.IsSecret()
	if !isSecret || !prior.WasConfigured() {
		return drifted
	}
	if r.Facts.Is(record.Shuffled, at) {
		return prior.Value
	}
	r.mayBeShuffled = r.mayBeShuffled || !drifted.IsNull()
	if !at.IsWithin(replacesOrFails) {
		return drifted
	}
	if prior.HasEcho() {
		r.warnings = append(r.warnings, at.Notice("A secret reads back differently",
			"is not what the API showed after the object was created. That is no proof of a change, which would replace the object, so state keeps the value. "+
				"If someone has changed the secret, plan with -replace."))
	}
	return prior.Value
}

// mayHoldWriteOnly reports whether a read may hold, for a plain attribute, a value
// that its write-only form wrote although no fact says so. The object may have been
// imported, or written by a release that kept no such facts.
func (r *Refresher) mayHoldWriteOnly(plain *shape.Node, object record.Prior) bool {
	if plain.WriteOnlyForm == nil {
		return false
	}
	prior, hasVersion := object.Attribute(plain), !object.Value.Field(plain.WriteOnlyForm.Version).IsNull()
	return !prior.WasConfigured() && (hasVersion || r.imported && prior.Value.IsNull())
}
