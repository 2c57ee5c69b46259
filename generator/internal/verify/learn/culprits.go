package learn

import "slices"

// culprits returns the items that make a try fail, given that all of them together do and none does not.
// It grows the set that works, half of the rest at a time.
func culprits[T any](items []T, works func([]T) bool) (bad []T) {
	var good []T
	var sift func(rest []T, isKnownBad bool)
	sift = func(rest []T, isKnownBad bool) {
		switch {
		case len(rest) == 0:
		case !isKnownBad && works(slices.Concat(good, rest)):
			good = append(good, rest...)
		case len(rest) == 1:
			bad = append(bad, rest[0])
		default:
			found := len(bad)
			sift(rest[:len(rest)/2], false)
			sift(rest[len(rest)/2:], len(bad) == found)
		}
	}
	sift(items, true)
	return bad
}
