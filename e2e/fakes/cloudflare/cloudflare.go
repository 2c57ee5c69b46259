package cloudflare

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	// ZoneID and AccountID name the one zone and the one account.
	ZoneID    = "0000000000000000000000000000c0de"
	AccountID = "0000000000000000000000000000acc7"

	zoneName = "example.com"
)

// API is a running fake.
type API struct {
	*fake.Server
	Records, LoadBalancers, Rulesets, PageRules, Applications *fake.Collection

	lastID int
}

// Start starts a fake with an empty zone.
func Start() *API {
	a := &API{Server: fake.NewServer()}
	a.Intercept(requireOwner)
	a.Intercept(fake.RequireToken("Bearer "))
	a.Intercept(envelop)

	mount := func(path string, write func(*fake.Request, value.Value, value.Value) (value.Value, error)) *fake.Collection {
		return a.Mount(path, &fake.Collection{NewID: func(int, value.Value) value.Value { return a.newID() }, Write: write})
	}
	a.Records = mount("/zones/{zone}/dns_records", writeRecord)
	a.LoadBalancers = mount("/zones/{zone}/load_balancers", writeLoadBalancer)
	a.Rulesets = mount("/zones/{zone}/rulesets", a.writeRuleset)
	a.PageRules = mount("/zones/{zone}/pagerules", writePageRule)
	a.Applications = mount("/accounts/{account}/access/apps", a.writeApplication)
	return a
}

// Env returns the settings that point a provider named cloudflare at the fake.
func (a *API) Env() []string {
	return []string{"CLOUDFLARE_ENDPOINT=" + a.URL, "CLOUDFLARE_TOKEN=" + fake.Token}
}

func (a *API) newID() value.Value {
	a.lastID++
	return value.String(fmt.Sprintf("%032x", 0xa0+a.lastID))
}

func requireOwner(r *fake.Request, next fake.Handler) fake.Reply {
	if r.PathValue("zone") != ZoneID && r.PathValue("account") != AccountID {
		return fake.Error(http.StatusForbidden, "no such zone or account")
	}
	return next(r)
}

// envelop wraps every reply. Success is always 200, and a delete returns the id.
func envelop(r *fake.Request, next fake.Handler) fake.Reply {
	reply := next(r)
	envelope := value.MustParse(`{"success": true, "errors": [], "messages": []}`)
	switch {
	case reply.Failed():
		problem := reply.JSON.With("code", value.Int(1000))
		return fake.Reply{Status: reply.Status, JSON: envelope.With("success", value.Bool(false)).With("errors", value.List(problem))}
	case r.Method == http.MethodDelete:
		return fake.Reply{JSON: envelope.With("result.id", value.String(r.PathValue("id")))}
	}
	return fake.Reply{JSON: envelope.With("result", reply.JSON)}
}

// qualify expands a name to a full one in the zone.
func qualify(name value.Value) value.Value {
	host := strings.ToLower(strings.TrimSuffix(name.Text(), "."))
	switch {
	case host == "@" || host == zoneName:
		return value.String(zoneName)
	case strings.HasSuffix(host, "."+zoneName):
		return value.String(host)
	}
	return value.String(host + "." + zoneName)
}

func stamp(old, next value.Value) value.Value {
	return next.With("created_on", old.Field("created_on").Or(fake.Now())).With("modified_on", fake.Now())
}
