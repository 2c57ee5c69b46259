package newstate

import (
	"fmt"

	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// extraKeys checks the keys that the echo of a map has and the written map lacks.
// One that the user removed and that still has its value did not take. Any other
// is recorded as the server's own.
func (c *checker) extraKeys(at *shape.Place, written value.Value, prior record.Prior, echo value.Value) {
	for _, key := range echo.Keys() {
		userRemovedIt := prior.Value.Has(key) && prior.WasConfigured()
		switch {
		case written.Has(key):
		case userRemovedIt && c.keptItsValue(at.Entry(key), prior.Entry(at.Node, key), echo.Field(key)):
			c.didNotTake(at.Entry(key), true, "was removed, but the API still has it.")
		default:
			c.learned.Add(record.AddedKey, at, value.Null, value.String(key))
		}
	}
}

// keptItsValue reports whether a removed map entry still holds what it held. If
// it came back with another value, the removal worked and that is the server's default.
func (c *checker) keptItsValue(at *shape.Place, prior record.Prior, echo value.Value) bool {
	return c.wasThereBefore(at, echo) ||
		match.Fingerprint(at, refresh.Value(c.known, at, prior, echo)).Equal(match.Fingerprint(at, prior.Value))
}

// membersAndOrder checks that the echo of a list has the written elements, and no
// others, in the written order. pairs holds the written list as ours and the echo
// as theirs. Elements that the server added, and its own order, are recorded.
func (c *checker) membersAndOrder(pairs *match.Pairs, prior record.Prior, echo value.Value) {
	at := pairs.List
	missing, extra := pairs.Unpaired()
	wasInState := match.Equal(c.known, at, prior.Value.Items(), pairs.Theirs).Taken
	for _, i := range extra {
		if wasInState[i] && prior.WasConfigured() && !pairs.IsServerAdded(c.known, i) {
			c.didNotTake(at, true, "still has an element that was removed.")
		} else {
			c.learned.Add(record.AddedItem, at, value.Null, match.Fingerprint(at.Item(i), echo.Item(i)))
		}
	}
	if len(missing) > 0 {
		c.didNotTake(at, c.wasThereBefore(at, echo), fmt.Sprintf("lacks %d of the %d elements that were written.", len(missing), len(pairs.Ours)))
	}
	if pairs.InOrder() || at.Node.IsUnordered() {
		return
	}
	if len(pairs.Ours) == prior.Value.Len() && prior.HasEcho() && !c.known.LosesOrder(at) && c.wasThereBefore(at, echo) {
		c.readAgainIf(true)
		c.warn(at, "The API kept its order", "was reordered, and the API still shows the old order. From now on its order is taken to mean nothing.")
	}
	c.learned.Add(record.Reordered, at, value.Null, value.Null)
}
