package checks

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkEmptyPlan plans the same inputs again, and returns a finding for each
// change that has not been reported before.
func (in *instance) checkEmptyPlan() []report.Finding {
	result := in.Plan(in.arguments(in.inputs))
	findings := in.plannedChanges(result, "the plan after apply is not empty", func(path []string) bool { return in.falseDiffs[path[0]] })
	for _, path := range differences(result.Before, result.After, nil) {
		in.acceptRemote(path, result.Before.Get(path...))
	}
	return findings
}

// acceptRemote puts the API's value into the configuration. Otherwise one input
// that the API ignores would show in every later plan and fail every later check.
// Where the value cannot be configured, the attribute's diff is ignored.
func (in *instance) acceptRemote(path []string, held value.Value) {
	if a := in.fixture.Root.Find(value.JoinPath(path...)); a != nil && isValidUpdate(a, held) && in.fixture.rivals(value.JoinPath(path...)) == nil {
		in.inputs = in.inputs.Set(path, held)
	} else {
		in.falseDiffs[path[0]] = true
	}
}

// isValidUpdate reports whether an update is sure to accept v for an attribute.
func isValidUpdate(a *model.Attribute, v value.Value) bool {
	switch {
	case a.Mode == model.Computed || a.Traits.OnChange != api.Update || a.Kind == model.Object:
		return false
	case v.IsNull():
		return a.Mode != model.Required
	}
	isInvalid := func(item value.Value) bool { return !isValidUpdate(a.Element, item) }
	return a.Kind != model.Map && a.Rule.Violation(v) == "" && !slices.ContainsFunc(v.Items(), isInvalid)
}

// plannedChanges returns a finding for each change in a plan that is not expected.
func (in *instance) plannedChanges(plan driver.Result, problem string, isExpected func(path []string) bool) (findings []report.Finding) {
	if len(plan.Errors) > 0 || plan.Action == driver.None {
		return in.errors(plan)
	}
	paths := differences(plan.Before, plan.After, nil)
	if len(paths) == 0 {
		return []report.Finding{{Problem: fmt.Sprintf("%s: it would %s the object", problem, plan.Action)}}
	}
	for _, path := range slices.DeleteFunc(paths, isExpected) {
		findings = append(findings, in.finding(path, problem, plan.After.Get(path...), plan.Before.Get(path...)))
	}
	return findings
}

// differences lists the paths at which after has a known value that differs from
// before. A list counts as one value, since its elements may have moved.
func differences(before, after value.Value, at []string) (paths [][]string) {
	if before.Kind() != value.KindMap || after.Kind() != value.KindMap {
		if !isUnchanged(before, after) {
			return [][]string{at}
		}
		return nil
	}
	for _, name := range before.Merge(after).Keys() {
		paths = append(paths, differences(before.Field(name), after.Field(name), append(slices.Clip(at), name))...)
	}
	return paths
}

func isUnchanged(before, after value.Value) bool {
	switch {
	case before.Kind() == value.KindList && after.Kind() == value.KindList:
		return slices.EqualFunc(before.Items(), after.Items(), isUnchanged)
	case before.Kind() == value.KindMap && after.Kind() == value.KindMap:
		return len(differences(before, after, nil)) == 0
	}
	return after.IsUnknown() || before.Equal(after)
}
