package learn

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Outcome is what a rehearsal found. The zero Outcome changes nothing.
type Outcome struct {
	Proposals []Proposal
	// First and Second hold, by path, the values that the API accepts in place of made-up ones. Null
	// in First leaves the input out, and in Second leaves it as it is.
	First, Second map[string]value.Value
	// Needed lists the optional inputs without which the API refuses a create.
	Needed []string
	// Untested says, by path, why an input has a null in First or Second.
	Untested map[string]string
	// Leftovers are objects that may still exist.
	Leftovers []string
	// Findings are faults of a create that no override mends.
	Findings []report.Finding
	// Danger says why no more objects may be made: they could not be found again, or are someone else's.
	Danger error
}

// uniqueMark stands for an object's name in the strings of First and Second.
const uniqueMark = "{unique}"

// withName puts an object's name in place of each uniqueMark.
func withName(v value.Value, name string) value.Value {
	return value.MustParse(strings.ReplaceAll(v.String(), uniqueMark, name))
}

// FirstValues returns all of a sample's inputs, or the minimal ones, as the API accepts them.
func (o Outcome) FirstValues(s Sample, all bool) value.Value {
	inputs := s.First
	if !all {
		inputs = s.Minimal
		for _, path := range o.Needed {
			inputs = inputs.With(path, s.First.At(path))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(o.First)) {
		if !inputs.At(path).IsNull() {
			inputs = inputs.With(path, withName(o.First[path], s.Name))
		}
	}
	return inputs
}

// SecondValues returns a sample's second values as the API accepts them.
func (o Outcome) SecondValues(s Sample) value.Value {
	first, second := o.FirstValues(s, true), s.Second
	for _, path := range slices.Sorted(maps.Keys(o.Second)) {
		if !second.At(path).IsNull() {
			second = second.With(path, withName(o.Second[path], s.Name+"b").Or(first.At(path)))
		}
	}
	return second
}

// Keeps reports whether the checks should leave an input set.
func (o Outcome) Keeps(path string) bool {
	return slices.Contains(o.Needed, path) || o.Untested[path] != ""
}

// Blockers returns the overrides without which Terraform should not run, less those that are in place.
func (o Outcome) Blockers(inPlace []report.Override) (proposals []Proposal) {
	for _, p := range o.Proposals {
		if p.Need == Blocking && !slices.ContainsFunc(inPlace, p.Overrides[0].SetsSameKey) {
			proposals = append(proposals, p)
		}
	}
	return proposals
}
