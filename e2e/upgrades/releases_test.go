package upgrades

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

type releases struct{ v1, v2, v3 *harness.Provider }

// acme goes the author's way from one release to the next, in one repository.
var acme = harness.Once(func(t testing.TB) (r releases) {
	project := harness.NewProject(t, harness.Files{"api.yaml": harness.ReadFile(t, "testdata/api.yaml")})
	r.v1 = project.Write(harness.ReadDir(t, "testdata/v1")).Generate().Build()

	w := r.v1.Workspace(t)
	w.Configure(`resource "acme_volume" "it" {}`)
	project.Write(harness.Files{"schema.json": w.Run("providers", "schema", "-json").Exits(0).Stdout})
	project.Run("adopt", "schema.json", "acme_volume").Exits(0)

	project.Write(harness.ReadDir(t, "testdata/v2"))
	project.Run("generate").Exits(2).Says("--allow-breaking=block-to-attribute,resource-renamed,type-changed")
	r.v2 = project.Generate("--allow-breaking=block-to-attribute,resource-renamed,type-changed").Build()

	project.Write(harness.ReadDir(t, "testdata/v3"))
	project.Run("diff").Exits(2).Says("write an Upgrade hook", "major version")
	r.v3 = project.Generate("--allow-breaking").Build()
	project.Run("generate", "--check").Exits(0)
	return r
})

type api struct{ policies, clusters, replies, networks, volumes *fake.Collection }

// start returns a workspace on the first release, and the API behind it.
func start(t *testing.T) (*harness.Workspace, api) {
	t.Helper()
	t.Parallel()
	server := fake.NewServer()
	t.Cleanup(server.Close)
	return acme(t).v1.Workspace(t, "ACME_ENDPOINT="+server.URL), api{
		policies: server.Mount("/policies", &fake.Collection{}),
		clusters: server.Mount("/clusters", &fake.Collection{}),
		volumes:  server.Mount("/volumes", &fake.Collection{}),
		replies: server.Mount("/replies", &fake.Collection{
			Show: func(_ *fake.Request, stored value.Value) value.Value {
				body := stored.Field("response_body").Or(stored.Field("body"))
				return stored.With("status", value.Int(200)).With("body", body).With("response_body", body)
			},
		}),
		// A respelled domain plans empty only while the private record survives.
		networks: server.Mount("/networks", &fake.Collection{
			Write: func(_ *fake.Request, _, next value.Value) (value.Value, error) {
				return next.With("domain", value.String(strings.ToLower(next.Field("domain").Text()))), nil
			},
		}),
	}
}
