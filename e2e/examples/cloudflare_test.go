package examples

import (
	"testing"

	"github.com/providergen/providergen/e2e/fakes/cloudflare"
	"github.com/providergen/providergen/e2e/harness"
)

var cloudflareProvider = example("cloudflare")

func startCloudflare(t *testing.T) (*cloudflare.API, *harness.Workspace) {
	t.Parallel()
	api := cloudflare.Start()
	t.Cleanup(api.Close)
	return api, cloudflareProvider(t).Workspace(t, api.Env()...)
}

func TestCloudflareRenameIsDriftButExpansionIsNot(t *testing.T) {
	api, w := startCloudflare(t)
	const record = "cloudflare_dns_record.www"

	w.Apply(`resource "cloudflare_dns_record" "www" {
		zone_id = "` + cloudflare.ZoneID + `"
		type    = "A"
		name    = "www"
		content = "192.0.2.1"
	}`).Omits("did not take")
	id := api.Records.IDs()[0]
	harness.Expect(t, api.Records.Get(id), "name", `"www.example.com"`)
	harness.Expect(t, w.State(record), "name", `"www"`)

	// The new name starts like the old one, so it could pass for an expansion too.
	api.Records.Set(id, "name", `"www.old.example.com"`)
	change := w.Repair().Change(record).Changes("name")
	harness.Expect(t, change.Before, "name", `"www.old.example.com"`)
	harness.Expect(t, api.Records.Get(id), "name", `"www.example.com"`)
}

func TestCloudflarePoolChangesAreDrift(t *testing.T) {
	api, w := startCloudflare(t)
	const balancer = "cloudflare_load_balancer.app"

	w.Apply(`resource "cloudflare_load_balancer" "app" {
		zone_id       = "` + cloudflare.ZoneID + `"
		name          = "app"
		default_pools = ["east", "west", "north"]
		fallback_pool = "east"
	}`)
	id := api.LoadBalancers.IDs()[0]

	for _, pools := range []string{`["east", "north"]`, `["west", "east", "north"]`} {
		api.LoadBalancers.Set(id, "default_pools", pools)
		change := w.Repair().Change(balancer).Is(harness.Update)
		harness.Expect(t, change.Before, "default_pools", pools)
		harness.Expect(t, api.LoadBalancers.Get(id), "default_pools", `["east", "west", "north"]`)
	}
}
