package lifecycle

import "testing"

func TestDelete(t *testing.T) {
	const remove = "DELETE /things/1"
	removed, gone := answer(remove, 204, ""), answer(get, 404, "")
	for name, test := range map[string]struct {
		script   []step
		warnings int
		err      string
	}{
		"takes a while":   {[]step{removed, found, gone}, 0, ""},
		"gone already":    {[]step{answer(remove, 404, ""), gone}, 0, ""},
		"reply lost":      {[]step{answer(remove, 0, ""), answer(remove, 404, ""), gone}, 0, ""},
		"tombstone":       {[]step{removed, answer(get, 200, `{"deleted": true}`)}, 0, ""},
		"unreadable then": {[]step{removed, answer(get, 403, "")}, 1, ""},
		"a 404 that lies": {[]step{answer(remove, 404, ""), found}, 0, "404"},
		"in use":          {[]step{answer(remove, 409, ""), found, found}, 0, "409"},
	} {
		t.Run(name, func(t *testing.T) {
			warnings, err := things(t, addressedBy("id"), test.script...).Delete(t.Context(), stored)
			expectError(t, err, test.err)
			if len(warnings) != test.warnings {
				t.Errorf("got the warnings %v, want %d", warnings, test.warnings)
			}
		})
	}
}
