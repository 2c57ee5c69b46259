package reconcile

import "github.com/providergen/providergen/templates/runtime/value"

// Address returns the state with its identity as the server spells it, which is
// what URLs need: an object written as "My Team" may live at /teams/my-team.
func (r Resource) Address(stored Stored) value.Value {
	state, known := stored.State, newLedger(stored.Record.Salt, stored.Record.Facts)
	for _, path := range r.API.Identity {
		at := r.root()
		for _, name := range value.SplitPath(path) {
			at = at.field(name)
		}
		if fact, ok := known.echoOf(at, state.At(path)); ok && fact.Address != "" {
			state = state.With(path, at.node.Convert(value.String(fact.Address)))
		}
	}
	return state
}
