package learn

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/verify/report"
)

// hasWorked reports whether a proposal's checks have run and no longer fail for what it is about. One
// about a whole operation is right if they fail for less, since an attribute may need an override of its own.
func (t *Trials) hasWorked(p Proposal, result *report.Resource) bool {
	hasRun := slices.ContainsFunc(p.Checks, func(name report.Name) bool { return result.Check(name).Status != report.Skipped })
	if p.Need == Blocking && !hasRun {
		return false
	}
	if p.Need == Blocking && slices.Equal(p.Checks, []report.Name{report.Required}) {
		return hasObject(result)
	}
	if p.Attribute() == "" && p.Need != Blocking {
		return answered(result, p) < answered(t.Result, p) || p.Need == Always
	}
	return !isAnswerTo(result, p)
}

// isAnswerTo reports whether a result has a finding that a proposal should remove.
func isAnswerTo(result *report.Resource, p Proposal) bool { return answered(result, p) > 0 }

// answered counts the findings that a proposal should remove.
func answered(result *report.Resource, p Proposal) (n int) {
	for _, check := range result.Checks {
		for _, f := range check.Findings {
			if p.Answers(check.Name, f) {
				n++
			}
		}
	}
	return n
}

// isWorse reports whether a check that passed now fails or cannot run, or one that failed now fails for an attribute that was
// overridden. Any other new finding in a check that failed before may only have come to light.
func (t *Trials) isWorse(result *report.Resource, tried []Proposal) bool {
	for i, check := range result.Checks {
		was := t.Result.Checks[i]
		if was.Status == report.Passed && (check.Status == report.Failed || check.IsUnproven) {
			return true
		}
	}
	return len(t.blamed(tried, result)) > 0 || len(result.Leftovers) > len(t.Result.Leftovers)
}

// blamed returns the proposals on whose attributes a check that ran before has a new finding.
func (t *Trials) blamed(tried []Proposal, result *report.Resource) []Proposal {
	return slices.DeleteFunc(slices.Clone(tried), func(p Proposal) bool {
		for i, check := range result.Checks {
			p.Checks = []report.Name{check.Name}
			if p.Attribute() != "" && t.Result.Checks[i].Status != report.Skipped && isAnswerTo(result, p) && !isAnswerTo(t.Result, p) {
				return false
			}
		}
		return true
	})
}
