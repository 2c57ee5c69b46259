package refresh

import (
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// LearnShuffles compares two reads of one object, and notes in the record each
// list that they show in different orders. A server that builds a list from a
// hash map does that, and its order must not count as drift. It notes a secret
// that they show as different texts in the same way.
//
// undecided is true if some list of several elements kept its order. That may be
// chance, so another read could still show something.
func LearnShuffles(r shape.Resource, known record.Record, first, second value.Value) (learned record.Record, undecided bool) {
	walk := shuffleFinder{facts: record.NewFacts(known.Salt, known.Facts)}
	walk.compare(r.Root(), r.Shape.Decode(first), r.Shape.Decode(second))
	known.Facts = walk.facts.Sorted()
	return known, walk.undecided
}

// shuffleFinder holds the two results of LearnShuffles while it walks the reads.
type shuffleFinder struct {
	facts     *record.Facts
	undecided bool
}

// compare looks for shuffled lists and re-encrypted secrets at any depth in two reads of one value.
func (f *shuffleFinder) compare(at *shape.Place, first, second value.Value) {
	second = at.Node.ParseIfJSON(second)
	at, first = at.EnterIfJSON(first)
	for name, field := range first.Fields() {
		if inner := at.Field(name); inner != nil {
			f.compare(inner, field, second.Field(name))
		}
	}
	if at.IsSecret() && first.Kind() == value.KindString && second.Kind() == value.KindString && !first.Equal(second) {
		f.facts.Add(record.Shuffled, at, value.Null, value.Null)
	}
	if first.Kind() != value.KindList {
		return
	}
	// Elements pair by their key or their inputs, so two partners may still differ inside.
	pairs := match.PairEqual(f.facts, at, first.Items(), second.Items())
	if !pairs.InOrder() {
		f.facts.Add(record.Shuffled, at, value.Null, value.Null)
	}
	f.undecided = f.undecided || first.Len() > 1 && !at.Node.IsOutput() && !f.facts.LosesOrder(at)
	for inFirst, inSecond := range pairs.Partner {
		f.compare(at.Item(inFirst), first.Item(inFirst), second.Item(inSecond))
	}
}
