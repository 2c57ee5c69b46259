package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// pairEcho pairs written elements with echoed ones, whose spelling is not known yet.
func (w *settler) pairEcho(at *trail, wrote, echo []value.Value) *matching {
	m := matchWithRead(w.known, at, wrote, echo)
	if m.complete() {
		return m
	}
	// A respelled element can take another's exact partner, and so feign a new order.
	if inPlace := newMatching(at, wrote, echo); inPlace.pairInPlace(inPlace.candidates(loose)) && inPlace.complete() && inPlace.plausible() {
		return inPlace
	}
	// Or an object that says little may have taken the partner of a respelled one.
	if at.node.IsNested() {
		m = newMatching(at, wrote, echo)
	}
	added := m.setAside(w.known.serverAdded(at))
	m.byContent(loose)
	if len(at.node.Match) > 0 {
		m.byKey(w.known.keys(at.node))
	}
	m.bySimilarity(loose)
	m.dropImplausible()
	m.byElimination()
	m.dropImplausible()
	for _, i := range added {
		m.taken[i] = false
	}
	return m
}

// couldBe reports whether an echoed element could be the written one. For a
// scalar that takes a respelling: anything else is one lost and one added.
func couldBe(element *shape.Node, wrote, echo value.Value) bool {
	a, b := wrote.Text(), echo.Text()
	return !wrote.IsScalar() || element.JSON || element.Sensitive || isOpaque(element) || a == b ||
		wrote.Kind() == value.KindString && (sameMeaning(a, b) || !element.Enum && differsByAffix(a, b))
}

func (m *matching) implausible(our int) bool {
	return m.partner[our] >= 0 && len(m.list.node.Element.Ref) == 0 && !couldBe(m.list.node.Element, m.ours[our], m.theirs[m.partner[our]])
}

func (m *matching) plausible() bool {
	for our := range m.partner {
		if m.implausible(our) {
			return false
		}
	}
	return true
}

func (m *matching) dropImplausible() {
	for our := range m.partner {
		if m.implausible(our) {
			m.unpair(our)
		}
	}
}
