package blocks

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func rule(name string, port int, more ...string) string {
	return fmt.Sprintf("rule {\n name = %q\n port = %d\n%s\n}", name, port, strings.Join(more, "\n"))
}

func TestTheElementsOfASetKeepTheirIDs(t *testing.T) {
	t.Parallel()
	api := start(t)
	w := api.workspace(t, generated(t))
	expectIDs := func(want string) {
		t.Helper()
		harness.Expect(t, ruleIDs(api.clusters.Get("one").Field("rules")), "", want)
		harness.Expect(t, ruleIDs(w.State(address).Field("rule")), "", want)
	}
	w.ApplyOnly(cluster(rule("m", 80, `note = "old"`)))
	w.ApplyOnly(cluster(rule("m", 80, `note = "old"`), rule("z", 22)))
	w.ApplyOnly(cluster(rule("m", 8080), rule("z", 22), rule("a", 1)))
	expectIDs(`{"m": "r1", "z": "r2", "a": "r3"}`)
	harness.Expect(t, api.clusters.Get("one"), "rules.*.note", `[]`)

	api.clusters.Set("one", "rules", `[{"id": "r2", "name": "z", "port": 22}, {"id": "r1", "name": "m", "port": 8080}, {"id": "r3", "name": "a", "port": 1}]`)
	w.NoChanges(cluster(rule("a", 1), rule("z", 22), rule("m", 8080)))

	w.Apply(cluster(rule("z", 23), rule("m", 8080)))
	expectIDs(`{"m": "r1", "z": "r2"}`)
	w.Apply(cluster())
	expectIDs(`{}`)
}

func TestChangesInsideBlocksShow(t *testing.T) {
	t.Parallel()
	api := start(t)
	w := api.workspace(t, generated(t))
	w.ApplyOnly(whole)

	api.clusters.Set("one", "rke_config.etcd.s3.bucket", `"other"`)
	api.clusters.Set("one", "network.plugin", `"flannel"`)
	api.clusters.Set("one", "pools", `[{"name": "b", "spot": false, "taints": [{"effect": "avoid"}, {"effect": "evict"}]}, {"name": "a", "spot": false, "taints": [{"effect": "new"}]}]`)
	w.Repair().Change(address).Changes("rke_config.0.etcd.0.s3.0.bucket", "network.0.plugin", "pool.1.taint")
	harness.Expect(t, api.clusters.Get("one"), "rke_config.etcd.s3", `{"bucket": "backups"}`)

	reordered := strings.Replace(strings.Replace(whole, `pool { name = "a" }`, "", 1), "pool {", "pool { name = \"a\" }\npool {", 1)
	w.Apply(reordered)
	harness.Expect(t, api.clusters.Get("one"), "pools.*.name", `["a", "b"]`)

	w.Configure(strings.Replace(reordered, "10.0.0.0", "10.1.0.0", 1))
	w.Run("apply", "-auto-approve").Exits(0).Says(`"10.1.0.0/16" # forces replacement`, "1 added, 0 changed, 1 destroyed")
}

// unknowns has values that are known only after apply, each time that round changes.
const unknowns = `
resource "terraform_data" "late" {
  input = { round = ROUND, bucket = "bROUND", port = 80 + ROUND, pools = ["pROUND", "q"], etcd = [ROUND] }
}
locals { late = terraform_data.late.output }
resource "acme_cluster" "it" {
  org  = "acme"
  name = "one"
  rke_config {
    version = "1.30"
    etcd {
      s3 { bucket = local.late.bucket }
    }
  }
  rule {
    name = "web"
    port = local.late.port
  }
  rule {
    name = "ssh"
    port = 22
  }
  dynamic "pool" {
    for_each = local.late.pools
    content { name = pool.value }
  }
}
resource "acme_cluster" "other" {
  org  = "acme"
  name = "two"
  rke_config {
    version = "1.30"
    dynamic "etcd" {
      for_each = local.late.etcd
      content { retention = etcd.value }
    }
  }
  dynamic "rule" {
    for_each = local.late.pools
    content {
      name = rule.value
      port = 1
    }
  }
}`

func TestUnknownValuesAndDynamicBlocks(t *testing.T) {
	t.Parallel()
	api := start(t)
	w := api.workspace(t, generated(t))
	plan := w.Plan(strings.ReplaceAll(unknowns, "ROUND", "1"))
	if after := plan.Change(address).After; !after.At("rke_config.0.etcd.0.s3.0.bucket").IsUnknown() || !after.Field("pool").IsUnknown() {
		t.Errorf("the plan is %s", after)
	}
	plan.Apply()
	ids, others := ruleIDs(api.clusters.Get("one").Field("rules")), ruleIDs(api.clusters.Get("two").Field("rules"))

	w.Apply(strings.ReplaceAll(unknowns, "ROUND", "2")).Says("0 added, 3 changed, 0 destroyed")
	one, two := api.clusters.Get("one"), api.clusters.Get("two")
	harness.Expect(t, one, "rke_config.etcd.s3.bucket", `"b2"`)
	harness.Expect(t, one, "pools.*.name", `["p2", "q"]`)
	harness.Expect(t, ruleIDs(one.Field("rules")), "", ids.String())
	harness.Expect(t, two, "rke_config.etcd", `{"retention": 2}`)
	harness.Expect(t, ruleIDs(two.Field("rules")), "q", others.Field("q").String())
}

