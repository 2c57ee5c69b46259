//go:build corpus

package recipes

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/hetzner"
	"github.com/providergen/providergen/e2e/harness"
)

// The provider is what init makes of Hetzner's spec, with no edit.
func TestCorpusHetznerAttachments(t *testing.T) {
	provider := harness.Build(t, harness.InitFiles(t, "hetzner", filepath.Join(os.Getenv("SPECS"), "hetzner.json")))
	for name, test := range map[string]func(*testing.T, *harness.Workspace, *hetzner.API){"subnet": testFoundSubnet, "volume": testVolumeAttachment} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			api := hetzner.Start()
			t.Cleanup(api.Close)
			test(t, provider.Workspace(t, api.Env()...), api)
		})
	}
}

func testFoundSubnet(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	subnet := func(name, ipRange string) string { return subnetOf("hetzner_network_subnet", name, ipRange) }
	db := subnet("db", "10.0.2.0/24")
	w.Apply(privateNetwork, subnet("web", "10.0.1.0/24"), db)
	id := api.Networks.IDs()[0]

	api.Networks.Set(id, "subnets", `[]`)
	w.Repair().Change("hetzner_network_subnet.web").Is(harness.Create)
	w.Reimport("hetzner_network_subnet.web", id+"/10.0.1.0/24")
	w.NoChanges()

	w.Apply(privateNetwork, subnet("web", "10.0.3.0/24"), db)
	harness.Expect(t, api.Networks.Get(id), "subnets.*.ip_range", `["10.0.2.0/24", "10.0.3.0/24"]`)
	w.Apply(privateNetwork)
	harness.Expect(t, api.Networks.Get(id), "subnets", `[]`)
	harness.Expect(t, w.State("hetzner_network.private"), "id", id)
}

func testVolumeAttachment(t *testing.T, w *harness.Workspace, api *hetzner.API) {
	const address, volume = "hetzner_volume_attachment.it", `resource "hetzner_volume" "data" {
		name     = "data"
		size     = 10
		location = "hel1"
	}`
	attachment := func(server int) string {
		return fmt.Sprintf(`resource "hetzner_volume_attachment" "it" {
			volume_id = hetzner_volume.data.id
			server    = %d
		}`, server)
	}
	w.Apply(volume, attachment(7))
	id := api.Volumes.IDs()[0]

	api.Volumes.Set(id, "server", `null`)
	w.Repair().Change(address).Is(harness.Create)
	api.Volumes.Set(id, "server", `9`)
	w.Repair().Change(address).Is(harness.Replace)
	harness.Expect(t, api.Volumes.Get(id), "server", `7`)
	w.Reimport(address, id)
	w.NoChanges()

	w.Apply(volume, attachment(8))
	harness.Expect(t, api.Volumes.Get(id), "server", `8`)
	w.Apply(volume)
	harness.Expect(t, api.Volumes.Get(id), "server", `null`)
	harness.Expect(t, w.State("hetzner_volume.data"), "id", id)
}
