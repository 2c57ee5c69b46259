package members

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

func files(t testing.TB) harness.Files { return harness.InitFiles(t, "club", "testdata/api.yaml") }

var provider = harness.Once(func(t testing.TB) *harness.Provider { return harness.Build(t, files(t)) })

// club is an API whose handlers each test adds.
type club struct {
	*fake.Server
	fake.Store
}

func start(t *testing.T) (*club, *harness.Workspace) {
	t.Helper()
	t.Parallel()
	c := &club{Server: fake.NewServer()}
	t.Cleanup(c.Close)
	return c, provider(t).Workspace(t, "CLUB_ENDPOINT="+c.URL)
}

var done, missing = fake.Reply{Status: http.StatusNoContent}, fake.Error(http.StatusNotFound, "not there")

// keep serves a write and a DELETE, which store and remove the body under the path's parameter {key}.
func (c *club) keep(method, path string) {
	c.Handle(method+" "+path, func(r *fake.Request) fake.Reply {
		c.Put(r.PathValue("key"), r.JSON.Or(value.Map(nil)))
		return done
	})
	c.Handle("DELETE "+path, func(r *fake.Request) fake.Reply {
		if c.Get(r.PathValue("key")).IsNull() {
			return missing
		}
		c.Remove(r.PathValue("key"))
		return done
	})
}

func (c *club) expectKeys(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(c.IDs(), " "); got != want {
		t.Errorf("the API has %q, want %q", got, want)
	}
}

func it(name string, lines ...string) string {
	return `resource "club_` + name + "\" \"it\" {\n" + strings.Join(lines, "\n") + "\n}"
}

func json(format string, args ...any) value.Value {
	return value.MustParse(fmt.Sprintf(format, args...))
}

func TestTheMockServesEveryShape(t *testing.T) {
	t.Parallel()
	project := harness.NewProject(t, files(t)).Generate()
	project.Run("verify").Exits(0).Says("13 passed")
	if page := project.Read("docs/resources/" + guest + ".md"); !strings.Contains(page, "The API cannot read this object") {
		t.Errorf("the page of a resource with no read does not say so:\n%s", page)
	}
}
