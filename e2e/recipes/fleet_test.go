//go:build corpus

package recipes

import (
	"fmt"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fleet"
	"github.com/providergen/providergen/e2e/harness"
)

const agentPolicy = `resource "fleet_agent_policy" "hosts" {
	name      = "hosts"
	namespace = "default"
}`

func TestCorpusFleet(t *testing.T) {
	v := loadVendor(t, "fleet", "kibana.yaml")

	t.Run("agent policy", func(t *testing.T) {
		t.Parallel()
		api := fleet.Start()
		lifecycle{
			resource: "fleet_agent_policy",
			body: `
				name               = "hosts"
				namespace          = "default"
				monitoring_enabled = ["logs", "metrics"]
				global_data_tags   = [{ name = "team", value = "infra" }]`,
			stored: map[string]string{"global_data_tags": `[{"name": "team", "value": "infra"}]`},
			from:   `"hosts"`, to: `"servers"`, changes: []string{"name"},
			driftPath: "monitoring_enabled", driftTo: `["logs"]`,
		}.run(t, v.workspace(t, api.Server, api.Env()), api.AgentPolicies)
	})

	t.Run("package policy", func(t *testing.T) {
		t.Parallel()
		api := fleet.Start()
		inputs := ""
		for _, name := range fleet.Inputs {
			inputs += fmt.Sprintf(`
				%q = {
					enabled = true
					streams = { logs = { vars = jsonencode({ tags = [%[1]q], batch = 50 }) } }
				}`, name)
		}
		lifecycle{
			resource: "fleet_package_policy",
			body: `
				name       = "aws"
				policy_ids = [fleet_agent_policy.hosts.id]
				package    = { name = "aws", version = "2.0.0" }
				inputs     = {` + inputs + "\n}",
			others: agentPolicy,
			stored: map[string]string{"inputs.elb-aws-s3.streams.logs.vars": `{"tags": ["elb-aws-s3"], "batch": 50}`},
			from:   `["elb-aws-s3"]`, to: `["edge"]`, changes: []string{"inputs.elb-aws-s3.streams.logs.vars"},
			driftPath: "inputs.vpcflow-aws-s3.enabled", driftTo: `false`,
		}.run(t, v.workspace(t, api.Server, api.Env()), api.PackagePolicies)
	})

	t.Run("secret var", func(t *testing.T) {
		t.Parallel()
		api := fleet.Start()
		testSecretVar(t, v.workspace(t, api.Server, api.Env()), api)
	})
}

// The server answers a secret with a reference, which is not drift. The vars beside it still drift.
func testSecretVar(t *testing.T, w *harness.Workspace, api *fleet.API) {
	const address = "fleet_package_policy.aws"
	w.Apply(agentPolicy, `resource "fleet_package_policy" "aws" {
		name       = "aws"
		policy_ids = [fleet_agent_policy.hosts.id]
		package    = { name = "aws", version = "2.0.0" }
		vars       = jsonencode({ default_region = "eu-west-1", secret_access_key = sensitive("hunter2") })
	}`).Omits("with " + address)

	api.PackagePolicies.Set("package-policy-1", "vars.default_region", `"us-east-1"`)
	w.Repair().Change(address).Changes("vars")
	harness.Expect(t, api.Last("PUT").JSON, "vars.secret_access_key", `"hunter2"`)
}
