package newstate

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// DidNotTake is the summary of the warning about a write that the server did not carry out.
const DidNotTake = "The write did not take"

// checkWritten compares a value that was sent with its echo. A difference is either
// learned as the server's normalizing, or reported as a write that did not take.
// The value is a scalar, a JSON string or a collection of scalars.
func (c *checker) checkWritten(at *shape.Place, written value.Value, prior record.Prior, echo value.Value) {
	node := at.Node
	switch inside, content, echoContent, bothHoldJSON := at.EnterBothJSONTexts(written, echo); {
	case !node.IsReturned(), c.undecodable.Spoils(node, written, echo): // there is no echo to compare
	case node.IsRewritten() && echo.IsNull():
		c.learned.Add(record.Respelled, at, written, echo)
	case node.IsRewritten(): // whatever came back, such as a hash, is what later reads must show
		c.learned.Add(record.Respelled, at, written, match.Fingerprint(at, echo))
	case written.Equal(echo), node.HookSaysSame(written, echo): // the provider's hand-written Same hook may accept it
	case node.JSON:
		inside, content := at.EnterIfJSON(written)
		// Refresh looks an omitted value up by the user's text, before it parses that.
		mayBeOmitted := content.IsNull() || content.IsScalar() && (content.IsEmpty() || node.Sensitive)
		if echo.IsNull() && mayBeOmitted {
			c.learned.Add(record.Respelled, at, written, echo)
		}
		c.checkWritten(inside, content, prior.ParseIfJSON(node), node.ParseIfJSON(echo))
	case bothHoldJSON && !c.known.Same(at, written, echo): // JSON text is compared part by part, unless a fact covers the whole
		prior.Value, _ = shape.ParseObjectOrArray(prior.Value)
		c.checkWritten(inside, content, prior, echoContent)
	case written.IsNull():
		c.learned.Add(record.Filled, at, written, echo)
	case written.IsScalar() || !echo.IsNull() && echo.Kind() != written.Kind(): // a value that came back as another kind is judged whole
		c.checkWrittenScalar(at, written, prior, echo)
	default:
		c.checkWrittenCollection(at, written, prior, echo)
	}
}

// checkWrittenCollection is checkWritten for a map or a list. It checks which keys or elements came back, and then each one.
func (c *checker) checkWrittenCollection(at *shape.Place, written value.Value, prior record.Prior, echo value.Value) {
	if echo.IsNull() {
		c.learned.Add(record.Dropped, at, value.Null, value.Null)
		if at.Node.Sensitive { // the server hides the secret, and has not lost its elements
			c.learned.Add(record.Respelled, at, written, echo)
			return
		}
	}
	if written.Kind() == value.KindMap {
		for _, key := range written.Keys() {
			c.checkWritten(at.Entry(key), written.Field(key), prior.Entry(at.Node, key), echo.Field(key))
		}
		c.checkExtraKeys(at, written, prior, echo)
		return
	}
	pairs := match.PairWithEcho(c.known, at, written.Items(), echo.Items())
	c.checkMembersAndOrder(pairs, prior, echo)
	c.allowSwappedIDs(pairs, prior, echo)
	inState := match.PairEqual(c.known, at, written.Items(), prior.Value.Items())
	for our, their := range pairs.Partner {
		if their != match.None {
			c.checkWritten(at.Item(our), written.Item(our), record.Prior{Value: prior.Value.Item(inState.Partner[our]), Origins: prior.Origins}, echo.Item(their))
		}
	}
}

