package newstate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkExtraKeys checks the keys that the echo of a map has and the written map lacks.
// One that was there before the write did not go. Any other is the server's own.
func (c *checker) checkExtraKeys(at *shape.Place, written value.Value, prior record.Prior, echo value.Value) {
	for _, key := range echo.Keys() {
		entry, userRemovedIt := at.Entry(key), prior.Value.Has(key) && prior.WasConfigured()
		switch {
		case written.Has(key):
		case userRemovedIt && c.keptItsValue(entry, prior.Entry(at.Node, key), echo.Field(key)):
			c.keyStayed(entry)
		case userRemovedIt || c.known.Has(record.AddedKey, at, value.Null, value.String(key)) || !c.outlastedWrite(entry, prior, echo.Field(key)):
			// The server put its own value in place of the removed one, has added this key before, or has added it now.
			c.learned.Add(record.AddedKey, at, value.Null, value.String(key))
		case c.plan.Resource.API.IgnoreUnset && !at.Node.IsInJSONText: // the write left alone a key that others set
		case !prior.Value.Has(key) && same.IsMask(entry, echo.Field(key)): // the plan did not show this secret going
		default:
			c.keyStayed(entry)
		}
	}
}

// keyStayed warns that a map still has a key that the write removed. If the first
// attempt only left the key out, it asks for a second, which sends null for it.
func (c *checker) keyStayed(at *shape.Place) {
	c.updateAgainIf(at.Parent.TakesNullEntries() && !c.plan.Resource.API.Update.Style.SendsOnlyChanges())
	const stayed = "was removed, but the API still has it."
	if c.plan.Resource.API.IgnoreUnset && !at.Parent.Node.IsInJSONText {
		c.noteFailure(at, true, stayed+" Later plans do not show that, since this resource leaves alone the keys that are not configured.")
		return
	}
	c.warnDidNotTake(at, true, stayed, "add it to the configuration")
}

// keptItsValue reports whether a removed map entry still holds what it held. If
// it came back with another value, the removal worked and that is the server's default.
func (c *checker) keptItsValue(at *shape.Place, prior record.Prior, echo value.Value) bool {
	return c.wasThereBefore(at, echo) ||
		match.Fingerprint(at, refresh.StateOfPart(c.known, at, prior, echo)).Equal(match.Fingerprint(at, prior.Value))
}

// checkMembersAndOrder checks that the echo of a list has the written elements, and no
// others, in the written order. pairs holds the written list as ours and the echo
// as theirs. Elements that the server added, and its own order, are recorded.
func (c *checker) checkMembersAndOrder(pairs *match.Pairs, prior record.Prior, echo value.Value) {
	at, failuresBefore := pairs.List, c.failures
	missing, extra := pairs.Unpaired()
	wasInState := match.PairEqual(c.known, at, prior.Value.Items(), pairs.Theirs).Taken
	// An import cannot tell the elements that the server adds on each write from the user's. If the
	// provider's author has said not to send the server's own (`send: configured`), the first write shows which they are.
	showsAdditions := at.Node.Send == api.WhenConfigured && !prior.WasConfigured()
	for _, i := range extra {
		isServersOwn := showsAdditions || pairs.IsServerAdded(c.known, i)
		userRemovedIt := wasInState[i] && prior.WasConfigured()
		if !isServersOwn && (userRemovedIt || c.outlastedWrite(at.Item(i), prior, echo.Item(i))) {
			c.warnDidNotTake(at, true, "still has an element that was removed.", "add it to the configuration")
		} else {
			c.learned.Add(record.AddedItem, at, value.Null, match.Fingerprint(at.Item(i), echo.Item(i)))
		}
	}
	if len(missing) > 0 {
		c.warnDidNotTake(at, c.wasThereBefore(at, echo), fmt.Sprintf("lacks %d of the %d elements that were written.", len(missing), len(pairs.Ours)), "")
	}
	switch {
	case at.Node.IsUnordered():
	case pairs.InOrder():
		// An order that the server has ignored before may come out right by chance.
		if c.known.Is(record.Reordered, at) && isSorted(at, echo) {
			c.learned.Add(record.Reordered, at, value.Null, value.Null)
		}
	case c.known.LosesOrder(at) || c.plan.IsCreate() || prior.Value.IsNull() && at.IsInArray() || !c.wasThereBefore(at, echo):
		// The order is the server's own: it is known to be, the list is new, or the write made it. Below, the old order has stayed.
		c.learned.Add(record.Reordered, at, value.Null, value.Null)
	case c.failures > failuresBefore: // the list has a warning already
	case !prior.HasEcho() && isSorted(at, echo):
		c.readAgainIf(true)
		c.warn(at, "The API kept its order", "was written in another order than the imported one, and the API still shows it sorted. From now on its order is taken to mean nothing.")
		c.learned.Add(record.Reordered, at, value.Null, value.Null)
	default:
		c.warnDidNotTake(at, true, "was reordered, but the API still has the old order.", "write that order, or ask the provider's author for `ordered: false`")
	}
}

// isSorted reports whether a list is in ascending order: of its scalars, or of
// one input of its objects. A server that returns a list so may be sorting it.
func isSorted(list *shape.Place, v value.Value) bool {
	ascends := func(keys value.Value) bool {
		items := keys.Items()
		return !slices.ContainsFunc(items, func(key value.Value) bool { return !key.IsScalar() }) && slices.IsSortedFunc(items, compareScalars)
	}
	return ascends(v) || slices.ContainsFunc(list.Node.Element.Children, func(child *shape.Node) bool {
		keys := v.Each(func(item value.Value) value.Value { return item.Field(child.Name) })
		// An input that is equal in all elements ascends in any order, and shows nothing.
		return !child.IsOutput() && ascends(keys) && !keys.Item(0).Equal(keys.Item(keys.Len()-1))
	})
}

func compareScalars(a, b value.Value) int {
	if a.Kind() == value.KindNumber {
		first, _ := strconv.ParseFloat(a.Text(), 64)
		second, _ := strconv.ParseFloat(b.Text(), 64)
		return cmp.Compare(first, second)
	}
	return strings.Compare(a.Text(), b.Text())
}
