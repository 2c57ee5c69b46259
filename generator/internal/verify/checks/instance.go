package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/outside"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/value"
)

// instance is one object, as Terraform and as the API see it.
type instance struct {
	*driver.Object
	recipe *Recipe
	name   string
	api    *outside.Resource
	writer sample.Writer
	// timeout, if set, replaces the provider's own.
	timeout string

	// inputs were last applied, and remote was last read from the API.
	inputs, remote value.Value
	// noisy holds the attributes whose false diff has been reported.
	noisy map[string]bool
	// private are values that came from the environment.
	private []string

	// leftoverID is set while the API may still hold the object that leftover describes.
	leftover   outside.Handle
	leftoverID string
	// mayExist marks a create that failed, and may have worked all the same.
	mayExist bool
}

func (in *instance) arguments(inputs value.Value) driver.Arguments {
	return func(body *hclwrite.Body) {
		in.writer.Body(body, in.recipe.Root, inputs)
		if limit := cty.StringVal(in.timeout); in.timeout != "" {
			body.SetAttributeValue("timeouts", cty.ObjectVal(map[string]cty.Value{"create": limit, "update": limit, "delete": limit}))
		}
	}
}

func (in *instance) handle() outside.Handle { return outside.Locate(in.State(), in.Private()) }

// apply writes inputs, and reads what the API made of them.
func (in *instance) apply(inputs value.Value) (driver.Result, []report.Finding) {
	result := in.Apply(in.arguments(inputs))
	if len(result.Errors) > 0 {
		in.mayExist = in.State().IsNull() && (result.Unclear || strings.Contains(fmt.Sprint(result.Errors), lifecycle.MayExist))
		return result, in.errors(result)
	}
	in.inputs = inputs
	return result, in.mustRead()
}

func (in *instance) mustRead() []report.Finding {
	remote, err := in.api.Read(in.handle())
	switch {
	case err != nil:
		return in.failure("reading the object from the API", err)
	case remote.IsNull():
		return []report.Finding{{Problem: "the API does not have the object that is in state", Fix: "check the resource's read and identity"}}
	}
	in.remote = remote
	return nil
}

// settled plans the inputs again, and reports any change that has not been reported.
func (in *instance) settled() []report.Finding {
	result := in.Plan(in.arguments(in.inputs))
	findings := in.changes(result, "the plan after apply is not empty", func(path []string) bool { return in.noisy[path[0]] })
	for _, path := range differences(result.Before, result.After, nil) {
		in.giveIn(path, result.Before.Get(path...))
	}
	return findings
}

// giveIn configures what the API holds, if it can be, so that one input which
// does not take will not spoil every later step.
func (in *instance) giveIn(path []string, held value.Value) {
	if a := in.recipe.Root.Find(value.JoinPath(path...)); a != nil && canHold(a, held) {
		in.inputs = in.inputs.Set(path, held)
	} else {
		in.noisy[path[0]] = true
	}
}

// canHold reports whether an update is sure to accept v for an attribute.
func canHold(a *model.Attribute, v value.Value) bool {
	switch {
	case a.Mode == model.Computed || a.Traits.OnChange != api.Update || a.Kind == model.Object:
		return false
	case v.IsNull():
		return a.Mode != model.Required
	}
	unfit := func(item value.Value) bool { return !canHold(a.Element, item) }
	return a.Kind != model.Map && a.Rule.Violation(v) == "" && !slices.ContainsFunc(v.Items(), unfit)
}

// changes reports all that a plan would change, unless it is excused.
func (in *instance) changes(plan driver.Result, problem string, excused func(path []string) bool) (findings []report.Finding) {
	if len(plan.Errors) > 0 || plan.Action == driver.None {
		return in.errors(plan)
	}
	paths := differences(plan.Before, plan.After, nil)
	if len(paths) == 0 {
		return []report.Finding{{Problem: fmt.Sprintf("%s: it would %s the object", problem, plan.Action)}}
	}
	for _, path := range slices.DeleteFunc(paths, excused) {
		findings = append(findings, in.finding(path, problem, plan.After.Get(path...), plan.Before.Get(path...)))
	}
	return findings
}

// differences lists where after has a known value that before has not. It
// counts a list as one value, since elements may have moved.
func differences(before, after value.Value, at []string) (paths [][]string) {
	if before.Kind() != value.KindMap || after.Kind() != value.KindMap {
		if !agrees(before, after) {
			return [][]string{at}
		}
		return nil
	}
	for _, name := range before.Merge(after).Keys() {
		paths = append(paths, differences(before.Field(name), after.Field(name), append(slices.Clip(at), name))...)
	}
	return paths
}

func agrees(before, after value.Value) bool {
	switch {
	case before.Kind() == value.KindList && after.Kind() == value.KindList:
		return slices.EqualFunc(before.Items(), after.Items(), agrees)
	case before.Kind() == value.KindMap && after.Kind() == value.KindMap:
		return len(differences(before, after, nil)) == 0
	}
	return after.IsUnknown() || before.Equal(after)
}

// importID returns the object's identity, as terraform import takes it.
func (in *instance) importID() string {
	parts := []string{in.recipe.Name} // a singleton takes any ID
	if len(in.recipe.API.Identity) > 0 {
		parts = nil
	}
	for _, path := range in.recipe.API.Identity {
		parts = append(parts, in.State().At(path).Text())
	}
	return strings.Join(parts, "/")
}
