package checks

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkRemovals takes the optional inputs out.
func (s *script) checkRemovals(in *instance) {
	if !s.start(report.Remove) {
		return
	}
	var changes []change
	for _, attribute := range updatable(s.fixture.Root, "", in.inputs) {
		path := attribute.path
		second, listed := s.fixture.updates[path]
		kept := s.fixture.isGiven(path) || listed && second.IsNull() || s.rehearsed.Keeps(path)
		if attribute.optional && !in.inputs.At(path).IsNull() && !kept {
			changes = append(changes, change{attribute, in.inputs.At(path), value.Null})
		}
	}
	if probe, others := s.probeFor(in, changes); len(others) == 0 {
		s.checkChanges(in, changes)
	} else {
		s.checkUpdateWithout(in, s.checkChanges(in, others), probe)
	}
	if check := s.result.Check(report.Remove); check.Status == report.Skipped && s.ctx.Err() == nil {
		check.Reason = "no optional input can be removed"
	}
}

// probeFor returns a change to make after the other removals: an update that has
// worked before, of an input that stays, or else the last removal.
func (s *script) probeFor(in *instance, removals []change) (probe change, others []change) {
	for _, c := range s.spare {
		if in.inputs.At(c.path).Equal(c.from) && !slices.ContainsFunc(removals, func(r change) bool { return r.path == c.path }) {
			return c, removals
		}
	}
	if len(removals) == 0 {
		return probe, nil
	}
	return removals[len(removals)-1], removals[:len(removals)-1]
}

// checkUpdateWithout makes a change while the removed inputs are unset. A removal may send no request
// at all, and yet leave every later update without a value that the API requires.
func (s *script) checkUpdateWithout(in *instance, removals []outcome, probe change) {
	var again, removed []change
	for _, o := range removals {
		if !o.applied || len(o.findings) > 0 {
			continue
		}
		if removed = append(removed, o.change); !in.inputs.At(o.path).IsNull() {
			again = append(again, o.change) // It was put back for the sake of another.
		}
	}
	s.applyAll(in, again)
	o := s.step(in, []change{probe})[0]
	for _, c := range removed {
		if o.applied || s.ctx.Err() != nil {
			break
		}
		if _, refused := in.apply(in.inputs.With(c.path, c.from).With(probe.path, probe.to)); len(refused) == 0 {
			o.findings = []report.Finding{{Attribute: c.path, Problem: "once it is removed, updates fail: " + o.findings[0].Problem, Fix: cannotRemove(c.path)}}
			break
		}
	}
	if o.applied || len(o.findings) > 0 {
		s.record(report.Remove, o.findings)
	}
}

// judgeRemoval compares what the API held for an input before and after its removal. The API
// may keep the value only if the user is warned, or if the input is left alone while it is unset.
func (s *script) judgeRemoval(in *instance, o *outcome, before value.Value) {
	node, after := o.Attribute, in.remote.At(o.path)
	unrelated := without(slices.Clone(o.findings), o.path)
	if isVisible(node) && witness.Same(node, before, after) && (len(unrelated) < len(o.findings) || !o.isWarnedOf() && !node.Traits.KeepUnset && !s.isUnset(node, o.path, after)) {
		stayed := in.finding(value.SplitPath(o.path), "it was removed, and the API keeps it", value.Null, after)
		stayed.Fix = cannotRemove(o.path)
		o.findings = append(unrelated, stayed)
	}
}

// isWarnedOf reports whether the apply had a warning about the input. If other inputs changed in the
// same apply, a mention of its name is not enough: a warning about display_name is none about name.
func (o *outcome) isWarnedOf() bool {
	return slices.ContainsFunc(o.result.Warnings, func(d driver.Diagnostic) bool {
		return isWithin(d.Attribute(), o.path) || o.alone && d.Mentions(o.Name)
	})
}

// isUnset reports whether v is what the API would hold had the input never been
// set. Then a removal that changes nothing is not a failure.
func (s *script) isUnset(node *model.Attribute, path string, v value.Value) bool {
	isDefault := node.Traits.Default != "" && witness.Same(node, v, witness.Shown(node, value.MustParse(node.Traits.Default), v))
	return v.IsEmpty() || isDefault || node.Kind == model.Object || witness.Same(node, s.minimalRemote.At(path), v)
}

func cannotRemove(path string) string {
	return path + ": {mode: required} if the API needs it; or give it under verify.values, to leave it set"
}
