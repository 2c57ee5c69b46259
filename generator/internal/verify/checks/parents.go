package checks

import (
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// prepare makes the objects that a fixture refers to, and evaluates its example. It
// reports whether it could.
func (s *script) prepare(fixture *Fixture) bool {
	for _, name := range slices.Sorted(maps.Keys(fixture.Parents)) {
		if parent := fixture.Parents[name]; s.parents[parent] == nil && (!s.prepare(parent) || !s.makeParent(name, parent)) {
			return false
		}
	}
	err := fixture.mistake
	if err == nil {
		err = s.evaluate(fixture)
	}
	if err == nil {
		return true
	}
	findings := s.exampleFinding(err)
	if s.fixture.hasBlock(fixture) {
		return s.record(report.Required, findings)
	}
	s.result.SkipRest(fmt.Sprintf("it needs %s, whose example is wrong: %s", fixture.Name, findings[0].Problem))
	return false
}

// hasBlock reports whether other is r, or a block of r's example.
func (r *Fixture) hasBlock(other *Fixture) bool {
	return r == other || r.example.block != nil && other.example.block != nil && r.example.block.Dir() == other.example.block.Dir()
}

// makeParent creates an object, or reads a data source. If that fails, the fault is not
// the script's own resource's, whose checks then cannot run.
func (s *script) makeParent(name string, parent *Fixture) bool {
	if s.ctx.Err() != nil {
		return false
	}
	if err := s.timeoutOf(parent); err != nil {
		s.result.SkipRest(fmt.Sprintf("it needs %s, and %v", name, err))
		return false
	}
	var in *instance
	var findings []report.Finding
	if parent.isData() {
		in = s.dataInstance(parent)
		findings = in.errors(in.Apply(in.arguments(s.maker(in, parent.values, in.name).Required(parent.Root))))
	} else {
		rehearsed := s.rehearseParent(parent)
		if blockers := rehearsed.Blockers(s.Overrides[parent.Name]); len(blockers) > 0 {
			s.result.SkipRest(fmt.Sprintf("it needs %s, where %s; start with: providergen verify --learn %s", name, blockers[0].Overrides[0].Reason, parent.Name))
			return false
		}
		if rehearsed.Danger != nil {
			s.result.SkipRest(fmt.Sprintf("it needs %s, where %s", name, s.describe(rehearsed.Danger)))
			return false
		}
		in = s.instance(parent)
		// A parent only has to exist. Whether it can be read back is for its own checks to say.
		if result, failures := in.apply(s.accepted(rehearsed, in, sample.Maker.Required)); len(result.Errors) > 0 {
			findings = failures
		}
	}
	if len(findings) > 0 {
		s.result.SkipRest(fmt.Sprintf("it needs %s, which failed: %s", name, findings[0].Problem))
		return false
	}
	s.parents[parent] = in
	return true
}

// removeAll cleans up. A parent that stays is listed, and is no failure of the script's resource.
func (s *script) removeAll() {
	first := slices.IndexFunc(s.made, func(in *instance) bool { return in.fixture == s.fixture })
	if first < 0 {
		first = len(s.made)
	}
	parents := s.made[:first]
	s.made = s.made[first:]
	s.cleanUp()
	ownLeftovers := len(s.result.Leftovers)
	s.made = parents
	s.cleanUp()
	s.result.ParentLeftovers = append(s.result.ParentLeftovers, s.result.Leftovers[ownLeftovers:]...)
}
