package lifecycle

import (
	"context"

	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/value"
)

// shuffleReads is how many more reads may be spent on telling a server that
// shuffles a list from someone who reordered it. A shuffled list of two shows the
// same order in all of them once in 64 times.
const shuffleReads = 6

// Read refreshes what is stored. If it fails, it returns the prior state.
func (r Resource) Read(ctx context.Context, prior record.Stored) (Result, error) {
	importing := prior.Record.Salt == "" // nothing has been stored for the object yet
	prior = withSalt(prior)
	latest, err := r.LookUp(ctx, prior.State)
	if err != nil {
		return Result{Stored: prior}, stateKept(err)
	}
	prior.State = latest
	o := r.object(prior)
	o.unconfirmed = importing
	oldAddress := o.address
	first, err := o.read(ctx)
	if err != nil && importing {
		return Result{Stored: prior}, err // There is no state yet to say that it is kept.
	}
	if err != nil {
		return Result{Stored: prior}, stateKept(err)
	}
	// State now catches up with an update that moved the object.
	prior.State = prior.Record.Moved.AppliedTo(r.Resource, prior.State)
	if !o.isAt(oldAddress) { // The read has found it where the record said that it may be.
		prior.State = prior.Record.MayHaveMoved.AppliedTo(r.Resource, prior.State)
	}
	prior.Record.Moved, prior.Record.MayHaveMoved = nil, nil
	refreshed := refresh.State(r.Resource, prior, first.wire)
	if refreshed.MayBeShuffled || importing {
		prior.Record = o.learnShuffles(ctx, prior, first.wire, importing)
		refreshed = refresh.State(r.Resource, prior, first.wire)
	}
	// If the response lacks the id, state must keep it, or nothing would lead to the object.
	for _, path := range o.idPaths() {
		refreshed.State = refreshed.State.With(path, refreshed.State.At(path).Or(prior.State.At(path)))
	}
	return Result{refreshed.Stored, refreshed.Warnings}, nil
}

// learnShuffles reads the object again, to find the lists whose order changes from
// read to read. A refresh stops once the new order is explained. An import has
// no earlier order to compare with, so it goes on until every list is decided.
func (o *object) learnShuffles(ctx context.Context, prior record.Stored, first value.Value, importing bool) record.Record {
	r := o.Resource.Resource
	// A list is undecided while it has several elements, and no two reads have shown them in different orders.
	// Comparing the first read with itself finds out whether there is such a list.
	_, undecided := refresh.LearnShuffles(r, prior.Record, first, first)
	for range shuffleReads {
		if importing && !undecided {
			break
		}
		again, err := o.read(ctx)
		if err != nil {
			break // the first read stands, and shows the order as drift
		}
		prior.Record, undecided = refresh.LearnShuffles(r, prior.Record, first, again.wire)
		if !refresh.State(r, prior, first).MayBeShuffled && !importing {
			break
		}
	}
	return prior.Record
}
