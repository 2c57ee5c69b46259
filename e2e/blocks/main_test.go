package blocks

import (
	"strconv"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

var handWritten = harness.Once(func(t testing.TB) *harness.Provider { return harness.BuildModule(t, "acme", "testdata/sdk") })

// generated adopts the hand-written provider's schema, and must get by without --allow-breaking.
var generated = harness.Once(func(t testing.TB) *harness.Provider {
	schemas := handWritten(t).Workspace(t).Run("providers", "schema", "-json").Exits(0).Stdout
	project := harness.NewProject(t, harness.ReadDir(t, "testdata/acme")).Write(harness.Files{"schema.json": schemas})
	project.Run("adopt", "schema.json").Exits(0)
	return project.Generate().Build()
})

// acme is a fake of testdata/acme/api.yaml.
type acme struct {
	*fake.Server
	clusters, gateways *fake.Collection
	// rules counts those that have been given an id.
	rules int
}

func start(t *testing.T) *acme {
	a := &acme{Server: fake.NewServer()}
	t.Cleanup(a.Close)
	a.clusters = a.Mount("/orgs/{org}/clusters", &fake.Collection{
		IDField: "name", NewID: func(_ int, body value.Value) value.Value { return body.Field("name") }, Write: a.writeCluster,
	})
	a.gateways = a.Mount("/gateways", &fake.Collection{Show: func(_ *fake.Request, stored value.Value) value.Value {
		if stored.Has("login") {
			return stored.With("login", fake.Without(stored.Field("login"), "password"))
		}
		return stored
	}})
	return a
}

func (a *acme) workspace(t *testing.T, p *harness.Provider) *harness.Workspace {
	return p.Workspace(t, "ACME_ENDPOINT="+a.URL)
}

// writeCluster fills in a network, and gives a new id to each rule that is sent without one.
func (a *acme) writeCluster(_ *fake.Request, _, next value.Value) (value.Value, error) {
	rules := fake.Each(next.Field("rules"), func(rule value.Value) value.Value {
		if rule.Field("id").IsNull() {
			a.rules++
			return rule.With("id", value.String("r"+strconv.Itoa(a.rules)))
		}
		return rule
	})
	network := fake.Overlay(value.MustParse(`{"plugin": "canal", "mtu": 1500}`), next.Field("network"))
	return next.With("rules", rules.Or(value.List())).With("network", network).With("status.phase", value.String("up")), nil
}

// ruleIDs returns the id of each rule, by its name.
func ruleIDs(rules value.Value) value.Value {
	ids := value.Map(nil)
	for _, rule := range rules.Items() {
		ids = ids.With(rule.Field("name").Text(), rule.Field("id"))
	}
	return ids
}
