package verify

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/verify/checks"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// maxRounds bounds how often --learn builds the provider and runs the checks.
const maxRounds = 12

// learning is the rounds of one run against a real API. In each, every resource that has
// something to try gets its overrides, and one build serves them all.
type learning struct {
	*session
	names  []string
	trials map[string]*learn.Trials
	// parents lists the resources that each needs, at any depth.
	parents map[string][]string
	// leftovers holds those of every round, and parentLeftovers those among them that are a parent's.
	leftovers, parentLeftovers map[string][]string
	// shared holds the overrides that became the provider's defaults.
	shared []report.Override
}

func newLearning(s *session, fixtures []*checks.Fixture, first []*report.Resource) *learning {
	l := &learning{session: s, trials: map[string]*learn.Trials{}, parents: map[string][]string{}, leftovers: map[string][]string{}, parentLeftovers: map[string][]string{}}
	for i, fixture := range fixtures {
		allows := func(overrides []report.Override) bool {
			_, err := s.suite.Infer(fixture.Name, overrides)
			return err == nil
		}
		l.names, l.trials[fixture.Name] = append(l.names, fixture.Name), &learn.Trials{Entry: s.Config.Resources[fixture.Name].Pos, Allows: allows}
		for _, parent := range fixture.Ancestors() {
			l.parents[fixture.Name] = append(l.parents[fixture.Name], parent.Name)
		}
		l.record(first[i])
	}
	return l
}

func (l *learning) record(result *report.Resource) {
	l.noteLeftovers(result)
	l.trials[result.Name].Record(result)
	l.trials[result.Name].Offer(l.suite.Rehearsals.Proposals(result.Name)...)
}

func (l *learning) noteLeftovers(result *report.Resource) {
	l.leftovers[result.Name] = append(l.leftovers[result.Name], result.Leftovers...)
	l.parentLeftovers[result.Name] = append(l.parentLeftovers[result.Name], result.ParentLeftovers...)
}

// learn tries proposals until none is left. It returns the edits that are kept.
func (l *learning) learn(ctx context.Context) ([]config.Edit, error) {
	ranWith := map[string]string{}
	for round := 2; round <= maxRounds && ctx.Err() == nil; round++ {
		overrides := map[string][]report.Override{}
		isDue := map[string]bool{}
		for _, name := range l.names {
			overrides[name], isDue[name] = l.next(name)
		}
		// One that could not run for want of a parent runs again whenever that has changed.
		due := slices.DeleteFunc(slices.Clone(l.names), func(name string) bool {
			var ofParents []report.Override
			for _, parent := range l.parents[name] {
				ofParents = append(ofParents, overrides[parent]...)
			}
			was := cmp.Or(ranWith[name], "[]")
			ranWith[name] = fmt.Sprint(ofParents)
			return !isDue[name] && (l.trials[name].Result.HasRun() || was == ranWith[name])
		})
		if len(due) == 0 {
			break
		}
		l.progress.startRound(fmt.Sprintf("Round %d: trying overrides for %s", round, strings.Join(due, ", ")), len(due))
		results, err := l.checkWith(ctx, overrides, nil, due)
		if err != nil {
			return l.edits(l.kept(), nil), fmt.Errorf("learning stopped in round %d: %w", round, err)
		}
		for _, result := range results {
			if ctx.Err() != nil {
				l.noteLeftovers(result)
			} else {
				l.record(result)
			}
		}
	}
	l.share(ctx)
	return l.edits(l.kept(), l.shared), nil
}

// next returns a resource's overrides for the next round, passing over any that it cannot have together.
func (l *learning) next(name string) (overrides []report.Override, isNew bool) {
	for {
		if overrides, isNew = l.trials[name].Next(); !isNew {
			return overrides, false
		}
		if l.trials[name].Allows(overrides) {
			return overrides, true
		}
		l.trials[name].Record(nil)
	}
}

// kept returns each resource's overrides. One that would mean something else with a default keeps its own.
func (l *learning) kept() map[string][]report.Override {
	kept := map[string][]report.Override{}
	for name, t := range l.trials {
		if kept[name] = t.Kept(); len(l.shared) == 0 {
			continue
		}
		marked := learn.AsDefaults(t.Kept(), l.shared)
		if _, err := l.Draft.Resource(name, learn.Edits(map[string][]report.Override{name: marked}, l.shared)); err == nil {
			kept[name] = marked
		}
	}
	return kept
}

// share makes what several resources have learned alike the provider's default, if no check gets worse with that.
func (l *learning) share(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	if l.shared = slices.DeleteFunc(learn.Shared(l.kept()), func(o report.Override) bool { return l.Config.Provider.Defaults.Has(o.Key) }); len(l.shared) == 0 {
		return
	}
	l.progress.startRound("Last round: trying what resources share as the provider's defaults", len(l.names))
	results, err := l.checkWith(ctx, l.kept(), l.shared, l.names)
	for _, result := range results {
		if l.noteLeftovers(result); l.trials[result.Name].IsWorse(result) {
			err = fmt.Errorf("a check of %s gets worse", result.Name)
		}
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		l.progress.say("Each resource keeps its own overrides, since as defaults: " + err.Error())
		l.shared = nil
	}
}

// results returns each resource's result with the overrides that are kept. Those that
// have not been tried are listed too if the run does not learn, and are the fix of what they answer.
func (l *learning) results() (results []*report.Resource) {
	kept := l.kept()
	for _, name := range l.names {
		t := l.trials[name]
		result := t.Result
		result.Leftovers, result.ParentLeftovers = l.leftovers[name], l.parentLeftovers[name]
		result.Overrides, result.Rejected = kept[name], t.Rejected
		for _, p := range t.Untried() {
			if !l.Learn {
				result.Overrides = append(result.Overrides, p.Overrides...)
				suggest(result, p)
			}
		}
		results = append(results, result)
	}
	return results
}

func suggest(result *report.Resource, p learn.Proposal) {
	for _, check := range result.Checks {
		for i, finding := range check.Findings {
			if p.Answers(check.Name, finding) && p.Need != learn.Blocking {
				check.Findings[i].Fix = fmt.Sprintf("%s, since %s", p.Overrides[0], p.Overrides[0].Reason)
			}
		}
	}
}