// allowSwappedIDs allows for names that an earlier echo paired with the wrong ids.
// When ["web", "db"] came back as two sorted ids, nothing showed which was whose.
// So if the list has changed, and has no more of the old ids than of the old names,
// an old id may stand for any name without showing that the write did not take.
func (c *checker) allowSwappedIDs(pairs *match.Pairs, prior record.Prior, echo value.Value) {
	at := pairs.List
	if !c.known.AnyAt(at.Item(0)) || c.wasThereBefore(at, echo) {
		return // no fact is about the list's elements, or the list has not changed
	}
	var oldNames int
	var withOldID []int
	for our, their := range pairs.Partner {
		if _, wasRespelled := c.known.Respelling(at.Item(our), pairs.Ours[our]); wasRespelled && slices.ContainsFunc(prior.Value.Items(), pairs.Ours[our].Equal) {
			oldNames++
		}
		if c.known.IsRespelling(at.Item(our), echo.Item(their)) {
			withOldID = append(withOldID, our)
		}
	}
	for _, our := range withOldID {
		if len(withOldID) <= oldNames {
			c.known.Add(record.Respelled, at.Item(our), pairs.Ours[our], echo.Item(pairs.Partner[our]))
		}
	}
}

// checkWrittenScalar decides whether an echo that differs from the written scalar is
// a respelling of it. Each case that does not return says that it is. KeepsWords(a, b)
// means that b has all the words of a in a row, as "www.example.com" has those of "www".
func (c *checker) checkWrittenScalar(at *shape.Place, written value.Value, prior record.Prior, echo value.Value) {
	node := at.Node
	known := c.known.Same(at, written, echo)
	unchanged := !known && c.wasThereBefore(at, echo)
	a, b := written.Text(), echo.Text()
	bothStrings := written.Kind() == value.KindString && echo.Kind() == value.KindString
	switch {
	case known && len(node.Ref) > 0 && !c.known.Has(record.Respelled, at, written, echo):
		return // they are the id and the name of the object that is referred to (Ref), which each read says anew
	case known: // an earlier write was respelled in the same way
	case echo.IsNull() && written.IsEmpty(): // the server omits an empty value
	case same.LooksLikeMask(node, echo) && (!unchanged || c.isKnownMask(at, prior, echo)): // a mask, since it came back for something else
	case node.Sensitive && (echo.IsEmpty() || !unchanged || c.isPlaceholder(at, prior.Value, echo)): // a secret may come back blank or hashed
	case written.IsScalar() && echo.IsScalar() && !bothStrings && a == b: // 5 came back as "5"
	case echo.IsEmpty() && (echo.IsNull() || bothStrings) && !same.IgnoringCaseAndSpaces(a, b):
		c.warnDidNotTake(at, unchanged, "was written, but the API does not return it.", "ask the provider's author for `returned: never`")
		return
	case bothStrings && unchanged && meansTheSame(node, written, prior.Value, echo):
		c.readAgainIf(true) // a later read may yet show the new spelling
	case bothStrings && unchanged:
		c.warnDidNotTake(at, true, "was written, but the API has the value that it had before.",
			"write it as the API does, or ask the provider's author for `format` or `returned: rewritten`")
		return
	case bothStrings && (same.Meaning(node, a, b) || !node.Enum && same.KeepsWords(a, b)):
	case !bothStrings || node.Enum: // another number, boolean or enum value is another setting, and no spelling
		c.warnDidNotTake(at, unchanged, "was written, but the API has "+at.DescribeValue(echo)+".", "")
		return
	case same.KeepsWords(b, a):
		c.warn(at, "The API shortened a value", "came back with words cut off. That is taken as the API's spelling of it, and any later change is drift. Check that nothing was lost.")
	default:
		c.warn(at, "The API rewrote a value", "came back as a different string. That is taken as the API's spelling of it, and any later change is drift.")
	}
	c.learnRespelling(at, written, echo)
}

// isKnownMask reports whether a text that looks like a mask is one although it was there
// before the write. If it is a banner that reads "***WARNING", the write did not take.
func (c *checker) isKnownMask(at *shape.Place, prior record.Prior, echo value.Value) bool {
	// The place is sensitive or named like a secret, the text has come back for another value, or it is imported and has no words.
	return at.IsSecret() || c.known.IsRespelling(at, echo) || !prior.HasEcho() && len(same.Words(echo.Text())) == 0
}

