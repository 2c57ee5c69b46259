package infer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/explain"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

const listOfServers = "data_sources: {servers: {list: GET /servers}}\n"

// listing spells a spec whose one operation has more keys.
func listing(more ...string) string {
	return paths("GET /servers", op("", array(object("id: STR")), more...))
}

func listed(t *testing.T, specText, configText string) (*model.Provider, api.Operation) {
	t.Helper()
	built := provider(t, specText, listOfServers+configText)
	return built, built.DataSources[0].API.List
}

func TestParameterInputsAndEncodings(t *testing.T) {
	tags, filter := array("STR"), object("k: STR")
	for parameter, want := range map[string]struct {
		released, optedIn string
		as                api.Serialization
	}{
		"in: query, schema: " + tags:                                       {"list", "list", api.AsUsual},
		"in: query, explode: false, schema: " + tags:                       {"string", "list", api.Commas},
		"in: query, style: spaceDelimited, schema: " + tags:                {"string", "list", api.Spaces},
		"in: query, schema: " + filter:                                     {"string", "map", api.Exploded},
		"in: query, style: deepObject, schema: " + object("k: "+filter):    {"string", "string", api.Brackets},
		"in: query, content: {application/json: {schema: " + filter + "}}": {"string", "string", api.WholeJSON},
		"in: header, schema: " + tags:                                      {"string", "list", api.Commas},
		"in: cookie, explode: false, schema: " + tags:                      {"absent", "list", api.Commas},
	} {
		specText := listing("parameters: [{name: p, required: true, " + parameter + "}]")
		for optIn, kind := range map[string]string{"": want.released, "opt_in: [parameter_inputs]": want.optedIn} {
			built, list := listed(t, specText, optIn)
			same(t, parameter+" "+optIn, strings.Fields(summary(built.DataSources[0].Root.Child("p")))[0], kind)
			if place := api.RequestPart(strings.TrimSuffix(strings.Fields(parameter)[1], ",")); optIn != "" {
				same(t, parameter, fmt.Sprint(list.Encodings[place.Key("p")].As), fmt.Sprint(want.as))
			}
		}
	}
}

func TestSwaggersCollectionFormats(t *testing.T) {
	path := filepath.Join(t.TempDir(), "api.yaml")
	text := `{swagger: "2.0", paths: {/a: {post: {parameters: [
		{name: csv, in: formData, type: array}, {name: multi, in: formData, type: array, collectionFormat: multi},
		{name: tsv, in: formData, type: array, collectionFormat: tsv}, {name: pipes, in: header, type: array, collectionFormat: pipes}]}}}}`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	doc, err := spec.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	post, err := doc.Operation("POST /a")
	if err != nil {
		t.Fatal(err)
	}
	form := post.Request[0].Encodings
	for want, encoding := range map[api.Serialization]spec.Encoding{
		api.Commas: form["csv"], api.Exploded: form["multi"], api.Tabs: form["tsv"], api.Pipes: post.Parameters[0].Encoding,
	} {
		same(t, fmt.Sprint(encoding), fmt.Sprint(protocol.Serialization(encoding)), fmt.Sprint(want))
	}
}

