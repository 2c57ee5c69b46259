package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// LookUp returns a state with the values that the resource's lookups find. It fails with ErrGone if a
// lookup finds nothing and the object is not where it was, since it cannot outlive its parent.
func (r Resource) LookUp(ctx context.Context, state value.Value) (value.Value, error) {
	lastKnown := r.object(record.Stored{State: state})
	found := map[string]value.Value{} // Lookups that differ only in what they take make one call.
	for _, lookup := range r.API.Lookups {
		if !r.isLookupDue(lookup, state) {
			continue
		}
		o := r.object(record.Stored{State: state}) // This has what the lookups before this one have found.
		node, key := r.Shape.Find(lookup.Path), fmt.Sprint(lookup.By, lookup.Where)
		call := o.lookupCall(lookup)
		if found[key].IsNull() {
			err := r.Client.ProveGone(ctx, call, api.Operation{}, func() (err error) {
				found[key], err = o.sendLookup(ctx, call, lookup)
				return err
			})
			if errors.Is(err, ErrGone) && lastKnown.isIdentified() && r.API.Read.Exists() {
				err = lastKnown.confirmGone(ctx, err)
			}
			if err != nil {
				return state, fmt.Errorf("looking up %s: %w", lookup.Path, err)
			}
		}
		taken := found[key].At(lookup.Take)
		if !taken.IsScalar() || node.Convert(taken).Text() == "" {
			return state, fmt.Errorf("looking up %s: %s holds no such value at %q. It %s\nThe provider's author can set `take` or `unwrap` on the lookup",
				lookup.Path, lookup.By.Call, lookup.Take, r.Client.DescribeReply(call, found[key]))
		}
		state = state.With(lookup.Path, node.Convert(taken))
	}
	return state, nil
}

// confirmGone reads the object at its last address, after a lookup has found nothing. It returns that
// lookup's error unless the object may still be there, as it is if its parent has only been renamed.
func (o *object) confirmGone(ctx context.Context, notFound error) error {
	switch _, err := o.read(ctx); {
	case err == nil:
		// It may as well be another object, in a new parent of the same name, so it is not used.
		return fmt.Errorf("the lookup finds nothing, but %s still answers at the last known address. "+
			"Remove the resource with terraform state rm, and import the object again if it is the same", o.API.Read.Call)
	case seemsGone(err), errors.Is(err, errOtherObject), client.StatusOf(err) == http.StatusForbidden:
		return notFound // The right to read an object often goes with its parent.
	default:
		return err
	}
}

// isLookupDue reports whether a lookup runs for a state: its value is wanted, and its arguments are there.
func (r Resource) isLookupDue(lookup api.Lookup, state value.Value) bool {
	return lookup.IsDue(state, isAlwaysLookedUp(r.Shape.Find(lookup.Path)))
}

// lookupCall prepares a lookup's request. The reply may be about another kind of object, so this one's schema says nothing of it.
func (o *object) lookupCall(lookup api.Lookup) client.Call {
	return client.Call{Kind: "read", Op: lookup.By, Values: o.addressPart, Secrets: o.secrets, Repeatable: true}
}

// isAlwaysLookedUp reports whether an attribute is an output that only its lookup gives. Its value may change
// outside Terraform, so it is looked up before each operation. Any other is looked up only while state lacks it.
func isAlwaysLookedUp(node *shape.Node) bool { return node.Local && node.IsOutput() }

// sendLookup returns the object that a lookup asks for. With Where, the response is a list, and the result is
// the one element whose fields have those values. An incomplete list is an error only if it has no such element.
func (o *object) sendLookup(ctx context.Context, call client.Call, lookup api.Lookup) (value.Value, error) {
	if len(lookup.Where) == 0 {
		response, err := o.Client.Do(ctx, call)
		if err != nil {
			return value.Null, err
		}
		return response.Body.At(call.Op.Unwrap), nil
	}
	call.Object = o.evidence() // It has the conventions that tell a list which has failed or goes on.
	items, err := o.Client.List(ctx, call)
	fields := slices.Sorted(maps.Keys(lookup.Where))
	hasField := func(item value.Value) bool { return item.At(fields[0]).IsScalar() }
	matching := slices.DeleteFunc(slices.Clone(items), func(item value.Value) bool {
		return slices.ContainsFunc(fields, func(field string) bool {
			return item.At(field).Text() != lookup.Where[field].Fill(func(path string) string { return o.address.At(path).Text() })
		})
	})
	switch {
	case len(matching) == 1:
		return matching[0], nil
	case len(matching) > 1:
		return value.Null, fmt.Errorf("%s: %d objects have this %s, so it cannot be told which one is meant", call.Op.Call, len(matching), joinWithAnd(fields))
	case err != nil:
		return value.Null, err
	case len(items) > 0 && !slices.ContainsFunc(items, hasField):
		// No element could ever match, and that mistake must not take the object out of state.
		return value.Null, fmt.Errorf("%s: no element has a %s. The provider's author can set `where` or `unwrap` on the lookup", call.Op.Call, fields[0])
	}
	return value.Null, fmt.Errorf("%s: %w", call.Op.Call, client.ErrNotListed)
}

// withLookedUp returns a state with the values that from has for the outputs that are always looked up.
func (r Resource) withLookedUp(state, from value.Value) value.Value {
	for _, lookup := range r.API.Lookups {
		if isAlwaysLookedUp(r.Shape.Find(lookup.Path)) && !from.At(lookup.Path).IsUnknown() && !state.IsNull() {
			state = state.With(lookup.Path, from.At(lookup.Path))
		}
	}
	return state
}

// IsLookedUp reports whether a lookup gives the attribute at a path.
func (r Resource) IsLookedUp(path string) bool {
	return slices.ContainsFunc(r.API.Lookups, func(lookup api.Lookup) bool { return lookup.Path == path })
}
