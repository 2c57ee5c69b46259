//go:build live

package verify

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// The configuration starts with operations and test values, and no overrides.
func TestLiveGiteaIsLearnedAndThenPasses(t *testing.T) {
	gitea := servers.StartGitea(t)
	for _, entry := range append(gitea.Env("gitea"), "GITEA_USER="+servers.GiteaAdmin) {
		name, text, _ := strings.Cut(entry, "=")
		t.Setenv(name, text)
	}
	files := harness.ReadDir(t, "testdata/gitea")
	files["swagger.json"] = gitea.Spec(t)
	project := harness.NewProject(t, files)

	project.Run("verify", "--endpoint", gitea.Endpoint, "--yes", "--learn").Exits(0, 2).Says(
		"learned events: {ordered: false}",
		"learned config.secret: {returned: never}",
		"learned client_secret: {returned: once}",
		"learned mirror_interval: {mode: computed}",
		"learned html_url: {stable: true}",
	).Omits("NOT REMOVED", "learned updated_at")

	// A repository cannot pass: Gitea ignores some of its switches while others are off.
	project.Run("verify", "--endpoint", gitea.Endpoint, "--yes",
		"hook", "label", "milestone", "oauth_app", "org", "org_hook", "org_label", "tag_protection", "team", "variable",
	).Exits(0).Says("10 passed").Omits("--learn would try events")
	harness.Expect(t, gitea.Get(t, "/orgs"), "", `[]`)

	gitea.Do(t, "POST /orgs", `{"username": "acme"}`)
	repo := func(description string) string {
		return "resource \"gitea_repo\" \"it\" {\nowner = \"acme\"\nname = \"app\"\ndescription = \"" + description + "\"\n}"
	}
	w := project.Generate().Build().Workspace(t)
	w.Apply(repo("first"))
	plan := w.Plan(repo("second"))
	unknown := plan.Change("gitea_repo.it").Changes("description").Unknown()
	if t.Logf("known after apply: %q", unknown); len(unknown) > 3 {
		t.Errorf("%d values are known after apply, want at most 3", len(unknown))
	}
	plan.Apply()
}
