//go:build live

package features

import (
	"net/http"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
)

// These tests need Terraform 1.14 or later.

func action(name string, lines ...string) string {
	if len(lines) == 0 {
		return block(`action "acme_` + name + `" "it"`)
	}
	return block(`action "acme_`+name+`" "it"`, block("config", lines...))
}

func invoke(w *harness.Workspace, name string, lines ...string) harness.Result {
	w.Configure(action(name, lines...))
	return w.Run("apply", "-auto-approve", "-invoke=action.acme_"+name+".it")
}

// serveReboot answers each poll with the next status, and then always with the last.
func serveReboot(api *fake.Server, statuses ...string) {
	api.Handle("POST /widgets/{id}/reboot", func(*fake.Request) fake.Reply { return pointTo(http.StatusAccepted, "/reboots/1") })
	api.Handle("GET /reboots/1", func(*fake.Request) fake.Reply {
		status := statuses[0]
		statuses = statuses[min(1, len(statuses)-1):]
		return fake.Reply{JSON: json(`{"status": %q}`, status)}
	})
}

func TestLiveActionWaitsAndKeepsItsSecret(t *testing.T) {
	api, w := start(t)
	serveReboot(api, "queued", "running", "succeeded")
	invoke(w, "widget_reboot", `widget_id = "7"`, `x_reason = "stuck"`, `login = { user = "root", password = "swordfish" }`).Exits(0).
		Says("password = (sensitive value)", "Sending POST /widgets/{widget_id}/reboot", `Its status is "queued"`, `Its status is "running"`).Omits("swordfish")
	sent := api.Last("POST")
	same(t, "request", sent.URL.Path+" "+sent.Header.Get("X-Reason"), "/widgets/7/reboot stuck")
	harness.Expect(t, sent.JSON, "", `{"login": {"user": "root", "password": "swordfish"}}`)
	same(t, "polls", len(api.Requests("GET")), 3)
}

func TestLiveActionFails(t *testing.T) {
	api, w := start(t)
	serveReboot(api, "failed", "running")
	reboot := func(line string) harness.Result {
		return invoke(w, "widget_reboot", `widget_id = "7"`, `x_reason = "stuck"`, line).Exits(1)
	}
	reboot(`mode = "gentle"`).Says("soft")
	same(t, "requests", len(api.Requests()), 0)
	reboot(`mode = "hard"`).Says("Cannot invoke acme_widget_reboot", `status "failed"`)
	reboot(`timeouts = { invoke = "1s" }`).Says("timeouts.invoke gives it longer")

	api.Intercept(func(r *fake.Request, _ fake.Handler) fake.Reply {
		return fake.Error(http.StatusBadRequest, "refused "+string(r.Raw))
	})
	reboot(`login = { password = join("", ["sword", "fish"]) }`).Says("refused").Omits("swordfish")
}

func TestLiveActionIsNotRepeatedInDoubt(t *testing.T) {
	api, w := start(t)
	api.Handle("PUT /firmware/install", func(*fake.Request) fake.Reply { return fake.Error(http.StatusBadGateway, "no answer") })
	w.Write(harness.Files{"v2.bin": "\x00\xff"})
	invoke(w, "firmware_install", `file_path = "v2.bin"`).Exits(1).Says("may have run all the same")
	same(t, "requests", len(api.Requests()), 1)
	same(t, "body", string(api.Last("PUT").Raw), "\x00\xff")
}

func TestLiveActionIsTriggered(t *testing.T) {
	api, w := start(t)
	api.Handle("POST /cache/purge", func(*fake.Request) fake.Reply { return fake.Reply{Status: http.StatusNoContent} })
	w.Env = []string{"ACME_BUILD=existing"}
	w.Apply(settings(`url = "`+api.URL+`"`, `session = "s"`), action("cache_purge"), block(`resource "terraform_data" "it"`,
		block("lifecycle", block("action_trigger", `events = [after_create]`, `actions = [action.acme_cache_purge.it]`))))
	same(t, "requests", len(api.Requests()), 1)
	same(t, "session and body", api.Last("POST").Header.Get("X-Session")+string(api.Last("POST").Raw), "s")
}

func TestLiveHandWrittenActionAndListResource(t *testing.T) {
	api, w := start(t)
	api.Handle("POST /bell", func(*fake.Request) fake.Reply { return fake.Reply{} })
	api.Handle("GET /pin", func(*fake.Request) fake.Reply { return fake.Reply{JSON: json(`{"id": "42"}`)} })
	w.Env = append(w.Env, "ACME_TOKEN=t")
	invoke(w, "bell").Exits(0)
	same(t, "credentials", api.Last("POST").Header.Get("Authorization"), "Bearer t")

	w.Configure(settings())
	w.Write(harness.Files{"find.tfquery.hcl": block(`list "acme_hooked" "all"`, `provider = acme`)})
	w.Run("query").Exits(0).Says("id=42")
}
