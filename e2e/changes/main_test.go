package changes

import (
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

// files are the spec and what init writes for it, with one edit: a host must be stopped for a resize and for its delete.
var files = harness.Once(func(t testing.TB) harness.Files {
	spec, err := filepath.Abs("testdata/api.yaml")
	if err != nil {
		t.Fatal(err)
	}
	made := harness.InitProject(t, "acme", spec, "--include", "host", "--include", "host_tags", "--include", "gate_keepers")
	return harness.Files{"specs/api.yaml": made.Read("specs/api.yaml"), "providergen.yaml": strings.NewReplacer(
		`update: "POST /hosts/{id}/actions/resize"`,
		`update: {call: "POST /hosts/{id}/actions/resize", before: "POST /hosts/{id}/actions/stop", after: "POST /hosts/{id}/actions/start"}`,
		"delete: DELETE /hosts/{id}", `delete: {call: "DELETE /hosts/{id}", before: "POST /hosts/{id}/actions/stop"}`,
	).Replace(made.Read("providergen.yaml"))}
})

var acme = harness.Once(func(t testing.TB) *harness.Provider { return harness.Build(t, files(t)) })

// depot is an API with at most one host, whose id is h, and one gate.
type depot struct {
	*fake.Server
	host, tags, keepers value.Value
	// seen is the number of requests that writes has reported.
	seen int
}

func start(t *testing.T) (*depot, *harness.Workspace) {
	t.Helper()
	t.Parallel()
	d := &depot{Server: fake.NewServer(), tags: value.List(), keepers: value.List()}
	t.Cleanup(d.Close)
	d.serveHost()
	d.serveCollections()
	return d, acme(t).Workspace(t, "ACME_ENDPOINT="+d.URL)
}

func (d *depot) handle(pattern string, change func(body value.Value)) {
	d.Handle(pattern, func(r *fake.Request) fake.Reply {
		change(r.JSON)
		return fake.Reply{Status: http.StatusNoContent}
	})
}

func (d *depot) serveHost() {
	show := func(*fake.Request) fake.Reply {
		if d.host.IsNull() {
			return fake.Error(http.StatusNotFound, "no such host")
		}
		return fake.Reply{JSON: d.host}
	}
	asInterface := func(network value.Value) value.Value { return value.Null.With("network", network) }
	d.Handle("GET /hosts/h", show)
	d.Handle("POST /hosts", func(r *fake.Request) fake.Reply {
		d.host = fake.Only(r.JSON, "name", "size", "ttl", "image", "rack", "ports", "kernel", "cores").With("id", value.String("h")).
			With("interfaces", r.JSON.Field("networks").Or(value.List()).Each(asInterface))
		d.tags = r.JSON.Field("tags").Or(value.List())
		return show(r)
	})
	d.handle("DELETE /hosts/h", func(value.Value) { d.host = value.Null })
	d.handle("POST /hosts/h/action", func(body value.Value) { d.host = d.host.Merge(fake.Only(body, "kernel", "cores")) })
	for action, change := range map[string]func(body value.Value) value.Value{
		"stop": d.same, "start": d.same,
		"resize":              func(body value.Value) value.Value { return d.host.Merge(body) },
		"change_ttl":          func(body value.Value) value.Value { return d.host.With("ttl", body.Field("ttl")) },
		"assign":              func(body value.Value) value.Value { return d.host.Merge(body) },
		"unassign":            func(value.Value) value.Value { return d.host.With("rack", value.Null) },
		"attach_to_network":   func(body value.Value) value.Value { return d.with("interfaces", body) },
		"detach_from_network": func(body value.Value) value.Value { return d.without("interfaces", "network", body) },
		"add_port":            func(body value.Value) value.Value { return d.with("ports", body) },
		"delete_port":         func(body value.Value) value.Value { return d.without("ports", "number", body) },
	} {
		d.handle("POST /hosts/h/actions/"+action, func(body value.Value) { d.host = change(body) })
	}
}

func (d *depot) same(value.Value) value.Value { return d.host }

func (d *depot) with(list string, element value.Value) value.Value {
	return d.host.With(list, value.List(append([]value.Value{element}, d.host.Field(list).Items()...)...))
}

func (d *depot) without(list, key string, element value.Value) value.Value {
	isIt := func(other value.Value) bool { return other.Field(key).Equal(element.Field(key)) }
	return d.host.With(list, value.List(slices.DeleteFunc(slices.Clone(d.host.Field(list).Items()), isIt)...))
}

func (d *depot) serveCollections() {
	d.Handle("GET /hosts/h/tags", func(*fake.Request) fake.Reply { return fake.Reply{JSON: d.tags} })
	d.handle("PUT /hosts/h/tags", func(body value.Value) { d.tags = body })
	d.Handle("GET /gates/g/keepers", func(r *fake.Request) fake.Reply { // one on each page
		var page int
		_, _ = fmt.Sscan(r.URL.Query().Get("page"), &page)
		if keeper := d.keepers.Item(page - 1); !keeper.IsNull() {
			return fake.Reply{JSON: value.List(value.Null.With("login", keeper).With("id", value.Int(int64(page))))}
		}
		return fake.Reply{JSON: value.List()}
	})
	d.handle("POST /gates/g/keepers", func(body value.Value) {
		d.keepers = value.List(slices.Concat(body.Field("keepers").Items(), d.keepers.Items())...)
	})
	d.handle("DELETE /gates/g/keepers", func(body value.Value) {
		d.keepers = value.List(slices.DeleteFunc(slices.Clone(d.keepers.Items()), body.Field("keepers").Item(0).Equal)...)
	})
}

// wrote requires the writes since it was last called, each as the last segment of its path and its body.
func (d *depot) wrote(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, r := range d.Requests()[d.seen:] {
		if d.seen++; r.Method != http.MethodGet {
			got = append(got, strings.TrimSpace(path.Base(r.URL.Path)+" "+string(r.Raw)))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the writes are %q, want %q", got, want)
	}
}

func (d *depot) forgetWrites() { d.seen = len(d.Requests()) }

func it(name string, lines ...string) string {
	return fmt.Sprintf("resource %q \"it\" {\n%s\n}", "acme_"+name, strings.Join(lines, "\n"))
}

func TestTheMockServesEveryShape(t *testing.T) {
	t.Parallel()
	harness.NewProject(t, files(t)).Generate().Run("verify").Exits(0).Says("3 passed")
}
