package lifecycle

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Preview is a call that a refresh would make.
type Preview struct {
	client.Call
	// Lookup is nil for the read itself.
	Lookup *api.Lookup
	// Address is the state that the call's values come from. A value that an earlier lookup gives is unknown there.
	Address value.Value
}

// PreviewRead returns the lookups that [Resource.Read] would run and then its read, and sends none of them.
// providergen diff --state shows them.
func (r Resource) PreviewRead(stored record.Stored) []Preview {
	var previews []Preview
	// found holds the paths that the lookups so far would fill. Their values are not known, so the previews have
	// unknowns there. To tell whether a later lookup would have its arguments, any string stands in for them.
	var found []string
	withFound := func(state, standIn value.Value) value.Value {
		for _, path := range found {
			state = state.With(path, standIn)
		}
		return state
	}
	for _, lookup := range r.API.Lookups {
		if r.isLookupDue(lookup, withFound(stored.State, value.String("found"))) {
			o := r.object(record.Stored{State: withFound(stored.State, value.Unknown)})
			previews, found = append(previews, Preview{o.lookupCall(lookup), &lookup, o.address}), append(found, lookup.Path)
		}
	}
	stored.State = withFound(stored.State, value.Unknown)
	o := r.object(stored)
	return append(previews, Preview{o.call("read", r.API.Read), nil, o.address})
}
