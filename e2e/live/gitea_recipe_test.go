//go:build live

package live

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// The provider is the one of docs/migrating.md, which keeps the schema of a hand-written one.
func TestGiteaRecipe(t *testing.T) {
	t.Parallel()
	const handWritten = "internal/provider/provider.go"
	g := gitea{Gitea: servers.StartGitea(t)}
	files := harness.ReadDir(t, "../recipes/testdata/gitea")
	files["specs/gitea.json"] = g.Spec(t)
	files[handWritten] = strings.ReplaceAll(files[handWritten], "example.com/gitea/internal/runtime", harness.Runtime)
	g.provider = harness.Build(t, files)

	t.Run("ids and imports", g.recipeIDs)
	t.Run("flattened and derived attributes", g.recipeAttributes)
	t.Run("hooks", g.recipeHooks)
}

// withOldSettings configures the provider through the hand-written one's variables.
func (g gitea) withOldSettings(t *testing.T) *harness.Workspace {
	return g.provider.Workspace(t, "GITEA_BASE_URL="+strings.TrimSuffix(g.Endpoint, "/api/v1"), "GITEA_TOKEN="+g.Token)
}

func (g gitea) recipeIDs(t *testing.T) {
	const hcl = `
resource "gitea_org" "it" { name = "ids" }
resource "gitea_repository" "it" {
  username = gitea_org.it.name
  name     = "before"
}
resource "gitea_repository_branch" "it" {
  repository = gitea_repository.it.id
  name       = "fix/one"
}
resource "gitea_org_actions_variable" "it" {
  org           = gitea_org.it.name
  variable_name = "REGION"
  value         = "eu"
}`
	w := g.withOldSettings(t)
	w.Apply(hcl)
	org, repository := g.Get(t, "/orgs/ids").At("id").Text(), g.Get(t, "/repos/ids/before").At("id").Text()
	for address, id := range map[string]string{"gitea_org.it": org, "gitea_repository_branch.it": repository + "/fix/one", "gitea_org_actions_variable.it": "ids:REGION"} {
		harness.Expect(t, w.State(address), "id", `"`+id+`"`)
		w.Reimport(address, id)
	}
	w.NoChanges()

	// The branch finds its repository by id, so it follows a rename.
	w.Apply(edit(hcl, "before", "after"))
	harness.Expect(t, g.Get(t, "/repos/ids/after"), "id", repository)
	w.ApplyOnly() // Stores what the refresh finds.
	harness.Expect(t, w.State("gitea_repository_branch.it"), "repo", `"after"`)

	w.Destroy()
	g.ExpectGone(t, "/orgs/ids")
}

func (g gitea) recipeAttributes(t *testing.T) {
	const hcl = `
resource "gitea_repository_webhook" "it" {
  username = "attributes"
  name     = "app"
  type     = "gitea"
  url      = "http://127.0.0.1:1/first"
  secret   = "never-returned"
  events   = ["release"]
}
resource "gitea_repository_branch_protection" "it" {
  username              = "attributes"
  name                  = "app"
  rule_name             = "release/*"
  status_check_patterns = ["ci"]
}
resource "gitea_repository_collaborator" "it" {
  owner      = "attributes"
  repo       = "app"
  username   = "guest"
  permission = "write"
}`
	repo := g.newRepo(t, "attributes")
	rule := repo + "/branch_protections/release%2F%2A"
	g.Do(t, "POST /admin/users", `{"username": "guest", "email": "guest@example.com", "password": "Throwaway-123456"}`)
	w := g.withOldSettings(t)
	w.Apply(hcl)
	hook := repo + "/hooks/" + w.State("gitea_repository_webhook.it").At("id").Text()
	harness.Expect(t, g.Get(t, hook), "config.url", `"http://127.0.0.1:1/first"`)
	harness.Expect(t, g.Get(t, rule), "enable_status_check", `true`)

	g.Do(t, "PATCH "+hook, `{"config": {"url": "http://127.0.0.1:1/other"}, "events": ["release"], "branch_filter": "*"}`)
	w.Repair().Change("gitea_repository_webhook.it").Is(harness.Update)
	harness.Expect(t, g.Get(t, hook), "config.url", `"http://127.0.0.1:1/first"`)

	// The read answers 204, and only the call after it shows the permission.
	g.Do(t, "PUT "+repo+"/collaborators/guest", `{"permission": "admin"}`)
	w.Repair().Change("gitea_repository_collaborator.it").Is(harness.Update)
	harness.Expect(t, g.Get(t, repo+"/collaborators/guest/permission"), "permission", `"write"`)

	w.Apply(edit(hcl, `status_check_patterns = ["ci"]`, ""))
	harness.Expect(t, g.Get(t, rule), "enable_status_check", `false`)
}

func (g gitea) recipeHooks(t *testing.T) {
	const kept, hcl = "/repos/" + servers.GiteaAdmin + "/kept", `
resource "gitea_org" "it" { name = "hooks" }
resource "gitea_repository" "kept" {
  username           = "` + servers.GiteaAdmin + `"
  name               = "kept"
  archive_on_destroy = true
}
resource "gitea_team" "it" {
  organisation = gitea_org.it.name
  name         = "crew"
  permission   = "none"
  units        = "[repo.wiki, repo.code]"
  units_map    = { "repo.code" = "write", "repo.wiki" = "read" }
}`
	w := g.withOldSettings(t)
	w.Apply(hcl)
	w.NoChanges(edit(hcl, "[repo.wiki, repo.code]", "[repo.code,repo.wiki]"))

	w.Destroy()
	harness.Expect(t, g.Get(t, kept), "archived", `true`)
}
