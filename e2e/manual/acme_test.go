package manual

import (
	"strconv"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const acmeDir = "testdata/acme"

var acmeProvider = harness.BuildOnce(acmeDir)

// acmeAPI behaves as the manual says that the API of its examples does.
type acmeAPI struct {
	*fake.Server
	records, firewalls *fake.Collection
}

func startAcme(t *testing.T) (*acmeAPI, *harness.Workspace) {
	api := &acmeAPI{Server: fake.NewServer()}
	t.Cleanup(api.Close)
	api.records = api.Mount("/zones/z1/records", &fake.Collection{Write: writeRecord})
	api.firewalls = api.Mount("/firewalls", &fake.Collection{Write: writeFirewall})
	api.Mount("/servers", &fake.Collection{Write: writeServer})
	api.Mount("/apps", &fake.Collection{})
	return api, acmeProvider(t).Workspace(t, "ACME_ENDPOINT="+api.URL)
}

func writeRecord(_ *fake.Request, _, record value.Value) (value.Value, error) {
	const zone, lowestTTL = ".example.com", 60
	if ttl, err := strconv.Atoi(record.Field("ttl").Text()); err == nil && ttl < lowestTTL {
		record = record.With("ttl", value.MustParse(strconv.Itoa(lowestTTL)))
	}
	return record.With("name", value.String(strings.TrimSuffix(record.Field("name").Text(), zone)+zone)), nil
}

func writeFirewall(_ *fake.Request, _, firewall value.Value) (value.Value, error) {
	if rules := firewall.Field("rules"); !rules.IsNull() {
		firewall = firewall.With("rules", rules.Each(func(rule value.Value) value.Value {
			return rule.With("id", value.String("rule-"+rule.Field("port").Text()))
		}))
	}
	return firewall.With("labels.owner", value.String("acme")), nil
}

func writeServer(_ *fake.Request, _, server value.Value) (value.Value, error) {
	return fake.Overlay(value.MustParse(`{"region": "eu", "status": "running"}`), server), nil
}
