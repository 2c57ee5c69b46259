package fleet

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Inputs are the inputs of the one package there is. A policy always has all of
// them: those that a request leaves out are added, disabled.
var Inputs = []string{
	"billing-aws/metrics", "cloudtrail-aws-s3", "cloudwatch-aws-cloudwatch", "dynamodb-aws/metrics", "ebs-aws/metrics",
	"ec2-aws/metrics", "elb-aws-s3", "lambda-aws/metrics", "vpcflow-aws-s3",
}

var (
	enabled  = value.MustParse(`{"enabled": true}`)
	disabled = value.MustParse(`{"enabled": false}`)
)

func (a *API) writePackagePolicy(r *fake.Request, old, next value.Value) (value.Value, error) {
	if err := a.checkPackagePolicy(r.JSON); err != nil {
		return value.Null, err
	}
	inputs := map[string]value.Value{}
	for _, name := range Inputs {
		inputs[name] = withStreams(next.Get("inputs", name).Or(disabled))
	}
	policies := next.Field("policy_ids").Or(value.List(next.Field("policy_id")))
	return revise(old, fake.Overlay(enabled, next)).
		With("inputs", value.Map(inputs)).
		With("vars", storeVars(next.Field("vars"))).
		With("namespace", next.Field("namespace").Or(value.String(""))).
		With("package.title", value.String("AWS")).
		With("policy_id", policies.Item(0)).
		With("policy_ids", policies).
		With("created_at", old.Field("created_at").Or(fake.Now())).
		With("created_by", value.String("elastic")), nil
}

// storeVars adds the package's defaults, and puts a reference in place of its secret.
func storeVars(vars value.Value) value.Value {
	vars = fake.Overlay(value.MustParse(`{"endpoint": "amazonaws.com"}`), vars)
	if secret := vars.Field("secret_access_key"); secret.Kind() == value.KindString {
		return vars.With("secret_access_key", value.MustParse(`{"isSecretRef": true}`).With("id", fake.Now()))
	}
	return vars
}

func withStreams(input value.Value) value.Value {
	enable := func(v value.Value) value.Value { return fake.Overlay(enabled, v) }
	return enable(input).With("streams", fake.Each(input.Field("streams").Or(value.Map(nil)), enable))
}

// checkPackagePolicy takes the simplified body only, which is closed.
func (a *API) checkPackagePolicy(body value.Value) error {
	extra := fake.Without(body, "id", "name", "description", "namespace", "output_id", "vars", "inputs", "package",
		"policy_id", "policy_ids", "force", "supports_agentless", "additional_datastreams_permissions")
	if extra.Len() > 0 {
		return fmt.Errorf("a simplified package policy has no %v", extra.Keys())
	}
	if body.Field("inputs").Kind() == value.KindList {
		return errors.New("a simplified package policy has a map of inputs")
	}
	for _, name := range body.Field("inputs").Keys() {
		if !slices.Contains(Inputs, name) {
			return fmt.Errorf("input not found: %s", name)
		}
	}
	parent := body.At("policy_ids.0").Or(body.Field("policy_id")).Text()
	if a.AgentPolicies.Get(parent).IsNull() {
		return fmt.Errorf("agent policy not found: %s", parent)
	}
	return nil
}

// showPackagePolicy gives inputs as a map only to those who ask for it.
func showPackagePolicy(r *fake.Request, policy value.Value) value.Value {
	if r.URL.Query().Get("format") == "simplified" {
		return policy
	}
	var inputs []value.Value
	for name, input := range policy.Field("inputs").Fields() {
		inputs = append(inputs, fake.Only(input, "enabled").With("type", value.String(name)).With("streams", value.List()))
	}
	rand.Shuffle(len(inputs), func(i, j int) { inputs[i], inputs[j] = inputs[j], inputs[i] })
	return policy.With("inputs", value.List(inputs...))
}
