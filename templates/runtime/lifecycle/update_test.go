package lifecycle

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/providergen/providergen/templates/runtime/api"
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
		run(t, name, func(t *testing.T) {
			result, err := things(t, addressedBy("id"), test.script...).Update(t.Context(), rename)
			expect(t, result.State, "name", test.name, err, test.err)
		})
	}
}

func TestRenameLeadsToTheObject(t *testing.T) {
	const put, old, next = "PUT /things/a", "GET /things/a", "GET /things/b"
	atOld, left, free, atNew := answer(old, 200, thing), answer(old, 404, ""), answer(next, 404, ""), answer(next, 200, renamed)
	accepted, theirs := answer(put, 204, ""), answer(next, 200, `{"id": "2", "name": "b"}`)
	formerName := []step{redirect(next, 301, "/things/theirs"), answer("GET /things/theirs", 200, other)}
	for name, test := range map[string]struct {
		script    []step
		name, err string
	}{
		"taken":           {[]step{atOld, theirs}, "a", "was not sent"},
		"cannot be told":  {[]step{atOld, answer(next, 403, "")}, "a", "is free"},
		"a former name":   {slices.Concat([]step{atOld}, formerName, formerName, []step{accepted, atNew, atNew}), "b", ""},
		"refused":         {[]step{atOld, free, answer(put, 422, "")}, "a", "422"},
		"ignored":         {[]step{atOld.always(), free.always(), answer(put, 200, thing)}, "a", "still has its old name. If"},
		"taken meanwhile": {[]step{atOld.always(), free, accepted, theirs.always()}, "a", "did not take"},
		"copied":          {[]step{atOld.always(), free, accepted, answer(next, 200, `{"name": "b"}`).always()}, "a", "it is a copy"},
		"shows late":      {[]step{atOld, free, accepted, free, atOld, atNew, atNew}, "b", ""},
		"nothing done":    {[]step{atOld, free, answer(put, 500, ""), free, atOld}, "a", "500"},
		"reply lost":      {[]step{atOld, free, answer(put, 0, ""), atNew}, "b", "PUT /things/a"},
		"unreadable":      {[]step{atOld, free, accepted, answer(next, 403, "").always(), left.always()}, "a", "looks under both"},
	} {
		run(t, name, func(t *testing.T) {
			result, err := things(t, addressedBy("name"), test.script...).Update(t.Context(), rename)
			expect(t, result.State, "name", test.name, err, test.err)
			if name == "unreadable" {
				result, err = things(t, addressedBy("name"), left, atNew).Read(t.Context(), result.Stored)
				expect(t, result.State, "name", "b", err, "")
			}
		})
	}
}

func TestRenameOfAListedObjectIgnoresAnothersReply(t *testing.T) {
	const list = "GET /things"
	operations := addressedBy("name", func(r *api.Resource) { r.Read = api.Operation{Call: list, Match: []string{"name"}} })
	before, after := answer(list, 200, `[{"name": "a"}, {"name": "theirs"}]`), answer(list, 200, `[{"name": "b"}, {"name": "theirs"}]`)
	synctest.Test(t, func(t *testing.T) {
		r := things(t, operations, before, before, before, answer("PUT /things/a", 200, `{"name": "theirs"}`), after.always())
		result, err := r.Update(t.Context(), rename)
		expect(t, result.Address(r.Resource), "name", "b", err, "")
	})
}

func TestRenameInCaseAlone(t *testing.T) {
	const upper = `{"id": "1", "name": "A"}`
	atOld, change := answer("GET /things/a", 200, thing), Change{Config: value.MustParse(`{"name": "A"}`), Prior: stored}
	for name, test := range map[string]struct {
		script    []step
		name, err string
	}{
		"the server ignores case": {[]step{atOld, answer("GET /things/A", 200, thing), answer("GET /things/A", 200, thing), answer("PUT /things/a", 204, ""), answer("GET /things/A", 200, upper).always()}, "A", ""},
		"another object has it":   {[]step{atOld, answer("GET /things/A", 200, `{"id": "2", "name": "A"}`)}, "a", "was not sent"},
	} {
		run(t, name, func(t *testing.T) {
			result, err := things(t, addressedBy("name"), test.script...).Update(t.Context(), change)
			expect(t, result.State, "name", test.name, err, test.err)
		})
	}
}

func TestUpdateThatGivesANewID(t *testing.T) {
	const put, revision = "PUT /things/1", `{"id": "2", "name": "b"}`
	atNew, echo := answer("GET /things/2", 200, revision), answer(get, 200, renamed)
	for name, test := range map[string]struct {
		script []step
		id     string
	}{
		"the old one goes":  {[]step{found, answer(put, 200, revision), atNew.always(), answer(get, 404, "")}, "2"},
		"the old one stays": {[]step{found, answer(put, 200, revision), atNew.always(), found}, "2"},
		"it is a twin's":    {[]step{found, answer(put, 200, revision), atNew, echo.always()}, "1"},
		"it is another's":   {[]step{found, answer(put, 200, other), echo.always()}, "1"},
		"it is a job's":     {[]step{found, answer(put, 200, `{"id": "2"}`), answer("GET /things/2", 200, other), echo.always()}, "1"},
	} {
		run(t, name, func(t *testing.T) {
			r := things(t, addressedBy("id"), test.script...)
			result, err := r.Update(t.Context(), rename)
			expect(t, result.State, "id", "1", err, "") // as it was planned
			result, err = r.Read(t.Context(), result.Stored)
			expect(t, result.State, "id", test.id, err, "")
		})
	}
}