func TestWritesFollowTheirParameters(t *testing.T) {
	stored := object("id: STR, name: STR")
	specText := paths(
		"POST /servers", op(object("name: STR"), stored, "parameters: [{name: If-None-Match, in: header, required: true}]"),
		"GET /servers/{id}", op("", stored, "parameters: [{name: id, in: path, style: matrix}]"),
		"PUT /servers/{id}", op(object("name: STR"), "", "parameters: [{name: update_mask, in: query}, {name: v, in: cookie, required: true, schema: {const: 2}}]"),
		"DELETE /servers/{id}", op("", "", "parameters: [{name: propagationPolicy, in: query}]"),
	)
	got := provider(t, specText, crud).Resources[0].API
	same(t, "create", set(got.Create), "Call=POST /servers Headers=map[If-None-Match:*]")
	same(t, "read", got.Read.Call, "GET /servers/;id={id}")
	same(t, "update", set(got.Update), "Call=PUT /servers/{id} Cookies=map[v:2] Put Mask=update_mask")
	same(t, "delete", fmt.Sprint(got.Delete.Query), "map[propagationPolicy:Background]")

	got = provider(t, specText, `resources: {server: {create: POST /servers, read: "GET /servers/{id}", update: {call: "PUT /servers/{id}", mask: none},
  delete: {call: "DELETE /servers/{id}", query: {orphanDependents: "true"}}}}`).Resources[0].API
	same(t, "mask", got.Update.Mask, "")
	same(t, "delete", fmt.Sprint(got.Delete.Query), "map[orphanDependents:true]")
}

func TestAcceptIsSetOnlyForAnotherJSON(t *testing.T) {
	for media, want := range map[string]string{
		"application/json; charset=utf-8": "", "application/*+json": "", "*/*": "",
		"application/hal+json": "application/hal+json", "application/json;version=2": "application/json;version=2",
	} {
		_, list := listed(t, strings.Replace(listing(), "application/json", `"`+media+`"`, 1), "")
		same(t, media, list.Accept, want)
	}
}

func TestServersOfOperations(t *testing.T) {
	const main, other = "{url: 'https://a.test/v1'}", "{url: 'https://b.test/v1/'}"
	for _, test := range []struct{ own, config, want string }{
		{other + ", " + main, "", "[]"},
		{other, "", "[{endpoint_b_test https://b.test/v1}]"},
		{"{url: 'https://a.test/v2'}", "", "[{endpoint_a_test_v2 https://a.test/v2}]"},
		{"{url: /v2}", "", "[{endpoint_v2 /v2}]"},
		{"{url: 'https://{shop}.b.test'}", "", "[{endpoint_shop_b_test https://{shop}.b.test}]"},
		{other, "endpoint: 'https://mine.test'", "[{endpoint_b_test }]"},
		{main, "endpoint: 'https://mine.test'", "[]"},
		{other, "endpoint: 'https://b.test/v1'", "[]"},
		{other, "servers: {files: 'https://b.test/v1'}", "[{files https://b.test/v1}]"},
	} {
		built, list := listed(t, "servers: ["+main+", "+other+"]\n"+listing("servers: ["+test.own+"]"), "provider: {name: test, "+test.config+"}")
		same(t, test.own+test.config, fmt.Sprint(built.API.Servers), test.want)
		same(t, "setting", list.Route.Server, strings.Trim(strings.Fields(test.want)[0], "[{]"))
	}
	for entry, want := range map[string]string{"files: 'https://c.test'": "no operation in use", "token: 'https://b.test/v1'": "another setting token"} {
		_, err := infer.Provider(load(t, listing("servers: ["+other+"]"), listOfServers+"provider: {name: test, servers: {"+entry+"}}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", entry, err, want)
		}
	}
}

func TestAJobIsPolledOnItsOwnServer(t *testing.T) {
	const own = "servers: [{url: 'https://b.test'}]"
	stored, job := "server: "+object("id: INT, name: STR"), "action: "+object("id: INT, status: {enum: [running, success, error]}")
	specText := "servers: [{url: 'https://a.test'}]\n" + paths(
		"POST /servers", op(object("name: STR"), object(stored+", "+job), own), "GET /servers/{id}", op("", object(stored), own),
		"GET /actions/{id}", op("", object(job)), "GET /servers/actions/{id}", op("", object(job), own),
	)
	wait := provider(t, specText, `resources: {server: {create: POST /servers, read: "GET /servers/{id}"}}`).Resources[0].API.Create.Wait
	same(t, "poll", wait.Call+" at "+wait.Route.Server, "GET /servers/actions/{*} at endpoint_b_test")
}

