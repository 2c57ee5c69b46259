package requests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const depotDir = "testdata/depot"

var depot = harness.BuildOnce(depotDir)

func TestMain(m *testing.M) { harness.Main(m) }

func serve(t *testing.T) *fake.Server {
	api := fake.NewServer()
	t.Cleanup(api.Close)
	return api
}

func start(t *testing.T) (*fake.Server, *harness.Workspace) {
	t.Parallel()
	api := serve(t)
	return api, depot(t).Workspace(t, "DEPOT_ENDPOINT="+api.URL, "DEPOT_API_KEY=plain-key")
}

func resource(name string, lines ...string) string {
	return `resource "depot_` + name + `" "it" {` + "\n" + strings.Join(lines, "\n") + "\n}"
}

func same(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %s, want %s", what, got, want)
	}
}

func TestParametersAreWrittenInTheirStyles(t *testing.T) {
	api, w := start(t)
	api.Mount("/crates", &fake.Collection{})
	w.ApplyOnly(`data "depot_crates" "it" {
		sizes   = [1, 2]
		where   = { colour = "red" }
		under   = "a/b:c"
		x_shops = ["x", "y"]
		tenant  = "north"
	}`)
	sent := api.Last("GET")
	same(t, "query", sent.URL.RawQuery, "sizes=1%7C2&under=a/b:c&where%5Bcolour%5D=red")
	same(t, "header", sent.Header.Get("X-Shops"), "x,y")
	same(t, "cookie", sent.Header.Get("Cookie"), "tenant=north")
}

func TestAFormPutHoldsTheWholeObject(t *testing.T) {
	api, w := start(t)
	crate := value.MustParse(`{"id": "1", "name": "a", "shops": ["x", "y"], "label": {"colour": "red"}, "limits": {"weight": 5}}`)
	show := func(r *fake.Request) fake.Reply {
		if r.Method == http.MethodPut {
			crate = crate.With("name", value.String("b"))
		}
		return fake.Reply{JSON: crate}
	}
	api.Handle("POST /crates", show)
	api.Handle("/crates/1", show)
	for _, name := range []string{`"a"`, `"b"`} {
		w.ApplyOnly(resource("crate", "name = "+name, `shops = ["x", "y"]`, `label = { colour = "red" }`, `limits = { weight = 5 }`))
	}
	same(t, "form", string(api.Last("PUT").Raw), "colour=red&limits=%7B%22weight%22%3A5%7D&name=b&shops=x,y")
}

func TestRequiredHeadersAndARepeatedMask(t *testing.T) {
	api, w := start(t)
	ledgers, version := api.Mount("/ledgers", &fake.Collection{}), 0
	api.Handle("POST /ledgers/{id}/transfer", ledgers.Patch)
	api.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		tag := fmt.Sprintf(`W/"%d"`, version)
		if r.Method != http.MethodGet && r.URL.Path != "/ledgers" {
			same(t, "If-Match of "+r.Method, r.Header.Get("If-Match"), tag)
			version++
		}
		reply := next(r)
		reply.Header = http.Header{"Etag": {tag}}
		return reply
	})
	w.ApplyOnly(resource("ledger", `name = "a"`, `currency = "EUR"`, `owner = "ada"`))
	w.Apply(resource("ledger", `name = "b"`, `currency = "USD"`, `owner = "bo"`))
	same(t, "mask", api.Last("PATCH").URL.RawQuery, "update_mask=currency&update_mask=name")
	same(t, "Accept", api.Last("GET").Header.Get("Accept"), "application/vnd.depot.v2+json")
	w.Destroy()
	same(t, "writes", fmt.Sprint(version), "3")
}

func TestAPlainTextIDKeepsItsSpelling(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"007", "1e5"} {
		api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case "/vouchers":
				fmt.Fprintln(w, id)
			case "/vouchers/" + id:
				fmt.Fprint(w, `{"name": "a"}`)
			default:
				w.WriteHeader(http.StatusBadRequest)
			}
		}))
		t.Cleanup(api.Close)
		w := depot(t).Workspace(t, "DEPOT_ENDPOINT="+api.URL)
		w.ApplyOnly(resource("voucher", `name = "a"`))
		harness.Expect(t, w.State("depot_voucher.it"), "id", `"`+id+`"`)
	}
}

func TestAServerFollowsTheEndpointUnlessItIsSet(t *testing.T) {
	api, w := start(t)
	storage := serve(t)
	api.Mount("/boxes", &fake.Collection{})
	w.ApplyOnly(resource("box", `name = "a"`))
	w.Destroy()

	storage.Mount("/v1/boxes", &fake.Collection{})
	w.Env = append(w.Env, "DEPOT_ENDPOINT_127_0_0_1_2="+storage.URL+"/v1", "DEPOT_ADMIN=admin-key")
	w.ApplyOnly(resource("box", `name = "a"`))
	keys := func(r *fake.Request) string { return r.Header.Get("X-Key") + " " + r.Header.Get("X-Admin") }
	same(t, "keys of the create", keys(storage.Last("POST")), "plain-key admin-key")
	same(t, "keys of the read", keys(storage.Last("GET")), "plain-key ")
	same(t, "creates at the endpoint", fmt.Sprint(len(api.Requests("POST"))), "1")
}

func TestTheMockReadsSuchRequests(t *testing.T) {
	t.Parallel()
	harness.NewProject(t, harness.Files{
		"api.yaml": harness.ReadFile(t, depotDir+"/api.yaml"), "providergen.yaml": harness.ReadFile(t, depotDir+"/providergen.yaml"),
	}).Run("verify").Exits(0).Says("0 failed")
}
