package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Refresh returns what state should hold, given the object as the API now shows
// it. reordered reports that a list's order is in doubt: further reads, given
// to LearnShuffles, can tell drift from a server that shuffles.
func (r Resource) Refresh(prior Stored, wire value.Value) (refreshed Stored, reordered bool) {
	seen, aliases := r.Shape.DecodeWithAliases(wire)
	walk := refresher{known: ledgerWith(prior.Record, aliases), ignoreUnset: r.API.IgnoreUnset}
	refreshed.Record = prior.Record
	refreshed.State, refreshed.Record.Marks = walk.object(r.root(), past{prior.State, prior.Record.Marks}, seen)
	refreshed.Record.Facts = walk.known.sorted()
	return refreshed, walk.orderInDoubt
}

// refresher walks the prior state and a read together.
type refresher struct {
	known        *ledger
	ignoreUnset  bool
	orderInDoubt bool
}

// shown returns what a refresh would make of one part of a read.
func (l *ledger) shown(at *trail, prior past, seen value.Value) value.Value {
	state, _ := (&refresher{known: l}).refresh(at, prior, seen)
	return state
}

// refresh also returns the marks again, because elements may have moved.
func (r *refresher) refresh(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	node := at.node
	switch {
	case node.Returned == api.Once && prior.value.IsNull() && !isMask(node, seen):
		return r.appeared(at, prior, seen) // some servers show it in the first read
	case !node.IsReturned():
		return prior.value, prior.marks
	case node.IsOutput() && !prior.value.IsNull() && isWithheld(node, seen):
		return prior.value, newMarks(node, shownOnce, nil)
	case isMask(node, seen) && (node.Sensitive || prior.marks.is() == declared):
		return r.masked(at, prior.value, seen), prior.marks
	case node.Sensitive && !node.IsOutput() && !prior.marks.echoed() && seen.Equal(value.String("")):
		return prior.value, prior.marks // with no echo, a blank says nothing about a secret
	case prior.value.IsNull():
		return r.appeared(at, prior, seen)
	case seen.IsNull():
		return r.vanished(at, prior)
	case isOpaque(node):
		return r.opaque(at, prior, seen), prior.marks
	case node.JSON:
		return r.json(at, prior, seen), prior.marks
	case prior.value.Kind() != seen.Kind() || seen.IsScalar():
		return r.scalar(at, prior, seen), prior.marks
	}
	return r.container(at, prior, seen)
}

func (r *refresher) container(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	switch {
	case at.node.Kind == shape.Object:
		return r.object(at, prior, seen)
	case seen.Kind() == value.KindList:
		return r.items(at, prior, seen)
	}
	return r.entries(at, prior, seen)
}

func (r *refresher) scalar(at *trail, prior past, seen value.Value) value.Value {
	if r.known.says(at, prior.value, seen) || !prior.marks.echoed() && sameIn(instant, prior.value.Text(), seen.Text()) {
		return prior.value
	}
	return r.known.writtenFor(at, seen).Or(seen)
}

// opaque takes a value as a whole. Without an echo nothing can be said about it.
func (r *refresher) opaque(at *trail, prior past, seen value.Value) value.Value {
	if prior.marks.is() == declared || r.known.has(respelled, at, prior.value, opaquePrint(at, seen)) {
		return prior.value
	}
	return seen
}

// masked keeps the secret in state, unless the mask is not the one that was echoed.
func (r *refresher) masked(at *trail, prior, mask value.Value) value.Value {
	if fact, ok := r.known.echoOf(at, prior); ok && fact.Got != r.known.digest(mask) {
		return value.Null
	}
	return prior
}

func (r *refresher) json(at *trail, prior past, seen value.Value) value.Value {
	inside, content := at.content(prior.value)
	refreshed, _ := r.refresh(inside, past{content, prior.marks}, at.node.Content(seen))
	if refreshed.Equal(content) {
		return prior.value
	}
	return value.String(refreshed.String())
}

// appeared handles what state lacks.
func (r *refresher) appeared(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	if seen.IsNull() || r.known.has(filled, at, value.Null, seen) {
		return value.Null, prior.marks
	}
	found := seen
	if !seen.IsScalar() {
		found, _ = r.container(at, past{}, seen)
	} else if prior.marks.configured() {
		found = r.known.writtenFor(at, seen).Or(seen)
	}
	onlyAdditions := found.IsEmpty() && !seen.IsEmpty()
	if onlyAdditions || at.node.Optional && !at.node.Computed && isVacant(at, found) {
		return value.Null, prior.marks
	}
	return found, prior.marks
}

// vanished handles what the server lacks.
func (r *refresher) vanished(at *trail, prior past) (value.Value, *Marks) {
	node := at.node
	// A key is something to show, however empty its value is.
	isEntry := at.parent.node.Kind == shape.Map
	excused := !isEntry && isVacant(at, prior.value) || node.Sensitive || node.OnChange == api.Ignore
	switch {
	case r.known.has(respelled, at, prior.value, value.Null), excused && !prior.marks.echoed():
		return prior.value, prior.marks
	case !r.known.notes(dropped, at):
		return value.Null, prior.marks
	case node.JSON:
		return r.json(at, prior, value.Null), prior.marks
	}
	return r.container(at, prior, emptyLike(prior.value))
}
