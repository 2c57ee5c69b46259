package unmanaged

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var conventions = api.Conventions{
	Failed: api.Condition{"ok": {"false"}, "success": {"false"}}, ErrorFields: []string{"error"}, GenericFields: []string{"name", "code"},
	IDFields: []string{"id"}, Aliases: []string{"^me$"}, MoreFields: []string{"has_more"}, WebPages: []string{"^<html"}, MessageFields: []string{"message", "error"},
}

// checks looks up objects that have a "success" of their own, at an API that gives one reply to every request.
func checks(config string, status int, body string) Request {
	root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{
		{Name: "id", Optional: true, Computed: true}, {Name: "name", Optional: true, Computed: true},
		{Name: "team", Optional: true}, {Name: "success", Kind: shape.Bool, Computed: true},
	}}
	transport := client.RoundTripFunc(func(*http.Request) (*http.Response, error) {
		w := httptest.NewRecorder()
		w.WriteHeader(status)
		_, _ = w.WriteString(body)
		return w.Result(), nil
	})
	return Request{
		Client: client.New(client.Config{Endpoint: &url.URL{Scheme: "http", Host: "127.0.0.1"}, Transport: transport, Conventions: conventions, Timeout: time.Minute}),
		Root:   shape.Build(root, nil, conventions), Config: value.MustParse(config),
	}
}

func expectError(t *testing.T, what string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got the error %v, want %q", what, err, want)
	}
}

var (
	read = api.Operation{Call: "GET /checks/{id}", GoneIf: api.Condition{"deleted": {"true"}}}
	list = api.Operation{Call: "GET /checks", Unwrap: "data", Match: []string{"name"}}
)

func TestADataSourceTakesOnlyItsObject(t *testing.T) {
	byID, byName := api.DataSource{Read: read}, api.DataSource{List: list}
	for _, test := range []struct {
		source            api.DataSource
		config, body, err string
	}{
		{byID, `{"id": "1"}`, `{"id": 1, "name": "a", "success": false}`, ""},
		{byID, `{"id": "me"}`, `{"id": 1, "name": "a"}`, ""},
		{byID, `{"id": "1"}`, `{"id": 2, "name": "a"}`, "another object"},
		{byID, `{"id": "1"}`, `{"id": 1, "deleted": true}`, "as deleted"},
		{byID, `{"id": "1"}`, `{"ok": false}`, "reports a failure"},
		{byID, `{"id": "1"}`, `{"name": "Busy", "code": 503}`, "holds only an error"},
		{byName, `{"name": "a"}`, `{"data": [{"name": "a"}], "has_more": true}`, ""},
		{byName, `{"name": "a"}`, `{"data": [{"name": "b"}], "has_more": true}`, "more items"},
		{byName, `{"name": "a"}`, `{"data": null, "success": false}`, "reports a failure"},
		{api.DataSource{Read: read, List: list}, `{"name": "a"}`, `{"data": [{"name": "a", "deleted": true}]}`, "no object has this name"},
	} {
		state, err := checks(test.config, http.StatusOK, test.body).Read(t.Context(), test.source)
		if expectError(t, test.body, err, test.err); err == nil && state.Field("name").Text() != "a" {
			t.Errorf("%s: got the state %s", test.body, state)
		}
	}
}

func TestAQueryListsAllLiveObjectsOrFails(t *testing.T) {
	resource := api.Resource{Read: read, List: list, Identity: []string{"team", "id"}}
	found, err := checks(`{"team": "a/b"}`, http.StatusOK, `{"data": [{"id": 1, "deleted": true}, {"id": 2}]}`).Search(t.Context(), resource)
	if err != nil || len(found) != 1 || found[0].Name != "a%2Fb/2" {
		t.Errorf("got %v and the error %v, want only a%%2Fb/2", found, err)
	}
	_, err = checks(`{}`, http.StatusOK, `{"data": [{"id": 2}], "has_more": true}`).Search(t.Context(), resource)
	expectError(t, "a partial list", err, "more items")
}

func TestAnEphemeralResourceNeedsTheAPIsOwnReplies(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lease := api.Ephemeral{Open: api.Operation{Call: "POST /leases"}, Close: api.Operation{Call: "DELETE /leases/{id}"}}
		_, err := checks(`{}`, http.StatusOK, `{"error": "over quota"}`).Open(t.Context(), lease)
		expectError(t, "open", err, "over quota")
		closeWith := func(status int, body string) error {
			return checks(`{"id": "1"}`, status, body).Close(t.Context(), lease)
		}
		expectError(t, "the API's 404", closeWith(http.StatusNotFound, `{"error": "expired"}`), "")
		expectError(t, "a proxy's 404", closeWith(http.StatusNotFound, "<html>"), "does not prove")
		expectError(t, "a login page", closeWith(http.StatusOK, "<html>"), "web page")
	})
}
