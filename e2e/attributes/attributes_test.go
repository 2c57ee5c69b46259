package attributes

import (
	"net/http"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const relay = "relay_relay.it"

func relayWith(lines ...string) string {
	return resource("relay", append(lines, `project = 7`, `name = "a b"`)...)
}

func TestWhatIsSentAndWhatDrifts(t *testing.T) {
	s, w := start(t)
	w.Apply(relayWith(`url = "https://a"`, `secret = "hush-hush"`, `script = "hi"`, `allowed = ["x"]`, `network = { zone = "eu", subnet = "s" }`))
	harness.Expect(t, s.Last(http.MethodPost).JSON, ".",
		`{"allowed": ["x"], "filtered": true, "label": "relay a b", "name": "a b", "script": "aGk=", "subnet": "s", "target": {"secret": "hush-hush", "url": "https://a"}, "zone": "eu"}`)
	harness.Expect(t, w.State(relay), "id", `"7:1"`)
	harness.Expect(t, w.State(relay), "link", `"https://example.com/web/a+b"`)

	s.relays.Set("1", "target.retries", "3")
	for path, json := range map[string]string{"target.url": `"https://b"`, "filtered": "false", "script": `"bm8="`, "zone": `"us"`} {
		s.relays.Set("1", path, json)
	}
	w.Repair().Change(relay).Changes("filtered", "network.zone", "script", "url")

	w.Apply(relayWith(`url = "https://c"`, `secret = "hush-hush"`, `topics = ["p", "q"]`, `title = "T"`))
	harness.Expect(t, s.relays.Get("1"), ".",
		`{"filtered": false, "id": "1", "label": "T", "name": "a b", "target": {"retries": 3, "secret": "hush-hush", "url": "https://c"}, "title": "T", "topics": "p,q"}`)
}

func TestALookupIsMadeForEachOperation(t *testing.T) {
	s, w := start(t)
	w.Plan(`resource "terraform_data" "t" { input = "x" }`, relayWith(`url = "https://a"`, `allowed = terraform_data.t.output == "x" ? ["y"] : []`)).
		Change(relay).LeavesUnknown("allowed", "filtered", "id", "link", "relay_id", "team")
	w.Apply()
	w.Reimport(relay, "7:1")

	plan := w.Plan(relayWith(`url = "https://b"`, `force_destroy = true`))
	s.projects.Set("7", "slug", `"site"`)
	plan.Apply()
	w.Apply()
	harness.Expect(t, w.State(relay), "team", `"site"`)

	s.projects.Set("7", "slug", `"app"`)
	w.Run("destroy", "-auto-approve", "-refresh=false").Exits(0)
	if got := s.Last(http.MethodDelete).URL.String(); got != "/teams/app/relays/1?force=true" || len(s.relays.IDs()) > 0 {
		t.Errorf("the delete went to %s, and left %v", got, s.relays.IDs())
	}
}

func TestAFailedLookupKeepsState(t *testing.T) {
	s, w := start(t)
	w.Apply(relayWith(`url = "https://a"`))
	s.projects.Put("7", value.MustParse(`{"message": "please sign in"}`))
	w.PlanFails().Says("looking up team", "kept in state")
	s.projects.Remove("7")
	w.Plan().Change(relay).Is(harness.Create)
}

func TestCombinations(t *testing.T) {
	_, w := start(t)
	w.PlanFails(relayWith(`url = "u"`, `script = "s"`, `topics = ["a,b"]`), resource("note", `title = "t"`)).
		Says("topics cannot be set together with script", "no element can be empty, hold a comma", "One of template, text is required")
}
