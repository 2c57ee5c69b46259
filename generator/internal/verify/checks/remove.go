package checks

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkRemovals takes the optional inputs out, one at a time.
func (s *script) checkRemovals(in *instance) {
	if !s.start(report.Remove) {
		return
	}
	for _, attribute := range updatable(s.fixture.Root, "", in.inputs) {
		path := attribute.path
		second, listed := s.fixture.updates[path]
		kept := s.fixture.isGiven(path) || listed && second.IsNull()
		if attribute.optional && !in.inputs.At(path).IsNull() && !kept {
			s.remove(in, path)
		}
	}
	if check := s.result.Check(report.Remove); check.Status == report.Skipped && s.ctx.Err() == nil {
		check.Reason = "no optional input can be removed"
	}
}

// remove unsets one input. The API may keep its value only if the user is warned,
// or if the input is one that is left alone while it is unset.
func (s *script) remove(in *instance, path string) {
	node, before := in.api.Root.Find(path), in.remote.At(path)
	result, applied := s.applyValue(report.Remove, in, path, value.Null)
	if !applied {
		return
	}
	after, findings := in.remote.At(path), in.checkEmptyPlan()
	unrelated := without(slices.Clone(findings), path)
	warned := slices.ContainsFunc(result.Warnings, func(d driver.Diagnostic) bool { return strings.Contains(d.String(), node.Name) })
	if isVisible(node) && sameValue(node, before, after) && (len(unrelated) < len(findings) || !warned && !node.KeepUnset && !s.isUnset(node, path, after)) {
		stayed := in.finding(value.SplitPath(path), "it was removed, and the API keeps it", value.Null, after)
		stayed.Fix = cannotRemove(path)
		findings = append(unrelated, stayed)
	}
	s.record(report.Remove, findings)
}

// isUnset reports whether v is what the API would hold had the input never been
// set. Then a removal that changes nothing is not a failure.
func (s *script) isUnset(node *shape.Node, path string, v value.Value) bool {
	isDefault := node.Default != "" && sameValue(node, v, node.Decode(value.MustParse(node.Default)))
	return v.IsEmpty() || isDefault || node.Kind == shape.Object || sameValue(node, s.minimalRemote.At(path), v)
}

func cannotRemove(path string) string {
	return path + ": {mode: required} if the API needs it; or give it under verify.values, to leave it set"
}
