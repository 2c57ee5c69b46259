package attributes

import (
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

var provider = harness.BuildOnce("testdata")

// server is the API, with one project, whose slug leads to its relays.
type server struct {
	*fake.Server
	projects, relays, notes fake.Collection
}

func start(t *testing.T) (*server, *harness.Workspace) {
	t.Helper()
	t.Parallel()
	s := &server{Server: fake.NewServer()}
	t.Cleanup(s.Close)
	s.Mount("/projects", &s.projects).Put("7", value.MustParse(`{"id": 7, "slug": "web"}`))
	s.Mount("/notes", &s.notes)
	s.Mount("/teams/{team}/relays", &s.relays).Show = func(_ *fake.Request, stored value.Value) value.Value {
		return stored.With("target", fake.Without(stored.Field("target"), "secret"))
	}
	s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if team := r.PathValue("team"); team != "" && team != s.projects.Get("7").Field("slug").Text() {
			return fake.Error(http.StatusNotFound, "no such team")
		}
		return next(r)
	})
	return s, provider(t).Workspace(t, "RELAY_ENDPOINT="+s.URL)
}

func resource(name string, lines ...string) string {
	return `resource "relay_` + name + `" "it" {` + "\n" + strings.Join(lines, "\n") + "\n}\n"
}
