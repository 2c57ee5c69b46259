package checks

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// input is an attribute that a step of its own changes.
type input struct {
	*model.Attribute
	path     string
	optional bool
}

// updatable lists the inputs that an update takes. An optional object is one
// input; a required one is its attributes.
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

// checkUpdates changes one input at a time. It returns, by path, values that
// would undo the changes which the API showed.
func (s *script) checkUpdates(in *instance) map[string]value.Value {
	if !s.start(report.Update) {
		return nil
	}
	root, check := s.recipe.Root, s.result.Check(report.Update)
	first := s.maker(in, s.recipe.values, in.name).All(root).Merge(in.inputs)
	second := s.maker(in, s.recipe.keptOrUpdated(), in.name+"b").Other(root, first)
	undo := map[string]value.Value{}
	var untried []string
	triedAll := true
	for _, attribute := range updatable(root, "", first) {
		path, remote := attribute.path, in.remote
		was, next := first.At(path), second.At(path)
		if next.Equal(was) {
			untried = append(untried, path)
			triedAll = triedAll && len(attribute.Rule.OneOf) == 1
			continue
		}
		applied := s.update(in, path, next)
		if applied && !sameValue(in.api.Root.Find(path), remote.At(path), in.remote.At(path)) {
			undo[path] = was
		}
		if applied && attribute.Kind == model.Bool {
			// A switch may forbid later steps, and false is as hard to send as true.
			if applied = s.update(in, path, was); undo[path].Equal(was) {
				undo[path] = next
			}
		}
		triedAll = triedAll && applied
	}
	switch {
	case len(untried) > 0:
		check.Reason = "there is no second value for " + strings.Join(untried, ", ")
	case check.Status == report.Skipped && s.ctx.Err() == nil:
		check.Reason = "no input can be updated"
	}
	if triedAll {
		s.notes.TriedAll()
	}
	return undo
}

// keptOrUpdated returns the second values. An input that is given a first value
// and no second keeps it, since a made-up one would be no better now.
func (r *Recipe) keptOrUpdated() map[string]value.Value {
	given := maps.Clone(r.values)
	for path, v := range given {
		if !strings.Contains(v.String(), "{unique}") {
			given[path] = value.Null
		}
	}
	maps.Copy(given, r.updates)
	return given
}

// update changes one input, and reports whether Terraform applied the change.
func (s *script) update(in *instance, path string, next value.Value) bool {
	node, before := in.api.Root.Find(path), in.remote.At(path)
	result, applied := s.step(report.Update, in, path, next)
	if !applied {
		return false
	}
	var findings []report.Finding
	steps, after := value.SplitPath(path), in.remote.At(path)
	switch {
	case result.Action == driver.Replace:
		findings = append(findings, in.finding(steps, "the plan replaces the object, though an update takes this input", next, after))
	case isVisible(node) && !after.IsNull() && sameValue(node, before, after) && !sameValue(node, next, after):
		findings = append(findings, in.finding(steps, "the API ignored the update", next, after))
		in.noisy[steps[0]] = true
	}
	s.record(report.Update, append(findings, in.settled()...))
	return true
}

// step applies a new value for one input, and records a failure to do so.
func (s *script) step(check report.Name, in *instance, path string, next value.Value) (result driver.Result, applied bool) {
	if s.ctx.Err() != nil {
		return result, false
	}
	before := in.remote
	result, findings := in.apply(in.inputs.With(path, next))
	if len(findings) > 0 {
		return result, s.record(check, in.blame(findings, path, next, "if the API is right to refuse, give a better value, or null, under verify.updates"))
	}
	s.notes.Updated(in.inputs, before, in.remote)
	return result, true
}

// checkRemovals takes the optional inputs out, one at a time.
func (s *script) checkRemovals(in *instance) {
	if !s.start(report.Remove) {
		return
	}
	for _, attribute := range updatable(s.recipe.Root, "", in.inputs) {
		path := attribute.path
		second, listed := s.recipe.updates[path]
		if !attribute.optional || in.inputs.At(path).IsNull() || listed && second.IsNull() || s.recipe.isGiven(path) {
			continue
		}
		before := in.remote.At(path)
		if result, applied := s.step(report.Remove, in, path, value.Null); applied {
			s.record(report.Remove, append(s.stayed(in, path, before, result), in.settled()...))
		}
	}
	if check := s.result.Check(report.Remove); check.Status == report.Skipped && s.ctx.Err() == nil {
		check.Reason = "no optional input can be removed"
	}
}

// stayed reports a removed value that the API still holds, unless the user was
// warned or the API would have filled in the same.
func (s *script) stayed(in *instance, path string, before value.Value, result driver.Result) []report.Finding {
	node, after := in.api.Root.Find(path), in.remote.At(path)
	warned := slices.ContainsFunc(result.Warnings, func(d driver.Diagnostic) bool { return strings.Contains(d.String(), node.Name) })
	isDefault := node.Default != "" && sameValue(node, after, node.Decode(value.MustParse(node.Default)))
	if warned || isDefault || !isVisible(node) || node.Kind == shape.Object || after.IsEmpty() || !sameValue(node, before, after) || sameValue(node, s.bare.At(path), after) {
		return nil
	}
	return []report.Finding{in.finding(value.SplitPath(path), "it was removed, and the API keeps it without a warning", value.Null, after)}
}

// isVisible reports whether a read shows the value itself, and not a mask of it.
func isVisible(node *shape.Node) bool {
	return !node.Holds(func(n *shape.Node) bool { return !n.IsOutput() && (!n.IsReturned() || n.Sensitive) })
}

// sameValue compares two readings. An order that means nothing does not count.
func sameValue(node *shape.Node, a, b value.Value) bool {
	if node.Kind != shape.Set && !node.Unordered || a.Len() != b.Len() {
		return node.Content(a).Equal(node.Content(b))
	}
	return !slices.ContainsFunc(a.Items(), func(item value.Value) bool { return !slices.ContainsFunc(b.Items(), item.Equal) })
}
