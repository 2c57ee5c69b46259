package blocks

import (
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

const (
	address = "acme_cluster.it"
	// whole has each kind of block, and references that depend on their types.
	whole = `
resource "acme_cluster" "it" {
  org  = "acme"
  name = "one"
  rke_config {
    version = "1.30"
    cidr    = "10.0.0.0/16"
    etcd {
      s3 { bucket = "backups" }
    }
  }
  rule {
    name = "web"
    port = 443
    note = "public"
  }
  rule {
    name = "ssh"
    port = 22
    log  = false
  }
  pool {
    name = "b"
    taint { effect = "evict" }
    taint { effect = "avoid" }
  }
  pool { name = "a" }
  network { plugin = "cilium" }
  timeouts {
    create  = "2m"
    default = "3m"
  }
}
output "references" {
  value = [acme_cluster.it.id, one(acme_cluster.it.rke_config[0].etcd[0].s3).bucket, acme_cluster.it.network[0].mtu, acme_cluster.it.status[0].phase]
}`
)

// cluster is the least configuration, with more blocks.
func cluster(blocks ...string) string {
	return "resource \"acme_cluster\" \"it\" {\n org = \"acme\"\n name = \"one\"\n rke_config { version = \"1.30\" }\n" + strings.Join(blocks, "\n") + "\n}"
}

func TestTheGeneratedProviderTakesOver(t *testing.T) {
	t.Parallel()
	api := start(t)
	w := api.workspace(t, handWritten(t))
	w.Apply(whole)
	ids := ruleIDs(api.clusters.Get("one").Field("rules"))

	w.Use(generated(t))
	w.NoChanges()

	w.Plan(strings.Replace(whole, "1.30", "1.31", 1)).Apply()
	harness.Expect(t, api.clusters.Get("one"), "rke_config", `{"version": "1.31", "cidr": "10.0.0.0/16", "etcd": {"s3": {"bucket": "backups"}}}`)
	harness.Expect(t, ruleIDs(api.clusters.Get("one").Field("rules")), "", ids.String())
	harness.Expect(t, w.Output("references"), "", `["acme:one", "backups", 1500, "up"]`)

	// No API has the timeouts, so an import lacks them.
	w.Reimport(address, "acme:one")
	w.Plan().Change(address).Changes("timeouts")

	w.Destroy()
	if left := api.clusters.IDs(); len(left) > 0 {
		t.Errorf("destroy left %q", left)
	}
}

// SDKv2 stores a zero for each argument of a block that is not set.
func TestAdoptedZerosAreNoChangeAndSurviveAnUnknown(t *testing.T) {
	t.Parallel()
	api := start(t)
	w := api.workspace(t, handWritten(t))
	w.ApplyOnly(cluster(rule("web", 80), rule("ssh", 22), "pool {\n name = \"a\"\n spot = false\n}", `pool { name = "b" }`, `network { plugin = "cilium" }`))

	w.Use(generated(t))
	w.NoChanges()
	w.Apply(strings.Replace(cluster(rule("web", 81), rule("ssh", 22)), `"web"`, "terraform_data.name.output", 1), `resource "terraform_data" "name" { input = "web" }`)
	harness.Expect(t, api.Last(http.MethodPut).JSON, "rules.*.log", `[]`)
}

func TestAComputedBlockThatIsNotConfiguredOnlyLeavesState(t *testing.T) {
	t.Parallel()
	api := start(t)
	w := api.workspace(t, handWritten(t))
	w.ApplyOnly(cluster())
	api.clusters.Set("one", "network.plugin", `"flannel"`)

	w.Use(generated(t))
	w.Repair().Change(address).Changes("network")
	if puts := api.Requests(http.MethodPut); len(puts) > 0 {
		t.Errorf("the provider sent %s", puts[0].JSON)
	}

	w.Apply(cluster(`pool { name = "a" }`))
	harness.Expect(t, api.clusters.Get("one"), "network.plugin", `"flannel"`)
	harness.Expect(t, w.State(address), "network", `[]`)
}
