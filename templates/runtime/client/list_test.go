package client

import (
	"errors"
	"net/http"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

type pages = []http.HandlerFunc

func TestPaging(t *testing.T) {
	for name, test := range map[string]struct {
		paging   api.Paging
		pages    pages
		requests string
	}{
		"link": {api.Paging{}, pages{ok(`{"v": [1, 2]}`, "Link", `</z>; rel="last", </b?c=1,2>; title="x"; rel="next"`), ok(`{"v": [3]}`)}, "/a /b?c=1,2"},
		"page, with the size capped": {api.Paging{By: api.ByPage, Param: "p", SizeParam: "n", Size: 50},
			pages{ok(`{"v": [1, 2]}`), ok(`{"v": [3]}`), ok(`{"v": null}`)}, "/a?n=50&p=1 /a?n=50&p=2 /a?n=50&p=3"},
		"page, with a total header": {api.Paging{By: api.ByPage, Param: "p", FromZero: true},
			pages{ok(`{"v": [1, 2]}`, "X-Total-Count", "3"), ok(`{"v": [3]}`, "X-Total-Count", "3")}, "/a?p=0 /a?p=1"},
		"named page": {api.Paging{By: api.ByPage, Param: "p", Next: "next"}, pages{ok(`{"v": [1, 2], "next": 2}`), ok(`{"v": [3]}`)}, "/a?p=1 /a?p=2"},
		"offset":     {api.Paging{By: api.ByOffset, Param: "o", Total: "n"}, pages{ok(`{"v": [1, 2], "n": 3}`), ok(`{"v": [3], "n": 3}`)}, "/a /a?o=2"},
		"cursor, past an empty page": {api.Paging{By: api.ByCursor, Param: "c", Next: "next"},
			pages{ok(`{"v": [1, 2], "next": "x+"}`), ok(`{"v": [], "next": "y"}`), ok(`{"v": [3], "next": ""}`)}, "/a /a?c=x%2B /a?c=y"},
		"cursor in a header": {api.Paging{By: api.ByCursor, Param: "c", NextHeader: "x-continuation"},
			pages{ok(`{"v": [1, 2]}`, "X-Continuation", "k"), ok(`{"v": [3]}`)}, "/a /a?c=k"},
		"last item": {api.Paging{By: api.ByCursor, Param: "after", Last: ".", More: "more"},
			pages{ok(`{"v": [1, 2], "more": true}`), ok(`{"v": [3], "more": false}`)}, "/a /a?after=2"},
		"offset from one": {api.Paging{By: api.ByOffset, Param: "o", FromOne: true, Total: "n"}, pages{ok(`{"v": [1, 2], "n": 3}`), ok(`{"v": [3], "n": 3}`)}, "/a /a?o=3"},
		"offset that turns out to be from one": {api.Paging{By: api.ByOffset, Param: "o"},
			pages{ok(`{"v": [1]}`), ok(`{"v": [1]}`), ok(`{"v": [2, 3]}`), ok(`{"v": []}`)}, "/a /a?o=1 /a?o=2 /a?o=4"},
		"last item, to an empty page":  {api.Paging{By: api.ByCursor, Param: "m", Last: "."}, pages{ok(`{"v": [1, 2]}`), ok(`{"v": [3]}`), ok(`{"v": []}`)}, "/a /a?m=2 /a?m=3"},
		"last item, which is included": {api.Paging{By: api.ByCursor, Param: "m", Last: "."}, pages{ok(`{"v": [1, 2]}`), ok(`{"v": [2, 3]}`), ok(`{"v": [3]}`)}, "/a /a?m=2 /a?m=3"},
		"HAL link":                     {api.Paging{}, pages{ok(`{"v": [1, 2], "_links": {"next": {"href": "/b?p=2{&sort}"}}}`), ok(`{"v": [3], "_links": {"self": {"href": "/b"}}}`)}, "/a /b?p=2"},
		"listed link":                  {api.Paging{}, pages{ok(`{"v": [1, 2], "v_links": [{"rel": "self", "href": "/a"}, {"rel": "next", "href": "/b"}]}`), ok(`{"v": [3]}`)}, "/a /b"},
		"next URL":                     {api.Paging{By: api.ByNextURL, Next: "next"}, pages{ok(`{"v": [1, 2], "next": "?p=2"}`), ok(`{"v": [3]}`)}, "/a /a?p=2"},
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, test.pages...)
			items, err := s.client().List(t.Context(), Call{Op: api.Operation{Call: "GET /a", Unwrap: "v", Paging: &test.paging}})
			outcome(t, err, "")
			same(t, "items", value.List(items...).String(), "[1,2,3]")
			same(t, "requests", s.uris(), test.requests)
		})
	}
}

