package features

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestWriteOnlyArgumentFromAnEphemeralResource(t *testing.T) {
	api, w := start(t)
	widgets := api.Mount("/widgets", &fake.Collection{}) // its reads hold the password
	leases := api.Mount("/leases", &fake.Collection{Show: func(_ *fake.Request, stored value.Value) value.Value {
		return stored.With("secret", value.String("leased-"+stored.At("role").Text()))
	}})
	config := func(role, version string) string {
		return block(`ephemeral "acme_lease" "it"`, `role = "`+role+`"`) + "\n" +
			resource("widget", `name = "a"`, `password_wo = ephemeral.acme_lease.it.secret`, `password_wo_version = `+version)
	}
	w.ApplyOnly(config("one", "1"))
	harness.Expect(t, widgets.Get("1"), "password", `"leased-one"`)
	w.NoChanges(config("two", "1"))
	w.ApplyOnly(config("two", "2")).Omits("leased-")
	harness.Expect(t, widgets.Get("1"), "password", `"leased-two"`)
	same(t, "the secret is in state", strings.Contains(w.StateText(), "leased-"), false)
	same(t, "leases left open", len(leases.IDs()), 0)
}
