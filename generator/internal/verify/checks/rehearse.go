package checks

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Rehearsals holds what was found about each resource on a real API. It lasts through all rounds of a run.
type Rehearsals struct {
	mu   sync.Mutex
	done map[string]learn.Outcome
	// parents holds, for each resource that is made as a parent, a func() learn.Outcome that runs once.
	parents sync.Map
}

// Proposals returns those of a resource, if it has been rehearsed.
func (r *Rehearsals) Proposals(name string) []learn.Proposal {
	outcome, _ := r.get(name)
	return outcome.Proposals
}

func (r *Rehearsals) get(name string) (outcome learn.Outcome, isDone bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	outcome, isDone = r.done[name]
	return outcome, isDone
}

func (r *Rehearsals) put(name string, outcome learn.Outcome) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.done == nil {
		r.done = map[string]learn.Outcome{}
	}
	r.done[name] = outcome
}

// rehearse tries the resource with plain HTTP, if an earlier round has not. It reports whether Terraform can go on.
func (s *script) rehearse() bool {
	if !s.Real {
		return true
	}
	var isDone bool
	if s.rehearsed, isDone = s.Rehearsals.get(s.fixture.Name); !isDone {
		r := s.rehearsal(s.fixture)
		r.Apply = s.applyForRehearsal
		s.rehearsed = r.Run(s.ctx)
		s.Rehearsals.put(s.fixture.Name, s.rehearsed)
		s.addLeftovers(s.rehearsed)
	}
	for _, p := range s.rehearsed.Blockers(s.Overrides[s.fixture.Name]) {
		s.result.IsBlocked = true
		s.record(p.Checks[0], []report.Finding{{Problem: p.Overrides[0].Reason, Fix: p.Overrides[0].String()}})
	}
	if len(s.rehearsed.Findings) > 0 {
		s.record(report.Required, s.rehearsed.Findings)
	}
	if danger := s.rehearsed.Danger; danger != nil {
		s.result.IsBlocked = true
		s.record(report.Required, []report.Finding{{Problem: s.describe(danger), Fix: "check the resource's identity, its read, and the names in its example"}})
	}
	if s.result.IsBlocked {
		s.result.SkipRest("without that fix, Terraform could lose an object or wait for it in vain")
	}
	return !s.result.IsBlocked
}

// rehearseParent returns what is known of a parent, and rehearses one object of its resource if nothing is.
func (s *script) rehearseParent(parent *Fixture) learn.Outcome {
	if outcome, isDone := s.Rehearsals.get(parent.Name); isDone || !s.Real || parent.SurvivesDestroy() || parent.isData() {
		return outcome
	}
	once, _ := s.Rehearsals.parents.LoadOrStore(parent.Name, sync.OnceValue(func() learn.Outcome {
		r := s.rehearsal(parent)
		// Other scripts wait for this, so it must not wait for a Terraform command, which waits for them.
		r.Apply = func(value.Value) value.Value { return value.Null }
		outcome := r.RunAsParent(s.ctx)
		s.result.ParentLeftovers = append(s.result.ParentLeftovers, s.addLeftovers(outcome)...)
		return outcome
	}))
	return once.(func() learn.Outcome)()
}

// rehearsal returns the experiments on a fixture.
func (s *script) rehearsal(fixture *Fixture) learn.Rehearsal {
	return learn.Rehearsal{
		API: s.API, Resource: fixture.Resource, Explores: s.Explores, IsAuthored: fixture.isAuthored,
		Infer: func(more []report.Override) (*model.Resource, error) {
			// The text of a gone comes from a reply.
			if slices.ContainsFunc(more, func(o report.Override) bool { return o.Key == "gone" && s.redact(o.Value) != o.Value }) {
				return nil, errors.New("an override would hold a secret")
			}
			return s.Infer(fixture.Name, slices.Concat(s.Overrides[fixture.Name], more))
		},
		Sample: func() learn.Sample { return s.sample(s.newInstance(fixture)) },
		IsUpdateAuthored: func(path string) bool {
			return slices.ContainsFunc(slices.Collect(maps.Keys(fixture.updates)), func(given string) bool { return overlap(given, path) })
		},
	}
}

// sample returns the values of an object, before any rehearsal.
func (s *script) sample(in *instance) learn.Sample {
	root, maker, other := in.fixture.Root, s.maker(in, in.fixture.values, in.name), s.maker(in, in.fixture.updateValues(), in.name+"b")
	first := maker.All(root)
	second := other.Other(root, first)
	for _, i := range updatable(root, "", first) {
		if given := other.Given[i.path]; second.At(i.path).IsNull() && !given.IsNull() { // Only an update sets it.
			second = second.With(i.path, given)
		}
	}
	return learn.Sample{Name: in.name, Minimal: maker.Required(root), First: first, Second: second}
}

// accepted returns the inputs of a new object, with the values that a rehearsal has found in place of those that the API refuses.
func (s *script) accepted(outcome learn.Outcome, in *instance, pick sampler) value.Value {
	maker := s.maker(in, in.fixture.values, in.name)
	values := learn.Sample{Name: in.name, Minimal: pick(maker, in.fixture.Root)}
	if len(outcome.Needed) > 0 {
		values.First = maker.All(in.fixture.Root)
	}
	return outcome.FirstValues(values, false)
}

// applyForRehearsal makes an object with Terraform, and leaves it to the rehearsal to remove.
func (s *script) applyForRehearsal(inputs value.Value) value.Value {
	in := s.newInstance(s.fixture)
	if in.apply(inputs); in.mayExist {
		s.made = append(s.made, in)
	}
	return in.State()
}

func (s *script) addLeftovers(outcome learn.Outcome) (added []string) {
	for _, leftover := range outcome.Leftovers {
		added = append(added, s.redact(leftover))
	}
	s.result.Leftovers = append(s.result.Leftovers, added...)
	return added
}

// noteUntested says in a check which inputs the rehearsal has taken out of it.
func (s *script) noteUntested(name report.Name) {
	paths := map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(s.rehearsed.Untested)) {
		first, isChanged := s.rehearsed.First[path]
		if isLeftOut := isChanged && first.IsNull(); isLeftOut == (name == report.All) {
			paths[s.rehearsed.Untested[path]] = append(paths[s.rehearsed.Untested[path]], path)
		}
	}
	for _, why := range slices.Sorted(maps.Keys(paths)) {
		s.result.Check(name).AddReason(strings.Join(paths[why], ", ") + ": " + why)
	}
}
