package reconcile

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

// maxCandidates bounds the search for an element's most similar partner, so
// that matching stays linear.
const maxCandidates = 16

// matching pairs the elements of two versions of a list. Ours may say less than
// theirs: a configuration lacks what the server fills in. Each method works on
// the elements that are still single.
type matching struct {
	list         *trail
	ours, theirs []value.Value
	// partner holds, for each of ours, the index of one of theirs, or -1.
	partner []int
	taken   []bool
	// waiting marks those of ours that must stay single for now. It may be nil.
	waiting []bool
}

// candidate is a single element, seen through a lens.
type candidate struct {
	index int
	bag   bag
}

func newMatching(list *trail, ours, theirs []value.Value) *matching {
	return &matching{list: list, ours: ours, theirs: theirs, partner: slices.Repeat([]int{-1}, len(ours)), taken: make([]bool, len(theirs))}
}

// matchByContent pairs elements that say the same, or that have the same key.
func matchByContent(l *ledger, list *trail, ours, theirs []value.Value) *matching {
	m := newMatching(list, ours, theirs)
	m.byIdentity(l)
	return m
}

// byIdentity pairs by content and key. Elements with a key go first, so that
// one without cannot take their partner.
func (m *matching) byIdentity(l *ledger) {
	if list := m.list.node; len(list.Match) > 0 {
		waiting := m.waiting
		m.waiting = make([]bool, len(m.ours))
		for i, item := range m.ours {
			m.waiting[i] = !hasKnownKey(list, item)
		}
		m.byContent(l.content())
		m.waiting = waiting
		m.byKey(l.keys(list))
	}
	m.byContent(l.content())
}

func (m *matching) pair(our, their int) { m.partner[our], m.taken[their] = their, true }

func (m *matching) unpair(our int) { m.partner[our], m.taken[m.partner[our]] = -1, false }

func (m *matching) complete() bool { return !slices.Contains(m.partner, -1) }

func (m *matching) singles() (ours, theirs []int) {
	for i, partner := range m.partner {
		if partner < 0 && (m.waiting == nil || !m.waiting[i]) {
			ours = append(ours, i)
		}
	}
	for i, taken := range m.taken {
		if !taken {
			theirs = append(theirs, i)
		}
	}
	return ours, theirs
}

// inOrder reports whether the pairs have the same order in both lists.
func (m *matching) inOrder() bool {
	return slices.IsSorted(slices.DeleteFunc(slices.Clone(m.partner), func(partner int) bool { return partner < 0 }))
}

func (m *matching) candidates(s lens) (ours, theirs []candidate) {
	ourSingles, theirSingles := m.singles()
	if len(ourSingles) == 0 || len(theirSingles) == 0 {
		return nil, nil
	}
	for _, i := range ourSingles {
		ours = append(ours, candidate{i, s.bag(m.list.item(i), m.ours[i])})
	}
	for _, i := range theirSingles {
		theirs = append(theirs, candidate{i, s.theirBag(m.list.item(i), m.theirs[i])})
	}
	return ours, theirs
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

// setAside takes those of theirs that pass the test out of play, and returns them.
func (m *matching) setAside(test func(at *trail, item value.Value) bool) []int {
	_, theirs := m.singles()
	theirs = slices.DeleteFunc(theirs, func(i int) bool { return !test(m.list.item(i), m.theirs[i]) })
	for _, i := range theirs {
		m.taken[i] = true
	}
	return theirs
}
