package newstate

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// textAtPath is a value, as text, at a path. With no text it stands for any value there.
type textAtPath struct{ path, text string }

// wasThereBefore reports whether the server already had the echoed value at this
// place before the write. If so, the value is no sign that the write did anything.
// Outputs inside the value do not count, since any write may change them.
//
// All elements of a list count as one place: Path gives /rules/*/port for the port of any rule. That saves
// pairing the elements of the earlier read with those of the echo.
func (c *checker) wasThereBefore(at *shape.Place, echo value.Value) bool {
	if c.valuesBefore == nil {
		// The first call indexes every part of the earlier read that is not null.
		c.valuesBefore = map[textAtPath]bool{}
		c.plan.Resource.Root().Walk(c.before, func(at *shape.Place, v value.Value) {
			path := c.known.Path(at)
			c.valuesBefore[textAtPath{path: path}], c.valuesBefore[textAtPath{path, inputText(at, v)}] = true, true
		})
	}
	path := c.known.Path(at)
	if echo.IsNull() {
		// There is no value now, so nothing has changed if there was none before.
		return !c.valuesBefore[textAtPath{path: path}]
	}
	return c.valuesBefore[textAtPath{path, inputText(at, echo)}]
}

// inputText is equal for two values whose inputs are, in the same order if they are lists.
func inputText(at *shape.Place, v value.Value) string {
	switch {
	case !at.Node.IsNested() || at.IsRoot():
		return at.Node.ParseIfJSON(v).String() // parsed, so that spacing and the order of keys do not count
	case !at.Node.IsSequence():
		return match.Fingerprint(at, v).String()
	}
	texts := make([]string, v.Len())
	for i, item := range v.Items() {
		texts[i] = inputText(at.Item(i), item)
	}
	return "[" + strings.Join(texts, ",") + "]"
}

// outlastedWrite reports whether a key or an element that the write did not hold was on the
// server before it. Such a one is never taken for the server's own addition: someone
// else may have put it there, and a write that cannot remove it must not hide it.
// container is the prior value of the map or list. A new element's is null.
func (c *checker) outlastedWrite(at *shape.Place, container record.Prior, echo value.Value) bool {
	// wasThereBefore takes all elements for one place, so in a new element it would find a neighbour's value.
	isInNewElement := at.Parent.IsInArray() && container.Value.IsNull()
	return !c.plan.IsCreate() && !isInNewElement && c.wasThereBefore(at, echo)
}
