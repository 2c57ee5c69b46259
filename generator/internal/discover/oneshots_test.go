package discover

import (
	"strings"
	"testing"
)

func TestOneShotOperationsBecomeActions(t *testing.T) {
	doc := load(t,
		"POST /things input thing", "GET /things/{id} - thing", "DELETE /things/{id} - -",
		"POST /things/{id}/reboot - -", "POST /things/{id}/actions/wiggle colour -", "POST /things/{id}:tune - -", "POST /things/{id}/actions/set_weight weight -",
		"POST /v2/shops/{shop}/things/{id}/reboot - -", "POST /cache/purge_all - -",
		"POST /things/search colour things", "POST /things/{id}/actions/preview - thing", "POST /things/{id}/notes colour -",
		"PUT /things/{id}/lock - -", "DELETE /things/{id}/lock - -",
	)
	for _, c := range []struct {
		opts Options
		want string
	}{
		{Options{}, ""},
		{Options{Actions: true}, "cache_purge_all shop_thing_reboot thing_reboot thing_tune thing_wiggle"},
		{Options{Actions: true, Include: []string{"/things*"}}, "thing_reboot thing_tune thing_wiggle"},
	} {
		c.opts.Name, c.opts.Spec = "acme", "api.yaml"
		proposal, err := Propose(doc, c.opts)
		must(t, err)
		if got := strings.Join(proposal.Actions, " "); got != c.want || strings.Contains(string(proposal.YAML), "actions:\n") != (c.want != "") {
			t.Errorf("%+v: got %q, want %q, in\n%s", c.opts, got, c.want, proposal.YAML)
		}
	}
}
