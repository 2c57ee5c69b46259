package settings

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

var spec = api.Provider{Credentials: []api.Credential{
	{Setting: "token", Header: "Authorization", Prefix: "Bearer "},
	{Setting: "api_key", Query: "key"},
	{Kind: api.Basic},
}}

func TestCredentials(t *testing.T) {
	t.Setenv("MY_API_TOKEN", "from-env\n")
	for block, want := range map[string]string{
		`{}`:                                 "map[Authorization:[Bearer from-env]] map[]",
		`{"token": "t", "api_key": "k"}`:     "map[Authorization:[Bearer t]] map[key:[k]]",
		`{"token": ""}`:                      "map[] map[]",
		`{"username": "u", "password": "p"}`: "map[Authorization:[Basic dTpw]] map[]",
	} {
		auth := Read("my-api", spec, value.MustParse(block)).config.Auth
		if got := fmt.Sprint(auth.Header, auth.Query); got != want {
			t.Errorf("%s: got %s, want %s", block, got, want)
		}
	}
}

func TestProblems(t *testing.T) {
	t.Setenv("ACME_INSECURE", "perhaps")
	s := Read("acme", spec, value.MustParse(`{"endpoint": "example.com", "request_timeout": "30", "max_retries": -1,
		"ca_cert_pem": "ca.pem", "client_key_pem": "x", "token": "a\nb"}`))
	if s.Client("test").CheckUsable() == nil {
		t.Error("the client is usable")
	}
	var got []string
	for _, problem := range s.Problems {
		got = append(got, problem.Setting+":"+strings.Fields(problem.Error())[0])
	}
	want := "[:ACME_INSECURE, ca_cert_pem:ca_cert_pem client_cert_pem:client_cert_pem request_timeout:request_timeout " +
		"max_retries:max_retries token:token endpoint:endpoint]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestMissingEndpointFailsOnlyCalls(t *testing.T) {
	s := Read("acme", spec, value.Null)
	if err := s.Client("test").CheckUsable(); err == nil || !strings.Contains(err.Error(), "ACME_ENDPOINT") || len(s.Problems) > 0 {
		t.Errorf("got %v and the problems %v", err, s.Problems)
	}
}

func TestConnectionsAreReusedInParallel(t *testing.T) {
	const parallelism = 50
	var peers sync.Map
	var allArrived sync.WaitGroup
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		peers.Store(r.RemoteAddr, true)
		allArrived.Done()
		allArrived.Wait()
	}))
	defer server.Close()
	c := Read("acme", spec, value.Null.With("endpoint", value.String(server.URL))).Client("test")
	for range 3 {
		allArrived.Add(parallelism)
		var calls sync.WaitGroup
		for range parallelism {
			calls.Go(func() {
				if _, err := c.Do(t.Context(), client.Call{Op: api.Operation{Call: "GET /"}}); err != nil {
					t.Error(err)
				}
			})
		}
		calls.Wait()
	}
	connections := 0
	for range peers.Range {
		connections++
	}
	if connections != parallelism {
		t.Errorf("got %d connections, want %d", connections, parallelism)
	}
}

func TestServers(t *testing.T) {
	provider := api.Provider{Endpoint: "https://a.test/v1", Servers: []api.Server{
		{Setting: "b", URL: "https://b.test"}, {Setting: "own"}, {Setting: "path", URL: "/v2"}, {Setting: "tenant", URL: "https://{tenant}.test"},
	}}
	for block, want := range map[string]string{
		`{}`:                             "map[b:https://b.test own:https://a.test/v1 path:https://a.test/v2]",
		`{"tenant": "https://t.test"}`:   "map[b:https://b.test own:https://a.test/v1 path:https://a.test/v2 tenant:https://t.test]",
		`{"endpoint": "http://me.test"}`: "map[b:http://me.test own:http://me.test path:http://me.test/v2 tenant:http://me.test]",
	} {
		if got := fmt.Sprint(Read("acme", provider, value.MustParse(block)).readServers()); got != want {
			t.Errorf("%s: got %s, want %s", block, got, want)
		}
	}
	s := Read("acme", provider, value.MustParse(`{"b": ""}`))
	if s.Client("test"); len(s.Problems) != 1 || s.Problems[0].Setting != "b" {
		t.Errorf("an empty server gives the problems %v", s.Problems)
	}
}

func TestAKeyFallsBackOnTheSettingThatItShared(t *testing.T) {
	provider := api.Provider{Credentials: []api.Credential{{Setting: "api_key", Header: "A"}, {Setting: "second", Header: "B", Fallback: "api_key"}}}
	for block, want := range map[string]string{`{"api_key": "k"}`: "map[A:[k] B:[k]]", `{"api_key": "k", "second": "s"}`: "map[A:[k] B:[s]]"} {
		if got := fmt.Sprint(Read("acme", provider, value.MustParse(block)).config.Auth.Header); got != want {
			t.Errorf("%s: got %s, want %s", block, got, want)
		}
	}
}
