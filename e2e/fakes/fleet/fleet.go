package fleet

import (
	"fmt"
	"net/http"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

// API is a running fake.
type API struct {
	*fake.Server
	AgentPolicies, PackagePolicies *fake.Collection
}

// Start starts a fake with no policies.
func Start() *API {
	a := &API{Server: fake.NewServer()}
	a.Intercept(requireXSRF)
	a.Intercept(fake.RequireToken("ApiKey "))

	a.PackagePolicies = a.Mount("/api/fleet/package_policies", &fake.Collection{
		NewID: ids("package-policy"), Write: a.writePackagePolicy, Show: showPackagePolicy,
		Envelope: "item", ListEnvelope: "items",
	})
	a.AgentPolicies = &fake.Collection{NewID: ids("agent-policy"), Write: writeAgentPolicy, Envelope: "item", ListEnvelope: "items"}
	a.Handle("POST /api/fleet/agent_policies", a.AgentPolicies.Create)
	a.Handle("GET /api/fleet/agent_policies", a.AgentPolicies.List)
	a.Handle("GET /api/fleet/agent_policies/{id}", a.AgentPolicies.Read)
	a.Handle("PUT /api/fleet/agent_policies/{id}", a.AgentPolicies.Replace)
	a.Handle("POST /api/fleet/agent_policies/delete", a.deleteAgentPolicy)
	return a
}

// Env returns the settings that point a provider named fleet at the fake.
func (a *API) Env() []string {
	return []string{"FLEET_ENDPOINT=" + a.URL, "FLEET_API_KEY=" + fake.Token}
}

func requireXSRF(r *fake.Request, next fake.Handler) fake.Reply {
	if r.Method != http.MethodGet && r.Header.Get("kbn-xsrf") == "" {
		return fake.Error(http.StatusBadRequest, "a write needs the kbn-xsrf header")
	}
	return next(r)
}

func ids(prefix string) func(int, value.Value) value.Value {
	return func(n int, body value.Value) value.Value {
		return body.Field("id").Or(value.String(fmt.Sprintf("%s-%d", prefix, n)))
	}
}

var agentPolicyDefaults = value.MustParse(`{"inactivity_timeout": 1209600, "is_managed": false, "is_protected": false, "space_ids": ["default"]}`)

// writeAgentPolicy keeps what a PUT leaves out.
func writeAgentPolicy(_ *fake.Request, old, next value.Value) (value.Value, error) {
	return revise(old, fake.Overlay(agentPolicyDefaults, old, next)).With("status", value.String("active")), nil
}

func (a *API) deleteAgentPolicy(r *fake.Request) fake.Reply {
	r.SetPathValue("id", r.JSON.Field("agentPolicyId").Text())
	return a.AgentPolicies.Existing(r, func(policy value.Value) fake.Reply {
		a.AgentPolicies.Remove(r.PathValue("id"))
		return fake.Reply{JSON: fake.Only(policy, "id", "name")}
	})
}

func revise(old, next value.Value) value.Value {
	revision := fake.Next(old.Field("revision"))
	return fake.Without(next, "force").
		With("revision", revision).
		With("version", value.String("v"+revision.Text())).
		With("updated_at", fake.Now()).
		With("updated_by", value.String("elastic"))
}
