package examples

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fleet"
	"github.com/providergen/providergen/e2e/harness"
)

var fleetProvider = example("fleet")

const packagePolicy = "fleet_package_policy.aws"

func fleetConfig(inputs ...string) string {
	var entries strings.Builder
	for _, name := range inputs {
		fmt.Fprintf(&entries, `
			%q = {
				vars    = jsonencode({ tags = ["aws", %[1]q] })
				streams = { "aws.logs" = { vars = jsonencode({ period = "5m" }) } }
			}`, name)
	}
	return fmt.Sprintf(`
		resource "fleet_agent_policy" "hosts" {
			name      = "hosts"
			namespace = "default"
		}
		resource "fleet_package_policy" "aws" {
			name       = "aws"
			policy_ids = [fleet_agent_policy.hosts.id]
			package    = { name = "aws", version = "2.0.0" }
			inputs     = {%s
			}
		}`, &entries)
}

func startFleet(t *testing.T) (*fleet.API, *harness.Workspace) {
	t.Parallel()
	api := fleet.Start()
	t.Cleanup(api.Close)
	return api, fleetProvider(t).Workspace(t, api.Env()...)
}

func TestFleetInputsHaveNoOrder(t *testing.T) {
	api, w := startFleet(t)
	config := fleetConfig(fleet.Inputs...)

	w.Apply(config)
	w.NoChanges()
	w.Reimport(packagePolicy, "package-policy-1")
	w.NoChanges()
	w.NoChanges()

	plan := w.Plan(strings.Replace(config, `["aws", "elb-aws-s3"]`, `["edge"]`, 1))
	plan.Change(packagePolicy).Changes("inputs.elb-aws-s3.vars").LeavesUnknown("enabled", "revision", "updated_at")
	plan.Says("8 unchanged").Omits("vpcflow-aws-s3")
	plan.Apply()
	harness.Expect(t, api.PackagePolicies.Get("package-policy-1"), "inputs.elb-aws-s3.vars.tags", `["edge"]`)

	w.Destroy()
	if left := append(api.PackagePolicies.IDs(), api.AgentPolicies.IDs()...); len(left) > 0 {
		t.Errorf("destroy left %v", left)
	}
}

func TestFleetInputsThatTheServerAddsAreNotDrift(t *testing.T) {
	api, w := startFleet(t)
	w.Apply(fleetConfig("elb-aws-s3"))

	api.PackagePolicies.Set("package-policy-1", `inputs.elb-aws-s3.streams.aws\.logs.vars.period`, `"1h"`)
	w.Repair().Change(packagePolicy).Changes(`inputs.elb-aws-s3.streams.aws\.logs.vars`)
}
