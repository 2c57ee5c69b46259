package discover

import "testing"

func TestADeleteByQueryMustPickOneElement(t *testing.T) {
	for name, c := range map[string]struct {
		list, key, more string
		isResource      bool
	}{
		"by its id":                         {"things", "id", "", true},
		"by all that its create requires":   {"inputs", "name", "", true},
		"by a name beside an id":            {"things", "name", "", false},
		"by a field that others may share":  {"inputs", "colour", "", false},
		"beside a PATCH that takes the key": {"things", "id", "PATCH /bans?id input thing", true},
		"beside a PATCH of every element":   {"things", "id", "PATCH /bans colour -", false},
	} {
		t.Run(name, func(t *testing.T) {
			operations := append(crud("/things"), "GET /bans - "+c.list, "POST /bans input thing", "DELETE /bans?"+c.key+" - -")
			if c.more != "" {
				operations = append(operations, c.more)
			}
			proposal, cfg := propose(t, Options{}, operations...)
			if isResource := len(cfg.Resources) > 1; isResource != c.isResource {
				t.Fatalf("whether /bans is a resource: got %t, want %t\n%s", isResource, c.isResource, proposal.YAML)
			}
			if c.isResource {
				contains(t, string(proposal.YAML), "read: {call: GET /bans, match: ["+c.key+"]}", "delete: {call: DELETE /bans, query: {"+c.key+`: "{`+c.key+`}"}}`)
			}
			if c.isResource && c.more != "" {
				contains(t, string(proposal.YAML), `update: {call: PATCH /bans, query: {id: "{id}"}}`)
			}
		})
	}
}
