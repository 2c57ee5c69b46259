package normal

import "slices"

// short is the length up to which searching a list is faster than making a set of it.
const short = 16

// has returns a test for being in items.
func has[T comparable](items []T) func(T) bool {
	if len(items) <= short {
		return func(x T) bool { return slices.Contains(items, x) }
	}
	set := make(map[T]bool, len(items))
	for _, x := range items {
		set[x] = true
	}
	return func(x T) bool { return set[x] }
}

func overlap[T comparable](a, b []T) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	return len(b) > 0 && slices.ContainsFunc(a, has(b))
}

// joined returns a and then what only b has, and changes neither.
func joined[T comparable](a, b []T) []T {
	inA := func(x T) bool { return slices.Contains(a, x) }
	if len(b) > short {
		inA = has(a)
	}
	all := slices.Clip(a)
	for _, x := range b {
		if !inA(x) {
			all = append(all, x)
		}
	}
	return all
}

// distinct removes the repeats from items, and keeps the order.
func distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(items, func(x T) bool {
		isRepeat := seen[x]
		seen[x] = true
		return isRepeat
	})
}

// sortedUnion returns the names in a, which is sorted, or in b, and changes neither.
func sortedUnion(a, b []string) []string {
	if len(b) == 0 {
		return a
	}
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}
