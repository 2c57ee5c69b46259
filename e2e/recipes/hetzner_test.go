//go:build corpus

package recipes

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/hetzner"
	"github.com/providergen/providergen/e2e/harness"
)

func TestCorpusHetzner(t *testing.T) {
	v := loadVendor(t, "hetzner", "hetzner.json")

	for name, test := range map[string]func(*testing.T, *harness.Workspace, *hetzner.API){
		"SSH key":       testSSHKey,
		"network":       testNetwork,
		"subnet":        testSubnet,
		"server":        testServer,
		"volume":        testVolume,
		"failed action": testFailedAction,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			api := hetzner.Start()
			test(t, v.workspace(t, api.Server, api.Env()), api)
		})
	}
}

const privateNetwork = `resource "hetzner_network" "private" {
	name     = "private"
	ip_range = "10.0.0.0/16"
}`

func testSSHKey(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	lifecycle{
		resource: "hetzner_ssh_key",
		body: `
			name       = "laptop"
			public_key = "ssh-ed25519 AAAA\n"
			labels     = { team = "infra" }`,
		stored: map[string]string{"public_key": `"ssh-ed25519 AAAA"`},
		from:   "infra", to: "web", changes: []string{"labels.team"},
		driftPath: "name", driftTo: `"desktop"`,
	}.run(t, w, api.SSHKeys)
}

func testNetwork(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	lifecycle{
		resource: "hetzner_network",
		body: `
			name     = "private"
			ip_range = "10.0.0.0/16"
			routes   = [{ destination = "10.9.0.0/24", gateway = "10.0.1.1" }]`,
		stored: map[string]string{"routes.0.gateway": `"10.0.1.1"`},
		from:   "private", to: "internal", changes: []string{"name"},
		driftPath: "labels", driftTo: `{"added": "outside"}`,
	}.run(t, w, api.Networks)
}

func subnetOf(resource, name, ipRange string) string {
	return fmt.Sprintf(`resource %q %q {
		network_id   = hetzner_network.private.id
		type         = "cloud"
		network_zone = "eu-central"
		ip_range     = %q
	}`, resource, name, ipRange)
}

func testSubnet(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	subnet := func(name, ipRange string) string { return subnetOf("hetzner_subnet", name, ipRange) }
	web, db := subnet("web", "10.0.1.0/24"), subnet("db", "10.0.2.0/24")

	w.Apply(privateNetwork, web, db)
	id := api.Networks.IDs()[0]
	harness.Expect(t, w.State("hetzner_subnet.db"), "gateway", `"10.0.0.1"`)

	api.Networks.Set(id, "subnets", `[]`)
	w.Repair().Change("hetzner_subnet.web").Is(harness.Create)

	w.Reimport("hetzner_subnet.web", id+"/10.0.1.0/24")
	w.NoChanges()

	w.Apply(privateNetwork, db)
	harness.Expect(t, api.Networks.Get(id), "subnets.*.ip_range", `["10.0.2.0/24"]`)
}

func testServer(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	lifecycle{
		resource: "hetzner_server",
		body: `
			name        = "web"
			server_type = "cx22"
			image       = "debian-12"
			networks    = [hetzner_network.private.id]`,
		others: privateNetwork,
		stored: map[string]string{"status": `"running"`},
		state:  map[string]string{"root_password": strconv.Quote(hetzner.RootPassword), "ipv4_address": `"203.0.113.10"`, "location": `"fsn1"`},
		from:   "cx22", to: "cx32", changes: []string{"server_type"},
		driftPath: "server_type", driftTo: `{"id": 22, "name": "cx22", "cores": 2, "memory": 4, "disk": 40}`,
	}.run(t, w, api.Servers)
}

func testVolume(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	lifecycle{
		resource: "hetzner_volume",
		body: `
			name     = "data"
			size     = 10
			location = "hel1"`,
		stored: map[string]string{"status": `"available"`, "location.name": `"hel1"`},
		from:   "10", to: "20", changes: []string{"size"},
		driftPath: "name", driftTo: `"scratch"`,
	}.run(t, w, api.Volumes)
}

func testFailedAction(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	const address = "hetzner_server.web"
	server := func(kind string) string {
		return fmt.Sprintf(`resource "hetzner_server" "web" {
			name        = "web"
			image       = "debian-12"
			server_type = %q
		}`, kind)
	}

	api.FailNext("start_server")
	w.ApplyFails(server("cx22")).Says(hetzner.FailureMessage)
	harness.Expect(t, w.State(address), "id", api.Servers.IDs()[0])
	w.Repair().Change(address).Is(harness.Replace)
	if ids := api.Servers.IDs(); len(ids) != 1 {
		t.Fatalf("the servers are %v, want only the replacement", ids)
	}

	api.FailNext("change_server_type")
	w.ApplyFails(server("cx32")).Says(hetzner.FailureMessage)
	harness.Expect(t, w.State(address), "server_type", `"cx22"`)
	w.Repair().Change(address).Changes("server_type")
}
