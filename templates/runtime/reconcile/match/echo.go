package match

import (
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// PairWithEcho pairs the elements that were just written with those that the server
// then returned. It is looser than PairWithRead, because no fact says yet how the
// server respells these values.
func PairWithEcho(facts *record.Facts, list *shape.Place, written, echo []value.Value) *Pairs {
	p := PairWithRead(facts, list, written, echo)
	if p.AllPaired() {
		return p
	}
	// Most respelling is of case. Words could not tell {from = ["dark red"]} from {from = ["dark red", "red"]}.
	if ignoringCase := New(list, written, echo); list.Node.IsNested() && ignoringCase.pairAllByInputs(byTextIgnoringCase) {
		return ignoringCase
	}
	// If ["A", "a"] comes back as ["a", "a"], exact matching gives the second the
	// first one's partner, and the list would seem reordered. So try the order as it is.
	inOrder := New(list, written, echo)
	if inOrder.pairInOrder(inOrder.unpairedElements(Words)) {
		if inOrder.unpairUnrelated(); inOrder.AllPaired() {
			return inOrder
		}
	}
	// An object that sets little may have taken the partner of one that was respelled, so start again.
	if list.Node.IsNested() {
		p = New(list, written, echo)
	}
	serverAdded := p.SetAsideServerAdded(facts)
	p.ByContent(Words)
	if len(list.Node.Match) > 0 {
		p.ByKey(keyComparison(facts, list.Node))
	}
	p.BySimilarity(Words)
	p.unpairUnrelated()
	p.ByElimination() // the server may replace elements one for one, such as names by ids
	for _, i := range serverAdded {
		p.Taken[i] = false // the caller must see these as unpaired, to record them again
	}
	return p
}

// unpairUnrelated undoes the pairs of scalars in which one is no respelling of
// the other. When ["red wine"] comes back as ["red car", "s"], the server lost one
// element and added two, and taking a shared word for a respelling would hide that.
func (p *Pairs) unpairUnrelated() {
	for our, their := range p.Partner {
		if their != None && !mayBeRespelling(p.List.Node.Element, p.Ours[our], p.Theirs[their]) {
			p.Unpair(our)
		}
	}
}

// mayBeRespelling reports whether an echoed element could be the server's form
// of a written one: it means the same, or one has all the words of the other.
func mayBeRespelling(node *shape.Node, written, echo value.Value) bool {
	// Any of these can rightly come back with no likeness to what was written.
	if !written.IsScalar() || node.JSON || node.Sensitive || node.IsRewritten() || len(node.Ref) > 0 {
		return true
	}
	a, b := written.Text(), echo.Text()
	if a == b {
		return true
	}
	if written.Kind() != value.KindString {
		return false // another number or boolean is another value
	}
	// Meaning allows for case, white space and formats. An enum value with more or fewer words is another value.
	return same.Meaning(node, a, b) || !node.Enum && (same.KeepsWords(a, b) || same.KeepsWords(b, a))
}
