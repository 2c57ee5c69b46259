package client

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestURL(t *testing.T) {
	known := value.MustParse(`{"id": 9007199254740993, "odd": "a/b c?#%é", "dots": "..", "empty": "", "tags": ["x", "y"], "by": {"k": 1}}`)
	for _, test := range []struct {
		op        api.Operation
		want, err string
	}{
		{op: api.Operation{Call: "GET /a/{id}/"}, want: "/v1/a/9007199254740993/"},
		{op: api.Operation{Call: "GET /a b/{odd}.json"}, want: "/v1/a%20b/a%2Fb%20c%3F%23%25%C3%A9.json"},
		{op: api.Operation{Call: "GET /a?kind=x", Query: map[string]string{"t": "{tags}", "f": "{by}", "n": "is:{id}", "no": "is:{none}"}},
			want: "/v1/a?f%5Bk%5D=1&kind=x&n=is%3A9007199254740993&t=x&t=y"},
		{op: api.Operation{Call: "DELETE /a/{dots}"}, err: "dots is part of the URL"},
		{op: api.Operation{Call: "DELETE /a/{empty}"}, err: "empty is part of the URL"},
		{op: api.Operation{Call: "DELETE /a/{none}"}, err: "none has no value"},
		{op: api.Operation{Call: "DELETE /a/{late}"}, err: "late is not known yet"},
		{op: api.Operation{Call: "GET /a", Query: map[string]string{"q": "x{late}"}}, err: "parameter q is not known yet"},
	} {
		t.Run(test.op.Call, func(t *testing.T) {
			s := serve(t, ok(""))
			c := s.client(func(c *Config) { c.Endpoint.Path = "/v1/" })
			_, err := c.Do(t.Context(), Call{Op: test.op, Values: known.With("late", value.Unknown).At})
			outcome(t, err, test.err)
			same(t, "requests", s.uris(), test.want)
		})
	}
}

func TestBody(t *testing.T) {
	const form, nested = "application/x-www-form-urlencoded", `{"a": [1, 2], "b": {"k": "v&"}, "c": null, "d": []}`
	for name, test := range map[string]struct {
		op                api.Operation
		body, want, media string
	}{
		"none":          {body: "null"},
		"any media":     {api.Operation{Media: "*/*"}, `{"a": 1}`, `{"a":1}`, jsonMedia},
		"wrapped":       {api.Operation{Wrap: "x.0", Body: `{"n": "{id}", "s": "#{id}", "no": "{none}"}`}, `{"a": 1}`, `{"n":7,"s":"#7","x":[{"a":1}]}`, jsonMedia},
		"only its own":  {api.Operation{Wrap: "x", Body: `{"n": "{id}"}`}, "null", `{"n":7}`, jsonMedia},
		"JSON Patch":    {api.Operation{Style: api.JSONPatch, Media: "application/json-patch+json"}, `[1]`, `[1]`, "application/json-patch+json"},
		"wrapped patch": {api.Operation{Wrap: "x", Style: api.JSONPatch, Body: `{"y": 2}`}, `[1]`, `{"x":[1],"y":2}`, "application/json"},
		"JSON:API":      {api.Operation{Wrap: "data", JSONAPI: true, Body: `{"data": {"type": "t"}}`}, `{"id": "1", "type": 2}`, `{"data":{"attributes":{"type":2},"id":"1","type":"t"}}`, jsonMedia},
		"form":          {api.Operation{Media: form}, nested, "a%5B0%5D=1&a%5B1%5D=2&b%5Bk%5D=v%26&c=&d=", form},
		"repeat keys":   {api.Operation{Media: form, RepeatKeys: true}, nested, "a=1&a=2&b=%7B%22k%22%3A%22v%5Cu0026%22%7D&c=&d=", form},
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, ok(""))
			test.op.Call = "POST /a"
			_, err := s.client().Do(t.Context(), Call{Op: test.op, Body: value.MustParse(test.body), Values: values(`{"id": 7}`)})
			outcome(t, err, "")
			same(t, "body", s.requests()[0].body, test.want)
			same(t, "media", s.requests()[0].Header.Get("Content-Type"), test.media)
		})
	}
}

func TestMultipart(t *testing.T) {
	s := serve(t, ok(""))
	op := api.Operation{Call: "POST /a", Media: "multipart/form-data"}
	_, err := s.client().Do(t.Context(), Call{Op: op, Body: value.MustParse(`{"a": [1, 2], "b": "x"}`)})
	outcome(t, err, "")
	got := s.requests()[0]
	got.Body = io.NopCloser(strings.NewReader(got.body))
	outcome(t, got.ParseMultipartForm(1000), "")
	same(t, "fields", fmt.Sprint(got.MultipartForm.Value), "map[a:[1 2] b:[x]]")
}

