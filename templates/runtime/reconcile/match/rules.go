package match

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/record"
)

// maxCandidates bounds how many partners are weighed for one element. Without
// it, a list of 10,000 similar elements would take quadratic time.
const maxCandidates = 16

// ByKeyAndContent pairs the elements that are certainly the same: those with
// equal content, and those with an equal key if the list has Match attributes.
// Elements that have a key go first, so that one without cannot take their partner.
func (p *Pairs) ByKeyAndContent(facts *record.Facts) {
	p.byMatchAttributes(facts)
	p.ByContent(Inputs(facts))
}

// ByKeyAndContentIgnoringCase is ByKeyAndContent for a list that has no echo, so
// that theirs may be in the server's case. With exact matching alone, an imported
// {name = "green"} would go to an element that sets no name, and not to {name = "Green"}.
func (p *Pairs) ByKeyAndContentIgnoringCase(facts *record.Facts) {
	p.byMatchAttributes(facts)
	if len(p.List.Node.Match) > 0 {
		p.ByKey(keyComparison(facts, p.List.Node).IgnoringCase())
	}
	ignoringCase := p.Copy()
	ignoringCase.ByContent(inputsIgnoringCase)
	if p.ByContent(Inputs(facts)); ignoringCase.count() > p.count() {
		*p = *ignoringCase
	}
}

// byMatchAttributes pairs the elements that have a key: first those whose content is equal too.
func (p *Pairs) byMatchAttributes(facts *record.Facts) {
	if len(p.List.Node.Match) == 0 {
		return
	}
	excluded, keyless := p.excluded, make([]bool, len(p.Ours))
	for i, item := range p.Ours {
		keyless[i] = p.isExcluded(i) || Key(facts, p.List.Item(i), item) == ""
	}
	p.Exclude(keyless)
	p.ByContent(Inputs(facts))
	p.Exclude(excluded)
	p.ByKey(keyComparison(facts, p.List.Node))
}

// ByContent pairs each of ours with one of theirs that has all of its values. It
// tries the present order first, so that equal elements do not swap places.
func (p *Pairs) ByContent(c Comparison) {
	if ours, theirs := p.unpairedElements(c); !p.pairInOrder(ours, theirs) {
		p.pairBySubset(ours, theirs)
	}
}

// ByKey is ByContent for a comparison of identifying attributes, such as ids. An
// element that sets none of them stays unpaired, since it would fit any other.
func (p *Pairs) ByKey(c Comparison) {
	ours, theirs := p.unpairedElements(c)
	p.pairBySubset(slices.DeleteFunc(ours, func(e element) bool { return len(e.leaves) == 0 }), theirs)
}

// pairInOrder pairs the first with the first and so on, if every such pair fits.
// Otherwise it pairs nothing, and returns false.
func (p *Pairs) pairInOrder(ours, theirs []element) bool {
	for i, our := range ours {
		if i >= len(theirs) || !our.leaves.isSubsetOf(theirs[i].leaves) {
			return false
		}
	}
	for i, our := range ours {
		p.pair(our.index, theirs[i].index)
	}
	return true
}

// BySimilarity pairs edited elements: those that share the most values go
// together. A value counts for less the more elements have it, so a shared name
// outweighs a shared protocol = "tcp".
func (p *Pairs) BySimilarity(c Comparison) { p.bySimilarity(c, 0) }

// ByEdit pairs the configured elements that the user has edited with their earlier
// selves, which keep their ids and the values that the server filled in. An element
// is found by its natural key, or else by what stayed. That must be half of its values,
// or any one if it is still in its place and has no other key. A new rule "dns" that
// shares only protocol = "tcp" with the removed rule "ssh" is not that rule.
//
// If the list has Match attributes, an element that sets them is what they say, and stays unpaired.
func (p *Pairs) ByEdit(facts *record.Facts) {
	if key := p.List.Node.NaturalKey; key != "" {
		p.ByKey(only(facts, p.List.Node, key))
		p.ByKey(only(facts, p.List.Node, key).IgnoringCase())
	}
	excluded, keyed := p.excluded, make([]bool, len(p.Ours))
	for i, item := range p.Ours {
		keyed[i] = p.isExcluded(i) || p.Partner[i] == None && Key(facts, p.List.Item(i), item) != ""
	}
	p.Exclude(keyed)
	p.bySimilarity(Inputs(facts), 0.5)
	p.byPlace(facts)
	p.Exclude(excluded)
}

// byPlace pairs the elements that have the same index and any value in common, unless their natural keys differ.
func (p *Pairs) byPlace(facts *record.Facts) {
	ours, _ := p.Unpaired()
	inputs, key := Inputs(facts), only(facts, p.List.Node, p.List.Node.NaturalKey)
	for _, i := range ours {
		at := p.List.Item(i)
		isFree := i < len(p.Theirs) && !p.Taken[i]
		if isFree && key.IsSubset(at, p.Ours[i], p.Theirs[i]) && inputs.leaves(at, p.Ours[i]).countIn(inputs.leaves(at, p.Theirs[i])) > 0 {
			p.pair(i, i)
		}
	}
}

// bySimilarity pairs two elements only if they have in common the given share of the smaller one's values.
func (p *Pairs) bySimilarity(c Comparison, share float64) {
	type candidate struct {
		our, their int
		score      float64
	}
	ours, theirs := p.unpairedElements(c)
	withLeaf := indexByLeaf(theirs)
	var candidates []candidate
	for _, our := range ours {
		scores, others := map[int]float64{}, map[int]leaves{}
		for _, leaf := range our.leaves {
			// A leaf that many elements have tells little, and would take long to weigh.
			if sharing := withLeaf[leaf]; len(sharing) <= maxCandidates {
				for _, their := range sharing {
					scores[their.index] += 1 / float64(len(sharing))
					others[their.index] = their.leaves
				}
			}
		}
		for their, score := range scores {
			if float64(our.leaves.countIn(others[their])) >= share*float64(min(len(our.leaves), len(others[their]))) {
				candidates = append(candidates, candidate{our.index, their, score})
			}
		}
	}
	// The best score chooses first. Ties go by index, so that plan and apply find the same pairs.
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.our, b.our), cmp.Compare(a.their, b.their))
	})
	for _, best := range candidates {
		if p.Partner[best.our] == None && !p.Taken[best.their] {
			p.pair(best.our, best.their)
		}
	}
}

// ByElimination pairs what is left, in order, if as many are left on each side.
func (p *Pairs) ByElimination() {
	if ours, theirs := p.Unpaired(); len(ours) == len(theirs) {
		for i, our := range ours {
			p.pair(our, theirs[i])
		}
	}
}
