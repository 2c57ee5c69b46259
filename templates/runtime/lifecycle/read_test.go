package lifecycle

import (
	"errors"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
)

func TestOnlyGoneIsGone(t *testing.T) {
	const list = "GET /things"
	byID := addressedBy("id")
	listed := addressedBy("name", func(r *api.Resource) { r.Read = api.Operation{Call: list, Match: []string{"name"}} })
	first := answer(list, 200, `[{"name": "A"}]`).with("Link", "<?page=2>; rel=next")
	for name, test := range map[string]struct {
		operations api.Resource
		script     []step
		err        string
		gone       bool
	}{
		"404":            {byID, []step{answer(get, 404, "")}, "404", true},
		"403":            {byID, []step{answer(get, 403, "")}, "403", false},
		"login page":     {byID, []step{answer(get, 200, "<html>")}, "holds no object", false},
		"no id in it":    {byID, []step{answer(get, 200, `{"name": "a"}`)}, "", false},
		"on page two":    {listed, []step{first, answer(list, 200, "["+thing+"]")}, "", false},
		"on no page":     {listed, []step{first, answer(list, 200, "[]")}, "does not exist", true},
		"page two fails": {listed, []step{first, answer(list, 404, "")}, "page 2", false},
		"listed twice":   {listed, []step{answer(list, 200, "["+thing+","+thing+"]")}, "2 objects", false},
	} {
		t.Run(name, func(t *testing.T) {
			refreshed, err := things(t, test.operations, test.script...).Read(t.Context(), stored)
			expect(t, refreshed.State, "id", "1", err, test.err)
			if errors.Is(err, ErrGone) != test.gone {
				t.Errorf("gone is not %t: %v", test.gone, err)
			}
		})
	}
}
