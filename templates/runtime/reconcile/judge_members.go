package reconcile

import (
	"fmt"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// extraKeys sorts the keys that only the echo has into the server's own and
// those that we failed to remove.
func (w *settler) extraKeys(at *trail, wrote value.Value, prior past, echo value.Value) {
	for _, key := range echo.Keys() {
		switch {
		case wrote.Has(key):
		case prior.value.Has(key) && prior.marks.configured() && w.outlived(at.entry(key), prior.entry(at.node, key), echo.Field(key)):
			w.refuse(at.entry(key), true, "was removed, but the API still has it.")
		default:
			w.learned.add(addedKey, at, value.Null, value.String(key))
		}
	}
}

// outlived reports whether a removed entry still holds what it held. One that
// came back with another value is the server's default.
func (w *settler) outlived(at *trail, prior past, echo value.Value) bool {
	return w.stayed(at, echo) || itemPrint(at, w.known.shown(at, prior, echo)).Equal(itemPrint(at, prior.value))
}

// matchEcho pairs written elements with echoed ones and, if the list was sent,
// judges its membership and order.
func (w *settler) matchEcho(at *trail, wrote []value.Value, prior past, echo value.Value, sent bool) *matching {
	m := w.pairEcho(at, wrote, echo.Items())
	if !sent {
		return m
	}
	lost, extra := m.singles()
	removed := matchByContent(w.known, at, prior.value.Items(), m.theirs)
	for _, i := range extra {
		if removed.taken[i] && prior.marks.configured() && !w.known.serverAdded(at)(at.item(i), echo.Item(i)) {
			w.refuse(at, true, "still has an element that was removed.")
		} else {
			w.learned.add(addedItem, at, value.Null, itemPrint(at.item(i), echo.Item(i)))
		}
	}
	if len(lost) > 0 {
		w.refuse(at, w.stayed(at, echo), fmt.Sprintf("lacks %d of the %d elements that were written.", len(lost), len(wrote)))
	}
	if !m.inOrder() && at.node.Kind != shape.Set && !at.node.Unordered {
		if len(wrote) == prior.value.Len() && prior.marks.echoed() && !w.known.orderless(at) && w.stayed(at, echo) {
			w.Stale = true
			w.warn(at, "The API kept its order", "was reordered, and the API still shows the old order. From now on its order is taken to mean nothing.")
		}
		w.learned.add(reordered, at, value.Null, value.Null)
	}
	return m
}
