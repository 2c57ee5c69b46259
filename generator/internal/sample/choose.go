package sample

import (
	"iter"
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

// chooser picks the scalars of one object for a test. It keeps them distinct, so that
// a value which is found in a reply shows which input it came from.
type chooser struct {
	Maker
	// used holds the text of every scalar that the object has so far.
	used map[string]bool
}

func (m Maker) chooser(held ...value.Value) chooser {
	c := chooser{m, map[string]bool{}}
	for _, v := range held {
		c.use(v)
	}
	for _, given := range m.Given {
		c.use(given)
	}
	return c
}

func (c chooser) use(v value.Value) value.Value {
	if v.IsScalar() {
		c.used[v.Text()] = true
	}
	return v.Each(c.use)
}

// choose returns the best candidate that is not among taken, or null. The best one is
// unused and at least gap away from p's limits. Where the rules allow none such, the
// limits count for more than being distinct.
func (c chooser) choose(p place, first []string, gap int64, taken ...value.Value) value.Value {
	isFree := !p.isClosed()
	best, bestScore := value.Null, -1
	for candidate := range c.options(p, first) {
		if slices.ContainsFunc(taken, candidate.Equal) {
			continue
		}
		met := []bool{p.limits.hasRoom(candidate, 0), p.limits.hasRoom(candidate, 1), !isFree || !c.used[candidate.Text()], p.limits.hasRoom(candidate, gap)}
		score := 0
		for i, ok := range met {
			if ok {
				score += 1 << (len(met) - i)
			}
		}
		if score > bestScore {
			best, bestScore = candidate, score
		}
		if !slices.Contains(met, false) {
			break
		}
	}
	if isFree {
		c.use(best)
	}
	return best
}

// options yields the valid ones of the given texts, of the usual candidates, and of the
// values near p's limits.
func (c chooser) options(p place, first []string) iter.Seq[value.Value] {
	p = c.withMultiple(p)
	p.spare = len(c.used)
	return p.valid(slices.Concat([]func() []string{func() []string { return first }}, c.sources(p), []func() []string{p.limits.nearby}))
}
