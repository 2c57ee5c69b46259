//go:build corpus

package recipes

import (
	"testing"

	"github.com/providergen/providergen/e2e/fakes/cloudflare"
	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
)

const (
	inZone    = "\nzone_id = \"" + cloudflare.ZoneID + `"`
	inAccount = "\naccount_id = \"" + cloudflare.AccountID + `"`
)

var cloudflareLifecycles = map[string]lifecycle{
	"A record": {
		resource: "cloudflare_dns_record", parent: cloudflare.ZoneID + "/",
		body: inZone + `
			type    = "A"
			name    = "www.example.com"
			content = "192.0.2.1"
			proxied = true`,
		stored: map[string]string{"ttl": `1`, "proxied": `true`},
		from:   "192.0.2.1", to: "192.0.2.2", changes: []string{"content"},
		driftPath: "name", driftTo: `"old.example.com"`,
	},
	"SRV record": {
		resource: "cloudflare_dns_record", parent: cloudflare.ZoneID + "/",
		body: inZone + `
			type = "SRV"
			name = "_sip._tcp.example.com"
			data = { priority = 10, weight = 5, port = 5060, target = "sip.example.com" }`,
		stored: map[string]string{"content": `"5 5060 sip.example.com"`},
		from:   "5060", to: "5061", changes: []string{"data.port"},
		driftPath: "data.weight", driftTo: `0`,
	},
	"load balancer": {
		resource: "cloudflare_load_balancer", parent: cloudflare.ZoneID + "/",
		body: inZone + `
			name          = "app.example.com"
			default_pools = ["east", "west"]
			fallback_pool = "north"
			region_pools  = jsonencode({ WNAM = ["west", "east"] })
			rules = [
				{ name = "api", condition = "http.request.uri.path contains \"/api\"", overrides = { default_pools = ["west"] } },
				{ name = "old", condition = "http.request.uri.path contains \"/v0\"", fixed_response = { status_code = 410 } },
			]`,
		stored: map[string]string{"rules.*.priority": `[0, 10]`, "region_pools": `{"WNAM": ["west", "east"]}`},
		from:   "410", to: "404", changes: []string{"rules.1.fixed_response.status_code"},
		driftPath: "default_pools", driftTo: `["west", "east"]`,
	},
	"ruleset": {
		resource: "cloudflare_ruleset", parent: cloudflare.ZoneID + "/",
		body: inZone + `
			name        = "firewall"
			description = "Custom rules"
			kind        = "zone"
			phase       = "http_request_firewall_custom"
			rules = [
				{ ref = "office", action = "skip", expression = "ip.src eq 192.0.2.1", action_parameters = { ruleset = "current" } },
				{
					ref = "admin", action = "block", expression = "http.request.uri.path eq \"/admin\""
					action_parameters = { response = { status_code = 403, content = "No.", content_type = "text/plain" } }
				},
			]`,
		stored: map[string]string{"rules.*.action": `["skip", "block"]`, "rules.0.action_parameters": `{"ruleset": "current"}`},
		from:   "403", to: "404", changes: []string{"rules.1.action_parameters.response.status_code"},
		driftPath: "description", driftTo: `""`,
	},
	"page rule": {
		resource: "cloudflare_page_rule", parent: cloudflare.ZoneID + "/",
		body: inZone + `
			status  = "active"
			targets = [{ target = "url", constraint = { operator = "matches", value = "example.com/old/*" } }]
			actions = [{ name = "forward_url", value = { type = "temporary", url = "https://example.com/new" } }]`,
		stored: map[string]string{"targets.0.constraint.value": `"example.com/old/*"`, "priority": `1`},
		from:   "temporary", to: "permanent", changes: []string{"actions.0.value.type"},
		driftPath: "status", driftTo: `"disabled"`,
	},
	"Access application": {
		resource: "cloudflare_access_application", parent: cloudflare.AccountID + "/",
		body: inAccount + `
			type     = "self_hosted"
			name     = "Wiki"
			domain   = "wiki.example.com"
			policies = [{ name = "all", decision = "allow", include = [{ everyone = jsonencode({}) }] }]`,
		stored: map[string]string{"policies.0.include": `[{"everyone": {}}]`},
		from:   "Wiki", to: "Handbook", changes: []string{"name"},
		driftPath: "session_duration", driftTo: `"730h"`,
	},
}

func TestCorpusCloudflare(t *testing.T) {
	v := loadVendor(t, "cloudflare", "cloudflare.json")
	forgiveCloudflare(v)

	for name, l := range cloudflareLifecycles {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			api := cloudflare.Start()
			objects := map[string]*fake.Collection{
				"cloudflare_dns_record":         api.Records,
				"cloudflare_load_balancer":      api.LoadBalancers,
				"cloudflare_ruleset":            api.Rulesets,
				"cloudflare_page_rule":          api.PageRules,
				"cloudflare_access_application": api.Applications,
			}
			l.run(t, v.workspace(t, api.Server, api.Env()), objects[l.resource])
		})
	}

	t.Run("inserted rule", func(t *testing.T) {
		t.Parallel()
		api := cloudflare.Start()
		testInsertedRule(t, v.workspace(t, api.Server, api.Env()), api)
	})
}

func testInsertedRule(t *testing.T, w *harness.Workspace, api *cloudflare.API) {
	const (
		logAll = `{ ref = "all", action = "log", expression = "true" },`
		skip   = `{ ref = "bots", action = "skip", expression = "cf.client.bot", action_parameters = { ruleset = "current" } },`
		block  = `{ ref = "bots", action = "block", expression = "cf.client.bot" },`
	)
	ruleset := func(rules string) string {
		return `resource "cloudflare_ruleset" "it" {` + inZone + `
			name  = "firewall"
			kind  = "zone"
			phase = "http_request_firewall_custom"
			rules = [` + rules + "]\n}"
	}

	w.Apply(ruleset(skip))
	id := api.Rulesets.IDs()[0]
	ruleID := api.Rulesets.Get(id).At("rules.0.id").String()

	// The rule moves down and becomes another variant, whose parameters are not the old one's.
	w.Apply(ruleset(logAll + block))
	harness.Expect(t, w.State("cloudflare_ruleset.it"), "rules.1.id", ruleID)
	harness.Expect(t, api.Rulesets.Get(id), "rules.1.action_parameters", `null`)
}

// forgiveCloudflare drops the demands of the spec that no correct request can meet.
func forgiveCloudflare(v *vendor) {
	// Requests share the responses' schemas, which require what the server makes.
	v.schema("dns-records_dns-record").Required = nil
	v.schema("rulesets_Ruleset").Required = nil

	// A link to a policy requires nothing, so an inline policy matches two members of this oneOf.
	policy := v.schema("access_app_req_embedded_policies").Properties["policies"].Value.Items.Value
	policy.AnyOf, policy.OneOf = policy.OneOf, nil
}
