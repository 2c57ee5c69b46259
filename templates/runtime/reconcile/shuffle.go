package reconcile

import "github.com/providergen/providergen/templates/runtime/value"

// LearnShuffles notes in the record each list that two reads of one object show
// in different orders. unsure reports whether some list of several elements
// kept its order, so that one more read could still tell something.
func (r Resource) LearnShuffles(record Record, first, second value.Value) (learned Record, unsure bool) {
	walk := shuffleFinder{known: newLedger(record.Salt, record.Facts)}
	walk.compare(r.root(), r.Shape.Decode(first), r.Shape.Decode(second))
	record.Facts = walk.known.sorted()
	return record, walk.unsure
}

type shuffleFinder struct {
	known  *ledger
	unsure bool
}

func (f *shuffleFinder) compare(at *trail, first, second value.Value) {
	second = at.node.Content(second)
	at, first = at.content(first)
	for name, field := range first.Fields() {
		if inner := at.field(name); inner != nil {
			f.compare(inner, field, second.Field(name))
		}
	}
	if first.Kind() != value.KindList {
		return
	}
	m := matchByContent(f.known, at, first.Items(), second.Items())
	if !m.inOrder() {
		f.known.add(shuffled, at, value.Null, value.Null)
	}
	f.unsure = f.unsure || first.Len() > 1 && !at.node.IsOutput() && !f.known.orderless(at)
	for our, their := range m.partner {
		f.compare(at.item(our), first.Item(our), second.Item(their))
	}
}
