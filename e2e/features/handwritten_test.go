package features

import (
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
)

func TestHandWrittenBlocksShareTheClient(t *testing.T) {
	api, w := start(t)
	api.Handle("GET /v2/motto", func(*fake.Request) fake.Reply {
		if len(api.Requests()) == 1 {
			return fake.Error(http.StatusServiceUnavailable, "try again")
		}
		return fake.Reply{JSON: json("42")}
	})
	api.Handle("POST /v2/announcements", func(*fake.Request) fake.Reply { return fake.Reply{} })
	w.ApplyOnly(settings(`endpoint = "`+api.URL+`/v2"`, `token = "t"`, `tenant = "blue"`),
		data("motto"), resource("announcement", `text = data.acme_motto.it.text`))
	sent := api.Last("POST")
	same(t, "request", sent.Header.Get("Authorization")+" "+sent.Header.Get("X-Tenant")+" "+string(sent.Raw), "Bearer t blue 42")
}

func TestHooks(t *testing.T) {
	api, w := start(t)
	widgets := api.Mount("/widgets", &fake.Collection{})
	w.ApplyOnly(resource("hooked", `name = "a"`, `max_size = 2`))
	w.ApplyOnly(resource("hooked", `name = "a"`, `max_size = 1`)).Says("max_size = 2 -> 1 # forces replacement")
	same(t, "delete", api.Last("DELETE").RequestURI, "/widgets/1?force=true")

	api.Handle("GET /widgets/2", func(*fake.Request) fake.Reply {
		return fake.Reply{Status: http.StatusForbidden, Header: http.Header{"X-In-Bin": {"yes"}}}
	})
	w.ApplyOnly().Says("1 added, 0 changed, 0 destroyed")
	harness.Expect(t, widgets.Get("3"), "name", `"a"`)
}

func TestHookForNoResource(t *testing.T) {
	_, w := start(t)
	w.Env = append(w.Env, "ACME_BUILD=misspelled")
	w.PlanFails(resource("widget", `name = "a"`)).Says(`hooks for "hoked", which is not a generated resource`)
}

func TestInsideAnExistingProvider(t *testing.T) {
	api, w := start(t)
	api.Mount("/widgets", &fake.Collection{})
	w.Env = []string{"ACME_BUILD=existing"}
	w.Apply(settings(`url = "`+api.URL+`"`, `session = "s"`), resource("widget", `name = "a"`), data("widget", `id = acme_widget.it.id`))
	harness.Expect(t, w.State("data.acme_widget.it"), "name", `"a"`)
	same(t, "session", api.Last("POST").Header.Get("X-Session"), "s")
}

func TestRegenerationLeavesHandWrittenFiles(t *testing.T) {
	t.Parallel()
	files := harness.ReadDir(t, acmeDir)
	project := harness.NewProject(t, files).Generate()
	project.Write(harness.Files{"api.yaml": strings.Replace(files["api.yaml"], "theme:", "font: {type: string}\n        theme:", 1)}).Generate()
	same(t, "regenerated", strings.Contains(project.Read("internal/provider/settings_resource_gen.go"), `"font"`), true)
	for name, text := range files {
		if strings.HasSuffix(name, ".go") {
			same(t, name, project.Read(name), text)
		}
	}
}

func TestHandWrittenFunction(t *testing.T) {
	_, w := start(t)
	w.Apply(block(`output "it"`, `value = provider::acme::shout("hey")`))
	harness.Expect(t, w.Output("it"), "", `"HEY"`)
}
