//go:build live

package verify

import (
	"slices"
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

	learned := project.Run("verify", "--endpoint", gitea.Endpoint, "--yes", "--learn", "--strict")
	t.Log(learned.Stdout)
	learned.Exits(0).Says(
		"11 passed",
		"learned events: {ordered: false}",
		"learned config.secret: {returned: never}",
		"learned client_secret: {returned: once}",
		"learned value: {read: data}",
		"learned update: {style: put}",
		"learned html_url: {stable: true}",
	).Omits("NOT REMOVED", "learned updated_at")

	// What was written is enough without learning.
	project.Run("verify", "--endpoint", gitea.Endpoint, "--yes", "--strict", "hook", "milestone", "org", "variable").Exits(0).Omits("--learn would try")
	harness.Expect(t, gitea.Get(t, "/orgs"), "", `[]`)

	gitea.Do(t, "POST /orgs", `{"username": "acme"}`)
	repo := func(description string) string {
		return "resource \"gitea_repo\" \"it\" {\nowner = \"acme\"\nname = \"app\"\ndescription = \"" + description + "\"\n}"
	}
	w := project.Generate().Build().Workspace(t)
	w.Apply(repo("first"))
	plan := w.Plan(repo("second"))
	unknown := plan.Change("gitea_repo.it").Changes("description").Unknown()
	// The checks could not set mirror_interval, so nothing shows that the outputs named after it stay.
	if want := strings.Fields("archived_at mirror mirror_updated permissions updated_at"); !slices.Equal(unknown, want) {
		t.Errorf("%q are known after apply, want %q", unknown, want)
	}
	plan.Apply()
}
