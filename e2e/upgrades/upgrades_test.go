package upgrades

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	first = `
resource "acme_policy" "it" {
  input = [{ type = "logs", enabled = true }, { type = "audit", enabled = false }]
}
resource "acme_cluster" "it" {
  config = { "max-pods" = "110" }
  port   = 6443
  zones  = ["b", "a"]
  tier   = "gold"
}
resource "acme_reply" "it" { body = "hello" }
resource "acme_net" "it" {
  domain = "Example.COM"
  mtu    = 1400
}`

	second = `
resource "acme_policy" "it" {
  input = { logs = { enabled = true }, audit = { enabled = false } }
}
resource "acme_cluster" "it" {
  config = jsonencode({ "max-pods" = "110" })
  port   = 6443
  zones  = ["b", "a"]
  tier   = "gold"
}
resource "acme_reply" "it" { body = "hello" }
resource "acme_network" "it" {
  domain = "Example.COM"
  mtu    = 1400
}` + moved

	third = `
resource "acme_policy" "it" {
  inputs = { logs = { enabled = true }, audit = { enabled = false } }
}
resource "acme_cluster" "it" {
  config = jsonencode({ "max-pods" = "110" })
  port   = "6443"
  zones  = ["a", "b"]
}
resource "acme_reply" "it" { response_body = "hello" }
resource "acme_network" "it" {
  domain = "Example.COM"
  mtu    = { bytes = 1400 }
}` + moved

	moved = `
moved {
  from = acme_net.it
  to   = acme_network.it
}`
)

// expectNoOps is for a plan that moves a resource, and so is not empty.
func expectNoOps(plan *harness.Plan) *harness.Plan {
	for _, address := range []string{"acme_policy.it", "acme_cluster.it", "acme_reply.it", "acme_network.it"} {
		plan.Change(address).Is(harness.NoOp)
	}
	return plan
}

func TestTheNextRelease(t *testing.T) {
	w, api := start(t)
	w.ApplyOnly(first)

	w.Use(acme(t).v2)
	expectNoOps(w.Plan(second)).Apply()
	w.NoChanges().Says("Use response_body instead")

	api.policies.Set("1", "input", `[{"type": "audit", "enabled": true}, {"type": "logs", "enabled": true}]`)
	api.clusters.Set("1", "config", `{"max-pods": "250"}`)
	api.replies.Set("1", "response_body", `"changed"`)
	api.networks.Set("1", "domain", `"other.example"`)
	plan := w.Repair()
	plan.Change("acme_policy.it").Changes("input.audit.enabled")
	plan.Change("acme_cluster.it").Changes("config")
	plan.Change("acme_reply.it").Changes("body", "response_body")
	plan.Change("acme_network.it").Changes("domain")
}

func TestSkippingARelease(t *testing.T) {
	w, api := start(t)
	w.ApplyOnly(first)
	api.clusters.Set("1", "port", `"6443"`)
	api.networks.Set("1", "mtu", `{"bytes": 1400}`)

	w.Use(acme(t).v3)
	w.Configure(third)
	// With no refresh, the upgraders alone must give the configured values.
	w.Run("plan", "-refresh=false").Exits(0).Says("0 to add, 0 to change, 0 to destroy", "no longer has tier")
	expectNoOps(w.Plan()).Apply()
	harness.Expect(t, w.State("acme_cluster.it"), "cluster_id", `"1"`)

	api.policies.Set("1", "input", `[{"type": "logs", "enabled": true}]`)
	api.clusters.Set("1", "zones", `["a"]`)
	plan := w.Plan()
	plan.Change("acme_policy.it").Is(harness.Update)
	plan.Change("acme_cluster.it").Is(harness.Update)
}

func TestAnAliasIsTheSameAttribute(t *testing.T) {
	w, api := start(t)
	w.ApplyOnly(`resource "acme_reply" "it" { body = "hello" }`)

	w.Use(acme(t).v2)
	w.NoChanges(`resource "acme_reply" "it" { response_body = "hello" }`).Omits("Use response_body instead")
	w.Apply(`resource "acme_reply" "it" { body = "again" }`)
	harness.Expect(t, api.replies.Get("1"), "response_body", `"again"`)
	state := w.State("acme_reply.it")
	for path, want := range map[string]string{"body": `"again"`, "response_body": `"again"`, "status": "200", "status_code": "200"} {
		harness.Expect(t, state, path, want)
	}
	w.PlanFails(`resource "acme_reply" "it" {}`).Says("response_body")
}

func TestALossyUpgradeStopsThePlan(t *testing.T) {
	w, _ := start(t)
	w.ApplyOnly(`resource "acme_policy" "it" { input = [{ type = "logs" }, { type = "logs" }] }`)
	stored := w.StateText()

	w.Use(acme(t).v2)
	w.ApplyFails(`resource "acme_policy" "it" { input = { logs = {} } }`).Says("two elements have the same type", "Upgrade hook")
	if w.StateText() != stored {
		t.Error("the state changed")
	}
}

func TestAdoptingAHandWrittenResource(t *testing.T) {
	w, api := start(t)
	api.volumes.Put("7", value.MustParse(`{"id": 7, "disk": {"size": 10}, "mount": [{"path": "/a"}, {"path": "/b"}], "note": ""}`))
	w.ApplyOnly(`
resource "acme_volume" "it" {
  note = ""
  disk { size = 10 }
  mount { path = "/a" }
  mount { path = "/b" }
}`)

	w.Use(acme(t).v3)
	w.NoChanges(`
resource "acme_volume" "it" {
  disk  = { size = 10 }
  mount = [{ path = "/a" }, { path = "/b" }]
}`)
	api.volumes.Set("7", "disk.size", "20")
	w.Repair().Change("acme_volume.it").Changes("disk.size")
}
