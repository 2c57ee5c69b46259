package examples

import (
	"fmt"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/rancher"
	"github.com/providergen/providergen/e2e/harness"
)

var rancherProvider = example("rancher")

const cluster = "rancher_cluster.prod"

// The output of terraform_data is unknown until its input has been applied.
func rancherConfig(bucket string) string {
	return fmt.Sprintf(`
		resource "terraform_data" "bucket" {
			input = %q
		}
		resource "rancher_cluster" "prod" {
			metadata = { name = "prod", namespace = "fleet-default" }
			spec = {
				kubernetes_version = "v1.34.3+rke2r1"
				rke_config = {
					etcd = { s3 = { bucket = terraform_data.bucket.output, folder = "prod" } }
					machine_selector_config = [{
						config = jsonencode({ kubelet-arg = ["max-pods=250", "v=2"], protect-kernel-defaults = true })
					}]
				}
			}
		}`, bucket)
}

func startRancher(t *testing.T) (*rancher.API, *harness.Workspace) {
	t.Parallel()
	api := rancher.Start()
	t.Cleanup(api.Close)
	return api, rancherProvider(t).Workspace(t, api.Env()...)
}

func TestRancherBucketIsUnknownUntilApply(t *testing.T) {
	api, w := startRancher(t)

	for _, step := range []struct {
		bucket string
		action harness.Action
	}{{"snapshots", harness.Create}, {"backups", harness.Update}} {
		plan := w.Plan(rancherConfig(step.bucket))
		s3 := plan.Change(cluster).Is(step.action).After.At("spec.rke_config.etcd.s3")
		if !s3.Field("bucket").IsUnknown() || s3.Field("folder").Text() != "prod" {
			t.Errorf("s3 is planned as %s, want an unknown bucket beside a known folder", s3)
		}
		plan.Apply()
		harness.Expect(t, api.Clusters.Get("prod"), "spec.rkeConfig.etcd.s3", fmt.Sprintf(`{"bucket": %q, "folder": "prod"}`, step.bucket))
	}
}

func TestRancherSelectorConfigHoldsAList(t *testing.T) {
	api, w := startRancher(t)
	const selectors = `[{"config": {"kubelet-arg": ["max-pods=250", "v=2"], "protect-kernel-defaults": true}}]`

	w.Apply(rancherConfig("snapshots"))
	harness.Expect(t, api.Clusters.Get("prod"), "spec.rkeConfig.machineSelectorConfig", selectors)

	api.Clusters.Set("prod", "spec.rkeConfig.machineSelectorConfig", `[{"config": {"kubelet-arg": ["v=2"], "protect-kernel-defaults": true}}]`)
	w.Repair().Change(cluster).Changes("spec.rke_config.machine_selector_config.0.config")
	harness.Expect(t, api.Clusters.Get("prod"), "spec.rkeConfig.machineSelectorConfig", selectors)

	w.Reimport(cluster, "fleet-default/prod")
	w.NoChanges()
}
