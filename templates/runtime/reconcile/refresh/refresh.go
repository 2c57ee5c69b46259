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
func State(r shape.Resource, prior record.Stored, wire value.Value) Result {
	read := r.Shape.DecodeResponse(wire)
	walk := Refresher{
		// Each read says anew which fields are masked, and which names and ids are synonyms.
		Facts: prior.Record.FactsAfterRead(r.Root(), wire, read.Synonyms), IgnoreUnset: r.API.IgnoreUnset,
		Undecodable: read.Undecodable, imported: !prior.Record.Created, isUnapplied: !prior.Record.Created && prior.Record.Origins == nil,
	}
	refreshed := record.Stored{Record: prior.Record}
	refreshed.State, refreshed.Record.Origins = walk.refreshObject(r.Root(), prior.Prior(), read.Value)
	refreshed.Record.Facts = walk.Facts.Sorted()
	return Result{refreshed, append(read.Undecodable.Notices(r.Shape, refreshed.State), walk.warnings...), walk.mayBeShuffled}
}

// StateOfPart returns what a refresh would put in state for one part of a read.
func StateOfPart(facts *record.Facts, at *shape.Place, prior record.Prior, read value.Value) value.Value {
	state, _ := (&Refresher{Facts: facts}).Refresh(at, prior, read)
	return state
}

// Refresher walks the prior state and a read together. Both are in Terraform's shape.
type Refresher struct {
	Facts *record.Facts
	// IgnoreUnset keeps out of a configured map the keys that others add to it.
	IgnoreUnset bool

	// Undecodable holds the attributes for which the read has another type. That Spoils any comparison.
	Undecodable shape.Undecodable

	// imported means that Terraform did not create the object.
	imported bool
	// isUnapplied means that nothing is known of the configuration yet, as after an import.
	isUnapplied   bool
	mayBeShuffled bool
	warnings      []shape.Notice
}

// Refresh returns the new state of one value. It returns its origins too, since
// those of list elements must move with them.
func (r *Refresher) Refresh(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	node := at.Node
	if state, decided := r.refreshSecret(at, prior, read); decided {
		return state, prior.Origins
	}
	switch {
	case !node.IsReturned(), r.Undecodable.Spoils(node, prior.Value, read), node.HookSaysSame(prior.Value, read):
		return prior.Value, prior.Origins // the read says nothing, or the provider's hand-written Same hook accepts it
	case prior.Value.IsNull() && node.KeepUnset && !node.Computed && !r.isUnapplied:
		return value.Null, prior.Origins // others fill it, and in state it would show as a value to remove
	case prior.Value.IsNull():
		return r.refreshNullInState(at, prior, read)
	case read.IsNull() || read.IsEmpty() && !prior.Value.IsEmpty() && isCreateOnly(at):
		return r.refreshOnlyInState(at, prior, read)
	case node.IsRewritten():
		return r.refreshRewritten(at, prior, read), prior.Origins
	case node.JSON:
		inside, content := at.EnterIfJSON(read)
		return r.refreshJSONString(inside, prior, node.ParseIfJSON(prior.Value), content), prior.Origins
	case prior.Value.Kind() != read.Kind() || read.IsScalar():
		return r.refreshScalar(at, prior, read), prior.Origins
	}
	return r.refreshParts(at, prior, read)
}

// refreshScalar keeps the prior value if the read means the same. Otherwise it takes
// the read, in the user's own spelling if the user once wrote that value.
func (r *Refresher) refreshScalar(at *shape.Place, prior record.Prior, read value.Value) value.Value {
	if r.Facts.Same(at, prior.Value, read) {
		return prior.Value
	}
	if at.Node.IsOutput() {
		return read // no user wrote it, so there is no spelling to keep
	}
	if same.ByFormat(at.Node, prior.Value.Text(), read.Text()) {
		return prior.Value // one value in the spec's format, such as a duration, or the same instant or JSON
	}
	if written := r.Facts.WrittenFor(at, read); !written.IsNull() {
		return written
	}
	differsInCase := read.Kind() == value.KindString && same.IgnoringCaseAndOuterSpace(prior.Value.Text(), read.Text())
	if differsInCase && prior.HasEcho() && at.IsWithin(replacesOrFails) && !at.Node.Sensitive {
		r.warnings = append(r.warnings, at.Notice("The object is not replaced",
			"can be set only when the object is created, and now reads in another case. That is no proof of a change, so state keeps the value. To make a new object, plan with -replace."))
		return prior.Value
	}
	if inside, priorContent, content, ok := at.EnterBothJSONTexts(prior.Value, read); ok && prior.WasConfigured() {
		return r.refreshJSONString(inside, prior, priorContent, content)
	}
	return r.driftUnlessReencrypted(at, prior, read)
}

// refreshRewritten refreshes a value that comes back in an unrelated form, such as its hash. It has drifted if that
// form is not the echoed one, for which a fact holds a match.Fingerprint. With no echo, nothing can be told.
func (r *Refresher) refreshRewritten(at *shape.Place, prior record.Prior, read value.Value) value.Value {
	cameBackAs := func(echo value.Value) bool { return r.Facts.Has(record.Respelled, at, prior.Value, echo) }
	if prior.Origin() == record.Unsent || cameBackAs(match.Fingerprint(at, read)) {
		return prior.Value
	}
	// An API that works out an uploaded File's checksum later had none in the echo, so the first one is no change.
	if at.Node.File != nil && (r.Facts.Is(record.Dropped, at) || cameBackAs(value.Null) || cameBackAs(match.Fingerprint(at, value.String("")))) {
		return prior.Value
	}
	return r.driftUnlessReencrypted(at, prior, read)
}

