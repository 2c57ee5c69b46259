package lifecycle

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
)

func TestImportTakesOnlyTheObjectThatWasNamed(t *testing.T) {
	for asked, test := range map[string]struct{ body, id, err string }{
		"ABC":   {`{"id": "abc"}`, "abc", ""},
		"007":   {`{"id": 7}`, "7", ""},
		"a":     {thing, "1", ""},
		"me":    {thing, "1", ""},
		"v1.2":  {`{"id": "3f786850e387550fdab836ed7e6dc881de23001b"}`, "3f786850e387550fdab836ed7e6dc881de23001b", ""},
		"3":     {thing, "3", "give its own id"},
		"ghost": {`{}`, "ghost", "holds no object"},
	} {
		run(t, asked, func(t *testing.T) {
			r := things(t, addressedBy("id"), answer("GET /things/"+asked, 200, test.body))
			state, err := r.Import(t.Context(), asked)
			expectError(t, err, "")
			result, err := r.Read(t.Context(), record.Stored{State: state})
			expect(t, result.State, "id", test.id, err, test.err)
		})
	}
}

func TestAnyPartOfAnImportIDHoldsASlash(t *testing.T) {
	operations := api.Resource{Read: api.Operation{Call: "GET /{note}/{name}"}, Identity: []string{"note", "name"}}
	for id, test := range map[string]struct {
		script     []step
		note, name string
	}{
		"p/a/b":      {nil, "p", "a/b"},
		"100%/a%20b": {nil, "100%", "a%20b"},
		"p%2Fq/a":    {[]step{answer("GET /p%252Fq/a", 404, "")}, "p/q", "a"},
		"p%2Fq/a/b":  {[]step{answer("GET /p%252Fq/a%2Fb", 400, "")}, "p/q", "a/b"},
		"p/a%2Fb":    {[]step{answer("GET /p/a%252Fb", 200, `{"name": "a%2Fb"}`), answer("GET /p/a%2Fb", 404, "")}, "p", "a%2Fb"},
		"q%2Fr/a":    {[]step{answer("GET /q%252Fr/a", 200, thing), answer("GET /q%2Fr/a", 200, thing)}, "q/r", "a"},
		operations.ImportID([]string{"p/100%", "%2F/"}): {[]step{answer("GET /p%252F100%2525/%25252F%252F", 404, "")}, "p/100%", "%2F/"},
	} {
		run(t, id, func(t *testing.T) {
			state, err := things(t, operations, test.script...).Import(t.Context(), id)
			expect(t, state, "note", test.note, err, "")
			expect(t, state, "name", test.name, err, "")
		})
	}
}
