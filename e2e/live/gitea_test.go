//go:build live

package live

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// gitea is a server and the provider made from its spec.
type gitea struct {
	*servers.Gitea
	provider *harness.Provider
}

func TestGitea(t *testing.T) {
	t.Parallel()
	server := servers.StartGitea(t)
	files := harness.ReadDir(t, "testdata/gitea")
	files["swagger.json"] = server.Spec(t)
	g := gitea{server, harness.Build(t, files)}

	t.Run("lifecycle", g.lifecycle)
	t.Run("respelling and clearing", g.respellingAndClearing)
	t.Run("rename", g.rename)
	t.Run("variable and secret", g.variableAndSecret)
	t.Run("pages", g.pages)
	t.Run("unknown settings", g.unknownSettings)
	t.Run("fork", g.fork)
	t.Run("author's default", g.authorsDefault)
	t.Run("token", g.token)
	t.Run("rotated secret", g.rotatedSecret)
}

func (g gitea) workspace(t *testing.T) *harness.Workspace {
	return g.provider.Workspace(t, g.Env("gitea")...)
}

// newRepo makes an organisation with a repository named app, outside Terraform.
func (g gitea) newRepo(t *testing.T, org string) (path string) {
	g.Do(t, "POST /orgs", fmt.Sprintf(`{"username": %q}`, org))
	g.Do(t, "POST /orgs/"+org+"/repos", `{"name": "app"}`)
	return "/repos/" + org + "/app"
}

// The repository is empty, so nothing is ever delivered to the webhook.
const giteaObjects = `
resource "gitea_org" "it" {
  username    = "acme"
  full_name   = "Acme"
  description = "first"
}
resource "gitea_repo" "it" {
  owner       = gitea_org.it.username
  name        = "app"
  description = "first"
  private     = true
  website     = "https://example.com/app"
}
resource "gitea_label" "it" {
  owner       = gitea_repo.it.owner
  repo        = gitea_repo.it.name
  name        = "bug"
  color       = "#FF00AA"
  description = "first"
}
resource "gitea_team" "it" {
  org         = gitea_org.it.username
  name        = "crew"
  description = "first"
  units_map   = { "repo.code" = "write", "repo.issues" = "read" }
}
resource "gitea_hook" "it" {
  owner         = gitea_repo.it.owner
  repo          = gitea_repo.it.name
  type          = "gitea"
  active        = true
  events        = ["push", "release", "create", "wiki"]
  branch_filter = "first"
  config        = { url = "SITE/hook", content_type = "json", secret = "hook-secret" }
}`

func (g gitea) lifecycle(t *testing.T) {
	w := g.workspace(t)
	hcl := edit(giteaObjects, "SITE", g.URL)
	w.Apply(hcl)
	id := func(resource string) string { return w.State("gitea_" + resource + ".it").Field("id").Text() }
	objects := []struct{ address, path, importID, field string }{
		{"gitea_org.it", "/orgs/acme", "acme", "description"},
		{"gitea_repo.it", "/repos/acme/app", "acme/app", "description"},
		{"gitea_label.it", "/repos/acme/app/labels/" + id("label"), "acme/app/" + id("label"), "description"},
		{"gitea_team.it", "/teams/" + id("team"), id("team"), "description"},
		{"gitea_hook.it", "/repos/acme/app/hooks/" + id("hook"), "acme/app/" + id("hook"), "branch_filter"},
	}
	org, repo, label, team, hook := objects[0].path, objects[1].path, objects[2].path, objects[3].path, objects[4].path
	harness.Expect(t, g.Get(t, repo), "website", `"https://example.com/app"`) // only an update takes it
	harness.Expect(t, g.Get(t, label), "color", `"ff00aa"`)
	harness.Expect(t, w.State("gitea_label.it"), "color", `"#FF00AA"`)

	hcl = edit(hcl, "first", "second")
	update := w.Plan(hcl)
	update.Apply()
	for _, o := range objects {
		update.Change(o.address).Changes(o.field)
		harness.Expect(t, g.Get(t, o.path), o.field, `"second"`)
	}
	harness.Expect(t, g.Get(t, org), "full_name", `"Acme"`) // Gitea resets what a PATCH omits

	g.Do(t, "PATCH "+org, `{"description": "outside", "full_name": "Acme"}`)
	g.Do(t, "PATCH "+repo, `{"private": false}`)
	g.Do(t, "PATCH "+label, `{"color": "000000"}`)
	g.Do(t, "PATCH "+team, `{"name": "crew", "units_map": {"repo.code": "read", "repo.issues": "read"}}`)
	g.Do(t, "PATCH "+hook, `{"events": ["push"], "branch_filter": "second"}`)
	repair := w.Repair()
	repair.Change("gitea_org.it").Changes("description")
	repair.Change("gitea_repo.it").Changes("private")
	repair.Change("gitea_label.it").Changes("color")
	repair.Change("gitea_team.it").Changes(`units_map.repo\.code`)
	repair.Change("gitea_hook.it").Changes("events")
	harness.Expect(t, g.Get(t, repo), "private", `true`)
	harness.Expect(t, g.Get(t, team), `units_map.repo\.code`, `"write"`)

	// An import cannot know the secret, or how the colour was first spelled.
	w.Configure(edit(hcl, `, secret = "hook-secret"`, "", "#FF00AA", "ff00aa"))
	for _, o := range objects {
		w.Reimport(o.address, o.importID)
	}
	w.NoChanges()

	w.Destroy()
	g.ExpectGone(t, org, repo, label, team, hook)
}

