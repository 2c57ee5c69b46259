package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// Trials decides which of a resource's proposals are kept. Its user asks [Trials.Next]
// which overrides to run the checks with, and gives the result to [Trials.Record], until there is nothing left to try.
type Trials struct {
	// Entry is the resource's in providergen.yaml.
	Entry config.Pos
	// Allows reports whether the resource can have some overrides.
	Allows func([]report.Override) bool
	// Result is that of the checks with the overrides that are kept.
	Result *report.Resource

	// Rejected holds what was tried and not kept, each with the cause as its reason.
	Rejected []report.Override

	kept, trying []Proposal
	// waiting have not been tried. groups are halves of a trial that made a check worse.
	waiting []Proposal
	groups  [][]Proposal
	// known holds all that were ever offered, so that none is tried twice.
	known []report.Override
}

// Kept returns the overrides that have passed their trial.
func (t *Trials) Kept() []report.Override { return overridesOf(t.kept) }

// Offer adds proposals to try.
func (t *Trials) Offer(proposals ...Proposal) { t.waiting = append(t.waiting, t.unknown(proposals)...) }

// unknown returns the proposals that have not been seen before, and remembers them.
func (t *Trials) unknown(proposals []Proposal) (fresh []Proposal) {
	for _, p := range proposals {
		if !t.knows(p.Overrides[0]) {
			fresh, t.known = append(fresh, t.respectingAuthor(p)), append(t.known, p.Overrides...)
		}
	}
	return fresh
}

func (t *Trials) knows(o report.Override) bool {
	return slices.ContainsFunc(t.known, func(known report.Override) bool { return known.String() == o.String() })
}

// respectingAuthor weakens a proposal for a key that providergen.yaml has. That key gives way only
// to a check that fails with it, and its value stays in the comment.
func (t *Trials) respectingAuthor(p Proposal) Proposal {
	p.Overrides = slices.Clone(p.Overrides)
	for i, o := range p.Overrides {
		if was := t.Entry.Flow(o.Keys()...); was != "" {
			if p.Overrides[i].Reason += "; it was " + was; p.Need == Always {
				p.Need = IfFailing
			}
		}
	}
	return p
}

// Next returns the overrides for the next run of the checks, and whether any of them is new.
func (t *Trials) Next() (overrides []report.Override, isNew bool) {
	t.trying = nil
	if len(t.groups) > 0 {
		t.trying, t.groups = t.groups[0], t.groups[1:]
	} else if t.Result != nil {
		// What Terraform needs to run at all comes first, since only then do the checks show what else is needed.
		if t.take(func(p Proposal) bool { return p.Need == Blocking }); len(t.trying) == 0 && !t.Result.IsBlocked {
			t.take(func(p Proposal) bool {
				return p.Need == Always || isAnswerTo(t.Result, p) && !p.Overrides[0].HidesDrift
			})
		}
		// What hides something comes last. Beside another proposal, it could get the credit for what that one has fixed.
		if len(t.trying) == 0 && !t.Result.IsBlocked {
			t.Offer(t.lastResorts(t.Result)...)
			t.take(func(p Proposal) bool { return p.Need == IfFailing && isAnswerTo(t.Result, p) })
		}
	}
	return overridesOf(slices.Concat(t.kept, t.trying)), len(t.trying) > 0
}

// take moves the waiting proposals that are due into the next trial.
func (t *Trials) take(isDue func(Proposal) bool) {
	t.waiting = slices.DeleteFunc(t.waiting, func(p Proposal) bool {
		if isDue(p) {
			t.trying = append(t.trying, p)
		}
		return isDue(p)
	})
}

// lastResorts proposes, for each input that the API will not unset, to send its empty value, and after that to leave it alone.
func (t *Trials) lastResorts(result *report.Resource) (proposals []Proposal) {
	for _, f := range result.Check(report.Remove).Findings {
		resort := ofAttribute(f.Attribute, "unset", "empty", "an update cannot clear it with null")
		if f.Attribute == "" || slices.ContainsFunc(slices.Concat(t.Kept(), overridesOf(proposals)), resort.SetsSameKey) {
			continue
		}
		if t.knows(resort) || !t.Allows(append(t.Kept(), resort)) {
			resort = hiding(ofAttribute(f.Attribute, "unset", "keep", "the provider cannot unset it, so it is left alone while a user does not set it"))
		}
		proposals = append(proposals, Proposal{[]report.Override{resort}, []report.Name{report.Remove}, IfFailing})
	}
	return proposals
}