// isPlaceholder reports whether the server shows one fixed word, such as "set", for
// any secret. It came back for the prior secret too, and with no digit it is no hash of that.
func (c *checker) isPlaceholder(at *shape.Place, prior, echo value.Value) bool {
	return c.known.Has(record.Respelled, at, prior, echo) && !strings.ContainsAny(echo.Text(), "0123456789") && !same.KeepsWords(prior.Text(), echo.Text())
}

// meansTheSame reports whether a string that stayed as it was is certainly the written
// one. It may be so by a format that the spec does not give, if the server has shown
// that it rewrites the attribute in one: it had "1h0m0s" for the prior "1h". ByFormat knows
// the spec's format, instants and JSON. ByAnyFormat tries all that the API is taken to rewrite.
func meansTheSame(node *shape.Node, written, prior, echo value.Value) bool {
	a, b := written.Text(), echo.Text()
	rewritesFormat := !prior.Equal(echo) && same.ByAnyFormat(node, prior.Text(), b)
	return same.IgnoringCaseAndOuterSpace(a, b) || same.ByFormat(node, a, b) || rewritesFormat && same.ByAnyFormat(node, a, b)
}

// noteMaskLookalikes records each text that the user wrote and that looks like a mask.
// Later updates must send it, and not take it for one that a read put in state (IsServersMask).
// A fact that respells the text as itself shows that it was written.
func (c *checker) noteMaskLookalikes(s *plan.Step) {
	s.At.Walk(s.Value, func(at *shape.Place, v value.Value) {
		if !c.known.MayBeMask(at, v) && !c.learned.MayBeMask(at, v) || c.plan.IsServersMask(s, at, v) {
			return
		}
		if _, known := c.learned.Respelling(at, v); !known {
			c.learned.Add(record.Respelled, at, v, v)
		}
	})
}

// learnRespelling records that the server returns echo for written. The fact holds
// the values in plain text too, but only for an attribute that the schema says is
// no secret. It cannot say so of a map's entries or of the inside of a JSON string.
func (c *checker) learnRespelling(at *shape.Place, written, echo value.Value) {
	fact := c.learned.New(record.Respelled, at, written, echo)
	isAttribute := at.Step.Kind == shape.Object && at.Node.Kind != shape.Any
	isHiddenByServer := echo.IsNull() || same.LooksLikeMask(at.Node, echo)
	if isAttribute && !at.Node.Sensitive && !isHiddenByServer {
		fact.Value = written // so that state can return to it when someone undoes drift
		if c.plan.Resource.IsAddressedByEcho(at.Path().String(), written, echo) {
			fact.Address = echo.Text() // URLs need it: "My Team" lives at /teams/my-team
		}
	}
	c.learned.Put(fact)
}

// warnDidNotTake warns that the server does not have what was written. unchanged says
// whether it has the old value, which a later read may yet show to be gone. remedy
// is what to do if the API always behaves so, and may be empty.
func (c *checker) warnDidNotTake(at *shape.Place, unchanged bool, detail, remedy string) {
	if at.IsWithin((*shape.Node).IsCreateOnly) {
		detail += " A new object would fare the same, so later plans only warn."
	} else {
		detail += " The next plan shows the difference."
	}
	if remedy != "" {
		detail += " If the API is meant to behave so, " + remedy + "."
	}
	c.noteFailure(at, unchanged, detail)
}

// noteFailure is warnDidNotTake with the warning's whole text.
func (c *checker) noteFailure(at *shape.Place, unchanged bool, detail string) {
	c.failures++
	c.readAgainIf(unchanged)
	warning := at.Notice(DidNotTake, detail)
	// All places inside one JSON string or set have the same path, and would repeat one warning.
	if last := len(c.Warnings) - 1; last < 0 || c.Warnings[last].Detail != warning.Detail {
		c.Warnings = append(c.Warnings, warning)
	}
}
