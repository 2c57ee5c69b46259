package lifecycle

import (
	"errors"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestALookupThatFindsNothingIsNoProofAlone(t *testing.T) {
	operations := api.Resource{
		Read: api.Operation{Call: "GET /teams/{team}/things/{name}"}, Delete: api.Operation{Call: "DELETE /teams/{team}/things/{name}"}, Identity: []string{"team", "name"},
		Lookups: []api.Lookup{{Path: "team", By: api.Operation{Call: "GET /teams", Unwrap: "teams"}, Where: map[string]api.TextTemplate{"title": "{note}"}, Take: "id"}},
	}
	list := func(beside string) step {
		return answer("GET /teams", 200, `{"teams": [{"id": "9", "title": "other"}]`+beside+`}`).always()
	}
	const object = "GET /teams/7/things/a"
	for name, test := range map[string]struct {
		script []step
		// want is the error. Without one, the object is gone.
		want string
	}{
		"both are gone":          {[]step{list(""), answer(object, 404, "{}").always()}, ""},
		"the parent is not ours": {[]step{list(""), answer(object, 403, "{}").always()}, ""},
		"the parent is renamed":  {[]step{list(""), answer(object, 200, `{"name": "a"}`).always()}, "still answers"},
		"the read fails":         {[]step{list(""), answer(object, 500, "{}").always()}, "500"},
		"the list goes on":       {[]step{list(`, "has_more": true`)}, "more items"},
		"the list has an error":  {[]step{list(`, "error": "timeout"`)}, "reports an error"},
	} {
		run(t, name, func(t *testing.T) {
			r := reshaped(things(t, operations, test.script...), []api.Attribute{{Path: "team", Local: true}, {Path: "note", Local: true}}, &shape.Node{Name: "team", Computed: true})
			prior := record.Stored{State: value.MustParse(`{"team": "7", "name": "a", "note": "web"}`), Record: stored.Record}
			if _, err := r.Read(t.Context(), prior); errors.Is(err, ErrGone) != (test.want == "") || err == nil {
				t.Errorf("the refresh gives %v", err)
			}
			_, err := r.Delete(t.Context(), prior)
			expectError(t, err, test.want)
		})
	}
}
