//go:build live

package features

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

// These tests need Terraform 1.14 or later.

func TestImportByIdentity(t *testing.T) {
	api, w := start(t)
	serveUsers(api).Put("7", json(`{"id": "7", "name": "a"}`))
	w.Apply(resource("user", `realm = "main"`, `name = "a"`), block("import", `to = acme_user.it`, `identity = { realm = "main", id = "7" }`)).
		Says("1 imported, 0 added, 0 changed")
	harness.Expect(t, w.Instances("acme_user.it")[0].Identity, "", `{"realm": "main", "id": "7"}`)
}

func TestQuery(t *testing.T) {
	api, w := start(t)
	serveWidgetPages(api)
	serveUsers(api).Put("7", json(`{"id": "7", "name": "ada", "description": "first"}`))
	w.Configure(settings())
	w.Write(harness.Files{"find.tfquery.hcl": block(`list "acme_user" "all"`, `provider = acme`, block("config", `realm = "main"`)) + "\n" +
		block(`list "acme_widget" "two"`, `provider = acme`, `limit = 2`)})
	w.Run("query", "-generate-config-out=found.tf").Exits(0).Says("id=7,realm=main", "ada", "w1").Omits("w2")
	w.Apply().Says("3 imported, 0 added, 0 changed")
	harness.Expect(t, w.State("acme_user.all_0"), "description", `"first"`)
}

func TestQueryTakesAParentFromTheProvider(t *testing.T) {
	api, w := start(t)
	serveUsers(api).Put("7", json(`{"id": "7", "name": "ada"}`))
	w.Configure(settings())
	w.Write(harness.Files{"find.tfquery.hcl": block(`list "acme_user" "all"`, `provider = acme`)})
	w.Run("query").Says("realm is required")
	w.Configure(settings(`realm = "main"`))
	w.Run("query").Exits(0).Says("id=7,realm=main")
}
