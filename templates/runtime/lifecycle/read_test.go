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
	byName := addressedBy("name")
	soft := addressedBy("id", func(r *api.Resource) {
		r.Read.GoneIf = api.Condition{"deleted_at": {api.AnyValue}, "code": {"missing", "no such *"}}
	})
	listedSoft := addressedBy("name", func(r *api.Resource) { r.Read = listed.Read; r.Read.GoneIf = soft.Read.GoneIf })
	saysSo := addressedBy("id", func(r *api.Resource) { r.Read.Gone = []int{404} })
	wrapped := addressedBy("name", func(r *api.Resource) { r.Read = listed.Read; r.Read.Unwrap = "data" })
	first, last := answer(list, 200, `[{"name": "A"}]`).with("Link", "<?page=2>; rel=next"), answer(list, 200, "[]")
	text, proxy := answer(get, 404, "not found").as("text/plain"), answer(get, 404, page)
	twice := func(body string) []step { return []step{answer(list, 200, body), answer(list, 200, body)} }
	once := func(request, body string) []step { return []step{answer(request, 200, body)} }
	for name, test := range map[string]struct {
		operations api.Resource
		script     []step
		err        string
		gone       bool
	}{
		"404":                            {byID, []step{answer(get, 404, "")}, "404", true},
		"403":                            {byID, []step{answer(get, 403, "")}, "403", false},
		"login page":                     {byID, once(get, page), "web page", false},
		"empty object":                   {byID, once(get, "{}"), "holds no object", false},
		"failed envelope":                {byID, once(get, `{"ok": false}`), "reports a failure", false},
		"error with a name":              {byID, once(get, `{"name": "Busy", "code": 503}`), "holds only an error", false},
		"error with its id":              {byID, once(get, `{"id": "1", "error": "timeout"}`), "holds no object", false},
		"an unlisted error of its own":   {byID, once(get, `{"id": "1", "note": "n", "error": "last sync failed"}`), "", false},
		"a pattern in a failed envelope": {soft, once(get, `{"ok": false, "code": "no such thing"}`), "no such thing", true},
		"a pattern in a 401":             {soft, []step{answer(get, 401, `{"code": "no such token"}`)}, "401", false},
		"to be deleted":                  {soft, once(get, `{"id": "1", "deleted_at": "9999-12-31T23:59:59Z"}`), "", false},
		"a null array and a code":        {wrapped, once(list, `{"data": null, "code": 50001}`), "no array", false},
		"an array and an error":          {wrapped, once(list, `{"data": [], "error": [{"message": "shard down"}]}`), "reports an error", false},
		"an array and a status":          {wrapped, once(list, `{"data": [], "status": "error"}`), "reports an error", false},
		"an array and a good code":       {wrapped, twice(`{"data": [], "code": 200, "error": null}`), "does not exist", true},
		"null from a login service":      {wrapped, []step{redirect(list, 302, "/login"), answer("GET /login", 200, `{"ok": true}`)}, "no array", false},
		"more pages":                     {wrapped, once(list, `{"data": [`+other+`], "meta": {"totalPages": 3}}`), "meta.totalPages", false},
		"not the last page":              {wrapped, once(list, `{"data": [`+other+`], "last": false}`), "see its last", false},
		"one page":                       {wrapped, twice(`{"data": [` + other + `], "last": true, "total_pages": 1}`), "does not exist", true},
		"a header":                       {listed, []step{answer(list, 200, "["+other+"]").with("X-Total-Pages", "2")}, "Total-Pages header", false},
		"partial content":                {listed, []step{answer(list, 206, "["+other+"]")}, "Content-Range", false},
		"another object":                 {byID, once(get, other), `the id "2" and not "1"`, false},
		"its id as a number":             {byID, once(get, `{"id": 1}`), "", false},
		"its name in another case":       {byName, once("GET /things/a", `{"name": "A"}`), "", false},
		"another name":                   {byName, once("GET /things/a", `{"name": "a-2"}`), "another object", false},
		"its name, another id":           {byName, once("GET /things/a", `{"id": "2", "name": "a"}`), "stable: false", false},
		"renamed outside":                {byName, []step{redirect("GET /things/a", 301, "/things/b"), answer("GET /things/b", 200, renamed)}, "", false},
		"404 elsewhere":                  {byID, []step{redirect(get, 302, "/login"), answer("GET /login", 404, "{}")}, "redirected to GET /login", false},
		"404 after a slash":              {byID, []step{redirect(get, 301, "/things/1/"), answer(get+"/", 404, "{}")}, "404", true},
		"proxy, once":                    {byID, []step{proxy, last, found}, "", false},
		"proxy, everywhere":              {saysSo, []step{proxy, answer(list, 404, page), proxy}, "does not prove", false},
		"text, and a list":               {byID, []step{text, last, text}, "404", true},
		"text, and no list":              {byID, []step{text, answer(list, 405, ""), text}, "404", true},
		"text, everywhere":               {byID, []step{text, answer(list, 404, ""), text}, "gone: [404]", false},
		"text, as configured":            {saysSo, []step{text, answer(list, 404, ""), text}, "404", true},
		"soft-deleted":                   {soft, once(get, `{"id": "1", "deleted_at": "1999-01-01T00:00:00Z"}`), "as deleted", true},
		"never deleted":                  {soft, once(get, `{"id": "1", "deleted_at": "0001-01-01T00:00:00Z"}`), "", false},
		"another's tombstone":            {soft, once(get, `{"id": "2", "deleted_at": 5}`), "another object", false},
		"gone by an error's code":        {soft, []step{answer(get, 400, `{"code": "missing"}`)}, "400", true},
		"gone by an envelope":            {soft, once(get, `{"ok": false, "code": "missing"}`), "200", true},
		"archived":                       {byID, once(get, `{"id": "1", "archived": true, "deleted": true}`), "", false},
		"listed as deleted":              {listedSoft, twice(`[{"name": "a", "deleted_at": 5}]`), "does not exist", true},
		"skipped by one pass":            {listed, []step{first, last, answer(list, 200, "["+thing+"]")}, "", false},
		"more to come":                   {wrapped, once(list, `{"data": [], "meta": {"hasMore": true}}`), "meta.hasMore", false},
		"a larger total":                 {wrapped, once(list, `{"data": [`+other+`], "totalCount": 2}`), "totalCount", false},
		"found before more":              {wrapped, once(list, `{"data": [`+thing+`], "links": {"next": "/2"}}`), "", false},
		"a cursor, but no more":          {wrapped, twice(`{"data": [], "next": "x", "has_more": false}`), "does not exist", true},
		"no array":                       {wrapped, once(list, `{"message": "busy"}`), "no array", false},
		"nothing at all":                 {wrapped, once(list, `{}`), "no array", false},
		"a null array":                   {wrapped, twice(`{"data": null}`), "does not exist", true},
		"a total of none":                {wrapped, twice(`{"total_count": 0}`), "does not exist", true},
		"a list of errors":               {listed, once(list, `[{"message": "busy"}]`), "lists no object", false},
		"no id in it":                    {byID, []step{answer(get, 200, `{"name": "a"}`)}, "", false},
		"on page two":                    {listed, []step{first, answer(list, 200, "["+thing+"]")}, "", false},
		"on no page":                     {listed, []step{first, last, first, last}, "does not exist", true},
		"page two fails":                 {listed, []step{first, answer(list, 404, "")}, "page 2", false},
		"listed twice":                   {listed, []step{answer(list, 200, "["+thing+","+thing+"]")}, "2 objects", false},
	} {
		run(t, name, func(t *testing.T) {
			refreshed, err := things(t, test.operations, test.script...).Read(t.Context(), stored)
			expect(t, refreshed.State, "id", "1", err, test.err)
			if errors.Is(err, ErrGone) != test.gone {
				t.Errorf("gone is not %t: %v", test.gone, err)
			}
		})
	}
}
