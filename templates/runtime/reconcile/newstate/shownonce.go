package newstate

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// AfterFailure returns what to store for an update that failed part of the way. That is
// the prior state with the secrets that the replies held, since the server may have rotated
// one and will never show it again. The server may also have a new write-only value.
func AfterFailure(p *plan.Plan, write Write) record.Stored {
	stored, root := p.Prior, p.Resource.Root()
	c := &checker{plan: p, known: record.NewFacts(stored.Record.Salt, stored.Record.Facts), writeOnlyValues: writeOnlyTexts(p)}
	c.noteWriteOnlyWithin(p.Root)
	withReplies := shownOnce{facts: c.known, isOlder: true}.addTo(root, stored.State, write)
	for _, reply := range write.UpdateReplies {
		// This only notes the places where a reply quotes a write-only value. The outputs among them then leave state.
		c.withoutWriteOnly(root, reply.decode(root.Node))
	}
	stored.State = root.Without(withReplies, func(at *shape.Place, _ value.Value) bool {
		return at.Node.IsOutput() && c.known.Is(record.WriteOnly, at)
	})
	stored.Record.Facts = c.known.Sorted()
	return stored
}

// shownOnce lays over an object the outputs that only a write's own reply held. An
// API key is often shown there once, and omitted, blank or masked in every read.
type shownOnce struct {
	// facts gets a ShownOnce fact for each such output.
	facts *record.Facts
	// isOlder means that the object is from before the write, and not its echo.
	isOlder bool
}

// addTo returns the object with those outputs from each of a write's replies. It goes
// through them in order, so that a later one replaces what an earlier one showed. The
// write's Extras came beside the object in create's response, or in its headers.
func (o shownOnce) addTo(root *shape.Place, object value.Value, write Write) value.Value {
	object = o.add(root, object, root.Node.Decode(write.Reply)).Merge(write.Extras.Or(value.Map(nil)))
	for _, reply := range write.UpdateReplies {
		object = o.add(root, object, reply.decode(root.Node))
	}
	return object
}

// add returns v, a part of the object, with those outputs from the same part of one reply, at any depth.
func (o shownOnce) add(at *shape.Place, v, reply value.Value) value.Value {
	node := at.Node
	switch {
	case same.IsBlank(at, reply):
		return v
	case node.Returned == api.Once && (node.IsOutput() || !o.isOlder), node.IsOutput() && o.isReplaced(at, v, reply):
		// The table says that only a reply holds the value, or the object shows it. A failed update changes no input in state.
		o.facts.Add(record.ShownOnce, at, value.Null, reply)
		return reply
	case !node.IsNested() || v.IsNull():
		return v
	case node.IsSequence():
		pairs := match.PairEqual(noFacts, at, v.Items(), reply.Items())
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = o.add(at.Item(i), item, reply.Item(pairs.Partner[i]))
		}
		return value.List(items...)
	}
	fields := make(map[string]value.Value, v.Len())
	for _, child := range node.Children {
		fields[child.Name] = o.add(at.Attribute(child), v.Field(child.Name), reply.Field(child.Name))
	}
	if node.Kind == shape.Map {
		for key, entry := range v.Fields() {
			fields[key] = o.add(at.Entry(key), entry, reply.Field(key))
		}
	}
	return value.Map(fields)
}

// isReplaced reports whether a reply's value of an output is to take the place of v.
// In an echo, v gives way if it is blank, a mask, or from an earlier reply. In state
// from before the write, any secret does, since the write may have rotated it.
func (o shownOnce) isReplaced(at *shape.Place, v, reply value.Value) bool {
	switch {
	case reply.IsEmpty() || v.Equal(reply):
		return false
	case o.isOlder:
		return at.Node.Sensitive && !at.Node.IsNested() || o.facts.Has(record.ShownOnce, at, value.Null, v)
	}
	// Outside a secret's place, what looks like a mask is one since it came back for the reply's value.
	isMask := same.LooksLikeMask(at.Node, v) && !same.LooksLikeMask(at.Node, reply)
	return same.IsBlank(at, v) || isMask || o.facts.Has(record.ShownOnce, at, value.Null, v)
}

// keepShownOnceFacts copies the ShownOnce facts about the values that state still holds.
func keepShownOnceFacts(root *shape.Place, state value.Value, known, learned *record.Facts) {
	if !known.AnyOfKind(record.ShownOnce) {
		return
	}
	root.Walk(state, func(at *shape.Place, v value.Value) {
		if known.Has(record.ShownOnce, at, value.Null, v) {
			learned.Add(record.ShownOnce, at, value.Null, v)
		}
	})
}
