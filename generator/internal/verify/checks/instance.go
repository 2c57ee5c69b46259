package checks

import (
	"context"
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// instance is one object, as Terraform and as the API see it.
type instance struct {
	*driver.Object
	fixture *Fixture
	name    string
	api     *witness.Resource
	writer  sample.Writer
	// timeout, if set, replaces the provider's own.
	timeout string
	suite   *Suite
	// stop ends the object's script, and destroyed is the result of its last destroy.
	stop      context.CancelCauseFunc
	destroyed driver.Result

	// inputs is the configuration that was last applied, and remote is the object as
	// it was last read from the API.
	inputs, remote value.Value
	// first is the configuration with which the object was created.
	first value.Value
	// falseDiffs holds the top-level attributes that differ in every plan. Each is
	// reported once, and not again by every later check.
	falseDiffs map[string]bool
	// formerDerived holds, by path, the values that the API has held for a derived attribute.
	formerDerived map[string][]value.Value

	// leftover finds an object after destroy has taken it out of state. leftoverID is
	// set until the API confirms that the object is gone.
	leftover   value.Value
	leftoverID string
	// mayExist marks a create that failed in a way that may still have made the
	// object, such as a timeout. attempted holds its inputs.
	mayExist  bool
	attempted value.Value
}

func (in *instance) arguments(inputs value.Value) driver.Arguments {
	return func(body *hclwrite.Body) {
		in.writer.Body(body, in.fixture.Root, inputs)
		if limit := value.String(in.timeout); in.timeout != "" {
			limits := value.Map(map[string]value.Value{"create": limit, "read": limit, "update": limit, "delete": limit})
			timeouts := &model.Attribute{Attributes: []*model.Attribute{in.fixture.Timeouts()}}
			sample.Writer{}.Body(body, timeouts, value.Null.With("timeouts", limits))
		}
	}
}

// apply applies inputs with Terraform, and then reads the object from the API.
func (in *instance) apply(inputs value.Value) (driver.Result, []report.Finding) {
	if in.suite.Assume != nil {
		in.suite.Assume(in.fixture.Name, in.api.Completed(inputs))
	}
	result := in.Apply(in.arguments(inputs))
	in.suite.noteSecrets(in.fixture.Root, inputs)
	in.suite.noteSecrets(in.fixture.Root, in.State())
	if len(result.Errors) > 0 {
		in.attempted = inputs
		in.mayExist = in.State().IsNull() && result.MayExist()
		return result, in.errors(result)
	}
	in.inputs, in.first = inputs, in.first.Or(inputs)
	return result, in.readRemote()
}

func (in *instance) readRemote() []report.Finding {
	if !in.fixture.API.Read.Exists() {
		in.remote = value.Map(nil)
		return nil
	}
	seen, err := in.api.Read(in.State())
	switch {
	case err != nil:
		return in.failure("reading the object from the API", err)
	case !seen.Exists():
		return []report.Finding{{Problem: "the API does not have the object that is in state", Fix: "check the resource's read and identity"}}
	}
	in.remote = witness.Shown(in.fixture.Root, seen.Object, in.State())
	return nil
}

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
