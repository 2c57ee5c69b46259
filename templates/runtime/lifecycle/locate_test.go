package lifecycle

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/value"
)

// readByID is read by its id, and written by its name.
var readByID = api.Resource{
	Read: api.Operation{Call: "GET /ids/{id}"}, Identity: []string{"id"},
	Update: api.Operation{Call: "PATCH /names/{name}", After: []api.Operation{{Call: "POST /names/{name}/apply"}}}, Delete: api.Operation{Call: "DELETE /names/{name}"},
}

func named(name string) string { return `{"id": "1", "name": "` + name + `"}` }

func TestARenameGoesToTheOldName(t *testing.T) {
	for name, now := range map[string]string{"as in state": "a", "renamed since the refresh": "z"} {
		run(t, name, func(t *testing.T) {
			r := things(t, readByID, answer("GET /ids/1", 200, named(now)), answer("PATCH /names/"+now, 200, named("b")),
				answer("POST /names/b/apply", 204, ""), answer("GET /ids/1", 200, named("b")))
			result, err := r.Update(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`), Prior: record.Stored{State: value.MustParse(named("a"))}})
			expect(t, result.State, "name", "b", err, "")
		})
	}
}

func TestADeleteByNameGoesToTheObjectWithTheID(t *testing.T) {
	gone := answer("GET /ids/1", 404, `{"error": "no"}`).as("application/json")
	for name, script := range map[string][]step{
		"renamed": {answer("GET /ids/1", 200, named("z")), answer("DELETE /names/z", 204, ""), gone},
		"gone":    {gone},
	} {
		run(t, name, func(t *testing.T) {
			_, err := things(t, readByID, script...).Delete(t.Context(), record.Stored{State: value.MustParse(named("a"))})
			expectError(t, err, "")
		})
	}
}
