package match

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// None is the partner of an element that has none.
const None = -1

// Pairs holds two versions of a list, and the pairs found so far.
type Pairs struct {
	List         *shape.Place
	Ours, Theirs []value.Value
	// Partner holds, for each of ours, the index of one of theirs, or None.
	Partner []int
	// Taken says, for each of theirs, whether it is paired or set aside.
	Taken []bool
	// excluded marks those of ours that no rule may pair. It may be nil.
	excluded []bool
}

// New returns two lists with no pairs yet.
func New(list *shape.Place, ours, theirs []value.Value) *Pairs {
	return &Pairs{List: list, Ours: ours, Theirs: theirs, Partner: slices.Repeat([]int{None}, len(ours)), Taken: make([]bool, len(theirs))}
}

// PairEqual pairs the elements that have the same key or the same content.
func PairEqual(facts *record.Facts, list *shape.Place, ours, theirs []value.Value) *Pairs {
	p := New(list, ours, theirs)
	p.ByKeyAndContent(facts)
	return p
}

// PairWithRead is PairEqual for a list that the server returned. Servers often omit
// empty values, and yet those can be all that tells two elements apart:
// {ip = "1", via = ""} must get the returned {ip: "1"}, and leave
// {ip: "1", via: "x"} for an element that does not set via.
func PairWithRead(facts *record.Facts, list *shape.Place, ours, read []value.Value) *Pairs {
	if list.Node.IsNested() && len(ours) > 1 {
		if p := New(list, ours, read); p.pairAllByInputs(byFacts(facts)) {
			return p
		}
	}
	return PairEqual(facts, list, ours, read)
}

// pairAllByInputs pairs objects by all of their inputs, empty ones included, and reports
// whether each of ours found a partner. Empty values inside JSON strings count
// at first too, and are passed over only if the server seems to omit them.
func (p *Pairs) pairAllByInputs(normalize normalizer) bool {
	lenient := inputsWithEmpties(normalize) // it passes over the empty values inside JSON strings
	lenient.countsRepeats = true            // ["a", "a"] must not fit ["a"]
	if p.List.Node.Contains(func(node *shape.Node) bool { return node.JSON }) {
		strict, trial := lenient, p.Copy()
		strict.normalize = func(at *shape.Place, v value.Value) []string {
			if at.Node.Kind == shape.Any && v.IsEmpty() {
				return byText(at, v)
			}
			return lenient.normalize(at, v)
		}
		if trial.ByContent(strict); trial.AllPaired() {
			*p = *trial
			return true
		}
	}
	p.ByContent(lenient)
	return p.AllPaired()
}

// Exclude keeps the marked elements of ours from being paired.
func (p *Pairs) Exclude(ours []bool) { p.excluded = ours }

// Copy returns the same pairs, for trying further rules.
func (p *Pairs) Copy() *Pairs {
	copied := *p
	copied.Partner, copied.Taken = slices.Clone(p.Partner), slices.Clone(p.Taken)
	return &copied
}

// count returns the number of pairs.
func (p *Pairs) count() int {
	return len(slices.DeleteFunc(slices.Clone(p.Partner), func(partner int) bool { return partner == None }))
}

// AllPaired reports whether each of ours has a partner.
func (p *Pairs) AllPaired() bool { return !slices.Contains(p.Partner, None) }

// InOrder reports whether the paired elements have the same order in both lists.
func (p *Pairs) InOrder() bool {
	return slices.IsSorted(slices.DeleteFunc(slices.Clone(p.Partner), func(partner int) bool { return partner == None }))
}

// Unpaired returns the indexes of the elements that a rule may still pair.
func (p *Pairs) Unpaired() (ours, theirs []int) {
	for i, partner := range p.Partner {
		if partner == None && !p.isExcluded(i) {
			ours = append(ours, i)
		}
	}
	for i, taken := range p.Taken {
		if !taken {
			theirs = append(theirs, i)
		}
	}
	return ours, theirs
}

// SetAsideServerAdded takes out of the matching the unpaired elements of theirs
// that the server added in an echo, so that no looser rule takes one for an
// edited element of ours. It returns their indexes, in order.
func (p *Pairs) SetAsideServerAdded(facts *record.Facts) []int {
	if !facts.AnyAt(p.List) {
		return nil
	}
	_, theirs := p.Unpaired()
	theirs = slices.DeleteFunc(theirs, func(i int) bool { return !p.IsServerAdded(facts, i) })
	for _, i := range theirs {
		p.Taken[i] = true
	}
	return theirs
}

// IsServerAdded reports whether one of theirs is an element that the server added in an echo.
func (p *Pairs) IsServerAdded(facts *record.Facts, their int) bool {
	return facts.Has(record.AddedItem, p.List, value.Null, Fingerprint(p.List.Item(their), p.Theirs[their]))
}

func (p *Pairs) isExcluded(our int) bool { return p.excluded != nil && p.excluded[our] }

// Unpair frees one of ours and its partner, if it has one.
func (p *Pairs) Unpair(our int) {
	if their := p.Partner[our]; their != None {
		p.Partner[our], p.Taken[their] = None, false
	}
}

func (p *Pairs) pair(our, their int) { p.Partner[our], p.Taken[their] = their, true }

// element is an unpaired element: its index in its own list, and its leaves.
type element struct {
	index  int
	leaves leaves
}

// unpairedElements returns the elements that a rule may pair, as a comparison sees them.
func (p *Pairs) unpairedElements(c Comparison) (ours, theirs []element) {
	ourIndexes, theirIndexes := p.Unpaired()
	if len(ourIndexes) == 0 || len(theirIndexes) == 0 {
		return nil, nil
	}
	for _, i := range ourIndexes {
		ours = append(ours, element{i, c.leaves(p.List.Item(i), p.Ours[i])})
	}
	for _, i := range theirIndexes {
		their := p.Theirs[i]
		if c.absentIsEmpty {
			their = withEmptyForNull(p.List.Node.Element, their)
		}
		theirs = append(theirs, element{i, c.leaves(p.List.Item(i), their)})
	}
	return ours, theirs
}

// withEmptyForNull puts "" in each scalar attribute that is null, so
// that an empty value of ours fits one that the server has omitted.
func withEmptyForNull(node *shape.Node, v value.Value) value.Value {
	switch {
	case node.Kind == shape.Object:
		fields := make(map[string]value.Value, len(node.Children))
		for _, child := range node.Children {
			fields[child.Name] = withEmptyForNull(child, v.Field(child.Name))
		}
		return value.Map(fields)
	case node.IsNested():
		return v.Each(func(item value.Value) value.Value { return withEmptyForNull(node.Element, item) })
	case node.IsCollection() || node.JSON:
		return v
	}
	return v.Or(value.String(""))
}
