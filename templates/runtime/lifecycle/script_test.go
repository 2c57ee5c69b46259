package lifecycle

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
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
	// repeats gives the same answer to any later request that the script does not expect.
	repeats bool
}

func answer(request string, status int, body string) step {
	return step{request: request, status: status, body: body}
}

func (s step) with(name, text string) step {
	s.header = http.Header{name: {text}}
	return s
}

func (s step) always() step {
	s.repeats = true
	return s
}

func (s step) as(media string) step { return s.with("Content-Type", media) }

func redirect(request string, status int, to string) step {
	return answer(request, status, "").with("Location", to)
}

var conventions = api.Conventions{
	Deleted: api.Condition{"deleted": {"true"}, "archived": {"true"}}, Failed: api.Condition{"ok": {"false"}},
	ErrorFields: []string{"error"}, GenericFields: []string{"name", "status", "code", "message"},
	IDFields: []string{"id"}, Aliases: []string{"^me$"}, DisplayNames: []string{"name"},
	MoreFields: []string{"has_more", "next"}, TotalFields: []string{"total_count"}, LastPageFields: []string{"total_pages", "last"}, SecretNames: []string{"password"},
	OperationResults: []string{"resource", "target", "result", "response"}, OperationResultLists: []string{"created*"},
	JobIDFields: []string{"id", "uid", "name"}, MonitorHeaders: []string{"Operation-Location"}, MessageFields: []string{"message", "error"},
	WebPages: []string{`^<(!DOCTYPE|html|h1)`}, ETagSuffixes: []string{"-gzip"}, SuccessCodes: []string{"^(0|200)$"}, OpaqueIDs: []string{`^\d+$`},
}

// run is t.Run with a clock on which waiting takes no time.
func run(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

// clientOf returns a client whose requests go straight to a handler, and never to a socket.
func clientOf(handle func(http.ResponseWriter, *http.Request) error) *client.Client {
	transport := client.RoundTripFunc(func(r *http.Request) (*http.Response, error) {
		w := httptest.NewRecorder()
		if err := handle(w, r); err != nil {
			return nil, err
		}
		return w.Result(), nil
	})
	return client.New(client.Config{Endpoint: &url.URL{Scheme: "http", Host: "127.0.0.1"}, Transport: transport, Conventions: conventions, Timeout: time.Minute, MaxRetries: 1})
}

// things is a resource whose API expects exactly these requests, in this order.
func things(t *testing.T, operations api.Resource, script ...step) Resource {
	var again []step
	c := clientOf(func(w http.ResponseWriter, r *http.Request) error {
		got := strings.TrimSpace(r.Method + " " + r.URL.EscapedPath() + " " + r.Header.Get("If-Match"))
		if len(script) > 0 && script[0].request == got {
			next := script[0]
			if script = script[1:]; next.repeats {
				again = append(again, next)
			}
			return next.serve(w)
		}
		if i := slices.IndexFunc(again, func(s step) bool { return s.request == got }); i >= 0 {
			return again[i].serve(w)
		}
		t.Errorf("got %s, want %v", got, script)
		return answer(got, http.StatusTeapot, "").serve(w)
	})
	t.Cleanup(func() {
		if len(script) > 0 {
			t.Errorf("never got %v", script)
		}
	})
	root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{{Name: "id", Computed: true}, {Name: "name"}, {Name: "note", Optional: true}}}
	return Resource{
		Resource: shape.Resource{Shape: shape.Build(root, []api.Attribute{{Path: "id", Stable: true}}, conventions), API: operations},
		Type:     "acme_thing",
		Client:   c,
	}
}

func (s step) serve(w http.ResponseWriter) error {
	if s.before != nil {
		s.before()
	}
	if s.status == 0 {
		return io.ErrUnexpectedEOF
	}
	w.Header().Set("Content-Type", "application/json")
	maps.Copy(w.Header(), s.header)
	w.WriteHeader(s.status)
	_, _ = io.WriteString(w, s.body)
	return nil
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
