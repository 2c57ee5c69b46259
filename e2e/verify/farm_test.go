package verify

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	token    = "the-farmers-token"
	gateCode = "open-sesame"
)

func TestMain(m *testing.M) {
	if os.Setenv("FARM_TOKEN", token) == nil && os.Setenv("GATE_CODE", gateCode) == nil {
		harness.Main(m)
	}
}

// farm is a provider's repository, and an API that already has someone's barn.
type farm struct {
	*harness.Project
	t                  *testing.T
	server             *fake.Server
	barns, cows, gates *fake.Collection
}

func newFarm(t *testing.T) *farm {
	t.Parallel()
	f := &farm{Project: harness.NewProject(t, harness.ReadDir(t, "testdata/farm")), t: t, server: fake.NewServer()}
	t.Cleanup(f.server.Close)
	f.barns = f.server.Mount("/barns", &fake.Collection{})
	f.cows = f.server.Mount("/barns/{barn}/cows", &fake.Collection{})
	f.gates = f.server.Mount("/gates", &fake.Collection{})
	f.barns.Put("theirs", value.MustParse(`{"id": "theirs", "name": "red"}`))
	f.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if barn := r.PathValue("barn"); barn != "" && f.barns.Get(barn).IsNull() || strings.Contains(r.URL.Path, "theirs") {
			t.Errorf("%s %s is not about an object that verify made", r.Method, r.URL)
		}
		if r.Header.Get("Authorization") != "Bearer "+token {
			return fake.Error(http.StatusUnauthorized, "who are you?")
		}
		return next(r)
	})
	return f
}

// addFences gives the provider a union, and data sources for barns.
func (f *farm) addFences() {
	f.Write(harness.ReadDir(f.t, "testdata/fences"))
	f.Write(harness.Files{"providergen.yaml": strings.Replace(f.Read("providergen.yaml"), "resources:\n", `overlays: [fences.yaml]
data_sources:
  barn:
    read: GET /barns/{id}
    list: {call: GET /barns, match: name}
  barns: {list: GET /barns}
resources:
  fence:
    create: POST /fences
    read: GET /fences/{id}
    delete: DELETE /fences/{id}
`, 1)})
}

func (f *farm) verify(args ...string) harness.Result {
	f.t.Helper()
	return f.Run(append([]string{"verify", "--endpoint", f.server.URL, "--yes"}, args...)...)
}

func (f *farm) isAsItWas() {
	f.t.Helper()
	if left := slices.Concat(f.barns.IDs(), f.cows.IDs(), f.gates.IDs()); !slices.Equal(left, []string{"theirs"}) {
		f.t.Errorf("the API is left with %q", left)
	}
}

// isWitness reports whether verify made a request itself, and not through the provider.
func isWitness(r *fake.Request) bool { return strings.Contains(r.UserAgent(), "providergen-verify") }
