//go:build live

package live

import (
	"crypto/rand"
	"fmt"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

func (g gitea) fork(t *testing.T) {
	g.Do(t, "POST /orgs", `{"username": "upstream"}`)
	g.Do(t, "POST /orgs/upstream/repos", `{"name": "app", "auto_init": true}`)
	g.Do(t, "POST /orgs", `{"username": "downstream"}`)
	w := g.workspace(t)
	w.Apply(`
resource "gitea_fork" "it" {
  source_owner = "upstream"
  source_repo  = "app"
  organization = "downstream"
  name         = "app"
}`)
	harness.Expect(t, g.Get(t, "/repos/downstream/app"), "parent.full_name", `"upstream/app"`)
	harness.Expect(t, w.State("gitea_fork.it"), "full_name", `"downstream/app"`)

	w.Destroy()
	g.ExpectGone(t, "/repos/downstream/app")
	harness.Expect(t, g.Get(t, "/repos/upstream/app"), "full_name", `"upstream/app"`)
}

func (g gitea) authorsDefault(t *testing.T) {
	g.Do(t, "POST /orgs", `{"username": "defaults"}`)
	w := g.workspace(t)
	w.Apply(`
resource "gitea_private_repo" "it" {
  owner = "defaults"
  name  = "app"
}`)
	harness.Expect(t, w.State("gitea_private_repo.it"), "private", `true`)
	harness.Expect(t, g.Get(t, "/repos/defaults/app"), "private", `true`)
}

// Gitea manages tokens only for a user who logs in with a password, and shows each one once.
func (g gitea) token(t *testing.T) {
	password := rand.Text()
	g.Do(t, "POST /admin/users", fmt.Sprintf(`{"username": "ada", "email": "ada@example.com", "password": %q, "must_change_password": false}`, password))
	w := g.provider.Workspace(t, "GITEA_ENDPOINT="+g.Endpoint, "GITEA_USERNAME=ada", "GITEA_PASSWORD="+password)
	w.Apply(`
resource "gitea_token" "it" {
  username = "ada"
  name     = "ci"
  scopes   = ["read:user"]
}`)
	w.Run("apply", "-refresh-only", "-auto-approve").Exits(0)

	asAda := g.Server
	asAda.Token = w.State("gitea_token.it").Field("sha1").Text()
	harness.Expect(t, asAda.Get(t, "/user"), "login", `"ada"`)
	w.Destroy()
}

// Each update of an application gives it a new secret, which only the update's response holds.
func (g gitea) rotatedSecret(t *testing.T) {
	const hcl = `
resource "gitea_application" "it" {
  name                = "before"
  redirect_uris       = ["http://127.0.0.1/callback"]
  confidential_client = true
}`
	w := g.workspace(t)
	secretAfter := func(hcl string) string {
		w.Apply(hcl)
		w.Run("apply", "-refresh-only", "-auto-approve").Exits(0)
		return w.State("gitea_application.it").Field("client_secret").Text()
	}
	first, second := secretAfter(hcl), secretAfter(edit(hcl, "before", "after"))
	id := w.State("gitea_application.it").Field("client_id").Text()
	if first == "" || g.KnowsClient(t, id, first) || !g.KnowsClient(t, id, second) {
		t.Error("the state does not hold the application's secret, or the update did not rotate it")
	}
	w.Destroy()
}
