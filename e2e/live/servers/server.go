//go:build unix

package servers

import (
	"cmp"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Server is a running API with one administrator.
type Server struct {
	// Endpoint is the base URL of the API.
	Endpoint string
	Token    string
	// CACert is the PEM that the server's certificate chains to, if it has one.
	CACert string

	client *http.Client
	// scheme goes before the token in the Authorization header.
	scheme string
	// patchType is the media type of a PATCH, where that is not plain JSON.
	patchType string
}

// Env returns the environment that points a provider at the server.
func (s *Server) Env(provider string) []string {
	prefix := strings.ToUpper(provider)
	env := []string{prefix + "_ENDPOINT=" + s.Endpoint, prefix + "_TOKEN=" + s.Token}
	if s.CACert != "" {
		env = append(env, prefix+"_CA_CERT_PEM="+s.CACert)
	}
	return env
}

// Do makes a call such as "PATCH /orgs/acme" that must succeed, and returns the reply.
func (s *Server) Do(t testing.TB, call, body string) value.Value {
	t.Helper()
	method, path, _ := strings.Cut(call, " ")
	reply, err := value.Parse([]byte(cmp.Or(s.fetch(t, method, s.Endpoint+path, body), "null")))
	must(t, err)
	return reply
}

// Get returns the object at a path.
func (s *Server) Get(t testing.TB, path string) value.Value {
	t.Helper()
	return s.Do(t, "GET "+path, "")
}

// ExpectGone expects a 404 at each path.
func (s *Server) ExpectGone(t testing.TB, paths ...string) {
	t.Helper()
	for _, path := range paths {
		status, reply, err := s.send(http.MethodGet, s.Endpoint+path, "")
		must(t, err)
		if status != http.StatusNotFound {
			t.Errorf("GET %s answered %d, want 404:\n%s", path, status, reply)
		}
	}
}

func (s *Server) fetch(t testing.TB, method, url, body string) string {
	t.Helper()
	status, reply, err := s.send(method, url, body)
	must(t, err)
	if status >= http.StatusMultipleChoices {
		t.Fatalf("%s %s answered %d:\n%s", method, url, status, reply)
	}
	return reply
}

// Answers reports whether a GET of the path gets a 200.
func (s *Server) Answers(path string) bool {
	status, _, err := s.send(http.MethodGet, s.Endpoint+path, "")
	return err == nil && status == http.StatusOK
}

func (s *Server) send(method, url, body string) (status int, reply string, err error) {
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Authorization", s.scheme+" "+s.Token)
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch && s.patchType != "" {
		request.Header.Set("Content-Type", s.patchType)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