func (g gitea) respellingAndClearing(t *testing.T) {
	const template = `
resource "gitea_label" "it" {
  owner       = "quirks"
  repo        = "app"
  name        = "bug"
  color       = "#FF00AA"
  description = "to be removed"
}
resource "gitea_hook" "it" {
  owner  = "quirks"
  repo   = "app"
  type   = "slack"
  events = ["issues"]
  config = { url = "SITE/hook", content_type = "json", channel = "#first" }
}`
	repo, hcl := g.newRepo(t, "quirks"), edit(template, "SITE", g.URL)
	w := g.workspace(t)
	w.Apply(hcl) // Gitea expands "issues" to five events, and adds keys to config
	label := repo + "/labels/" + w.State("gitea_label.it").Field("id").Text()
	hook := repo + "/hooks/" + w.State("gitea_hook.it").Field("id").Text()

	plan := w.Plan(edit(hcl, `description = "to be removed"`, "", "#first", "#second"))
	plan.Change("gitea_label.it").Changes("description")
	plan.Change("gitea_hook.it").Changes("config.channel")
	plan.Apply()
	harness.Expect(t, g.Get(t, label), "description", `""`)
	harness.Expect(t, g.Get(t, hook), "config.channel", `"#second"`)

	g.Do(t, "DELETE "+label, "")
	g.Do(t, "PATCH "+hook, `{"events": ["push"]}`)
	repair := w.Repair()
	repair.Change("gitea_label.it").Is(harness.Create)
	repair.Change("gitea_hook.it").Changes("events.0")
}

func (g gitea) rename(t *testing.T) {
	const hcl = `
resource "gitea_repo" "it" {
  owner = "renames"
  name  = "before"
}`
	g.Do(t, "POST /orgs", `{"username": "renames"}`)
	w := g.workspace(t)
	w.ApplyOnly(hcl)
	id := w.State("gitea_repo.it").Field("id").String()

	plan := w.Plan(edit(hcl, "before", "after"))
	plan.Change("gitea_repo.it").Changes("name")
	plan.Apply()
	harness.Expect(t, g.Get(t, "/repos/renames/after"), "id", id)
	harness.Expect(t, w.State("gitea_repo.it"), "full_name", `"renames/after"`)
	w.Destroy()
	g.ExpectGone(t, "/repos/renames/after")
}

func (g gitea) variableAndSecret(t *testing.T) {
	const hcl = `
resource "gitea_variable" "it" {
  owner = "actions"
  repo  = "app"
  name  = "region"
  value = "north"
}
resource "gitea_secret" "it" {
  owner           = "actions"
  repo            = "app"
  name            = "deploy_key"
  data_wo         = "first-secret"
  data_wo_version = 1
}`
	actions := g.newRepo(t, "actions") + "/actions"
	w := g.workspace(t)
	w.Apply(hcl)
	harness.Expect(t, g.Get(t, actions+"/variables/region"), "name", `"REGION"`)
	harness.Expect(t, g.Get(t, actions+"/secrets"), "*.name", `["DEPLOY_KEY"]`)

	g.Do(t, "PUT "+actions+"/variables/region", `{"value": "south"}`)
	plan := w.Plan(edit(hcl, "first-secret", "second-secret", "version = 1", "version = 2"))
	plan.Change("gitea_variable.it").Changes("value")
	plan.Change("gitea_secret.it").Changes("data_wo_version")
	plan.Omits("second-secret")
	plan.Apply()
	harness.Expect(t, g.Get(t, actions+"/variables/region"), "data", `"north"`)
	if strings.Contains(w.StateText(), "-secret") {
		t.Errorf("the state holds the secret:\n%s", w.StateText())
	}

	w.Destroy()
	g.ExpectGone(t, actions+"/variables/region")
	harness.Expect(t, g.Get(t, actions+"/secrets"), "", `[]`)
}

func (g gitea) pages(t *testing.T) {
	const labels = 120 // Gitea gives at most 50 a page
	repo := g.newRepo(t, "pages")
	for i := range labels {
		g.Do(t, "POST "+repo+"/labels", fmt.Sprintf(`{"name": "label-%03d", "color": "000000"}`, i))
	}
	w := g.workspace(t)
	w.ApplyOnly(`
data "gitea_labels" "all" {
  owner = "pages"
  repo  = "app"
}
output "counts" {
  value = [length(data.gitea_labels.all.items), length(distinct(data.gitea_labels.all.items[*].name))]
}`)
	harness.Expect(t, w.Output("counts"), "", fmt.Sprintf("[%d, %d]", labels, labels))
}

func (g gitea) unknownSettings(t *testing.T) {
	w := g.provider.Workspace(t)
	w.Apply(fmt.Sprintf(`
resource "terraform_data" "server" {
  input = { endpoint = %q, token = %q }
}
provider "gitea" {
  endpoint = terraform_data.server.output.endpoint
  token    = terraform_data.server.output.token
}
resource "gitea_org" "it" {
  username = "later"
}`, g.Endpoint, g.Token))
	harness.Expect(t, g.Get(t, "/orgs/later"), "username", `"later"`)
	w.Destroy()
	g.ExpectGone(t, "/orgs/later")
}
