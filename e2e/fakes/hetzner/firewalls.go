package hetzner

import (
	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

// serveFirewalls answers with a list of actions, where other kinds have one.
func (a *API) serveFirewalls() {
	a.Firewalls = a.mount("firewall", func(body value.Value) (value.Value, error) {
		return setRules(value.MustParse(`{"applied_to": []}`), body)
	})
	a.Handle("POST /firewalls", func(r *fake.Request) fake.Reply {
		reply := a.Firewalls.Create(r)
		reply.JSON = reply.JSON.With("actions", value.List())
		return reply
	})
	a.Handle("DELETE /firewalls/{id}", a.Firewalls.Delete)
	start := a.action(a.Firewalls, "set_firewall_rules", setRules)
	a.Handle("POST /firewalls/{id}/actions/set_rules", func(r *fake.Request) fake.Reply {
		reply := start(r)
		if !reply.Failed() {
			reply.JSON = value.Null.With("actions", value.List(reply.JSON.Field("action")))
		}
		return reply
	})
}

var ruleDefaults = value.MustParse(`{"description": null, "port": null, "source_ips": [], "destination_ips": []}`)

func setRules(firewall, body value.Value) (value.Value, error) {
	withDefaults := func(rule value.Value) value.Value { return fake.Overlay(ruleDefaults, rule) }
	return firewall.With("rules", fake.Each(body.Field("rules").Or(value.List()), withDefaults)), nil
}
