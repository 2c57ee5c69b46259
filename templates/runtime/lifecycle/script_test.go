package lifecycle

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// step is one expected request, as "METHOD path" with any If-Match after it, and its answer.
type step struct {
	request string
	// status 0 drops the connection.
	status int
	body   string
	header http.Header
	before func()
}

func answer(request string, status int, body string) step {
	return step{request: request, status: status, body: body}
}

func (s step) with(name, text string) step {
	s.header = http.Header{name: {text}}
	return s
}

var conventions = api.Conventions{Deleted: api.Condition{"deleted": {"true"}}, OperationResults: []string{"resource", "target", "result", "response"}}

// things is a resource whose API expects exactly these requests, in this order.
func things(t *testing.T, operations api.Resource, script ...step) Resource {
	t.Parallel()
	var mutex sync.Mutex
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		defer mutex.Unlock()
		got := strings.TrimSpace(r.Method + " " + r.URL.Path + " " + r.Header.Get("If-Match"))
		if len(script) == 0 || script[0].request != got {
			t.Errorf("got %s, want %v", got, script)
			w.WriteHeader(http.StatusTeapot)
			return
		}
		next := script[0]
		script = script[1:]
		next.serve(w)
	}))
	t.Cleanup(func() {
		server.Close()
		if len(script) > 0 {
			t.Errorf("never got %v", script)
		}
	})
	endpoint, _ := url.Parse(server.URL)
	root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{{Name: "id", Computed: true}, {Name: "name"}, {Name: "note", Optional: true}}}
	return Resource{
		Resource: shape.Resource{Shape: shape.Build(root, []api.Attribute{{Path: "id", Stable: true}}, conventions), API: operations},
		Type:     "acme_thing",
		Client:   client.New(client.Config{Endpoint: endpoint, Home: server.Client().Transport, Timeout: time.Minute, MaxRetries: 1}),
	}
}

func (s step) serve(w http.ResponseWriter) {
	if s.before != nil {
		s.before()
	}
	if s.status == 0 {
		panic(http.ErrAbortHandler)
	}
	maps.Copy(w.Header(), s.header)
	w.WriteHeader(s.status)
	_, _ = io.WriteString(w, s.body)
}

// addressedBy returns the usual four operations, changed by edits.
func addressedBy(attribute string, edits ...func(*api.Resource)) api.Resource {
	item := " /things/{" + attribute + "}"
	operations := api.Resource{
		Create:   api.Operation{Call: "POST /things"},
		Read:     api.Operation{Call: "GET" + item},
		Update:   api.Operation{Call: "PUT" + item, Style: api.Put},
		Delete:   api.Operation{Call: "DELETE" + item},
		Identity: []string{attribute},
	}
	for _, edit := range edits {
		edit(&operations)
	}
	return operations
}

const thing = `{"id": "1", "name": "a"}`

var stored = record.Stored{State: value.MustParse(thing), Record: record.Record{Salt: "salt"}}

// expect checks one attribute of a state, and the error.
func expect(t *testing.T, state value.Value, attribute, want string, err error, wantErr string) {
	t.Helper()
	if got := state.Field(attribute).Text(); got != want || state.HasUnknown() {
		t.Errorf("got the state %s, want %s = %q", state, attribute, want)
	}
	expectError(t, err, wantErr)
}

// expectError wants an error that holds wantErr, or none if that is empty.
func expectError(t *testing.T, err error, wantErr string) {
	t.Helper()
	if (err == nil) != (wantErr == "") || err != nil && !strings.Contains(err.Error(), wantErr) {
		t.Errorf("got the error %v, want %q", err, wantErr)
	}
}
