package lifecycle

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/value"
)

// ErrGone means that the API says that the object does not exist.
var ErrGone = client.ErrGone

// shuffleReads is how many more reads may be spent on telling a server that
// shuffles a list from someone who reordered it. A shuffled list of two shows the
// same order in all of them once in 64 times.
const shuffleReads = 6

// Read refreshes what is stored. If it fails, it returns the prior state.
func (r Resource) Read(ctx context.Context, prior record.Stored) (Result, error) {
	importing := prior.Record.Salt == "" // nothing has been stored for the object yet
	prior = withSalt(prior)
	o := r.object(prior)
	first, err := o.read(ctx)
	if err != nil {
		return Result{Stored: prior}, err
	}
	refreshed := refresh.State(r.Resource, prior, first.wire)
	if refreshed.MayBeShuffled || importing {
		prior.Record = o.learnShuffles(ctx, prior, first.wire, importing)
		refreshed = refresh.State(r.Resource, prior, first.wire)
	}
	// If the response lacks the id, state must keep it, or nothing would lead to the object.
	for _, path := range r.API.Identity {
		refreshed.State = refreshed.State.With(path, refreshed.State.At(path).Or(prior.State.At(path)))
	}
	return Result{refreshed.Stored, refreshed.Warnings}, nil
}

// learnShuffles reads the object again, to find the lists whose order changes from
// read to read. A refresh stops once the new order is explained. An import has
// no earlier order to compare with, so it goes on until every list is decided.
func (o *object) learnShuffles(ctx context.Context, prior record.Stored, first value.Value, importing bool) record.Record {
	r := o.Resource.Resource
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

// Fetch returns a stored object as the API now shows it, in the API's own JSON.
func (r Resource) Fetch(ctx context.Context, stored record.Stored) (value.Value, error) {
	found, err := r.object(stored).read(ctx)
	return found.wire, err
}

// snapshot is the object as one read showed it.
type snapshot struct {
	wire value.Value
	etag string
}

// read returns the object, taken out of its envelope. The error is ErrGone if there is none.
func (o *object) read(ctx context.Context) (snapshot, error) {
	response, err := o.get(ctx)
	if client.IsGone(o.API.Read, err) && statusOf(err) != 0 {
		return snapshot{}, fmt.Errorf("%w: %w", ErrGone, err)
	}
	if err != nil {
		return snapshot{}, err
	}
	wire := response.Body
	if len(o.API.Read.Match) == 0 {
		wire = wire.At(o.API.Read.Unwrap)
	}
	if wire.Kind() != value.KindMap {
		return snapshot{}, fmt.Errorf("%s: the response holds no object%s. Check the provider's endpoint", o.API.Read.Call, atPath(o.API.Read.Unwrap))
	}
	return snapshot{wire, response.Header.Get("ETag")}, nil
}

func atPath(unwrap string) string {
	if len(value.SplitPath(unwrap)) == 0 {
		return ""
	}
	return fmt.Sprintf(" at %q", unwrap)
}

// get makes the read's request. If the API can only list objects, the body of the result is this object's element.
func (o *object) get(ctx context.Context) (*client.Response, error) {
	call := o.call("read", o.API.Read)
	call.Repeatable = true
	if len(o.API.Read.Match) == 0 {
		return o.Client.Do(ctx, call)
	}
	items, err := o.Client.List(ctx, call)
	if err != nil {
		return nil, err
	}
	found := o.matching(items, func(a, b string) bool { return a == b })
	// A write may have changed the name's case. At any other time, an object under another case is another object.
	if len(found) == 0 && o.written {
		found = o.matching(items, strings.EqualFold)
	}
	switch len(found) {
	case 0:
		return nil, ErrGone
	case 1:
		return &client.Response{Body: found[0]}, nil
	default:
		return nil, fmt.Errorf("%s: %d objects have this %s, so it cannot be told which one is meant. Remove the others",
			o.API.Read.Call, len(found), strings.Join(o.API.Read.Match, " and "))
	}
}

// matching returns the listed items whose Match attributes all equal those of the address.
func (o *object) matching(items []value.Value, equal func(a, b string) bool) []value.Value {
	return slices.DeleteFunc(slices.Clone(items), func(item value.Value) bool {
		decoded := o.Shape.Decode(item)
		return slices.ContainsFunc(o.API.Read.Match, func(path string) bool {
			return !equal(decoded.At(path).Text(), o.address.At(path).Text())
		})
	})
}
