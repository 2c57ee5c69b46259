package reconcile

import "slices"

// maxMoves bounds the chain of elements that move aside to make room for one.
const maxMoves = 2

// everything is a token that every element holds. No real token is empty.
const everything = ""

// holdersOf indexes elements by the tokens that they hold.
func holdersOf(theirs []candidate) map[string][]candidate {
	holders := map[string][]candidate{everything: theirs}
	for _, their := range theirs {
		for _, token := range their.bag {
			holders[token] = append(holders[token], their)
		}
	}
	return holders
}

// seating gives each of ours one of theirs that holds all of its tokens.
type seating struct {
	*matching
	holders map[string][]candidate
	// skip counts the taken elements at the start of a token's holders, so that a
	// run of equal elements is passed over only once.
	skip map[string]int
	// seated holds ours by the index of their partner.
	seated map[int]candidate
}

// seat takes a free partner, or else one whose own partner can move to another.
func (s seating) seat(our candidate, moves int) bool {
	rarest := everything
	for _, token := range our.bag {
		if len(s.holders[token]) < len(s.holders[rarest]) {
			rarest = token
		}
	}
	holders := s.holders[rarest]
	for s.skip[rarest] < len(holders) && s.taken[holders[s.skip[rarest]].index] {
		s.skip[rarest]++
	}
	free := func(their candidate) bool { return !s.taken[their.index] && our.bag.within(their.bag) }
	freed := func(their candidate) bool {
		other, movable := s.seated[their.index]
		if !movable || moves == 0 || !our.bag.within(their.bag) || slices.Equal(other.bag, our.bag) {
			return false
		}
		delete(s.seated, their.index) // so that no move further down the chain claims it
		moved := s.seat(other, moves-1)
		s.seated[their.index] = other
		return moved
	}
	return s.take(our, holders[s.skip[rarest]:], free) || s.take(our, holders[:min(len(holders), maxCandidates)], freed)
}

func (s seating) take(our candidate, theirs []candidate, suits func(candidate) bool) bool {
	i := slices.IndexFunc(theirs, suits)
	if i >= 0 {
		s.pair(our.index, theirs[i].index)
		s.seated[theirs[i].index] = our
	}
	return i >= 0
}
