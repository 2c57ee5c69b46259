package checks

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// change is a new value for an input. Null removes it.
type change struct {
	input
	from, to value.Value
}

func (c change) reversed() change { return change{c.input, c.to, c.from} }

// check returns the check that the change is a part of.
func (c change) check() report.Name {
	if c.to.IsNull() {
		return report.Remove
	}
	return report.Update
}

// outcome is what became of a change. It is neither applied nor has findings if the run was interrupted.
type outcome struct {
	change
	// result is that of the apply which made the change, alone or with others.
	result driver.Result
	alone  bool
	// applied means that Terraform applied the change, and showed that a read then differed.
	applied, showed bool
	findings        []report.Finding
}

// checkChanges tries many changes at once, and records the outcomes. One input can make another
// fail, as locked does, or as two that exclude each other do. So after a failure the object
// is put back as it was, and each input that failed is tried alone: only that counts.
func (s *script) checkChanges(in *instance, changes []change) []outcome {
	falseDiffs := maps.Clone(in.falseDiffs)
	outcomes := s.try(in, changes)
	suspects, _ := partition(changes, func(c change) bool {
		return slices.ContainsFunc(outcomes, func(o outcome) bool { return o.path == c.path && len(o.findings) > 0 })
	})
	if len(changes) > 1 && len(suspects) > 0 && slices.ContainsFunc(outcomes, func(o outcome) bool { return o.applied }) {
		s.restore(in, changes)
		// What cannot be put back cannot be tried again, so its findings stand.
		suspects, _ = partition(suspects, in.isUndone)
		for _, c := range suspects {
			top := value.SplitPath(c.path)[0]
			in.falseDiffs[top] = falseDiffs[top]
			outcomes = append(slices.DeleteFunc(outcomes, func(o outcome) bool { return o.path == c.path }), s.try(in, []change{c})...)
		}
	}
	for _, o := range outcomes {
		if o.applied || len(o.findings) > 0 {
			s.record(o.check(), o.findings)
			s.hasSentUpdate = s.hasSentUpdate || o.check() == report.Update && !s.fixture.isOnlyStored(o.path)
		}
	}
	return outcomes
}

// restore undoes changes as far as the API lets it.
func (s *script) restore(in *instance, changes []change) {
	var undo []change
	for _, c := range changes {
		if !in.isUndone(c) {
			undo = append(undo, c.reversed())
		}
	}
	if slices.ContainsFunc(s.applyAll(in, undo), func(o outcome) bool { return o.applied }) {
		in.checkEmptyPlan() // takes into the configuration what the API did not undo
	}
}

// isUndone reports whether an input is as it was before a change. A flag may have been unset.
func (in *instance) isUndone(c change) bool {
	held := in.inputs.At(c.path)
	return held.Equal(c.from) || held.IsNull() && !c.to.IsNull()
}

// try makes changes, and then undoes two kinds. A flag such as locked may forbid later updates, and a
// provider that can send true may fail to send false. An input that had no value may conflict with others.
func (s *script) try(in *instance, changes []change) []outcome {
	outcomes := s.step(in, changes)
	var back []change
	for _, o := range outcomes {
		if o.applied && (o.from.IsNull() || o.to.Kind() == value.KindBool && in.inputs.At(o.path).Equal(o.to)) {
			back = append(back, o.reversed())
		}
	}
	return append(outcomes, s.step(in, back)...)
}

// step makes changes, plans once, and judges each change by what the API then holds.
func (s *script) step(in *instance, changes []change) []outcome {
	inputs, before := in.inputs, in.remote
	applied, others := partition(s.applyAll(in, changes), func(o outcome) bool { return o.applied })
	if len(applied) == 0 {
		return others
	}
	for _, finding := range append(in.checkDerived(), in.checkEmptyPlan()...) {
		blamed := false
		for i, o := range applied {
			if len(changes) == 1 || finding.Attribute == "" || overlap(o.path, finding.Attribute) {
				applied[i].findings, blamed = append(o.findings, finding), true
			}
		}
		if !blamed {
			s.record(applied[0].check(), []report.Finding{finding}) // It names an attribute that should have stayed.
		}
	}
	for i := range applied {
		if o := &applied[i]; o.to.IsNull() {
			s.judgeRemoval(in, o, before.At(o.path))
		} else {
			in.judgeUpdate(o, before.At(o.path))
		}
		in.judgeDerived(&applied[i], inputs, before)
	}
	return append(applied, others...)
}

// applyAll applies as many of the changes as the API takes. What it refuses is tried again
// if a later change was taken, since that may have been the one that unlocks the object.
func (s *script) applyAll(in *instance, changes []change) (outcomes []outcome) {
	for len(changes) > 0 {
		round := s.bisect(in, changes)
		last := len(round) - 1
		for last >= 0 && !round[last].applied {
			last--
		}
		changes = nil
		for i, o := range round {
			if i < last && !o.applied {
				changes = append(changes, o.change)
			} else {
				outcomes = append(outcomes, o)
			}
		}
	}
	return outcomes
}

// bisect applies changes in one step. If that fails, it halves them until each that fails is alone.
func (s *script) bisect(in *instance, changes []change) []outcome {
	outcomes := make([]outcome, len(changes))
	inputs := in.inputs
	for i, c := range changes {
		outcomes[i].change, inputs = c, in.changed(inputs, c)
	}
	if s.ctx.Err() != nil {
		return outcomes
	}
	result, findings := in.apply(inputs)
	switch c := changes[0]; {
	case len(findings) == 0:
		for i, c := range changes {
			outcomes[i] = outcome{change: c, result: result, alone: len(changes) == 1, applied: true}
		}
	case len(changes) > 1:
		return slices.Concat(s.bisect(in, changes[:len(changes)/2]), s.bisect(in, changes[len(changes)/2:]))
	case c.to.IsNull():
		outcomes[0].findings = in.withAttempt(findings, c.path, c.to, cannotRemove(c.path))
	default:
		outcomes[0].findings = in.withAttempt(findings, c.path, c.to, "if the API is right to refuse, give a better value, or null, under verify.updates")
	}
	return outcomes
}

// partition splits items into those that pass a test and the others.
func partition[T any](items []T, test func(T) bool) (passed, others []T) {
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		} else {
			others = append(others, item)
		}
	}
	return passed, others
}
