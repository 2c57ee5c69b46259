package convention_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
)

// refusalOf returns what a provider with the usual conventions makes of a 400.
func refusalOf(t *testing.T, body string) *client.Error {
	t.Helper()
	server := client.RoundTripFunc(func(r *http.Request) (*http.Response, error) {
		w := httptest.NewRecorder()
		w.Header().Set("X-Vendor-Request-Id", "r-1")
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, body)
		reply := w.Result()
		reply.Request = r
		return reply, nil
	})
	c := client.New(client.Config{Endpoint: &url.URL{Scheme: "http", Host: "127.0.0.1"}, Transport: server, Timeout: time.Minute, Conventions: convention.Runtime})
	_, err := c.Do(t.Context(), client.Call{Op: api.Operation{Call: "POST /a", Wrap: "data"}})
	refusal, ok := errors.AsType[*client.Error](err)
	if !ok {
		t.Fatalf("%s: got %v", body, err)
	}
	return refusal
}

func TestTheUsualConventionsReadCommonErrors(t *testing.T) {
	for body, want := range map[string]string{
		`{"message": "no", "path": "/a", "name": "Invalid"}`:                                                     "no []",
		`{"error": {"message": "no", "param": "items[0][price]"}}`:                                               "no [{items.0.price no}]",
		`{"message": "no", "errors": [{"field": "name", "code": "taken"}]}`:                                      "no [{name taken}]",
		`{"errors": [{"detail": "bad", "source": {"pointer": "/data/size"}}]}`:                                   "bad [{size bad}]",
		`{"title": "no", "invalid-params": [{"name": "age", "reason": "low"}]}`:                                  "no [{age low}]",
		`{"detail": [{"loc": ["body", "tags", 1], "msg": "bad"}]}`:                                               "bad [{tags.1 bad}]",
		`{"message": "no", "details": {"name": "x", "causes": [{"field": "spec.ports[0]", "message": "bad"}]}}`:  "no [{spec.ports.0 bad}]",
		`{"error": {"message": "no", "details": {"fields": [{"name": "ip", "messages": ["a", "b"]}]}}}`:          "no [{ip a; b}]",
		`{"error": {"message": "no", "details": [{"fieldViolations": [{"field": "f", "description": "bad"}]}]}}`: "no [{f bad}]",
		`{"message": "no", "fields": {"config": {"limit": "low"}}}`:                                              "no [{config.limit low}]",
		`{"slug": ["taken"]}`:    `{"slug":["taken"]} [{slug taken}]`,
		`{"errors": ["a", "b"]}`: "a; b []",
	} {
		refusal := refusalOf(t, body)
		if got := fmt.Sprint(refusal.Message, " ", refusal.Fields); got != want || refusal.RequestID != "r-1" {
			t.Errorf("%s: got %s with the request id %q, want %s", body, got, refusal.RequestID, want)
		}
	}
}

func TestTheUsualPatterns(t *testing.T) {
	for _, tc := range []struct{ patterns, matching, others []string }{
		{
			convention.Runtime.WebPages,
			[]string{"<!DOCTYPE html><html>", "<?xml version='1.0'?>\n<!-- a -->\n<html>", "<h1>502</h1>", " <form action=/login>"},
			[]string{"", "OK", "<Error><Code>NoSuchKey</Code></Error>", "<policy/>", "see <a>"},
		},
		{convention.Runtime.SuccessCodes, []string{"0", "1", "200", "20000", "1700000000.5"}, []string{"-1", "404", "50001"}},
		{convention.Runtime.OpaqueIDs, []string{"12", "6f1c2a3b-0000-4000-8000-1234567890ab", "507f1f77bcf86cd799439011"}, []string{"", "web-1", "decade"}},
	} {
		for want, texts := range map[bool][]string{true: tc.matching, false: tc.others} {
			for _, text := range texts {
				if api.MatchesAny(tc.patterns, text) != want {
					t.Errorf("%q on %q: want %t", tc.patterns, text, want)
				}
			}
		}
	}
}

func TestTheUsualETagSuffixesAreCutOff(t *testing.T) {
	for tag, want := range map[string]string{`"7-gzip"`: `"7"`, `"7--br"`: `"7"`, `7;zstd`: `7`, `"7-gzip-2"`: `"7-gzip-2"`, `"gzip"`: `"gzip"`} {
		if got := convention.Runtime.WithoutETagSuffix(tag); got != want {
			t.Errorf("%s: got %s, want %s", tag, got, want)
		}
	}
}

func TestAnETagSuffixIsMatchedAsItIsWritten(t *testing.T) {
	for _, tc := range []struct{ pattern, tag, want string }{
		{`-gzip$`, `"7-gzip"`, `"7"`},
		{`\Q-gzip`, `"7-gzip"`, `"7"`},
		{`-gz|-gzip`, `"7-gzip"`, `"7"`},
		{`(?P<quote>-gzip)`, `7-gzip`, `7`},
		{`-gzip`, `"7-gzip-8-gzip"`, `"7-gzip-8"`},
		{`-\w-\w`, `"7-a-b-c"`, `"7-a"`},
		{`-gzip`, `"7-gzip-8"`, `"7-gzip-8"`},
		{`.gzip`, `"gzip"`, `"gzip"`},
	} {
		conventions := api.Conventions{ETagSuffixes: []string{tc.pattern}}
		if got := conventions.WithoutETagSuffix(tc.tag); got != tc.want {
			t.Errorf("%s on %s: got %s, want %s", tc.pattern, tc.tag, got, tc.want)
		}
	}
}
