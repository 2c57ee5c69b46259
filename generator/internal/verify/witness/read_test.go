package witness

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// answering is an API that gives each request a status and a body.
type answering func(*http.Request) (status int, body string)

func (a answering) RoundTrip(r *http.Request) (*http.Response, error) {
	status, body := a(r)
	return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func (a answering) read(op api.Operation) (Seen, error) {
	r := &model.Resource{API: api.Resource{Read: op, Identity: []string{"id"}}}
	r.Root = &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{{Name: "id", Kind: model.String}}}
	connection := &API{HTTP: func(api.Route) *http.Client { return &http.Client{Transport: a} }}
	return connection.Of(r).Read(value.MustParse(`{"id": "b"}`))
}

func TestARefusalOfTheCallerDoesNotMeanGone(t *testing.T) {
	op := api.Operation{Call: "GET /things/{id}", GoneIf: api.Condition{"message": {"* not found"}}}
	for status, isGone := range map[int]bool{200: true, 400: true, 401: false, 403: false, 429: false, 500: false} {
		seen, err := answering(func(*http.Request) (int, string) { return status, `{"message": "token not found"}` }).read(op)
		if seen.Exists() || (err == nil) != isGone {
			t.Errorf("%d gives %s and %v", status, seen.Object, err)
		}
	}
}

func TestAListThatBreaksOffDoesNotMeanGone(t *testing.T) {
	op := api.Operation{Call: "GET /things", Match: []string{"id"}, Paging: &api.Paging{By: api.ByPage, Param: "page"}}
	for status, isGone := range map[int]bool{400: true, 404: true, 401: false, 429: false, 503: false} {
		seen, err := answering(func(r *http.Request) (int, string) {
			if r.URL.Query().Has("page") {
				return status, `{}`
			}
			return http.StatusOK, `[{"id": "a"}]`
		}).read(op)
		if seen.Exists() || (err == nil) != isGone {
			t.Errorf("%d for the second page gives %s and %v", status, seen.Object, err)
		}
	}
}
