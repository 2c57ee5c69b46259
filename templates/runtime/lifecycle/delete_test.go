package lifecycle

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
)

func TestDelete(t *testing.T) {
	const remove = "DELETE /things/1"
	removed, gone := answer(remove, 204, ""), answer(get, 404, "")
	for name, test := range map[string]struct {
		script   []step
		warnings int
		err      string
	}{
		"takes a while":       {[]step{removed, found, gone}, 0, ""},
		"gone already":        {[]step{answer(remove, 404, ""), gone}, 0, ""},
		"reply lost":          {[]step{answer(remove, 0, ""), answer(remove, 404, ""), gone}, 0, ""},
		"tombstone":           {[]step{removed, answer(get, 200, `{"deleted": true}`)}, 0, ""},
		"unreadable then":     {[]step{removed, answer(get, 403, "")}, 1, ""},
		"a 404 that lies":     {[]step{answer(remove, 404, ""), found}, 0, "404"},
		"404, unreadable":     {[]step{answer(remove, 404, ""), answer(get, 403, "")}, 0, "kept in state"},
		"404, archived":       {[]step{answer(remove, 404, ""), answer(get, 200, `{"id": "1", "archived": true}`)}, 0, "404"},
		"404 of a proxy":      {[]step{answer(remove, 404, page), answer(get, 404, page).always(), answer("GET /things", 404, page)}, 0, "404"},
		"login page":          {[]step{answer(remove, 200, page), answer(get, 200, page)}, 0, "web page"},
		"sent to log in":      {[]step{redirect(remove, 303, "/login"), answer(get, 200, page)}, 0, "303"},
		"followed to log in":  {[]step{redirect(remove, 307, "/login"), answer("DELETE /login", 200, `{"url": "/sso"}`), answer(get, 401, "")}, 0, "another URL"},
		"asked to log in":     {[]step{answer(remove, 200, "Please sign in"), answer(get, 200, "Please sign in").always()}, 0, "with text"},
		"OK, and unreadable":  {[]step{answer(remove, 200, "OK"), answer(get, 403, "")}, 1, ""},
		"an error's status":   {[]step{answer(remove, 200, `{"status": "error", "message": "in use"}`), found}, 0, "in use"},
		"sent to the list":    {[]step{redirect(remove, 303, "/things"), gone}, 0, ""},
		"sent to another":     {[]step{redirect(remove, 307, "/things/2"), found}, 0, "307"},
		"failed envelope":     {[]step{answer(remove, 200, `{"ok": false}`), found}, 0, "reports a failure"},
		"an error's body":     {[]step{answer(remove, 200, `{"error": "busy"}`), answer(get, 403, "")}, 0, "busy"},
		"another's tombstone": {[]step{removed, answer(get, 200, `{"id": "2", "deleted": true}`), found, gone}, 0, ""},
		"in use":              {[]step{answer(remove, 409, ""), found, found}, 0, "409"},
	} {
		run(t, name, func(t *testing.T) {
			warnings, err := things(t, addressedBy("id"), test.script...).Delete(t.Context(), stored)
			expectError(t, err, test.err)
			if len(warnings) != test.warnings {
				t.Errorf("got the warnings %v, want %d", warnings, test.warnings)
			}
		})
	}
}

func TestDeleteWithACondition(t *testing.T) {
	operations := addressedBy("id", func(r *api.Resource) { r.Delete.GoneIf = api.Condition{"code": {"no_such_thing"}} })
	_, err := things(t, operations, answer("DELETE /things/1", 200, `{"ok": false, "code": "NO_SUCH_THING"}`)).Delete(t.Context(), stored)
	expectError(t, err, "")
}

func TestDeleteSparesTheNextHolderOfAName(t *testing.T) {
	_, err := things(t, addressedBy("name"), answer("GET /things/a", 200, `{"id": "2", "name": "a"}`)).Delete(t.Context(), stored)
	expectError(t, err, "another object")
	_, err = things(t, addressedBy("name"), answer("GET /things/a", 200, `{"ok": false}`).always()).Delete(t.Context(), stored)
	expectError(t, err, "reports a failure")
}
