package witness

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	hooksSpec = `openapi: 3.0.3
info: {title: Hooks, version: "1"}
x-hook: &hook
  description: A hook.
  content:
    application/json:
      schema:
        properties:
          id: {type: integer, readOnly: true}
          title: {type: string}
          label: {type: string}
          zone: {type: string}
          script: {type: string}
          events: {type: string}
          config: {type: object, additionalProperties: {type: string}}
paths:
  /orgs:
    get: {responses: {"200": {description: Orgs., content: {application/json: {schema: {type: array, items: {properties: {id: {type: integer}, slug: {type: string}}}}}}}}}
  /orgs/{org}/hooks: {post: &write {requestBody: *hook, responses: {"200": *hook}}}
  /orgs/{org}/hooks/{id}:
    get: {responses: {"200": *hook}}
    patch: *write
    delete: {parameters: [{name: force, in: query, schema: {type: boolean}}], responses: {"204": {description: Done.}}}
`
	hooksConfig = `version: 1
spec: api.yaml
provider: {name: acme}
resources:
  hook:
    create: POST /orgs/{org}/hooks
    read: GET /orgs/{org}/hooks/{id}
    update: PATCH /orgs/{org}/hooks/{id}
    delete: {call: "DELETE /orgs/{org}/hooks/{id}", query: {force: "{force}"}}
    import: "{org_id}:{id}"
    attributes:
      org_id: {wire: none, type: int64, mode: required}
      org: {wire: none, lookup: {call: GET /orgs, where: {id: "{org_id}"}, take: slug}}
      force: {wire: none, type: bool, default: true}
      title: {default: untitled}
      label: {value: "{title} in {place.zone}"}
      place: {wire: ., mode: optional}
      place.zone: {mode: optional}
      script: {encoding: base64, default: exit}
      events: {encoding: comma_separated, type: list}
      url: {wire: config.url}
`
	storedHook = `{"id": 7, "label": "l", "zone": "z", "script": "aGk=", "events": "a, b", "config": {"url": "u", "kind": "k"}}`
)

// hooksAt returns the witness of a resource with every kind of attribute that is not one field.
func hooksAt(t *testing.T, server answering) *Resource {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	file := filepath.Join(t.TempDir(), "api.yaml")
	must(os.WriteFile(file, []byte(hooksSpec), 0o600))
	doc, err := spec.Load(file)
	must(err)
	cfg, err := config.Parse(config.FileName, []byte(hooksConfig))
	must(err)
	resource, err := infer.Resource(doc, cfg.Resources["hook"])
	must(err)
	return (&API{Doc: doc, HTTP: func(api.Route) *http.Client { return &http.Client{Transport: server} }}).Of(resource)
}

// newHooks returns that witness for an API with one hook, in the org acme, and the writes that it has sent.
func newHooks(t *testing.T) (*Resource, *[]string) {
	var writes []string
	return hooksAt(t, func(r *http.Request) (int, string) {
		if body, _ := io.ReadAll(r.Body); r.Method != http.MethodGet {
			writes = append(writes, r.Method+" "+r.URL.String()+" "+string(body))
		}
		if r.URL.Path == "/orgs" {
			return http.StatusOK, `[{"id": 2, "slug": "other"}, {"id": 3, "slug": "acme"}]`
		}
		if !strings.HasPrefix(r.URL.Path, "/orgs/acme/") {
			return http.StatusNotFound, "{}"
		}
		return http.StatusOK, storedHook
	}), &writes
}

func TestRequestsHoldAttributesWhereTheAPIHasThem(t *testing.T) {
	r, writes := newHooks(t)
	inputs := value.MustParse(`{"org_id": 3, "place": {"zone": "eu"}, "events": ["a", "b"], "url": "new", "config": {"kind": "k", "url": "loses"}}`)
	_, createErr := r.Create(inputs)
	at := inputs.With("id", value.Int(7))
	_, urlErr := r.Send(r.API.Update, Change{At: at, Names: []string{"url"}})
	_, zoneErr := r.Send(r.API.Update, Change{At: at, Names: []string{"place"}})
	_, deleteErr := r.Delete(at)
	want := []string{
		`POST /orgs/acme/hooks {"config":{"kind":"k","url":"new"},"events":"a,b","label":"untitled in eu","script":"ZXhpdA==","title":"untitled","zone":"eu"}`,
		`PATCH /orgs/acme/hooks/7 {"config":{"kind":"k","url":"new"}}`,
		`PATCH /orgs/acme/hooks/7 {"label":"untitled in eu","zone":"eu"}`,
		`DELETE /orgs/acme/hooks/7?force=true `,
	}
	if err := errors.Join(createErr, urlErr, zoneErr, deleteErr); err != nil || !slices.Equal(*writes, want) {
		t.Errorf("got %v and\n%s", err, strings.Join(*writes, "\n"))
	}
}

func TestAReplyIsShownInTerraformsShape(t *testing.T) {
	r, _ := newHooks(t)
	want := `{"id": 7, "label": "l", "place": {"zone": "z"}, "script": "hi", "events": ["a", "b"], "url": "u", "config": {"kind": "k"}}`
	if got := Shown(r.Root, value.MustParse(storedHook), value.Null); !got.Equal(value.MustParse(want)) {
		t.Errorf("got %s", got)
	}
}

func TestAnObjectIsGoneWithTheParentThatIsLookedUp(t *testing.T) {
	r, writes := newHooks(t)
	at := value.MustParse(`{"org_id": 4, "org": "closed", "id": 7}`)
	seen, readErr := r.Read(at)
	if _, deleteErr := r.Delete(at); seen.Exists() || readErr != nil || deleteErr != nil || len(*writes) > 0 {
		t.Errorf("got %s, %v, %v and %q", seen.Object, readErr, deleteErr, *writes)
	}
	if at = at.With("org", value.Null); !r.IsIdentified(at) || r.ImportID(at) != "4:7" {
		t.Errorf("it is not known as 4:7, but as %s", r.ImportID(at))
	}
	if _, lacking := r.ImportIDIn(r.API.Import[0], at.With("id", value.Null)); lacking != "id" {
		t.Errorf("it lacks %q", lacking)
	}
}

func TestAnObjectThatStillAnswersIsNotGoneForALookupThatMisses(t *testing.T) {
	r, writes := newHooks(t)
	at := value.MustParse(`{"org_id": 4, "org": "acme", "id": 7}`)
	isDeleted, _ := r.IsDeleted(at)
	if _, err := r.Delete(at); isDeleted || err == nil || len(*writes) > 0 {
		t.Errorf("got %v, %v and %q", isDeleted, err, *writes)
	}
}
