package client

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-log/tflogtest"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func withCredentials(c *Config) {
	c.Header, c.Secrets = http.Header{"X-Custom": {"secret-custom"}}, []string{"secret-key", "secret-query"}
	c.Auth = Auth{Hint: "Check token.", Keys: Keys{
		Header:  http.Header{"X-Key": {"secret-key"}},
		Query:   url.Values{"key": {"secret-query"}},
		Cookies: []*http.Cookie{{Name: "session", Value: "secret-cookie"}},
	}}
}

func countSecrets(r received) int {
	return strings.Count(fmt.Sprint(r.RequestURI, r.Header), "secret-")
}

func TestCredentialsStayAtHome(t *testing.T) {
	for name, point := range map[string]func(to string) http.HandlerFunc{
		"redirect":  func(to string) http.HandlerFunc { return reply(302, "", "Location", to) },
		"next page": func(to string) http.HandlerFunc { return ok("[1]", "Link", "<"+to+">; rel=next") },
	} {
		t.Run(name, func(t *testing.T) {
			abroad := serve(t, reply(404, ""))
			home := serve(t, point("/b"), reply(307, "", "Location", abroad.URL+"/c?key=secret-query&page=2"))
			direct := serve(t, point(abroad.URL+"/c?key=secret-query&page=2"))
			op := api.Operation{Call: "GET /a", Headers: map[string]string{"X-Own": "secret-own"}}
			for _, s := range []*server{home, direct} {
				_, err := s.client(withCredentials).List(t.Context(), Call{Op: op})
				outcome(t, err, "got no credentials")
				same(t, "gone", SaysGone(op, err), false)
			}
			same(t, "secrets on the same host", countSecrets(home.requests()[1]), 5)
			same(t, "requests abroad", abroad.uris(), "/c?page=2 /c?page=2")
			same(t, "secrets abroad", countSecrets(abroad.requests()[0])+countSecrets(abroad.requests()[1]), 0)
		})
	}
}

func TestIsAPIHost(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"https://a.test", "https://A.test:443/x"}: true,
		{"http://a.test", "https://a.test"}:        true,
		{"https://a.test", "http://a.test"}:        false,
		{"https://a.test", "https://a.test:8443"}:  false,
		{"https://a.test", "https://b.a.test"}:     false,
	} {
		home, _ := url.Parse(pair[0])
		target, _ := url.Parse(pair[1])
		same(t, fmt.Sprint(pair), New(Config{Endpoint: home}).isAPIHost(target), want)
	}
}

func TestRedirectedWrites(t *testing.T) {
	abroad := serve(t, ok(""))
	for _, test := range []struct {
		status            int
		to, requests, err string
	}{
		{307, "/b", "/a /b", ""},
		{303, "/b", "/a", ""},
		{301, "/b", "/a", "a write cannot safely follow"},
		{308, abroad.URL, "/a", "a write cannot safely follow"},
	} {
		s := serve(t, reply(test.status, "", "Location", test.to), ok(""))
		_, err := s.client().Do(t.Context(), Call{Op: api.Operation{Call: "PATCH /a"}, Body: value.Int(1)})
		outcome(t, err, test.err)
		same(t, "requests", s.uris(), test.requests)
		for _, r := range s.requests() {
			same(t, "request", r.Method+" "+r.body, "PATCH 1")
		}
	}
	same(t, "requests abroad", abroad.uris(), "")
}

func withOAuth2(issuer *server) func(*Config) {
	return func(c *Config) {
		c.Secrets = []string{"secret-client"}
		c.Auth.OAuth2 = &clientcredentials.Config{ClientID: "id", ClientSecret: "secret-client", TokenURL: issuer.URL, AuthStyle: oauth2.AuthStyleInHeader}
	}
}

func TestOAuth2TokenIsReusedUntilRefused(t *testing.T) {
	token := func(text string) http.HandlerFunc {
		return ok(`{"access_token": "`+text+`"}`, "Content-Type", jsonMedia)
	}
	issuer, s := serve(t, reply(503, ""), token("one"), token("two")), serve(t, ok(""), reply(401, ""), ok(""))
	c := s.client(withOAuth2(issuer))
	for range 3 {
		_, err := c.Do(t.Context(), Call{Kind: "create", Op: api.Operation{Call: "POST /a"}})
		outcome(t, err, "")
	}
	var sent []string
	for _, r := range s.requests() {
		sent = append(sent, r.Header.Get("Authorization"))
	}
	same(t, "tokens", fmt.Sprint(sent), "[Bearer one Bearer one Bearer two Bearer two]")
}

func TestOAuth2Refusal(t *testing.T) {
	issuer := serve(t, reply(401, `{"error_description": "secret-client is wrong"}`))
	_, err := serve(t, ok("")).client(withOAuth2(issuer)).Do(t.Context(), Call{Op: api.Operation{Call: "POST /a"}})
	outcome(t, err, "((sensitive) is wrong); check the provider's client_id")
	same(t, "may have worked", MayHaveWorked(err), false)
	same(t, "token requests", len(issuer.requests()), 1)
}

func TestSecretsReachNoErrorOrLog(t *testing.T) {
	var log bytes.Buffer
	ctx := tflogtest.RootLogger(t.Context(), &log)
	c := serve(t, drop, reply(401, `secret-key, secret-\"pw\", secret-%22pw%22`), drop).client(withCredentials)
	call := Call{Op: api.Operation{Call: "PUT /a/{pw}"}, Values: values(`{"pw": "secret-\"pw\""}`), Secrets: []string{`secret-"pw"`}}
	call.Body = call.Values("pw")
	_, refused := c.Do(ctx, call)
	outcome(t, refused, "PUT /a/(sensitive): 401 Unauthorized: (sensitive), (sensitive), (sensitive)\nCheck token.")
	_, dropped := c.Do(ctx, call)
	outcome(t, dropped, "EOF")
	same(t, "logged", strings.Contains(log.String(), `"status":401`), true)
	same(t, "leaked", strings.Contains(log.String()+dropped.Error(), "secret-"), false)
}

func TestScrub(t *testing.T) {
	call := Call{Secrets: []string{"", "t", "long", "longer (1)"}}
	same(t, "text", New(Config{}).scrub(call, "the t, longer (1), belongs"), "the (sensitive), (sensitive), be(sensitive)s")
}