func TestResponseBody(t *testing.T) {
	for body, want := range map[string]string{
		"":                     "null",
		"\uFEFF{\"a\": 1}\r\n": `{"a":1}`,
		"OK\n":                 `"OK"`,
		`{"data": [{"id": "1", "type": "t", "attributes": {"a": 1}}]}`: `{"data":[{"a":1,"id":"1"}]}`,
	} {
		op := api.Operation{Call: "GET /a", Unwrap: "data", JSONAPI: strings.Contains(body, "data")}
		response, err := serve(t, ok(body)).client().Do(t.Context(), Call{Op: op})
		outcome(t, err, "")
		same(t, body, response.Body.String(), want)
	}
}

func TestResponseIsCapped(t *testing.T) {
	s := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, maxResponseBytes+1)) })
	_, err := s.client().Do(t.Context(), Call{Op: api.Operation{Call: "GET /a"}})
	outcome(t, err, "larger than the limit of 64 MiB")
	same(t, "requests", s.uris(), "/a")
}

func TestMatchLocation(t *testing.T) {
	op := api.Operation{Call: "GET /realms/{realm}/users/{id}.json"}
	for location, want := range map[string]string{
		"https://example.com/admin/realms/r/users/a%2Fb.json?x=1": "map[id:a/b realm:r]",
		"realms/r/users/1.json/":                                  "map[id:1 realm:r]",
		"/operations/1":                                           "map[]",
	} {
		same(t, location, fmt.Sprint(MatchLocation(op, location)), want)
	}
}

func TestHooksRunOncePerCall(t *testing.T) {
	s := serve(t, reply(503, ""), reply(404, ""))
	var calls []string
	c := s.client().WithHooks(Hooks{
		Request: func(kind string, r *http.Request) error {
			calls, r.Body = append(calls, kind), io.NopCloser(strings.NewReader("a longer body"))
			return nil
		},
		Response: func(kind string, r *http.Response) error {
			calls, r.StatusCode, r.Body = append(calls, kind), http.StatusOK, io.NopCloser(strings.NewReader("1"))
			return nil
		},
	})
	response, err := c.Do(t.Context(), Call{Kind: "update", Op: api.Operation{Call: "PUT /a"}, Body: value.Int(0)})
	outcome(t, err, "")
	same(t, "hooks", fmt.Sprint(calls), "[update update]")
	same(t, "request", s.requests()[1].body, "a longer body")
	same(t, "response", response.Body.String(), "1")
}

func TestUnusableClients(t *testing.T) {
	var unconfigured *Client
	_, err := unconfigured.WithHooks(Hooks{}).Do(t.Context(), Call{})
	outcome(t, err, "not configured")
	_, err = Unusable(errors.New("unknown")).List(t.Context(), Call{})
	outcome(t, err, "unknown")
}

func TestHeaders(t *testing.T) {
	s := serve(t, ok(""))
	c := s.client(func(c *Config) { c.Header = http.Header{"Host": {"virtual"}} })
	call := Call{Kind: "create", Op: api.Operation{Call: "POST /a", Headers: map[string]string{"X-Name": "{name}"}}}
	_, err := c.Do(t.Context(), call)
	outcome(t, err, "")
	same(t, "host", s.requests()[0].Host, "virtual")

	call.Values = values(`{"name": "a\r\nX-Other: b"}`)
	_, err = c.Do(t.Context(), call)
	outcome(t, err, "X-Name cannot hold a line break")
	same(t, "may have worked", MayHaveWorked(err), false)
}

// Whatever a path value is, it stays one segment and can be read back.
func FuzzPathValue(f *testing.F) {
	for _, seed := range []string{"a", "../b", "%2e%2e", "a?b#c", "{id}", " ", "é\xff", "//example.com", ".."} {
		f.Add(seed)
	}
	c := New(Config{Endpoint: &url.URL{Scheme: "https", Host: "api.test", Path: "/v 1"}})
	op := api.Operation{Call: "GET /things/{id}/parts"}
	f.Fuzz(func(t *testing.T, id string) {
		target, err := c.urlOf(Call{Op: op, Values: value.Null.With("id", value.String(id)).At})
		same(t, "refused", err != nil, id == "" || id == "." || id == "..")
		if err == nil {
			same(t, "slashes", strings.Count(target.String(), "/"), 6)
			same(t, "value", MatchLocation(op, target.String())["id"], id)
		}
	})
}