// Record takes the result of the checks with the overrides that Next returned. It is nil if the provider cannot have them.
func (t *Trials) Record(result *report.Resource) {
	tried := t.trying
	t.trying = nil
	switch {
	case len(tried) == 0:
		t.Result = cmp.Or(result, t.Result)
	case result != nil && !result.HasRun():
		t.groups = append([][]Proposal{tried}, t.groups...) // A parent could not be made, which says nothing of these.
	case result != nil && t.Result.IsBlocked:
		t.recordUnblocking(tried, result)
	case !slices.ContainsFunc(tried, func(p Proposal) bool { return !t.isNeedless(p) }):
	case result != nil && !hasObject(result) && !hasObject(t.Result):
		for _, p := range tried { // Nothing has tested them.
			t.reject(p, result)
		}
	case result == nil || t.isWorse(result, tried):
		t.split(tried, result)
	default:
		useful := slices.DeleteFunc(slices.Clone(tried), func(p Proposal) bool {
			hasWorked := t.hasWorked(p, result)
			if !hasWorked {
				t.reject(p, result)
			}
			return !hasWorked
		})
		if len(useful) == len(tried) {
			t.kept, t.Result = append(t.kept, tried...), result
		} else if len(useful) > 0 {
			t.groups = append([][]Proposal{useful}, t.groups...)
		}
	}
}

// hasObject reports whether the checks could make an object.
func hasObject(result *report.Resource) bool {
	return result.Check(report.Plan).Status != report.Skipped
}

// isNeedless reports whether a proposal has no failure to answer, as a last resort has once what it came with is rejected.
func (t *Trials) isNeedless(p Proposal) bool { return p.Need == IfFailing && !isAnswerTo(t.Result, p) }

// recordUnblocking judges the first run of Terraform for a resource. If that fails, an override
// such as a wait may be needed as well, so it is tried once more with all that the rehearsal saw.
func (t *Trials) recordUnblocking(tried []Proposal, result *report.Resource) {
	if !slices.ContainsFunc(tried, func(p Proposal) bool { return !t.hasWorked(p, result) && p.Need == Blocking }) {
		t.kept, t.Result = append(t.kept, tried...), result
		return
	}
	if t.take(func(p Proposal) bool { return p.Need == Always }); len(t.trying) > 0 {
		t.groups, t.trying = [][]Proposal{slices.Concat(tried, t.trying)}, nil
		return
	}
	for i, check := range result.Checks {
		for _, f := range check.Findings {
			f.Problem = "even with " + tried[0].Overrides[0].String() + ": " + f.Problem
			t.Result.Checks[i].Record(f)
		}
	}
}

// split queues the parts of a trial that went wrong: all but the proposals that are to blame, or else its halves.
func (t *Trials) split(tried []Proposal, result *report.Resource) {
	if len(tried) == 1 {
		// The update is also what removes inputs, so an override of it may need last resorts of its own.
		if result != nil && tried[0].Overrides[0].Operation == "update" {
			if more := t.unknown(t.lastResorts(result)); len(more) > 0 {
				t.groups = append([][]Proposal{slices.Concat(tried, more)}, t.groups...)
				return
			}
		}
		t.reject(tried[0], result)
		return
	}
	parts := [][]Proposal{tried[:len(tried)/2], tried[len(tried)/2:]}
	if result != nil {
		blamed := overridesOf(t.blamed(tried, result))
		rest := slices.DeleteFunc(slices.Clone(tried), func(p Proposal) bool { return slices.Contains(blamed, p.Overrides[0]) })
		if len(rest) > 0 && len(rest) < len(tried) {
			parts = [][]Proposal{rest}
			for _, p := range t.blamed(tried, result) {
				t.reject(p, result)
			}
		}
	}
	t.groups = append(parts, t.groups...)
}

// reject notes a proposal that is not kept, with the finding that most likely explains why.
func (t *Trials) reject(p Proposal, result *report.Resource) {
	if result == nil {
		return
	}
	o, rank := p.Overrides[0], 0
	o.Reason, o.HidesDrift = "with it, an object could not be removed", false
	for i, check := range result.Checks {
		for _, f := range check.Findings {
			own := 1 + count(t.Result.Checks[i].Status != report.Failed) + 2*count(p.Attribute() != "" && overlap(p.Attribute(), f.Attribute) && f.Attribute != "")
			if own > rank {
				o.Reason, rank = fmt.Sprintf("with it, %s fails: %s", check.Name, strings.TrimPrefix(f.Attribute+": "+f.Problem, ": ")), own
			}
		}
	}
	t.Rejected = append(t.Rejected, o)
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// Untried returns the overrides that [Trials.Next] would come to, for a run that does not learn.
func (t *Trials) Untried() []Proposal {
	return slices.DeleteFunc(slices.Clone(t.waiting), t.isNeedless)
}

// IsWorse reports whether any check that passed with the overrides that are kept fails in another result.
func (t *Trials) IsWorse(result *report.Resource) bool {
	return t.isWorse(result, nil) || t.Result.HasRun() && !result.HasRun()
}
