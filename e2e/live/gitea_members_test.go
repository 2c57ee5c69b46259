//go:build live

package live

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// The provider is what init makes of Gitea's spec, with no edit.
func TestGiteaMemberships(t *testing.T) {
	t.Parallel()
	g := gitea{Gitea: servers.StartGitea(t)}
	spec := filepath.Join(t.TempDir(), "swagger.json")
	if err := os.WriteFile(spec, []byte(g.Spec(t)), 0o600); err != nil {
		t.Fatal(err)
	}
	project := harness.InitProject(t, "gitea", spec, "--include", "/repos/*/collaborators/*", "--include", "/teams/*/members/*", "--include", "/orgs/*/blocks/*")
	config := project.Read("providergen.yaml")
	if strings.Contains(config, "attributes:") {
		t.Errorf("init overrides attributes:\n%s", config)
	}
	g.provider = project.Build()

	repo := g.newRepo(t, "acme")
	for _, name := range []string{"ada", "eve"} {
		g.Do(t, "POST /admin/users", fmt.Sprintf(`{"username": %[1]q, "email": "%[1]s@example.com", "password": %q}`, name, rand.Text()))
	}
	team := g.Do(t, "POST /orgs/acme/teams", `{"name": "devs", "permission": "read", "units": ["repo.code"]}`).Field("id").Text()

	// lives takes the membership at a path through its life. change runs while it exists.
	lives := func(t *testing.T, collection, path, importID, inputs string, change func(w *harness.Workspace, hcl string)) {
		found := regexp.MustCompile(`(?m)^  (\w+):\n    create: PUT .*/` + collection + `/`).FindStringSubmatch(config)
		if found == nil {
			t.Fatalf("init found no %s:\n%s", collection, config)
		}
		w := g.provider.Workspace(t, "GITEA_ENDPOINT="+g.Endpoint, "GITEA_USERNAME="+servers.GiteaAdmin, "GITEA_PASSWORD="+g.Token)
		address, hcl := "gitea_"+found[1]+".it", fmt.Sprintf("resource \"gitea_%s\" \"it\" {\n%s\n}", found[1], inputs)
		g.Do(t, "PUT "+path, `{}`)
		w.ApplyFails(hcl).Says("exists already")
		g.Do(t, "DELETE "+path, "")
		w.Apply()
		g.Do(t, "DELETE "+path, "")
		w.Repair().Change(address).Is(harness.Create)
		g.Get(t, path)
		w.Reimport(address, importID)
		change(w, hcl)
		w.Destroy()
		g.ExpectGone(t, path)
	}
	staysAsItIs := func(w *harness.Workspace, _ string) { w.NoChanges() }

	t.Run("collaborator", func(t *testing.T) {
		path := repo + "/collaborators/ada"
		lives(t, "collaborators", path, "acme/app/ada", "owner = \"acme\"\nrepo = \"app\"\ncollaborator = \"ada\"\npermission = \"read\"", func(w *harness.Workspace, hcl string) {
			w.Apply(edit(hcl, `"read"`, `"admin"`))
			harness.Expect(t, g.Get(t, path+"/permission"), "permission", `"admin"`)
		})
	})
	t.Run("team member", func(t *testing.T) {
		lives(t, "members", "/teams/"+team+"/members/ada", team+"/ada", "team_id = "+team+"\nusername = \"ada\"", staysAsItIs)
	})
	t.Run("block", func(t *testing.T) {
		lives(t, "blocks", "/orgs/acme/blocks/eve", "acme/eve", "org = \"acme\"\nusername = \"eve\"", staysAsItIs)
	})
}