func TestSecurityOfOperations(t *testing.T) {
	const key, oauth = "a: {type: apiKey, in: header, name: Api-Key}, ", "o: {type: oauth2, flows: {clientCredentials: {tokenUrl: /t, scopes: {r: '', w: ''}}}}"
	const main, second = "{Setting=api_key Header=Api-Key}", "b: {type: apiKey, in: header, name: X-Api-Key}"
	for _, test := range []struct{ schemes, everywhere, own, want string }{
		{key + second, "{a: [], b: []}", "", main + " {Setting=b Fallback=api_key Header=X-Api-Key}"},
		{key + second, "", "{a: [], b: []}", main + " {Setting=b OnRequest Header=X-Api-Key} Credentials=[b]"},
		{key + second, "", "{b: []}, {a: []}", main},
		{key + "app: {type: apiKey, in: query, name: app}", "{a: []}", "{app: []}", main + " {Setting=app OnRequest Query=app} Credentials=[app]"},
		{"user: {type: http, scheme: bearer}, admin: {type: http, scheme: bearer}", "{user: []}", "{admin: []}",
			"{Setting=token Header=Authorization Prefix=Bearer } {Setting=admin Fallback=token OnRequest Header=Authorization Prefix=Bearer } Credentials=[admin]"},
		{oauth, "{o: [r, w]}", "{o: [r]}", "{OAuth2 TokenURL=/t Scopes=[r]}"},
		{oauth, "{o: []}", "", "{OAuth2 TokenURL=/t}"},
		{oauth, "", "", "{OAuth2 TokenURL=/t Scopes=[r w]}"},
	} {
		var own []string
		if test.own != "" {
			own = append(own, "security: ["+test.own+"]")
		}
		built, list := listed(t, "security: ["+test.everywhere+"]\ncomponents: {securitySchemes: {"+test.schemes+"}}\n"+listing(own...), "")
		same(t, fmt.Sprint(test), strings.TrimSpace(set(api.Provider{Credentials: built.API.Credentials})+" "+set(list.Route)), test.want)
	}
}

func TestNotesOnOperations(t *testing.T) {
	const schemes = "components: {securitySchemes: {d: {type: http, scheme: digest}, m: {type: mutualTLS}, b: {type: http, scheme: basic}, t: {type: http, scheme: bearer}}}\n"
	for more, want := range map[string]string{
		"security: [{d: []}]":          "needs d, for which the provider has no setting",
		"security: [{b: [], t: []}]":   "both b and t, which go in one header",
		"security: [{x: []}]":          "x, which the spec does not declare",
		"security: [{d: []}, {t: []}]": "",
		"security: [{m: []}]":          "",
		"callbacks: {done: {}}":        "callbacks",
		"requestBody: {required: true, content: {application/json: {}}}":               "a required request body",
		"parameters: [{name: p, in: cookie, required: true}]":                          "a required cookie",
		"parameters: [{name: p, in: formData, required: true}]":                        "a required parameter",
		"parameters: [{name: p, in: query, style: odd, schema: " + array("STR") + "}]": "takes p as odd",
	} {
		built, _ := listed(t, schemes+listing(more), "")
		if notes := strings.Join(explain.Notes(built), "\n"); (notes == "") != (want == "") || !strings.Contains(notes, want) {
			t.Errorf("%s: got the notes %q, want %q", more, notes, want)
		}
	}
	inXML := strings.Replace(op("", object("id: STR")), "application/json", "application/xml", 1)
	built := provider(t, paths("PUT /servers/{id}", op(object("name: STR"), ""), "GET /servers/{id}", inXML), `resources: {server: {create: "PUT /servers/{id}", read: "GET /servers/{id}"}}`)
	same(t, "notes", fmt.Sprint(explain.Notes(built)), "[server does not honour a response that is not JSON, because GET /servers/{id} answers only in application/xml]")
}
