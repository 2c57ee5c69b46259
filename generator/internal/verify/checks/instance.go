package checks

import (
	"context"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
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
