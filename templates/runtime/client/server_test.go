package client

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"

	"github.com/providergen/providergen/templates/runtime/value"
)

// received is a request as a server saw it.
type received struct {
	*http.Request
	body string
}

// server answers with its handlers in turn, and then with the last one for ever.
type server struct {
	*httptest.Server
	mutex    sync.Mutex
	received []received
}

func serve(t *testing.T, handlers ...http.HandlerFunc) *server {
	s := &server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mutex.Lock()
		handle := handlers[min(len(s.received), len(handlers)-1)]
		s.received = append(s.received, received{r, string(body)})
		s.mutex.Unlock()
		handle(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *server) requests() []received {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.received)
}

func (s *server) uris() string {
	var uris []string
	for _, r := range s.requests() {
		uris = append(uris, r.RequestURI)
	}
	return strings.Join(uris, " ")
}

var conventions = api.Conventions{
	WebPages: []string{`^<(html|h1)`}, TotalHeaders: []string{"X-Total-Count"}, LinkFields: []string{"*links"}, OmittedLists: map[string][]string{"_embedded": {"_links"}},
	JobNamePrefixes: []string{"tasks/", "operations/"}, JobRelations: []string{"monitor"}, MonitorHeaders: []string{"Azure-AsyncOperation", "Operation-Location"},
	MessageFields: []string{"error.message", "error_description", "message"}, JobMessageFields: []string{"error.message", "message"},
}

func (s *server) client(edits ...func(*Config)) *Client {
	endpoint, _ := url.Parse(s.URL)
	transport := s.Client().Transport
	config := Config{Endpoint: endpoint, Transport: transport, OtherHostTransport: transport, Timeout: 10 * time.Second, MaxRetries: 2, Conventions: conventions}
	for _, edit := range edits {
		edit(&config)
	}
	return New(config)
}

// reply answers with a status, a body, and headers given as name and value.
func reply(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Add(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func ok(body string, headers ...string) http.HandlerFunc {
	return reply(http.StatusOK, body, headers...)
}

func drop(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func values(json string) func(string) value.Value { return value.MustParse(json).At }

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// outcome expects an error that holds want, or none if want is empty.
func outcome(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Fatalf("got the error %v, want %q", err, want)
	}
}