// refreshJSONString refreshes the parsed content of a string that holds JSON. If that has
// not changed, state keeps the user's text, with its spacing and order of keys.
func (r *Refresher) refreshJSONString(inside *shape.Place, prior record.Prior, priorContent, content value.Value) value.Value {
	refreshed, _ := r.Refresh(inside, record.Prior{Value: priorContent, Origins: prior.Origins}, content)
	if refreshed.Equal(priorContent) {
		return prior.Value
	}
	return value.String(refreshed.String())
}

// refreshNullInState refreshes a value that is null in state. It stays null if the read
// holds only what the server put there in the echo, or if it holds an empty
// value for an attribute that is not Computed. Either would be a false diff. An
// imported zero that the attribute's rules forbid stays null too, or the
// configuration that Terraform generates from it would not be valid.
func (r *Refresher) refreshNullInState(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	isForbiddenZero := r.imported && at.Step.Kind == shape.Object && same.IsForbiddenZero(at.Node, read)
	if read.IsNull() || r.Facts.Has(record.Filled, at, value.Null, read) || isForbiddenZero {
		return value.Null, prior.Origins
	}
	state := read
	if !read.IsScalar() {
		state, _ = r.refreshParts(at, record.Prior{}, read)
	} else if prior.WasConfigured() {
		state = r.Facts.WrittenFor(at, read).Or(read) // someone has put back a value that was gone
	}
	onlyServerAdditions := state.IsEmpty() && !read.IsEmpty()
	// The configuration may have "", 0 or false here or not, and in a set block a plan accepts that zero for both.
	keepsZero := r.isUnapplied && read.IsScalar() && at.IsArgumentInSetBlock()
	mustBeNullIfUnset := at.Node.Optional && !at.Node.Computed
	if onlyServerAdditions || mustBeNullIfUnset && !keepsZero && same.AsAbsent(at, state) {
		return value.Null, prior.Origins
	}
	return state, prior.Origins
}

// refreshOnlyInState refreshes a value that the read lacks. That is drift, unless the
// echo lacked it too. With no echo, the value is kept if servers commonly omit its kind.
//
// A create-only value is always kept, also if the read has an empty one. One reply
// that is cut short is no proof that it has changed, and the plan would replace the object.
func (r *Refresher) refreshOnlyInState(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	node := at.Node
	// A server that omits empty fields still shows a map key whose value is empty.
	isMapEntry := at.Parent.Node.Kind == shape.Map
	commonlyOmitted := !isMapEntry && same.AsAbsent(at, prior.Value) || node.Sensitive || node.OnChange == api.Ignore
	switch {
	case r.Facts.Has(record.Respelled, at, prior.Value, read), commonlyOmitted && !prior.HasEcho():
		return prior.Value, prior.Origins
	case r.Facts.Is(record.Dropped, at) && same.AsAbsent(at, prior.Value) && isCreateOnly(at):
		return prior.Value, prior.Origins // the server is known to omit this empty value, so there is nothing to warn of
	case isCreateOnly(at) || at.Step.Kind == shape.Object && node.IsCollection() && holdsCreateOnly(at, prior.Value):
		if prior.WasConfigured() {
			r.warnings = append(r.warnings, at.Notice("The API did not return a value",
				"is missing or empty in the API's reply. That is no proof of a change, which would replace the object, so state keeps the value. "+
					"If the object has really lost it, plan with -replace. If the API never returns it, the provider's author can set `returned: never`."))
		}
		return prior.Value, prior.Origins
	case !r.Facts.Is(record.Dropped, at) && (at.Step.Kind != shape.Object || !holdsCreateOnly(at, prior.Value)):
		return value.Null, prior.Origins // drift: the value is gone
	case node.JSON:
		inside, content := at.EnterIfJSON(prior.Value)
		return r.refreshJSONString(inside, prior, content, value.Null), prior.Origins
	}
	// The server omits the value when it is empty, or it is an object whose create-only parts must stay. So compare with an empty one.
	return r.refreshParts(at, prior, prior.Value.Emptied())
}

// isCreateOnly reports whether a place is an input attribute whose change would replace the object, or fail the plan.
func isCreateOnly(at *shape.Place) bool {
	return at.Step.Kind == shape.Object && !at.Node.IsOutput() && at.IsWithin(replacesOrFails)
}

// replacesOrFails reports whether a change to an attribute replaces the object, or fails the plan.
func replacesOrFails(node *shape.Node) bool {
	return node.OnChange == api.Replace || node.OnChange == api.Refuse
}

// holdsCreateOnly reports whether any part of a value is create-only.
func holdsCreateOnly(at *shape.Place, v value.Value) (found bool) {
	at.Node.Visit(v, nil, func(node *shape.Node, _ value.Value, _ shape.Path) { found = found || replacesOrFails(node) })
	return found
}
