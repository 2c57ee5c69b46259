package lifecycle

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

const renamed = `{"id": "1", "name": "b"}`

var rename = Change{Config: value.MustParse(`{"name": "b"}`), Prior: stored}

func TestUpdate(t *testing.T) {
	const put = "PUT /things/1"
	written, echo := answer(put, 204, ""), answer(get, 200, renamed)
	for name, test := range map[string]struct {
		script    []step
		name, err string
	}{
		"stale echo":       {[]step{found, written, found, echo}, "b", ""},
		"refused":          {[]step{found, answer(put, 422, "")}, "a", "422"},
		"overtaken":        {[]step{found.with("Etag", `"1"`), answer(put+` "1"`, 412, ""), found.with("Etag", `"2"`), answer(put+` "2"`, 204, ""), echo}, "b", ""},
		"lasting conflict": {[]step{found, answer(put, 409, ""), found, answer(put, 409, ""), found}, "a", "409"},
		"weak ETag wanted": {[]step{found.with("Etag", `W/"1"`), answer(put, 428, ""), found.with("Etag", `W/"1"`), answer(put+` W/"1"`, 204, ""), echo}, "b", ""},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := things(t, addressedBy("id"), test.script...).Update(t.Context(), rename)
			expect(t, result.State, "name", test.name, err, test.err)
		})
	}
}

func TestFailedRenameLeadsToTheObject(t *testing.T) {
	const put = "PUT /things/a"
	atOld, goneFromOld, atNew := answer("GET /things/a", 200, thing), answer("GET /things/a", 404, ""), answer("GET /things/b", 200, renamed)
	for name, test := range map[string]struct {
		script    []step
		name, err string
	}{
		"name taken":   {[]step{atOld, answer(put, 422, "")}, "a", "422"},
		"nothing done": {[]step{atOld, answer(put, 500, ""), atOld}, "a", "500"},
		"reply lost":   {[]step{atOld, answer(put, 0, ""), answer(put, 404, ""), goneFromOld, atNew}, "b", "404"},
		"read fails":   {[]step{atOld, answer(put, 204, ""), answer("GET /things/b", 403, "")}, "b", "403"},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := things(t, addressedBy("name"), test.script...).Update(t.Context(), rename)
			expect(t, result.State, "name", test.name, err, test.err)
		})
	}
}
