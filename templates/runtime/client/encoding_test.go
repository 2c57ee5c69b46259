package client

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestSerializations(t *testing.T) {
	const list, object = `["a,b", "c"]`, `{"G": 2, "R": 1}`
	for _, test := range []struct {
		in         api.RequestPart
		as         api.Serialization
		json, want string
	}{
		{api.InQuery, api.Exploded, list, "p=a%2Cb&p=c"},
		{api.InQuery, api.Exploded, object, "G=2&R=1"},
		{api.InQuery, api.Exploded, `"{\"G\": 2}"`, "G=2"},
		{api.InQuery, api.Commas, list, "p=a%2Cb,c"},
		{api.InQuery, api.Commas, object, "p=G,2,R,1"},
		{api.InQuery, api.Commas, `[]`, ""},
		{api.InQuery, api.Spaces, list, "p=a%2Cb%20c"},
		{api.InQuery, api.Pipes, object, "p=G%7C2%7CR%7C1"},
		{api.InQuery, api.Tabs, `[1, 2]`, "p=1%092"},
		{api.InQuery, api.Brackets, `{"k": [1]}`, "p%5Bk%5D%5B0%5D=1"},
		{api.InQuery, api.WholeJSON, `[1]`, "p=%5B1%5D"},
		{api.InQuery, api.WholeJSON, `"a"`, "p=%22a%22"},
		{api.InQuery, api.WholeJSON, `"[1]"`, "p=%5B1%5D"},
		{api.InHeader, api.Commas, object, "G,2,R,1"},
		{api.InHeader, api.Exploded, object, "G=2,R=1"},
		{api.InHeader, api.Exploded, `[1, 2]`, "1,2"},
		{api.InHeader, api.Pipes, `[1, 2]`, "1|2"},
		{api.InCookie, api.AsUsual, `"a; b=c"`, "p=a%3B%20b=c"},
		{api.InCookie, api.Commas, list, "p=a%2Cb,c"},
		{api.InCookie, api.Exploded, object, "G=2; R=1"},
		{api.InForm, api.Commas, `[]`, "p="},
		{api.InForm, api.Pipes, list, "p=a%2Cb%7Cc"},
		{api.InForm, api.JSONItems, `[{"k": 1}]`, "p=%7B%22k%22%3A1%7D"},
	} {
		s, templates := serve(t, ok("")), map[string]string{"p": "{p}"}
		given := value.Null.With("p", value.MustParse(test.json))
		call := Call{Op: api.Operation{Call: "POST /a", Encodings: map[string]api.Encoding{test.in.Key("p"): {As: test.as}}}, Values: given.At}
		switch test.in {
		case api.InQuery:
			call.Op.Query = templates
		case api.InHeader:
			call.Op.Headers = templates
		case api.InCookie:
			call.Op.Cookies = templates
		case api.InForm:
			call.Op.Media, call.Body = "application/x-www-form-urlencoded", given
		}
		_, err := s.client().Do(t.Context(), call)
		outcome(t, err, "")
		got := s.requests()[0]
		same(t, string(test.in)+" "+test.json, got.URL.RawQuery+got.Header.Get("P")+got.Header.Get("Cookie")+got.body, test.want)
	}
}

func TestReservedCharactersOutlastCredentialsAndPaging(t *testing.T) {
	s := serve(t, ok(`[1]`), ok(`[]`))
	op := api.Operation{
		Call: "GET /a", Query: map[string]string{"p": "a/b:c%2F&d=#+ 5%"}, Encodings: map[string]api.Encoding{"query p": {AllowReserved: true}},
		Paging: &api.Paging{By: api.ByPage, Param: "page"},
	}
	_, err := s.client(withCredentials).List(t.Context(), Call{Op: op})
	outcome(t, err, "")
	same(t, "query", s.requests()[1].URL.RawQuery, "key=secret-query&p=a/b:c%2F%26d%3D%23%2B%205%25&page=2")
}

func TestCookiesOfAllSourcesShareOneHeader(t *testing.T) {
	s := serve(t, ok(""))
	c := s.client(withCredentials, func(c *Config) { c.Header = http.Header{"Cookie": {"user=1"}} })
	_, err := c.Do(t.Context(), Call{Op: api.Operation{Call: "GET /a", Cookies: map[string]string{"op": "2"}}})
	outcome(t, err, "")
	same(t, "cookies", s.requests()[0].Header.Get("Cookie"), "op=2; user=1; session=secret-cookie")
}

func TestAccept(t *testing.T) {
	const own = "application/vnd.a+json"
	op := api.Operation{Call: "POST /a", Accept: own, Wait: &api.Wait{Location: true}}
	s := serve(t, reply(http.StatusAccepted, "", "Location", "/job"), ok(""))
	response, err := s.client().Do(t.Context(), Call{Op: op})
	outcome(t, err, "")
	outcome(t, s.client().Wait(t.Context(), Call{Op: op}, response, nil), "")
	_, err = s.client(func(c *Config) { c.Header = http.Header{"Accept": {"mine"}} }).Do(t.Context(), Call{Op: op})
	outcome(t, err, "")
	for i, want := range []string{own, own + ", application/json;q=0.9, */*;q=0.5", "mine"} {
		same(t, "Accept", s.requests()[i].Header.Get("Accept"), want)
	}
}

func TestRoutes(t *testing.T) {
	other := serve(t, ok(""))
	base, _ := url.Parse(other.URL + "/v2")
	c := serve(t, ok("")).client(withCredentials, func(c *Config) {
		c.Servers = map[string]*url.URL{"other": base}
		c.Auth.OnRequest = map[string]Keys{"admin": {Header: http.Header{"X-Key": {"admin"}}}}
	})
	for i, test := range []struct {
		route api.Route
		want  string
	}{
		{api.Route{Server: "other"}, "/v2/a?key=secret-query secret-key"},
		{api.Route{Server: "other", Credentials: []string{"admin"}}, "/v2/a?key=secret-query admin"},
		{api.Route{Server: "other", Anonymous: true}, "/v2/a "},
	} {
		_, err := c.Do(t.Context(), Call{Op: api.Operation{Call: "GET /a", Route: test.route}})
		outcome(t, err, "")
		same(t, "request", other.requests()[i].RequestURI+" "+other.requests()[i].Header.Get("X-Key"), test.want)
	}
	_, err := c.Do(t.Context(), Call{Op: api.Operation{Call: "GET /a", Route: api.Route{Server: "unset"}}})
	outcome(t, err, "set unset in the provider block")
}
