package reconcile

import (
	"cmp"
	"slices"
)

// maxCandidates bounds the search for an element's most similar partner, so
// that matching stays linear.
const maxCandidates = 16

// byIdentity pairs by content and key. Elements with a key go first, so that
// one without cannot take their partner.
func (m *matching) byIdentity(l *ledger) {
	if list := m.list.node; len(list.Match) > 0 {
		waiting := m.waiting
		m.waiting = make([]bool, len(m.ours))
		for i, item := range m.ours {
			m.waiting[i] = waiting != nil && waiting[i] || l.keyOf(m.list.item(i), item) == ""
		}
		m.byContent(l.content())
		m.waiting = waiting
		m.byKey(l.keys(list))
	}
	m.byContent(l.content())
}

// byContent pairs each of ours with one of theirs that says all that it says.
func (m *matching) byContent(s lens) {
	ours, theirs := m.candidates(s)
	if !m.pairInPlace(ours, theirs) {
		m.pairContained(ours, theirs)
	}
}

// byKey is byContent for a lens through which an empty bag identifies nothing.
func (m *matching) byKey(s lens) {
	ours, theirs := m.candidates(s)
	m.pairContained(slices.DeleteFunc(ours, func(c candidate) bool { return len(c.bag) == 0 }), theirs)
}

// pairInPlace pairs by position, if every one of ours agrees with its partner.
func (m *matching) pairInPlace(ours, theirs []candidate) bool {
	for i, our := range ours {
		if i >= len(theirs) || !our.bag.within(theirs[i].bag) {
			return false
		}
	}
	for i, our := range ours {
		m.pair(our.index, theirs[i].index)
	}
	return true
}

func (m *matching) pairContained(ours, theirs []candidate) {
	// The more an element says, the fewer partners suit it, so it chooses first.
	slices.SortStableFunc(ours, func(a, b candidate) int { return cmp.Compare(len(b.bag), len(a.bag)) })
	// And it takes the partner that says least besides.
	slices.SortStableFunc(theirs, func(a, b candidate) int { return cmp.Compare(len(a.bag), len(b.bag)) })
	seats := seating{matching: m, holders: holdersOf(theirs), skip: map[string]int{}, seated: map[int]candidate{}}
	for _, our := range ours {
		seats.seat(our, maxMoves)
	}
}

// bySimilarity pairs elements that share most, rare tokens counting for more.
func (m *matching) bySimilarity(s lens) {
	type offer struct {
		our, their int
		score      float64
	}
	ours, theirs := m.candidates(s)
	index := holdersOf(theirs)
	var offers []offer
	for _, our := range ours {
		scores := map[int]float64{}
		for _, token := range our.bag {
			if holders := index[token]; len(holders) <= maxCandidates {
				for _, their := range holders {
					scores[their.index] += 1 / float64(len(holders))
				}
			}
		}
		for their, score := range scores {
			offers = append(offers, offer{our.index, their, score})
		}
	}
	slices.SortFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.our, b.our), cmp.Compare(a.their, b.their))
	})
	for _, o := range offers {
		if m.partner[o.our] < 0 && !m.taken[o.their] {
			m.pair(o.our, o.their)
		}
	}
}

// byElimination pairs what is left in order, if as many are left on each side.
func (m *matching) byElimination() {
	if ours, theirs := m.singles(); len(ours) == len(theirs) {
		for i, our := range ours {
			m.pair(our, theirs[i])
		}
	}
}