func TestListIsNeverShort(t *testing.T) {
	byPage, byCursor := api.Paging{By: api.ByPage, Param: "p"}, api.Paging{By: api.ByCursor, Param: "c", Next: "next", More: "more"}
	for name, test := range map[string]struct {
		paging api.Paging
		pages  pages
		err    string
	}{
		"page ignored":   {byPage, pages{ok(`{"v": [1]}`)}, "a page repeats an earlier one"},
		"cursor stuck":   {byCursor, pages{ok(`{"v": [1], "next": "x"}`), ok(`{"v": [], "next": "x"}`)}, "paging loops"},
		"newest first":   {api.Paging{By: api.ByCursor, Param: "since_id", Last: "."}, pages{ok(`{"v": [3, 2, 1]}`), ok(`{"v": [3, 2]}`)}, "paging loops"},
		"offset ignored": {api.Paging{By: api.ByOffset, Param: "o"}, pages{ok(`{"v": [1]}`)}, "paging loops"},
		"cursor absent":  {byCursor, pages{ok(`{"v": [1], "more": true}`)}, "there are more items"},
		"page missing":   {byPage, pages{ok(`{"v": [1]}`), reply(404, "")}, "page 2: GET /a: 404"},
		"not JSON":       {byPage, pages{ok("OK")}, "no array"},
		"not an array":   {byPage, pages{ok(`{"v": {"a": 1}}`)}, `no array at "v"`},
		"no envelope":    {byPage, pages{ok(`[{"a": 1}]`)}, `no array at "v"`},
		"bad link":       {api.Paging{}, pages{ok(`{"v": [1]}`, "Link", "<mailto:x>; rel=next")}, "not an HTTP URL"},
	} {
		t.Run(name, func(t *testing.T) {
			op := api.Operation{Call: "GET /a", Unwrap: "v", Paging: &test.paging}
			items, err := serve(t, test.pages...).client().List(t.Context(), Call{Op: op})
			outcome(t, err, test.err)
			same(t, "items", len(items) > 0, errors.Is(err, ErrIncomplete))
			same(t, "gone", SaysGone(op, err), false)
		})
	}
}

func TestUsersMaySayWhereAListStartsOrHowLongItIs(t *testing.T) {
	op := api.Operation{
		Call: "GET /a", Query: map[string]string{"skip": "{skip}", "take": "{take}"},
		Paging: &api.Paging{By: api.ByOffset, Param: "skip", SizeParam: "take"},
	}
	for given, requests := range map[string]string{`{"skip": 5}`: "/a?skip=5 /a?skip=7", `{"take": 2}`: "/a?take=2"} {
		s := serve(t, ok(`[1, 2]`), ok(`[]`))
		_, err := s.client().List(t.Context(), Call{Op: op, Values: values(given)})
		outcome(t, err, "")
		same(t, given, s.uris(), requests)
	}
}

func TestUsersMaySayWhichPageComesFirst(t *testing.T) {
	s := serve(t, ok(`[1, 2]`), ok(`[]`))
	op := api.Operation{Call: "GET /a", Query: map[string]string{"p": "{p}"}, Paging: &api.Paging{By: api.ByPage, Param: "p"}}
	_, err := s.client().List(t.Context(), Call{Op: op, Values: values(`{"p": 3}`)})
	outcome(t, err, "")
	same(t, "requests", s.uris(), "/a?p=3 /a?p=4")
}

func TestAListThatIsSearchedHasNoLimit(t *testing.T) {
	s := serve(t, ok(`[1, 2]`), ok(`[3]`), ok(`[]`))
	op := api.Operation{
		Call: "GET /a", Query: map[string]string{"take": "{take}"}, Match: []string{"id"}, Paging: &api.Paging{By: api.ByOffset, Param: "skip", SizeParam: "take"},
	}
	items, err := s.client().List(t.Context(), Call{Op: op, Values: values(`{"take": 2}`)})
	outcome(t, err, "")
	same(t, "items", len(items), 3)
}

func TestItemsMayShareACursor(t *testing.T) {
	s := serve(t, ok(`[{"id": 1, "at": 5}, {"id": 2, "at": 5}]`), ok(`[]`))
	items, err := s.client().List(t.Context(), Call{Op: api.Operation{Call: "GET /a", Paging: &api.Paging{By: api.ByCursor, Param: "after", Last: "at"}}})
	outcome(t, err, "")
	same(t, "items", len(items), 2)
}

func TestAMarkerThatIsOnlyRepeatedDoesNotEndAList(t *testing.T) {
	op := api.Operation{Call: "GET /a", Unwrap: "v", Paging: &api.Paging{By: api.ByCursor, Param: "marker", Next: "Marker"}}
	object := evidence.Object{Shape: &shape.Node{Conventions: &api.Conventions{MoreFields: []string{"is_truncated"}}}}
	_, err := serve(t, ok(`{"v": [1], "Marker": "", "IsTruncated": true}`)).client().List(t.Context(), Call{Op: op, Object: object})
	outcome(t, err, "there are more items")
}

func TestASearchStartsAtTheFirstPage(t *testing.T) {
	s := serve(t, ok(`[1, 2]`), ok(`[]`))
	op := api.Operation{Call: "GET /a", Query: map[string]string{"p": "{p}"}, Match: []string{"id"}, Paging: &api.Paging{By: api.ByPage, Param: "p"}}
	_, err := s.client().List(t.Context(), Call{Op: op, Values: values(`{"p": 3}`)})
	outcome(t, err, "")
	same(t, "requests", s.uris(), "/a?p=1 /a?p=2")
}

func TestAHALListWithNothingEmbeddedIsEmpty(t *testing.T) {
	items, err := serve(t, ok(`{"_links": {"self": {"href": "/a"}}}`)).client().List(t.Context(), Call{Op: api.Operation{Call: "GET /a", Unwrap: "_embedded.things"}})
	outcome(t, err, "")
	same(t, "items", len(items), 0)
}

func TestLinkFieldsIgnoreCase(t *testing.T) {
	for name, want := range map[string]string{"_links": "/2", "pageLinks": "/2", "Links": "/2", "linksTo": ""} {
		if got := nextLinkInBody(value.Null.With(name+".next.href", value.String("/2")), conventions.LinkFields); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
