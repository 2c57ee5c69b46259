package checks

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkDrift changes the object through the API, without Terraform. The plan must
// show each change, and apply must undo it.
func (s *script) checkDrift(in *instance, alternatives map[string]value.Value) {
	if !s.start(report.Drift) {
		return
	}
	alternatives = in.withDerived(alternatives)
	paths := driftPaths(in, alternatives)
	if len(paths) == 0 {
		s.result.Check(report.Drift).Reason = "no update changed a value that can be read"
		return
	}
	beforeDrift := in.remote
	differs := func(path string) bool {
		return !witness.Same(s.fixture.Root.Find(path), beforeDrift.At(path), in.remote.At(path))
	}
	err := in.changeOutside(paths, alternatives)
	// Values that the API took one after another may not go together.
	for i := 0; len(paths) > 1 && i < min(len(paths), outsideTries) && !slices.ContainsFunc(paths, differs); i++ {
		err = in.changeOutside(paths[i:i+1], alternatives)
	}
	if paths = slices.DeleteFunc(paths, func(path string) bool { return !differs(path) }); len(paths) == 0 {
		s.result.Check(report.Drift).Reason = "the outside change failed: " + s.describe(cmp.Or(err, errors.New("it had no effect")))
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
		if differs(path) && !isNested(s.fixture.Root.Find(path)) && !witness.SameItems(beforeDrift.At(path), in.remote.At(path)) {
			findings = append(findings, in.finding(value.SplitPath(path), "apply did not repair the outside change", in.inputs.At(path), in.remote.At(path)))
		}
	}
	s.record(report.Drift, findings)
}

// outsideTries is how many inputs are changed alone, after a change of them all has failed.
const outsideTries = 3

// changeOutside gives some inputs other values without Terraform, and reads the object again.
func (in *instance) changeOutside(paths []string, values map[string]value.Value) error {
	var names []string
	at := in.api.WithAddress(in.inputs, in.State())
	for _, path := range paths {
		at, names = at.With(path, values[path]), append(names, value.SplitPath(path)[0])
	}
	_, err := in.api.Update(at, slices.Compact(names), nil)
	in.readRemote() // A failure leaves it as it was, which is no effect.
	return err
}

// driftPaths picks what to change. It leaves the identity alone, or Terraform
// would lose the object. It picks a boolean only when there is nothing else, since
// a flag such as locked may forbid the repair.
func driftPaths(in *instance, alternatives map[string]value.Value) []string {
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(alternatives)), func(path string) bool {
		return in.fixture.Addresses(path) || in.falseDiffs[value.SplitPath(path)[0]] || !isReturned(in.fixture.Root.Find(path))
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
