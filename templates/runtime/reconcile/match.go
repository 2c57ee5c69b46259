package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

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

// matchWithRead is matchByContent where theirs come from the server. An empty
// value that it drops still tells one element from another.
func matchWithRead(l *ledger, list *trail, ours, read []value.Value) *matching {
	if list.node.IsNested() && len(ours) > 1 {
		m := newMatching(list, ours, read)
		if m.byContent(l.contentAndBlanks()); m.complete() {
			return m
		}
	}
	return matchByContent(l, list, ours, read)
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

// theirsInOurOrder lists theirs, less the hidden ones, with the single ones last.
// from holds, for each of theirs, the index of its partner, or -1.
func (m *matching) theirsInOurOrder(hidden []int) (order, from []int) {
	from = slices.Repeat([]int{-1}, len(m.theirs))
	for our, their := range m.partner {
		if their >= 0 {
			order, from[their] = append(order, their), our
		}
	}
	for their, our := range from {
		if _, isHidden := slices.BinarySearch(hidden, their); our < 0 && !isHidden {
			order = append(order, their)
		}
	}
	return order, from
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
