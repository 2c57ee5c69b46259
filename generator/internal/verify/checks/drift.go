package checks

import (
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkDrift changes the object through the API, without Terraform. The plan must
// show each change, and apply must undo it.
func (s *script) checkDrift(in *instance, alternatives map[string]value.Value) {
	if !s.start(report.Drift) {
		return
	}
	paths := driftPaths(in, alternatives)
	if len(paths) == 0 {
		s.result.Check(report.Drift).Reason = "no update changed a value that can be read"
		return
	}
	changed, beforeDrift := in.inputs, in.remote
	for _, path := range paths {
		changed = changed.With(path, alternatives[path])
	}
	if err := in.api.Update(in.handle(), changed); err != nil {
		s.result.Check(report.Drift).Reason = in.failure("the outside change failed", err)[0].Problem
		return
	}
	if findings := in.readRemote(); len(findings) > 0 {
		s.record(report.Drift, findings)
		return
	}
	differs := func(path string) bool {
		return !sameValue(in.api.Root.Find(path), beforeDrift.At(path), in.remote.At(path))
	}
	if paths = slices.DeleteFunc(paths, func(path string) bool { return !differs(path) }); len(paths) == 0 {
		s.result.Check(report.Drift).Reason = "the outside change had no effect"
		return
	}
	if !s.record(report.Drift, in.hiddenDrift(paths)) {
		return
	}
	if _, findings := in.apply(in.inputs); !s.record(report.Drift, findings) {
		return
	}
	findings := in.checkEmptyPlan()
	for _, path := range paths {
		// Order and nested objects are left to the empty plan above, because the API
		// may have given the repaired elements new ids.
		if differs(path) && !in.api.Root.Find(path).IsNested() && !learn.SameItems(beforeDrift.At(path), in.remote.At(path)) {
			findings = append(findings, in.finding(value.SplitPath(path), "apply did not repair the outside change", in.inputs.At(path), in.remote.At(path)))
		}
	}
	s.record(report.Drift, findings)
}

// driftPaths picks what to change. It leaves the identity alone, or Terraform
// would lose the object. It picks a boolean only when there is nothing else, since
// a flag such as locked may forbid the repair.
func driftPaths(in *instance, alternatives map[string]value.Value) []string {
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(alternatives)), func(path string) bool {
		return slices.Contains(in.fixture.API.Address(), path) || in.falseDiffs[value.SplitPath(path)[0]] || !in.api.Root.Find(path).IsReturned()
	})
	if rest := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return alternatives[path].Kind() == value.KindBool }); len(rest) > 0 {
		return rest
	}
	return paths[:min(len(paths), 1)]
}

// hiddenDrift reports the changed paths that the plan does not show.
func (in *instance) hiddenDrift(paths []string) (findings []report.Finding) {
	plan := in.Plan(in.arguments(in.inputs))
	if len(plan.Errors) > 0 {
		return in.errors(plan)
	}
	for _, path := range paths {
		if isUnchanged(plan.Before.At(path), plan.After.At(path)) {
			finding := in.finding(value.SplitPath(path), "it changed outside Terraform, and the plan does not show it", in.inputs.At(path), in.remote.At(path))
			finding.Fix = "refresh keeps the old state: look at the resource's hand-written hooks"
			findings = append(findings, finding)
		}
	}
	return findings
}

// checkImport plans an import with the object's own configuration. The plan may
// differ only where a read cannot give back what was written.
func (s *script) checkImport(in *instance) {
	if !s.start(report.Import) {
		return
	}
	plan := in.PlanImport(in.importID(), in.arguments(in.inputs))
	unreadable := func(path []string) bool {
		node := in.api.Root.Find(value.JoinPath(path...))
		respelled := !in.inputs.Get(path...).IsNull() && !in.remote.Get(path...).IsNull() && !containsSent(in.remote.Get(path...), in.inputs.Get(path...))
		return path[0] == "timeouts" || in.falseDiffs[path[0]] || plan.Action == driver.Update && node != nil && (respelled || node.Contains(func(n *shape.Node) bool {
			return !n.IsReturned() || n.Returned == api.Rewritten
		}))
	}
	s.record(report.Import, in.plannedChanges(plan, "the plan after import is not empty", unreadable))
}

// containsSent reports whether remote has all that was sent, spelled the same. It
// may have further fields.
func containsSent(remote, sent value.Value) bool {
	if sent.Kind() == value.KindMap {
		return !slices.ContainsFunc(sent.Keys(), func(name string) bool { return !containsSent(remote.Field(name), sent.Field(name)) })
	}
	if sent.Kind() == value.KindList {
		return slices.EqualFunc(remote.Items(), sent.Items(), containsSent)
	}
	return sent.IsNull() || remote.Text() == sent.Text()
}

// checkGone deletes the object through the API, without Terraform. The plan must
// create it again.
func (s *script) checkGone(in *instance) {
	if !s.start(report.Gone) {
		return
	}
	if s.fixture.SurvivesDestroy() {
		s.result.Check(report.Gone).Reason = cannotBeDeleted
		return
	}
	if !s.fixture.API.Read.Exists() {
		s.result.Check(report.Gone).Reason = "the resource has no read"
		return
	}
	if err := in.api.Delete(in.handle()); err != nil {
		s.record(report.Gone, in.failure("deleting the object through the API", err))
		return
	}
	plan := in.Plan(in.arguments(in.inputs))
	findings := in.errors(plan)
	if len(findings) == 0 && plan.Action != driver.Create {
		if s.fixture.API.StaysReadable && len(s.fixture.API.Read.GoneIf) == 0 {
			s.result.Check(report.Gone).Reason = "a deleted object stays readable, so a refresh cannot tell that it is gone"
			return
		}
		findings = append(findings, report.Finding{Problem: fmt.Sprintf("%s was deleted outside Terraform, and the plan does not create it", in.importID())})
	}
	for i := range findings {
		findings[i].Fix = "list the status that means gone: read: {gone: [STATUS]}"
	}
	s.record(report.Gone, findings)
}
