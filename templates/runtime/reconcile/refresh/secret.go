package refresh

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// refreshSecret refreshes a value that reads hide, or that must not enter state. decided is false for any other.
// A mask or a blank leaves the prior value in state, unless it shows that someone has changed the secret.
func (r *Refresher) refreshSecret(at *shape.Place, prior record.Prior, read value.Value) (state value.Value, decided bool) {
	node := at.Node
	switch {
	case r.Facts.Is(record.WriteOnly, at) && (prior.Value.IsNull() || !prior.WasConfigured()):
		return value.Null, true // unless the user has since moved the secret to the plain attribute
	case node.Returned == api.Once && !same.IsMask(at, read) && (prior.Value.IsNull() || r.Facts.Has(record.ShownOnce, at, value.Null, read)):
		// Some servers show such a secret in the first read, and not in create's reply.
		state, _ = r.refreshNullInState(at, prior, read)
		return state, true
	case !node.IsReturned() || read.Equal(prior.Value):
		return value.Null, false
	case node.IsOutput() && !prior.Value.IsNull():
		return prior.Value, r.hidesOutput(at, prior.Value, read)
	case same.IsMask(at, read) && at.IsSecret():
		// In an attribute that is not sensitive, a new mask is shown: it may be under a key that someone added.
		return r.refreshMasked(at, prior, read), node.Sensitive || !prior.Value.IsNull()
	case prior.Origin() == record.Unsent && isCreateOnly(at) && same.LooksLikeMask(node, read):
		return prior.Value, true // the plan took the configured value for this mask, and drift would now replace the object
	}
	// With no echo, a blank may be just how this server hides a secret.
	return prior.Value, node.Sensitive && !node.IsOutput() && !prior.HasEcho() && read.Equal(value.String(""))
}

// hidesOutput reports whether a read merely hides an output that state has, so that state must keep it. An API key
// that create's reply showed would otherwise be lost to the first read that has **** or nothing in its place.
func (r *Refresher) hidesOutput(at *shape.Place, prior, read value.Value) bool {
	// A URL with a masked password is a mask too, but the rest of it is real. So a newer one replaces an older one.
	if same.IsMask(at, read) && (at.IsSecret() || !same.IsMask(at, prior)) {
		return true
	}
	isBlank := same.IsBlank(at, read)
	if at.Node.Sensitive && isBlank {
		return true
	}
	return (isBlank || same.LooksLikeMask(at.Node, read)) && r.Facts.Has(record.ShownOnce, at, value.Null, prior)
}

// refreshMasked keeps a secret in state when the read holds its mask. If "****1234" has
// become "****9876", someone has changed the secret. State then holds null, so
// that the plan writes it again and the mask is never taken for a value.
func (r *Refresher) refreshMasked(at *shape.Place, prior record.Prior, mask value.Value) value.Value {
	// The fact holds a digest of the mask that came back when the prior value was written.
	if fact, ok := r.Facts.Respelling(at, prior.Value); ok && fact.Echo != r.Facts.Digest(mask) {
		return r.driftUnlessReencrypted(at, prior, value.Null)
	}
	return prior.Value
}

// driftUnlessReencrypted returns the state for an input that reads back as another value. That is the value drifted, unless
// the input is a secret. A server may encrypt a secret anew for each read, so its new text proves no change. More
// reads can tell, and a create-only secret is kept whatever they say, since drift would replace the object.
func (r *Refresher) driftUnlessReencrypted(at *shape.Place, prior record.Prior, drifted value.Value) value.Value {
	// The schema says which attributes are secrets. Only a key, or a mask, is judged by its name. drifted is null for a mask.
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
// imported, or written by a release that kept no such facts. State shows that the
// write-only form is in use by its Version, the attribute whose change sends it again.
func (r *Refresher) mayHoldWriteOnly(plain *shape.Node, object record.Prior) bool {
	if plain.WriteOnlyForm == nil {
		return false
	}
	prior, hasVersion := object.Attribute(plain), !object.Value.Field(plain.WriteOnlyForm.Version).IsNull()
	return !prior.WasConfigured() && (hasVersion || r.imported && prior.Value.IsNull())
}
