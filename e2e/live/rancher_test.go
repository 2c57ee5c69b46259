//go:build corpus

package live

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/e2e/live/servers"
)

func TestCorpusRancherCRD(t *testing.T) {
	server := servers.StartKubernetes(t)
	rancherCluster.live(t, server, fromCRD(t, server, filepath.Join(os.Getenv("SPECS"), "rancher-cluster-crd.yaml")))
}

// The bucket is unknown until terraform_data is applied.
var rancherCluster = object{
	address: "kube_cluster.it",
	path:    "/apis/provisioning.cattle.io/v1/namespaces/default/clusters/edge",
	hcl: `
resource "terraform_data" "bucket" {
  input = "snapshots"
}
resource "kube_cluster" "it" {
  metadata = { namespace = "default", name = "edge" }
  spec = {
    kubernetes_version = "v1.31.1+rke2r1"
    rke_config = {
      etcd                    = { s3 = { bucket = terraform_data.bucket.output, folder = "edge" } }
      machine_selector_config = [{ config = jsonencode({ kubelet-arg = ["max-pods=200", "v=2"] }) }]
    }
  }
}`,
	created: map[string]string{
		"spec.rkeConfig.etcd.s3.bucket":                 `"snapshots"`,
		"spec.rkeConfig.machineSelectorConfig.0.config": `{"kubelet-arg": ["max-pods=200", "v=2"]}`,
	},
	update:   [2]string{"max-pods=200", "max-pods=250"},
	updated:  []string{"spec.rke_config.machine_selector_config.0.config"},
	outside:  `{"spec": {"rkeConfig": {"etcd": {"s3": {"bucket": "other"}}}}}`,
	repaired: []string{"spec.rke_config.etcd.s3.bucket"},
}
