package checks

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// input is an attribute that is updated or removed as a whole.
type input struct {
	*model.Attribute
	path     string
	optional bool
}

// updatable lists the inputs that an update can change. An optional object counts
// as one input, and a required object as one for each of its attributes.
func updatable(object *model.Attribute, path string, inputs value.Value) (found []input) {
	for _, a := range object.Attributes {
		in := input{a, childPath(path, a.Name), !sample.Needs(object, inputs, a)}
		switch {
		case a.Mode == model.Computed || a.Traits.OnChange != api.Update || !sample.Takes(object, inputs, a):
		case a.Kind == model.Object && !in.optional:
			found = append(found, updatable(a, in.path, inputs.Field(a.Name))...)
		default:
			found = append(found, in)
		}
	}
	return found
}

// checkUpdates gives each input its second value. For each path it returns a value that
// the API accepted and does not hold at the end, which checkDrift can then set.
func (s *script) checkUpdates(in *instance) map[string]value.Value {
	if !s.start(report.Update) {
		return nil
	}
	changes, untried := s.secondValues(in)
	values, changes := partition(changes, func(c change) bool { return c.Kind != model.Bool && !c.from.IsNull() })
	flags, unset := partition(changes, func(c change) bool { return c.Kind == model.Bool })
	outcomes := slices.Concat(
		s.updateSet(in, values, flags),
		// An input that has no value may conflict with the others, so it comes last.
		s.checkChanges(in, unset),
	)

	alternatives := map[string]value.Value{}
	for _, o := range outcomes {
		switch held := in.inputs.At(o.path); {
		case !o.showed || len(o.findings) > 0 || o.from.IsNull() || o.to.IsNull():
			delete(alternatives, o.path)
		case held.Equal(o.from):
			alternatives[o.path] = o.to
		default:
			alternatives[o.path] = o.from
		}
	}
	for _, c := range values {
		if other := alternatives[c.path]; !other.IsNull() && s.isPlain(c) {
			s.spare = append(s.spare, change{c.input, in.inputs.At(c.path), other})
		}
	}
	switch check := s.result.Check(report.Update); {
	case len(untried) > 0:
		var paths []string
		for _, i := range untried {
			paths = append(paths, i.path)
		}
		check.Reason = "there is no second value for " + strings.Join(paths, ", ")
	case check.Status == report.Skipped && s.ctx.Err() == nil:
		check.Reason = "no input can be updated"
	}
	s.noteUntested(report.Update)
	return alternatives
}

// secondValues returns a change for each updatable input that has a second value.
func (s *script) secondValues(in *instance) (changes []change, untried []input) {
	root, values := s.fixture.Root, s.sample(in)
	first, second := s.rehearsed.FirstValues(values, true).Merge(in.inputs), s.rehearsed.SecondValues(values)
	for _, i := range updatable(root, "", first) {
		c := change{i, in.inputs.At(i.path), second.At(i.path)}
		rivals := s.fixture.setRivals(i.path, first)
		if len(rivals) > 0 && c.to.IsNull() {
			continue // checkRivals has it.
		}
		isBlocked := slices.ContainsFunc(rivals, func(rival string) bool { return root.Find(rival).Traits.OnChange != api.Update })
		if isBlocked || c.to.Equal(first.At(i.path)) || c.to.IsNull() || !in.api.UpdateAdmits(i.path, c.to) {
			if s.rehearsed.Untested[i.path] == "" {
				untried = append(untried, i)
			}
			continue
		}
		if i.Kind == model.Bool {
			isOn := c.from.Or(in.remote.At(i.path)).Equal(value.Bool(true))
			c.from, c.to = value.Bool(isOn), value.Bool(!isOn)
		}
		changes = append(changes, c)
	}
	return changes, untried
}

// updateSet changes inputs that have a value. An update that wipes what it does not carry
// shows only while the others stay. So one input goes alone, then one of each other group
// that is sent together, and then all the rest with the flags.
func (s *script) updateSet(in *instance, changes, flags []change) (outcomes []outcome) {
	plain, special := partition(changes, s.isPlain)
	changes = slices.Concat(plain, special)
	tried := map[string]bool{}
	for len(changes) > 0 && len(tried) == 0 {
		alone := s.checkChanges(in, changes[:1])
		if outcomes = append(outcomes, alone...); alone[0].applied {
			tried[changes[0].group()] = true
		}
		changes = changes[1:]
	}
	firsts, rest := partition(changes, func(c change) bool {
		isFirst := !tried[c.group()] && slices.ContainsFunc(changes, func(o change) bool { return o.path != c.path && o.group() == c.group() })
		tried[c.group()] = true
		return isFirst
	})
	return slices.Concat(outcomes, s.checkChanges(in, firsts), s.checkChanges(in, slices.Concat(rest, flags)))
}

// isPlain reports whether a change is an ordinary update that leaves others possible. An enum such
// as a status may forbid later ones, and a rename or an action may not use the general update.
func (s *script) isPlain(c change) bool {
	return !c.Traits.Local && len(c.Rule.OneOf) == 0 && isScalar(c.Attribute) && c.Traits.UpdatedBy == "" && !s.fixture.Addresses(c.path)
}

// isOnlyStored reports whether a change of an input reaches no request: only Terraform has
// the input, no update names it, and no derived value that is sent comes from it.
func (r *Fixture) isOnlyStored(path string) bool {
	isSentDerived := func(a *model.Attribute) bool { return a.IsSent() && slices.Contains(a.Sources(), path) }
	takes := func(op api.Operation) bool { return slices.Contains(op.AllArguments(), path) }
	return r.Root.Find(path).Traits.Local && !contains(r.Root, isSentDerived) && !takes(r.API.Update) && !slices.ContainsFunc(r.API.AttributeUpdates, takes)
}

// group is the same for the inputs that one request carries in one object.
func (i input) group() string { return i.Traits.UpdatedBy + " " + strings.TrimSuffix(i.path, i.Name) }

// updateValues returns the given values for the update check, where null means no
// update. An input that is under verify.values and not under verify.updates is not
// updated: if a made-up first value would not do, neither would a second.
func (r *Fixture) updateValues() map[string]value.Value {
	given := maps.Clone(r.values)
	for path, v := range given {
		if !strings.Contains(v.String(), "{unique}") {
			given[path] = value.Null
		}
	}
	maps.Copy(given, r.updates)
	return given
}

// judgeUpdate compares what the API held for an input before and after its update.
func (in *instance) judgeUpdate(o *outcome, before value.Value) {
	node, steps, after := o.Attribute, value.SplitPath(o.path), in.remote.At(o.path)
	switch o.showed = !witness.Same(node, before, after); {
	case o.result.Action == driver.Replace:
		o.findings = append(o.findings, in.finding(steps, "the plan replaces the object, though an update takes this input", o.to, after))
	case isVisible(node) && !after.IsNull() && !o.showed && !witness.Same(node, o.to, after):
		ignored := in.finding(steps, "the API ignored the update", o.to, after)
		ignored.Fix = o.path + ": {on_change: error} if it cannot change; if no input does, check the resource's update"
		o.findings = append(without(o.findings, o.path), ignored)
	}
}

// without drops the findings on a path and all that it holds.
func without(findings []report.Finding, path string) []report.Finding {
	return slices.DeleteFunc(findings, func(f report.Finding) bool { return isWithin(f.Attribute, path) })
}
