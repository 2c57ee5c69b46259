package checks

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// input is an attribute that is updated or removed in an apply of its own.
type input struct {
	*model.Attribute
	path     string
	optional bool
}

// updatable lists the inputs that an update can change. An optional object counts
// as one input, and a required object as one for each of its attributes.
func updatable(object *model.Attribute, path string, inputs value.Value) (found []input) {
	for _, a := range object.Attributes {
		in := input{a, strings.TrimPrefix(path+"."+a.Name, "."), !sample.Needs(object, inputs, a)}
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

// unsetLast moves the inputs that have no value to the end. Such an input may
// conflict with the others, and its failure should not spoil their updates.
func unsetLast(inputs []input, values value.Value) []input {
	var set, unset []input
	for _, in := range inputs {
		if values.At(in.path).IsNull() {
			unset = append(unset, in)
		} else {
			set = append(set, in)
		}
	}
	return append(set, unset...)
}

// checkUpdates changes one input at a time. For each path it returns a value that
// the API accepted and does not hold at the end, which checkDrift can then set.
func (s *script) checkUpdates(in *instance) map[string]value.Value {
	if !s.start(report.Update) {
		return nil
	}
	root, check := s.fixture.Root, s.result.Check(report.Update)
	first := s.maker(in, s.fixture.values, in.name).All(root).Merge(in.inputs)
	maker := s.maker(in, s.fixture.updateValues(), in.name+"b")
	second := maker.Other(root, first)
	alternatives := map[string]value.Value{}
	var untried []string
	triedAll := true
	for _, attribute := range unsetLast(updatable(root, "", first), in.inputs) {
		path := attribute.path
		next := second.At(path).Or(maker.Given[path])
		if next.Equal(first.At(path)) {
			untried = append(untried, path)
			triedAll = triedAll && len(attribute.Rule.OneOf) == 1
			continue
		}
		alternative, applied := s.tryUpdate(in, attribute, next)
		if triedAll = triedAll && applied; !alternative.IsNull() {
			alternatives[path] = alternative
		}
	}
	switch {
	case len(untried) > 0:
		check.Reason = "there is no second value for " + strings.Join(untried, ", ")
	case check.Status == report.Skipped && s.ctx.Err() == nil:
		check.Reason = "no input can be updated"
	}
	if triedAll {
		s.observed.TriedAll()
	}
	return alternatives
}

// tryUpdate gives an input its second value. If the input is still set afterwards,
// the alternative is the value of the two that the API no longer holds.
func (s *script) tryUpdate(in *instance, attribute input, next value.Value) (alternative value.Value, applied bool) {
	path, was := attribute.path, in.inputs.At(attribute.path)
	isBool := attribute.Kind == model.Bool
	if isBool {
		was = was.Or(in.remote.At(path))
		next = value.Bool(!was.Equal(value.Bool(true)))
	}
	applied, showed := s.update(in, path, next)
	switch {
	case !applied:
	case isBool && in.inputs.At(path).Equal(next):
		// Flip it back. A flag such as locked may forbid later updates, and a
		// provider that can send true may still fail to send false.
		if applied, showed = s.update(in, path, value.Bool(next.IsEmpty())); showed {
			alternative = next
		}
	case was.IsNull():
		// Unset it again, since it may conflict with an input that is updated later.
		s.remove(in, path)
	case showed:
		alternative = was
	}
	return alternative, applied
}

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

// update changes one input. It reports whether Terraform applied the change, and
// whether a read then showed it.
func (s *script) update(in *instance, path string, next value.Value) (applied, showed bool) {
	node, before := in.api.Root.Find(path), in.remote.At(path)
	result, applied := s.applyValue(report.Update, in, path, next)
	if !applied {
		return false, false
	}
	steps, after := value.SplitPath(path), in.remote.At(path)
	showed = !sameValue(node, before, after)
	findings := in.checkEmptyPlan()
	switch {
	case result.Action == driver.Replace:
		findings = append(findings, in.finding(steps, "the plan replaces the object, though an update takes this input", next, after))
	case isVisible(node) && !after.IsNull() && !showed && !sameValue(node, next, after):
		findings = append(without(findings, path), in.finding(steps, "the API ignored the update", next, after))
	}
	return true, s.record(report.Update, findings) && showed
}

// without drops the findings on a path and all that it holds.
func without(findings []report.Finding, path string) []report.Finding {
	return slices.DeleteFunc(findings, func(f report.Finding) bool { return strings.HasPrefix(f.Attribute+".", path+".") })
}

// applyValue applies a new value for one input. If that fails, so does the check.
func (s *script) applyValue(check report.Name, in *instance, path string, next value.Value) (result driver.Result, applied bool) {
	if s.ctx.Err() != nil {
		return result, false
	}
	before := in.remote
	result, findings := in.apply(in.inputs.With(path, next))
	if len(findings) > 0 {
		fix := "if the API is right to refuse, give a better value, or null, under verify.updates"
		if next.IsNull() {
			fix = cannotRemove(path)
		}
		return result, s.record(check, in.withAttempt(findings, path, next, fix))
	}
	s.observed.Updated(in.inputs, before, in.remote)
	return result, true
}

// isVisible reports whether a read shows the value itself, and not a mask of it.
func isVisible(node *shape.Node) bool {
	return !node.Contains(func(n *shape.Node) bool { return !n.IsOutput() && (!n.IsReturned() || n.Sensitive) })
}

// sameValue compares two values of an attribute. Order does not count in a set or
// an unordered list.
func sameValue(node *shape.Node, a, b value.Value) bool {
	return node.Content(a).Equal(node.Content(b)) || (node.Kind == shape.Set || node.Unordered) && learn.SameItems(a, b)
}
