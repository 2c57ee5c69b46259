//go:build corpus

package recipes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/hetzner"
	"github.com/providergen/providergen/e2e/harness"
)

// The provider is what init makes of Hetzner's spec, with no edit.
func TestCorpusHetznerAsDiscovered(t *testing.T) {
	made := harness.InitProject(t, "hetzner", filepath.Join(os.Getenv("SPECS"), "hetzner.json"))
	v := buildVendor(t, harness.Files{"providergen.yaml": made.Read("providergen.yaml"), "specs/hetzner.json": made.Read("specs/hetzner.json")}, "specs/hetzner.json")
	for name, test := range map[string]func(*testing.T, *harness.Workspace, *hetzner.API){
		"firewall rules":    testFoundRules,
		"server type":       testFoundServerType,
		"server's networks": testFoundNetworks,
		"volume size":       testFoundSize,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			api := hetzner.Start()
			test(t, v.workspace(t, api.Server, api.Env()), api)
		})
	}
}

func testFoundRules(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	lifecycle{
		resource: "hetzner_firewall",
		body: `
			name  = "web"
			rules = [{ direction = "in", protocol = "tcp", port = "80", source_ips = ["0.0.0.0/0"] }]`,
		from: `"80"`, to: `"443"`, changes: []string{"rules.0.port"},
		driftPath: "rules", driftTo: `[]`,
	}.run(t, w, api.Firewalls)
}

const webServer = `
	name        = "web"
	server_type = "cx22"
	image       = "debian-12"`

func testFoundServerType(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	lifecycle{
		resource: "hetzner_server", body: webServer,
		from: "cx22", to: "cx32", changes: []string{"server_type"},
		driftPath: "server_type", driftTo: `{"id": 22, "name": "cx22", "cores": 2, "memory": 4, "disk": 40}`,
	}.run(t, w, api.Servers)
}

func testFoundNetworks(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	const address, hcl = "hetzner_server.it", `resource "hetzner_server" "it" {` + webServer + "\nnetworks = [1, 2]\n}"
	w.Apply(hcl)
	id := api.Servers.IDs()[0]

	plan := w.Plan(strings.Replace(hcl, "[1, 2]", "[2, 3]", 1))
	plan.Change(address).Is(harness.Update)
	plan.Apply()
	harness.Expect(t, api.Servers.Get(id), "private_net.*.network", `[3, 2]`)
	w.NoChanges()

	api.Servers.Set(id, "private_net", `[{"network": 2}, {"network": 9}]`)
	w.Repair().Change(address).Is(harness.Update)
	harness.Expect(t, api.Servers.Get(id), "private_net.*.network", `[3, 2]`)
}

func testFoundSize(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	lifecycle{
		resource: "hetzner_volume",
		body: `
			name     = "data"
			size     = 10
			location = "hel1"`,
		from: "10", to: "20", changes: []string{"size"},
		driftPath: "size", driftTo: `15`,
	}.run(t, w, api.Volumes)
}
