package match

import (
	"cmp"
	"slices"
)

// maxMoves bounds how many elements give up their partner to make room for one
// other. A full search would take quadratic time.
const maxMoves = 2

// pairBySubset pairs each of ours with one of theirs that has all of its leaves.
//
// One element may fit several. If ours are {a} and {b}, and theirs {a, b} and
// {a, c}, then {a} fits both but {b} only the first. So an element that finds no
// free partner asks one that has a partner to move to another.
func (p *Pairs) pairBySubset(ours, theirs []element) {
	// The more leaves an element has, the fewer partners fit it, so it chooses first.
	slices.SortStableFunc(ours, func(a, b element) int { return cmp.Compare(len(b.leaves), len(a.leaves)) })
	// It takes the partner with the fewest other leaves, which is the closest fit.
	slices.SortStableFunc(theirs, func(a, b element) int { return cmp.Compare(len(a.leaves), len(b.leaves)) })
	search := subsetSearch{Pairs: p, withLeaf: indexByLeaf(theirs), firstFree: map[string]int{}, pairedWith: map[int]element{}}
	for _, our := range ours {
		search.findPartner(our, maxMoves)
	}
}

// anyLeaf is the key under which indexByLeaf lists all elements. No real leaf is empty.
const anyLeaf = ""

// indexByLeaf returns, for each leaf, the elements that have it.
func indexByLeaf(elements []element) map[string][]element {
	withLeaf := map[string][]element{anyLeaf: elements}
	for _, e := range elements {
		for _, leaf := range e.leaves {
			withLeaf[leaf] = append(withLeaf[leaf], e)
		}
	}
	return withLeaf
}

// subsetSearch is the state of one run of pairBySubset.
type subsetSearch struct {
	*Pairs
	// withLeaf indexes theirs.
	withLeaf map[string][]element
	// firstFree counts, for each leaf, the taken elements at the start of withLeaf,
	// so that a long run of equal elements is passed over only once.
	firstFree map[string]int
	// pairedWith holds the elements of ours that this run has paired, by their partner's index.
	pairedWith map[int]element
}

// findPartner pairs an element with a free one that fits it. Failing that, it
// takes one whose own partner can move to another, in a chain of at most so many moves.
func (s subsetSearch) findPartner(our element, moves int) bool {
	// A partner has all of our leaves, so only those with the rarest need be tried.
	rarest := anyLeaf
	for _, leaf := range our.leaves {
		if len(s.withLeaf[leaf]) < len(s.withLeaf[rarest]) {
			rarest = leaf
		}
	}
	candidates := s.withLeaf[rarest]
	for s.firstFree[rarest] < len(candidates) && s.Taken[candidates[s.firstFree[rarest]].index] {
		s.firstFree[rarest]++
	}
	isFree := func(their element) bool { return !s.Taken[their.index] && our.leaves.isSubsetOf(their.leaves) }
	canBeFreed := func(their element) bool {
		other, movable := s.pairedWith[their.index]
		// A pair from an earlier, surer rule stays. An element just like ours would find no other partner either.
		if !movable || moves == 0 || !our.leaves.isSubsetOf(their.leaves) || slices.Equal(other.leaves, our.leaves) {
			return false
		}
		delete(s.pairedWith, their.index) // so that no move further down the chain claims it
		moved := s.findPartner(other, moves-1)
		s.pairedWith[their.index] = other
		return moved
	}
	return s.pairWithFirst(our, candidates[s.firstFree[rarest]:], isFree) ||
		s.pairWithFirst(our, candidates[:min(len(candidates), maxCandidates)], canBeFreed)
}

// pairWithFirst pairs an element with the first candidate that passes the test, if any does.
func (s subsetSearch) pairWithFirst(our element, candidates []element, test func(element) bool) bool {
	i := slices.IndexFunc(candidates, test)
	if i >= 0 {
		s.pair(our.index, candidates[i].index)
		s.pairedWith[candidates[i].index] = our
	}
	return i >= 0
}
