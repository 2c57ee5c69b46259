//go:build live

package live

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// The provider is what init makes of Gitea's spec, with no edit.
func TestGiteaReleaseAttachment(t *testing.T) {
	t.Parallel()
	g := gitea{Gitea: servers.StartGitea(t)}
	spec := filepath.Join(t.TempDir(), "swagger.json")
	if err := os.WriteFile(spec, []byte(g.Spec(t)), 0o600); err != nil {
		t.Fatal(err)
	}
	project := harness.InitProject(t, "gitea", spec, "--include", "/repos/*/releases/*/assets")
	found := regexp.MustCompile(`(?m)^  (\w+):\n    create: POST .*/assets$`).FindStringSubmatch(project.Read("providergen.yaml"))
	if found == nil {
		t.Fatalf("init found no attachment:\n%s", project.Read("providergen.yaml"))
	}
	g.provider = project.Build()

	repo := g.newRepo(t, "acme")
	g.Do(t, "POST "+repo+"/contents/README.md", `{"content": "YQ=="}`)
	g.Do(t, "POST "+repo+"/releases", `{"tag_name": "v1"}`)
	release := g.Get(t, repo+"/releases/tags/v1").Field("id").Text()
	assets, address := repo+"/releases/"+release+"/assets", "gitea_"+found[1]+".it"
	attachment := func(name, source string) string {
		return fmt.Sprintf("resource \"gitea_%s\" \"it\" {\nowner = \"acme\"\nrepo = \"app\"\nrelease_id = %s\nname = %q\n%s\n}", found[1], release, name, source)
	}
	holds := func(name string, size int) {
		t.Helper()
		if all := g.Get(t, assets); all.Len() != 1 || all.Item(0).Field("name").Text() != name || all.Item(0).Field("size").Text() != fmt.Sprint(size) {
			t.Fatalf("the release has %s, want one %s of %d bytes", all, name, size)
		}
	}

	w := g.provider.Workspace(t, "GITEA_ENDPOINT="+g.Endpoint, "GITEA_USERNAME="+servers.GiteaAdmin, "GITEA_PASSWORD="+g.Token) // Gitea takes a token as a password.
	w.Write(harness.Files{"app.zip": "\x00\xff one"})
	w.Apply(attachment("app.zip", `attachment_path = "app.zip"`))
	holds("app.zip", 6)
	id := w.State(address).Field("id").Text()

	renamed := w.Plan(attachment("app-1.zip", fmt.Sprintf("attachment_content_base64 = %q", base64.StdEncoding.EncodeToString([]byte("\x00\xff one")))))
	renamed.Change(address).Is(harness.Update)
	renamed.Apply()
	holds("app-1.zip", 6)

	g.Do(t, "PATCH "+assets+"/"+id, `{"name": "outside.zip"}`)
	w.Repair().Change(address).Is(harness.Update).Changes("name")

	w.Reimport(address, "acme/app/"+release+"/"+id)
	w.Apply(attachment("app-1.zip", `attachment_path = "app.zip"`))
	harness.Expect(t, w.State(address), "id", id)

	w.Write(harness.Files{"app.zip": "\x00\xff the second"})
	edited := w.Plan()
	edited.Change(address).Is(harness.Replace)
	edited.Apply()
	holds("app-1.zip", 13)

	w.Destroy()
	harness.Expect(t, g.Get(t, assets), "", `[]`)
}
