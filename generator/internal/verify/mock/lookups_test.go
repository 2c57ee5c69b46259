package mock

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	orgsSpec = `openapi: 3.0.3
info: {title: Orgs, version: "1"}
x-body: &body
  description: An object.
  content: {application/json: {schema: &schema {required: [name], properties: {id: {type: integer, readOnly: true}, name: {type: string}, sha: {type: string}}}}}
x-create: &create {requestBody: *body, responses: {"200": *body}}
x-item: &item {get: {responses: {"200": *body}}, delete: {responses: {"204": {description: Done.}}}}
paths:
  /orgs: {post: *create, get: {responses: {"200": {description: Orgs., content: {application/json: {schema: {type: array, items: *schema}}}}}}}
  /orgs/{id}: *item
  /orgs-by-name/{name}: {patch: *create}
  /teams: {post: *create}
  /teams/{name}: *item
  /teams/{name}/rename: {post: {requestBody: {content: {application/json: {schema: {properties: {to: {type: string}}}}}}, responses: {"204": {description: Done.}}}}
  /named/{org}/{twin}/keys: {post: *create}
  /named/{org}/{twin}/keys/{id}: *item
  /named/{org}/{twin}/keys/{id}/{sha}: *item
`
	orgsConfig = `version: 1
spec: api.yaml
provider: {name: acme}
resources:
  org:
    create: POST /orgs
    read: GET /orgs/{id}
    update: PATCH /orgs-by-name/{name}
    delete: DELETE /orgs/{id}
  key:
    create: POST /named/{org}/{twin}/keys
    read: GET /named/{org}/{twin}/keys/{id}
    delete: DELETE /named/{org}/{twin}/keys/{id}/{hash}
    attributes:
      org_id: {wire: none, type: int64, mode: required}
      org: {wire: none, lookup: {call: "GET /orgs/{org_id}", take: name}}
      twin: {wire: none, lookup: {call: GET /orgs, where: {id: "{org_id}"}, take: name}}
      sha: {mode: ignore}
      hash: {mode: computed, read: sha}
  team:
    create: POST /teams
    read: GET /teams/{name}
    attributes:
      name: {update: "POST /teams/{name}/rename"}
`
)

func newOrgs(t *testing.T) pets {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	file := filepath.Join(t.TempDir(), "api.yaml")
	must(os.WriteFile(file, []byte(orgsSpec), 0o600))
	doc, err := spec.Load(file)
	must(err)
	cfg, err := config.Parse(config.FileName, []byte(orgsConfig))
	must(err)
	var resources []*model.Resource
	for _, name := range []string{"org", "key", "team"} {
		r, err := infer.Resource(doc, cfg.Resources[name])
		must(err)
		r.Name, resources = name, append(resources, r)
	}
	server, err := New(doc, resources, &api.Conventions{})
	must(err)
	return pets{server, t}
}

func (p pets) has(path, at, want string) {
	p.t.Helper()
	if got := value.MustParse(p.send("GET", path, "", http.StatusOK)).At(at); !got.Equal(value.MustParse(want)) {
		p.t.Errorf("%s has %s at %s, want %s", path, got, at, want)
	}
}

func TestALookupFindsAnObjectThatTheMockHolds(t *testing.T) {
	p := newOrgs(t)
	p.send("POST", "/orgs", `{"name": "acme"}`, http.StatusOK)
	p.Assume("key", value.MustParse(`{"org_id": 100}`))
	p.has("/orgs/100", "name", `"acme"`)
	p.has("/orgs", "*.name", `["acme"]`)
	p.send("DELETE", "/orgs/100", "", http.StatusNoContent)
	p.send("GET", "/orgs/100", "", http.StatusNotFound)
	p.has("/orgs", "*.name", `[]`)
}

func TestALookupFindsAStandInForAParentThatNothingCreated(t *testing.T) {
	p := newOrgs(t)
	p.send("GET", "/orgs/7", "", http.StatusNotFound)
	for range 2 {
		p.Assume("key", value.MustParse(`{"org_id": 7}`))
		p.has("/orgs/7", "name", `"mock200"`)
		p.has("/orgs", "*.id", `[7]`)
	}
	p.send("GET", "/orgs/8", "", http.StatusNotFound)
}

func TestAReplyHasTheOutputThatTheDeleteNeeds(t *testing.T) {
	p := newOrgs(t)
	p.send("POST", "/named/a/b/keys", `{"name": "k"}`, http.StatusOK)
	p.has("/named/a/b/keys/100", "sha", `"mock100"`)
}

func TestAWriteByNameFindsAndRenamesThatObject(t *testing.T) {
	p := newOrgs(t)
	p.send("POST", "/orgs", `{"name": "a"}`, http.StatusOK)
	p.send("POST", "/orgs", `{"name": "b"}`, http.StatusOK)
	p.send("PATCH", "/orgs-by-name/b", `{"name": "c"}`, http.StatusOK)
	p.has("/orgs/100", "name", `"a"`)
	p.has("/orgs/200", "name", `"c"`)
	p.send("PATCH", "/orgs-by-name/b", `{"name": "d"}`, http.StatusNotFound)
}

func TestAnActionRenamesTheObjectInItsPath(t *testing.T) {
	p := newOrgs(t)
	p.send("POST", "/teams", `{"name": "a"}`, http.StatusOK)
	p.send("POST", "/teams/a/rename", `{"to": "b"}`, http.StatusNoContent)
	p.has("/teams/b", "name", `"b"`)
	p.send("GET", "/teams/a", "", http.StatusNotFound)
}
