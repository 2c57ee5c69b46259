package refresh

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Result is the outcome of a refresh.
type Result struct {
	record.Stored
	Warnings []shape.Notice
	// MayBeShuffled means that the state shows drift which more reads could explain, such
	// as a list's new order. [LearnShuffles] can tell whether it really is drift.
	MayBeShuffled bool
}

// State returns what Terraform should store, given the object as the API now shows it.
func State(r shape.Resource, prior record.Stored, wire value.Value) (refreshed Result) {
	read, synonyms := r.Shape.DecodeWithSynonyms(wire)
	walk := Refresher{Facts: prior.Record.WithSynonyms(synonyms), IgnoreUnset: r.API.IgnoreUnset}
	refreshed.Record = prior.Record
	refreshed.State, refreshed.Record.Origins = walk.object(r.Root(), prior.Prior(), read)
	refreshed.Record.Facts = walk.Facts.Sorted()
	refreshed.MayBeShuffled = walk.reordered
	return refreshed
}

// Value returns what a refresh would put in state for one part of a read.
func Value(facts *record.Facts, at *shape.Place, prior record.Prior, read value.Value) value.Value {
	state, _ := (&Refresher{Facts: facts}).Refresh(at, prior, read)
	return state
}

// Refresher walks the prior state and a read together. Both are in Terraform's shape.
type Refresher struct {
	Facts *record.Facts
	// IgnoreUnset keeps out of a configured map the keys that others add to it.
	IgnoreUnset bool

	reordered bool
}

// Refresh returns the new state of one value. It returns its origins too, since
// those of list elements must move with them.
func (r *Refresher) Refresh(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	node := at.Node
	switch {
	case node.Returned == api.Once && prior.Value.IsNull() && !same.IsMask(node, read):
		return r.onlyInRead(at, prior, read) // some servers show such a secret in the first read, not in create's reply
	case !node.IsReturned():
		return prior.Value, prior.Origins
	case node.IsOutput() && !prior.Value.IsNull() && same.IsHiddenSecret(node, read):
		return prior.Value, record.NewOrigins(node, record.ShownOnce, nil)
	case same.IsMask(node, read) && (node.Sensitive || prior.Origin() == record.Unsent):
		return r.masked(at, prior.Value, read), prior.Origins
	case node.Sensitive && !node.IsOutput() && !prior.HasEcho() && read.Equal(value.String("")):
		return prior.Value, prior.Origins // with no echo, a blank may be just how this server hides a secret
	case prior.Value.IsNull():
		return r.onlyInRead(at, prior, read)
	case read.IsNull():
		return r.onlyInState(at, prior)
	case node.IsRewritten():
		return r.rewritten(at, prior, read), prior.Origins
	case node.JSON:
		return r.jsonString(at, prior, read), prior.Origins
	case prior.Value.Kind() != read.Kind() || read.IsScalar():
		return r.scalar(at, prior, read), prior.Origins
	}
	return r.parts(at, prior, read)
}

// scalar keeps the prior value if the read means the same. Otherwise it takes
// the read, in the user's own spelling if the user once wrote that value.
func (r *Refresher) scalar(at *shape.Place, prior record.Prior, read value.Value) value.Value {
	if r.Facts.Same(at, prior.Value, read) || !prior.HasEcho() && same.Instant(at.Node, prior.Value.Text(), read.Text()) {
		return prior.Value
	}
	return r.Facts.WrittenFor(at, read).Or(read)
}

// rewritten refreshes a value that comes back in an unrelated form, such as its
// hash. It has drifted if that form is not the echoed one. With no echo, nothing can be told.
func (r *Refresher) rewritten(at *shape.Place, prior record.Prior, read value.Value) value.Value {
	if prior.Origin() == record.Unsent || r.Facts.Has(record.Respelled, at, prior.Value, match.Fingerprint(at, read)) {
		return prior.Value
	}
	return read
}

// masked keeps a secret in state when the read holds its mask. If "****1234" has
// become "****9876", someone has changed the secret. State then holds null, so
// that the plan writes it again and the mask is never taken for a value.
func (r *Refresher) masked(at *shape.Place, prior, mask value.Value) value.Value {
	if fact, ok := r.Facts.Respelling(at, prior); ok && fact.Echo != r.Facts.Digest(mask) {
		return value.Null
	}
	return prior
}

// jsonString refreshes the parsed content of a JSON string. If that has not
// changed, state keeps the user's text, with its spacing and order of keys.
func (r *Refresher) jsonString(at *shape.Place, prior record.Prior, read value.Value) value.Value {
	inside, readContent := at.Content(read)
	content := prior.Content(at.Node)
	refreshed, _ := r.Refresh(inside, content, readContent)
	if refreshed.Equal(content.Value) {
		return prior.Value
	}
	return value.String(refreshed.String())
}

// onlyInRead refreshes a value that is null in state. It stays null if the read
// holds only what the server put there in the echo, or if it holds an empty
// value for an attribute that is not Computed. Either would be a false diff.
func (r *Refresher) onlyInRead(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	if read.IsNull() || r.Facts.Has(record.Filled, at, value.Null, read) {
		return value.Null, prior.Origins
	}
	state := read
	if !read.IsScalar() {
		state, _ = r.parts(at, record.Prior{}, read)
	} else if prior.WasConfigured() {
		state = r.Facts.WrittenFor(at, read).Or(read)
	}
	onlyServerAdditions := state.IsEmpty() && !read.IsEmpty()
	if onlyServerAdditions || at.Node.Optional && !at.Node.Computed && same.AsAbsent(at, state) {
		return value.Null, prior.Origins
	}
	return state, prior.Origins
}

// onlyInState refreshes a value that the read lacks. That is drift, unless the
// echo lacked it too. With no echo, the value is kept if servers commonly omit its kind.
func (r *Refresher) onlyInState(at *shape.Place, prior record.Prior) (value.Value, *record.Origins) {
	node := at.Node
	// A server that omits empty fields still shows a map key whose value is empty.
	isMapEntry := at.Parent.Node.Kind == shape.Map
	commonlyOmitted := !isMapEntry && same.AsAbsent(at, prior.Value) || node.Sensitive || node.OnChange == api.Ignore
	switch {
	case r.Facts.Has(record.Respelled, at, prior.Value, value.Null), commonlyOmitted && !prior.HasEcho():
		return prior.Value, prior.Origins
	case !r.Facts.Is(record.Dropped, at):
		return value.Null, prior.Origins
	case node.JSON:
		return r.jsonString(at, prior, value.Null), prior.Origins
	}
	// This server omits the object or collection when it is empty, so compare with an empty one.
	return r.parts(at, prior, prior.Value.Emptied())
}
