package lifecycle

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile"
	"github.com/providergen/providergen/templates/runtime/value"
)

// ErrGone means that the API says that the object does not exist.
var ErrGone = client.ErrGone

// shuffleProbes is how many more reads may be spent on telling a shuffled list
// from a reordered one. A shuffled pair survives them all once in 64 times.
const shuffleProbes = 6

// Read refreshes what is stored.
func (r Resource) Read(ctx context.Context, prior reconcile.Stored) (reconcile.Stored, error) {
	// Nothing has been stored yet for an object that is being imported.
	imported := prior.Record.Salt == ""
	prior = salted(prior)
	o := r.object(prior)
	first, err := o.fetch(ctx)
	if err != nil {
		return prior, err
	}
	refreshed, reordered := r.Refresh(prior, first.wire)
	if reordered || imported {
		prior.Record = o.probeOrder(ctx, prior, first.wire, imported)
		refreshed, _ = r.Refresh(prior, first.wire)
	}
	// A response that lacks the id must not cost us the way back to the object.
	for _, path := range r.API.Identity {
		refreshed.State = refreshed.State.With(path, refreshed.State.At(path).Or(prior.State.At(path)))
	}
	return refreshed, nil
}

// probeOrder reads again while that could show that the server shuffles a list.
func (o *object) probeOrder(ctx context.Context, prior reconcile.Stored, first value.Value, imported bool) reconcile.Record {
	_, unsure := o.LearnShuffles(prior.Record, first, first)
	for range shuffleProbes {
		if imported && !unsure {
			break
		}
		again, err := o.fetch(ctx)
		if err != nil {
			break // the first read stands, and shows the order as drift
		}
		prior.Record, unsure = o.LearnShuffles(prior.Record, first, again.wire)
		if _, reordered := o.Refresh(prior, first); !reordered && !imported {
			break
		}
	}
	return prior.Record
}

// Fetch returns the object that a state addresses, as the API shows it.
func (r Resource) Fetch(ctx context.Context, state value.Value) (value.Value, error) {
	found, err := r.object(reconcile.Stored{State: state}).fetch(ctx)
	return found.wire, err
}

// reading is the object at one moment.
type reading struct {
	wire value.Value
	etag string
}

func (o *object) fetch(ctx context.Context) (reading, error) {
	response, err := o.get(ctx)
	if client.IsGone(o.API.Read, err) && statusOf(err) != 0 {
		return reading{}, fmt.Errorf("%w: %w", ErrGone, err)
	}
	if err != nil {
		return reading{}, err
	}
	wire := response.Body
	if len(o.API.Read.Match) == 0 {
		wire = wire.At(o.API.Read.Unwrap)
	}
	if wire.Kind() != value.KindMap {
		return reading{}, fmt.Errorf("%s: the response holds no object%s. Check the provider's endpoint", o.API.Read.Call, where(o.API.Read.Unwrap))
	}
	return reading{wire, response.Header.Get("ETag")}, nil
}

func where(unwrap string) string {
	if len(value.SplitPath(unwrap)) == 0 {
		return ""
	}
	return fmt.Sprintf(" at %q", unwrap)
}

// get reads the object. For one that is picked from a list, the body is the element.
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
	switch found := o.pick(items); len(found) {
	case 0:
		return nil, ErrGone
	case 1:
		return &client.Response{Body: found[0]}, nil
	default:
		return nil, fmt.Errorf("%s: %d objects have this %s, so it cannot be told which one is meant. Remove the others",
			o.API.Read.Call, len(found), strings.Join(o.API.Read.Match, " and "))
	}
}

// pick returns the items that match the address: exactly, or else but for case.
func (o *object) pick(items []value.Value) []value.Value {
	matching := func(same func(a, b string) bool) []value.Value {
		return slices.DeleteFunc(slices.Clone(items), func(item value.Value) bool { return !o.matches(item, same) })
	}
	if exact := matching(func(a, b string) bool { return a == b }); len(exact) > 0 {
		return exact
	}
	// An object that was once seen under its exact name and is missing now is gone.
	if !o.justWritten {
		return nil
	}
	return matching(strings.EqualFold)
}

func (o *object) matches(item value.Value, same func(a, b string) bool) bool {
	decoded := o.Shape.Decode(item)
	return !slices.ContainsFunc(o.API.Read.Match, func(path string) bool {
		return !same(decoded.At(path).Text(), o.address.At(path).Text())
	})
}
