package newstate

import (
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// DidNotTake is the summary of the warning about a write that the server did not carry out.
const DidNotTake = "The write did not take"

// written compares a value that was sent with its echo. A difference is either
// learned as the server's normalizing, or reported as a write that did not take.
// The value is a scalar, a JSON string or a collection of scalars.
func (c *checker) written(at *shape.Place, written value.Value, prior record.Prior, echo value.Value) {
	node := at.Node
	switch {
	case !node.IsReturned():
	case node.IsRewritten() && echo.IsNull():
		c.learned.Add(record.Respelled, at, written, echo)
	case node.IsRewritten():
		c.learned.Add(record.Respelled, at, written, match.Fingerprint(at, echo))
	case written.Equal(echo):
	case node.JSON:
		inside, content := at.Content(written)
		// Refresh looks an omitted value up by the user's text, before it parses that.
		if echo.IsNull() && (content.IsNull() || content.IsScalar() && (content.IsEmpty() || node.Sensitive)) {
			c.learned.Add(record.Respelled, at, written, echo)
		}
		c.written(inside, content, prior.Content(node), node.Content(echo))
	case written.IsNull():
		c.learned.Add(record.Filled, at, written, echo)
	case written.IsScalar() || !echo.IsNull() && echo.Kind() != written.Kind():
		c.writtenScalar(at, written, prior.Value, echo)
	default:
		c.writtenCollection(at, written, prior, echo)
	}
}

// writtenCollection is written for a map or a list. It checks which keys or elements came back, and then each one.
func (c *checker) writtenCollection(at *shape.Place, written value.Value, prior record.Prior, echo value.Value) {
	if echo.IsNull() {
		c.learned.Add(record.Dropped, at, value.Null, value.Null)
		if at.Node.Sensitive {
			c.learned.Add(record.Respelled, at, written, echo)
			return
		}
	}
	if written.Kind() == value.KindMap {
		for _, key := range written.Keys() {
			c.written(at.Entry(key), written.Field(key), prior.Entry(at.Node, key), echo.Field(key))
		}
		c.extraKeys(at, written, prior, echo)
		return
	}
	pairs := match.WithEcho(c.known, at, written.Items(), echo.Items())
	c.membersAndOrder(pairs, prior, echo)
	for our, their := range pairs.Partner {
		if their != match.None {
			c.written(at.Item(our), written.Item(our), record.Prior{Origins: prior.Origins}, echo.Item(their))
		}
	}
}

// writtenScalar decides whether an echo that differs from the written scalar is
// a respelling of it. Each case that does not return says that it is.
func (c *checker) writtenScalar(at *shape.Place, written, prior, echo value.Value) {
	node := at.Node
	known := c.known.Same(at, written, echo)
	unchanged := !known && c.wasThereBefore(at, echo)
	a, b := written.Text(), echo.Text()
	bothStrings := written.Kind() == value.KindString && echo.Kind() == value.KindString
	switch {
	case known && len(node.Ref) > 0 && !c.known.Has(record.Respelled, at, written, echo):
		return // they are synonyms, which each read says anew
	case known: // an earlier write was respelled in the same way
	case echo.IsNull() && written.IsEmpty(): // the server omits an empty value
	case same.IsMask(node, echo), node.Sensitive && (echo.IsEmpty() || !echo.Equal(prior)): // a secret may come back masked, blank or hashed
	case written.IsScalar() && echo.IsScalar() && (bothStrings && same.Meaning(node, a, b) || !bothStrings && a == b):
		c.readAgainIf(unchanged)
	case bothStrings && !node.Enum && same.ButForAffix(a, b):
		if c.readAgainIf(unchanged); unchanged {
			c.warn(at, "The API kept its spelling", "was changed by a prefix or suffix, and the API still shows the old value. That is taken as the same value.")
		}
	case echo.IsEmpty() && (echo.IsNull() || bothStrings):
		c.didNotTake(at, unchanged, "was written, but the API does not return it.")
		return
	case !bothStrings || node.Enum || unchanged:
		c.didNotTake(at, unchanged, "was written, but the API has "+describe(node, echo)+".")
		return
	default:
		c.warn(at, "The API rewrote a value", "came back as a different string. That is taken as the API's spelling of it, and any later change is drift.")
	}
	c.learnRespelling(at, written, echo)
}

// describe names an echoed value in a warning, without quoting a string or a secret.
func describe(node *shape.Node, echo value.Value) string {
	if node.Sensitive || echo.Kind() != value.KindNumber && echo.Kind() != value.KindBool {
		return "another value"
	}
	return echo.Text()
}

// learnRespelling records that the server returns echo for written. The fact holds
// the values in plain text too, but only for an attribute that the schema says is
// no secret. It cannot say so of a map's entries or of the inside of a JSON string.
func (c *checker) learnRespelling(at *shape.Place, written, echo value.Value) {
	fact := c.learned.New(record.Respelled, at, written, echo)
	if at.Step.Kind == shape.Object && at.Node.Kind != shape.Any && !at.Node.Sensitive && !echo.IsNull() && !same.IsMask(at.Node, echo) {
		fact.Value = written
		if c.plan.Resource.IsAddressedByEcho(at.Path().String(), written, echo) {
			fact.Address = echo.Text()
		}
	}
	c.learned.Put(fact)
}

// didNotTake warns that the server does not have what was written. unchanged says
// whether it has the old value, which a later read may yet show to be gone.
func (c *checker) didNotTake(at *shape.Place, unchanged bool, detail string) {
	c.failures++
	c.readAgainIf(unchanged)
	warning := at.Notice(DidNotTake, detail+" The next plan shows the difference.")
	// All places inside one JSON string or set have the same path, and would repeat one warning.
	if last := len(c.Warnings) - 1; last < 0 || c.Warnings[last].Detail != warning.Detail {
		c.Warnings = append(c.Warnings, warning)
	}
}
