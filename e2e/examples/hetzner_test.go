package examples

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/hetzner"
	"github.com/providergen/providergen/e2e/harness"
)

var hetznerProvider = example("hetzner")

// A change of routes replaces a network, so an unknown gateway would plan that.
func hetznerConfig(stage string) string {
	return fmt.Sprintf(`
		resource "hetzner_server" "gateway" {
			name        = "gateway"
			server_type = "cx22"
			image       = "debian-12"
			labels      = { stage = %q }
		}
		resource "hetzner_network" "private" {
			name     = "private-${hetzner_server.gateway.location}"
			ip_range = "10.0.0.0/16"
			labels   = { gateway = hetzner_server.gateway.id }
			routes   = [{ destination = "0.0.0.0/0", gateway = hetzner_server.gateway.ipv4_address }]
		}`, stage)
}

func TestHetznerLabelChangeLeavesTheDependentAlone(t *testing.T) {
	t.Parallel()
	api := hetzner.Start()
	t.Cleanup(api.Close)
	w := hetznerProvider(t).Workspace(t, api.Env()...)
	const server, network = "hetzner_server.gateway", "hetzner_network.private"

	plan := w.Plan(hetznerConfig("test"))
	created := plan.Change(server).Is(harness.Create)
	harness.Expect(t, created.After, "start_after_create", `true`)
	harness.Expect(t, created.After, "user_data", `null`)
	for _, path := range []string{"id", "location", "ipv4_address", "root_password"} {
		if !slices.Contains(created.Unknown(), path) {
			t.Errorf("%s is planned as %s, want it unknown", path, created.After.At(path))
		}
	}
	plan.Apply().Omits(hetzner.RootPassword)
	id := api.Servers.IDs()[0]
	harness.Expect(t, w.State(server), "id", id)
	harness.Expect(t, w.State(server), "status", `"running"`)
	harness.Expect(t, w.State(network), "name", `"private-fsn1"`)

	plan = w.Plan(hetznerConfig("live"))
	plan.Change(server).Changes("labels.stage")
	plan.Change(network).Is(harness.NoOp)
	plan.Apply()
	harness.Expect(t, api.Servers.Get(id), "labels", `{"stage": "live"}`)
	harness.Expect(t, w.State(server), "root_password", strconv.Quote(hetzner.RootPassword))

	w.Destroy().Omits(hetzner.RootPassword)
	if left := append(api.Servers.IDs(), api.Networks.IDs()...); len(left) > 0 {
		t.Errorf("destroy left %v", left)
	}
}