func TestTooManyAndTooFewBlocks(t *testing.T) {
	t.Parallel()
	w := start(t).workspace(t, generated(t))
	w.Configure(`
resource "acme_cluster" "missing" {
  org  = "acme"
  name = "one"
  pool { name = "a" }
  pool { name = "b" }
  pool { name = "c" }
  pool { name = "d" }
}
resource "acme_cluster" "twice" {
  org  = "acme"
  name = "one"
  rke_config {
    version = "1"
    etcd {}
    etcd {}
  }
}
resource "acme_gateway" "neither" {}
resource "acme_gateway" "both" {
  placement {}
  anonymous {}
  login {}
}`)
	w.Run("validate").Exits(1).Says("A block rke_config is required", "at most 3 elements", "only one block rke_config.etcd",
		"A block placement is required", "One of anonymous, login is required", "login cannot be set together with anonymous")
}

func TestEmptyGroupedAndWriteOnlyBlocks(t *testing.T) {
	t.Parallel()
	const gateway = "resource \"acme_gateway\" \"it\" {\n placement {%s}\n%s\n}"
	api := start(t)
	w := api.workspace(t, generated(t))
	w.Apply(fmt.Sprintf(gateway, "", "anonymous {}"))
	harness.Expect(t, api.Last(http.MethodPost).JSON, "", `{"anonymous": {}}`)

	api.gateways.Set("1", "anonymous", "null")
	w.Repair().Change("acme_gateway.it").Changes("anonymous")

	w.Apply(fmt.Sprintf(gateway, `vpc = "v"`, "login {\n user = \"u\"\n password_wo = \"hunter2\"\n password_wo_version = 1\n}"))
	harness.Expect(t, api.Last(http.MethodPut).JSON, "", `{"vpc": "v", "login": {"user": "u", "password": "hunter2"}}`)
	if strings.Contains(w.StateText(), "hunter2") {
		t.Error("state holds the write-only password")
	}

	api.gateways.Set("1", "login", "null")
	api.gateways.Set("1", "anonymous", "{}")
	w.Plan().Change("acme_gateway.it").Changes("anonymous", "login")
}

// Terraform checks a list block by index, so a plan can show the old order only if each element sets the same arguments.
func TestAnUnorderedListBlockInAnotherOrder(t *testing.T) {
	t.Parallel()
	gateway := func(hops ...string) string {
		return "resource \"acme_gateway\" \"it\" {\n placement {}\n anonymous {}\n hop {\n" + strings.Join(hops, "\n}\n hop {\n") + "\n}\n}"
	}
	a, b, withPort := `host = "a"`, `host = "b"`, "host = \"c\"\n port = 1"
	api := start(t)
	w := api.workspace(t, generated(t))
	w.ApplyOnly(gateway(a, b, withPort))
	w.NoChanges(gateway(b, a, withPort))
	w.Apply(gateway(withPort, a, b)).Says("1 changed")
	if puts := api.Requests(http.MethodPut); len(puts) > 0 {
		t.Errorf("the provider sent %s", puts[0].JSON)
	}
}

func TestDataSourcesHaveBlocks(t *testing.T) {
	t.Parallel()
	api := start(t)
	api.gateways.Put("1", value.MustParse(`{"id": "1", "login": {"user": "other"}}`))
	api.gateways.Put("2", value.MustParse(`{"id": "2", "login": {"user": "up"}}`))
	w := api.workspace(t, generated(t))
	w.ApplyOnly(cluster(rule("web", 80)), `
data "acme_gateway" "it" {
  login { user = acme_cluster.it.status[0].phase }
}
data "acme_cluster" "it" {
  org  = acme_cluster.it.org
  name = acme_cluster.it.name
}
output "read" {
  value = [data.acme_cluster.it.rke_config[0].version, data.acme_cluster.it.rke_config[0].etcd, one(data.acme_cluster.it.rule).id]
}`)
	harness.Expect(t, w.Output("read"), "", `["1.30", [], "r1"]`)
	harness.Expect(t, w.State("data.acme_gateway.it"), "id", `"2"`)
	harness.Expect(t, w.State("data.acme_gateway.it"), "login.0.user", `"up"`)

	w.PlanFails(`data "acme_gateway" "it" {}`).Says("A block login is required")
}
