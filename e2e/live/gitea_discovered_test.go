//go:build live

package live

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// The provider is what init makes of Gitea's spec, with no edit.
func TestGiteaAsDiscovered(t *testing.T) {
	t.Parallel()
	g := gitea{Gitea: servers.StartGitea(t)}
	spec := filepath.Join(t.TempDir(), "swagger.json")
	if err := os.WriteFile(spec, []byte(g.Spec(t)), 0o600); err != nil {
		t.Fatal(err)
	}
	g.provider = harness.InitProject(t, "gitea", spec, "--include", "branch_protection", "--include", "repo_fork", "--include", "repo_topics").Build()

	t.Run("branch protection", g.discoveredProtection)
	t.Run("fork", g.discoveredFork)
	t.Run("topics", g.discoveredTopics)
}

// asAdmin logs in by basic authentication, where Gitea takes a token as a password.
func (g gitea) asAdmin(t *testing.T) *harness.Workspace {
	return g.provider.Workspace(t, "GITEA_ENDPOINT="+g.Endpoint, "GITEA_USERNAME="+servers.GiteaAdmin, "GITEA_PASSWORD="+g.Token)
}

func (g gitea) discoveredProtection(t *testing.T) {
	const address, hcl = "gitea_branch_protection.it", `
resource "gitea_branch_protection" "it" {
  owner              = "protected"
  repo               = "app"
  rule_name          = "release/*"
  required_approvals = 1
}`
	rules := g.newRepo(t, "protected") + "/branch_protections"
	rule := rules + "/release%2F%2A"
	w := g.asAdmin(t)
	w.Apply(hcl)
	harness.Expect(t, g.Get(t, rule), "required_approvals", `1`)

	update := w.Plan(edit(hcl, "= 1", "= 2"))
	update.Change(address).Is(harness.Update).Changes("required_approvals")
	update.Apply()
	harness.Expect(t, g.Get(t, rule), "required_approvals", `2`)

	g.Do(t, "PATCH "+rule, `{"required_approvals": 0}`)
	w.Repair().Change(address).Changes("required_approvals")
	w.Reimport(address, "protected/app/release/*")
	w.NoChanges()

	w.Destroy()
	harness.Expect(t, g.Get(t, rules), "", `[]`)
}

func (g gitea) discoveredFork(t *testing.T) {
	const address, upstream, fork, hcl = "gitea_repo_fork.it", "/repos/upstream/app", "/repos/downstream/app", `
resource "gitea_repo_fork" "it" {
  source_owner = "upstream"
  source_repo  = "app"
  organization = "downstream"
  name         = "app"
  website      = "https://example.com/first"
}`
	g.Do(t, "POST /orgs", `{"username": "upstream"}`)
	g.Do(t, "POST /orgs/upstream/repos", `{"name": "app", "description": "inherited", "auto_init": true}`)
	g.Do(t, "POST /orgs", `{"username": "downstream"}`)
	w := g.asAdmin(t)

	w.Configure(edit(hcl, `"downstream"`, `"upstream"`))
	w.Run("apply", "-auto-approve").Exits(1).Says("exists already")

	w.Apply(hcl)
	harness.Expect(t, g.Get(t, fork), "parent.full_name", `"upstream/app"`)

	update := w.Plan(edit(hcl, "first", "second"))
	update.Change(address).Is(harness.Update).Changes("website")
	update.Apply()
	harness.Expect(t, g.Get(t, fork), "website", `"https://example.com/second"`)
	harness.Expect(t, g.Get(t, fork), "description", `"inherited"`)

	g.Do(t, "PATCH "+fork, `{"website": "https://example.com/outside"}`)
	w.Repair().Change(address).Changes("website")
	w.Reimport(address, "downstream/app")
	adoption := w.Plan()
	adoption.Change(address).Is(harness.Update) // No read tells the source, so state takes it from the configuration.
	adoption.Apply()

	w.Destroy()
	g.ExpectGone(t, fork)
	harness.Expect(t, g.Get(t, upstream), "website", `""`)
}

func (g gitea) discoveredTopics(t *testing.T) {
	const address, hcl = "gitea_repo_topics.it", `
resource "gitea_repo_topics" "it" {
  owner  = "tagged"
  repo   = "app"
  topics = ["web", "go"]
}`
	topics := g.newRepo(t, "tagged") + "/topics"
	w := g.asAdmin(t)
	w.Apply(hcl)
	harness.Expect(t, g.Get(t, topics), "topics", `["go", "web"]`)

	update := w.Plan(edit(hcl, `"web", "go"`, `"api", "go"`))
	update.Change(address).Is(harness.Update)
	update.Apply()
	harness.Expect(t, g.Get(t, topics), "topics", `["api", "go"]`)

	g.Do(t, "PUT "+topics+"/stray", "")
	w.Repair().Change(address).Is(harness.Update)
	harness.Expect(t, g.Get(t, topics), "topics", `["api", "go"]`)
	w.Reimport(address, "tagged/app")
	w.NoChanges()

	w.Destroy()
	harness.Expect(t, g.Get(t, topics), "topics", `[]`)
}
