package generator

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
)

const (
	replacingSpec = `openapi: 3.0.3
info: {title: Acme, version: "1"}
x-hook: &hook
  description: A hook.
  content:
    application/json:
      schema: &schema
        type: object
        required: [name]
        properties:
          id: {type: integer, readOnly: true}
          name: {type: string}
          place: {type: object, properties: {zone: {type: string, maxLength: 3}}}
x-create: &create {requestBody: *hook, responses: {"201": *hook}}
x-read: &read {responses: {"200": *hook}}
x-list: &list {responses: {"200": {description: Hooks., content: {application/json: {schema: {type: array, items: *schema}}}}}}
x-org: &org {name: org, in: path, required: true, schema: {type: string}}
x-id: &id {name: id, in: path, required: true, schema: {type: integer}}
paths:
  /orgs/{org}/hooks: {parameters: [*org], post: *create, get: *list}
  /orgs/{org}/hooks/{id}: {parameters: [*org, *id], get: *read}
  /orgs/{org}/rules: {parameters: [*org], post: *create}
  /orgs/{org}/rules/{name}:
    parameters: [*org, {name: name, in: path, required: true, schema: {type: string}}, {name: zone, in: query, schema: {type: string}}]
    get: *read
  /owners/{id}: {parameters: [*id], get: *read}
`
	replacingConfig = `version: 1
spec: api.yaml
runtime: example.com/runtime
docs: false
provider: {name: acme}
resources:
  hook:
    create: POST /orgs/{org}/hooks
    read: GET /orgs/{org}/hooks/{id}
    attributes: {id: {type: string}}
  counted:
    create: POST /orgs/{org}/hooks
    read: GET /orgs/{org}/hooks/{id}
  listed:
    create: POST /orgs/{org}/hooks
    read: {call: "GET /orgs/{org}/hooks", match: id}
    attributes: {id: {type: string}}
  whole:
    create: POST /orgs/{org}/rules
    read: GET /orgs/{org}/rules/{name}
    attributes: {id: {mode: ignore}, name: {name: id}}
  rule:
    was: old_rule
    create: POST /orgs/{org}/rules
    read: {call: "GET /orgs/{org}/rules/{name}", query: {zone: "{place.zone}", key: fixed-key}}
    id: "{org}:{name}"
    attributes: {id: {mode: ignore}, place: {block: list}}
  broken:
    create: POST /orgs/{org}/hooks
    read: GET /nowhere/{id}
  key:
    create: POST /orgs/{org}/hooks
    read: GET /orgs/{org}/hooks/{key_id}
    id: "{owner}/{key_id}"
    attributes:
      id: {name: key_id}
      owner: {wire: none, type: int64, mode: required}
      org: {wire: none, lookup: {call: "GET /owners/{owner}", take: name}}
`
	// sdkSchema is that of each resource in the hand-written provider.
	sdkSchema = `{"version": 0, "block": {"attributes": {
		"id": {"type": "string", "optional": true, "computed": true}, "org": {"type": "string", "required": true}, "owner": {"type": "number", "optional": true},
		"name": {"type": "string", "required": true}, "token": {"type": "string", "optional": true, "sensitive": true}},
		"block_types": {"place": {"nesting_mode": "list", "max_items": 1, "block": {"attributes": {"zone": {"type": "string", "optional": true}}}}}}}`
)

// newReplacing returns a repository that has adopted a hand-written provider.
func newReplacing(t *testing.T) evolving {
	e := evolving{t, t.TempDir()}
	e.file("api.yaml", replacingSpec)
	e.file(ConfigFile, replacingConfig)
	var schemas []string
	for name := range strings.FieldsSeq("hook counted listed whole old_rule key retired") {
		schemas = append(schemas, fmt.Sprintf(`"acme_%s": %s`, name, sdkSchema))
	}
	dump := e.file("schema.json", `{"format_version": "1.0", "provider_schemas": {"example.com/a/acme": {"resource_schemas": {`+strings.Join(schemas, ",")+`}}}}`)
	out, err := Adopt(AdoptOptions{Config: e.config(), Schemas: dump})
	e.must(err)
	_, err = out.Write()
	e.must(err)
	return e
}

func (e evolving) file(name, text string) string {
	path := filepath.Join(e.dir, name)
	e.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func storedResource(kind string, instances ...string) string {
	return fmt.Sprintf(`{"mode": "managed", "type": "acme_%s", "name": "a", "provider": "provider[\"example.com/a/acme\"]", "instances": [%s]}`, kind, strings.Join(instances, ","))
}

func (e evolving) state(resources ...string) string {
	text := `{"version": 4, "lineage": "l", "resources": [` + strings.Join(resources, ",") + `]}`
	return e.file(fmt.Sprintf("%x.tfstate", sha256.Sum256([]byte(text))), text)
}

// objects returns what the report says of each of some state files.
func (e evolving) objects(files ...string) (texts []string) {
	e.t.Helper()
	var report strings.Builder
	_, err := Diff(&report, DiffOptions{Config: e.config(), States: files, Format: "json"})
	e.must(err)
	var parsed evolve.Report
	e.must(json.Unmarshal([]byte(report.String()), &parsed))
	for _, state := range parsed.States {
		state.File = "state" // Its path holds the test's name.
		texts = append(texts, (&evolve.Report{States: []evolve.State{state}}).Text())
	}
	return texts
}

func TestDiffShowsWhatBecomesOfEachStoredObject(t *testing.T) {
	t.Parallel()
	e := newReplacing(t)
	moved := base64.StdEncoding.EncodeToString([]byte(`{"version": 1, "salt": "s", "moved": {"/id": "18"}}`))
	private := base64.StdEncoding.EncodeToString([]byte(`{"providergen": "` + moved + `"}`))
	cases := []struct {
		name, kind, attributes, more string
		isLost                       bool
		want                         string
	}{
		{"an id", "hook", `"id": "17", "org": "a b"`, "", false, "GET /orgs/a%20b/hooks/17\n"},
		{"an id that an update changed", "hook", `"id": "17", "org": "o"`, `, "private": "` + private + `"`, false, "GET /orgs/o/hooks/18\n"},
		{"a list", "listed", `"id": "17", "org": "o"`, "", false, `GET /orgs/o/hooks, the element with id = "17"`},
		{"parts in the id, and a block", "old_rule", `"id": "o:r/1", "place": [{"zone": "z"}]`, "", false, "GET /orgs/o/rules/r%2F1?key=***&zone=z\n"},
		{"no value for an optional parameter", "old_rule", `"id": "o:r", "place": []`, "", false, "warning: place.zone is part of its address and has no value"},
		{"a former type", "old_rule", `"id": "o:r"`, "", false, "warning: its type is now acme_rule, so users need a moved block"},
		{"a lookup", "key", `"id": "3/17"`, "", false, "GET /owners/3, to look up org\n    GET /orgs/<org>/hooks/17\n"},
		{"a value without a place", "hook", `"id": "1", "org": "o", "owner": 3, "timeouts": {"read": "1m"}`, "", false, "warning: the stored values of owner would leave state"},
		{"an id in another form", "old_rule", `"id": "o_r", "org": "o", "name": "r"`, "", false, `warning: its id is "o_r", and the template "{org}:{name}" gives "o:r"`},
		{"a value that a rule refuses", "old_rule", `"id": "o:r", "place": [{"zone": "north"}]`, "", false, "warning: the stored value of place.zone would be refused in a configuration, where it must have at most 3"},
		{"an entry with an error", "broken", `"id": "1"`, "", false, "warning: it was not checked, since the entry of broken has an error"},
		{"a name that begins with its parent's", "whole", `"id": "o_r", "org": "o"`, "", false, "GET /orgs/o/rules/o_r\n"},

		{"a joined id for an integer", "hook", `"id": "3/17", "org": "o"`, "", true, `lost: id is "3/17", and GET /orgs/{org}/hooks/{id} takes an integer`},
		{"a UUID in a list of integers", "listed", `"id": "72f5cab0-3042-4a53-9c0b-ff21bc939e04", "org": "o"`, "", true, "takes an integer"},
		{"a joined id for a name", "whole", `"id": "o:r", "org": "o"`, "", true, `lost: id is "o:r", which joins org to another value`},
		{"a step that needs a hook", "counted", `"id": "3/17", "org": "o"`, "", true, "Hooks cannot run offline"},
		{"a missing part", "hook", `"id": "17"`, "", true, "lost: org is part of its address, and state lacks it"},
		{"an empty part", "hook", `"id": "", "org": "o"`, "", true, "lost: id is part of its address, and is empty in state"},
		{"a part that leads elsewhere", "hook", `"id": "1", "org": ".."`, "", true, "org is part of the URL"},
		{"a lookup that cannot run", "key", `"id": "17"`, "", true, "Its lookup cannot run without owner"},
		{"a type that is gone", "retired", `"id": "1"`, "", true, "`was: retired`"},
		{"a newer release's state", "hook", `"id": "1", "org": "o"`, `, "schema_version": 9`, true, "a newer release wrote this state"},
	}
	var files []string
	for _, c := range cases {
		files = append(files, e.state(storedResource(c.kind, `{"attributes": {`+c.attributes+`}`+c.more+`}`)))
	}
	for i, got := range e.objects(files...) {
		if c := cases[i]; !strings.Contains(got, c.want) || strings.Contains(got, "1 lost") != c.isLost || strings.Contains(got, "fix: ") != c.isLost {
			t.Errorf("%s: want %q, and lost to be %t:\n%s", c.name, c.want, c.isLost, got)
		}
	}
}

func TestOnlyALostObjectIsAFinding(t *testing.T) {
	t.Parallel()
	e := newEvolving(t, "name: {type: string}")
	kept := e.file("kept.tfstate", "\uFEFF"+`{"version": 4, "resources": [`+"\r\n"+storedResource("thing", `{"attributes": {"id": "<b>", "gone": 1}}`)+`]}`)
	lost := e.state(storedResource("thing", `{"attributes_flat": {"id": "1"}}`))
	e.expectDiff(DiffOptions{States: []string{kept}}, false, "GET /things/%3Cb%3E", "kept.tfstate: 1 object, 0 lost, 1 with warnings.")
	e.expectDiff(DiffOptions{States: []string{kept, lost}, Format: "markdown"}, true, "### Lost from `", "- resource `acme_thing.a`\n  - lost: ", "Terraform 0.11")
}

func TestDiffFindsEveryInstanceOfTheProviderInBothKindsOfFile(t *testing.T) {
	t.Parallel()
	e := newEvolving(t, "name: {type: string}")
	pulled := e.state(
		`{"module": "module.m[0]", "mode": "managed", "type": "acme_thing", "name": "a", "provider": "module.m.provider[\"example.com/a/acme\"].eu", "instances": [
			{"index_key": "x\ny", "attributes": {"id": "1"}}, {"index_key": 2, "deposed": "0a", "attributes": {"id": "secret"}, "sensitive_attributes": [[{"type": "get_attr", "value": "id"}]]}]}`,
		`{"mode": "data", "type": "acme_thing", "name": "d", "provider": "provider[\"example.com/a/acme\"]", "instances": [{"attributes": {}}]}`,
		`{"mode": "managed", "type": "acme_thing", "name": "o", "provider": "provider[\"example.com/acme/other\"].acme", "instances": [{"attributes": {}}]}`)
	shown := e.file("shown.json", `{"format_version": "1.0", "values": {"root_module": {"child_modules": [{"address": "module.m[0]", "resources": [
		{"mode": "managed", "type": "acme_thing", "name": "a", "index": "x\ny", "provider_name": "example.com/a/acme", "values": {"id": "1"}},
		{"mode": "managed", "type": "acme_thing", "name": "a", "index": 2, "deposed_key": "0a", "provider_name": "example.com/a/acme", "values": {"id": "secret"}, "sensitive_values": {"id": true}}]}]}}}`)
	for _, got := range e.objects(pulled, shown) {
		e.expect(got, "2 objects, 0 lost",
			`module.m[0].acme_thing.a["x\ny"]`+"\n    GET /things/1\n  resource module.m[0].acme_thing.a[2] (deposed 0a)\n    GET /things/(sensitive)\n")
	}
	e.expect(e.objects(e.state(strings.ReplaceAll(storedResource("thing", `{}`), "a/acme", "a/other")))[0], "It has nothing of the provider acme, only of other.")
}

func TestDiffHidesTheSecretsInState(t *testing.T) {
	t.Parallel()
	e := newReplacing(t)
	const marked = `, "sensitive_attributes": [[{"type": "get_attr", "value": "%s"}%s]]`
	cases := map[string]string{
		"sensitive in the old schema": storedResource("hook", `{"index_key": "hush hush", "attributes": {"id": "3/hush hush", "org": "hush hush", "token": "hush hush"}}`),
		"escaped in an id":            storedResource("old_rule", `{"attributes": {"id": "o_hush%20hush", "org": "o", "name": "r", "token": "hush hush"}}`),
		"cut out of an id":            storedResource("old_rule", `{"attributes": {"id": "hush1:hush2", "token": "hush1:hush2"}}`),
		"of a type that is gone":      storedResource("retired", `{"index_key": "hush", "attributes": {"token": "hush"}}`),
		"a marked number":             storedResource("key", `{"attributes": {"id": "70707/1", "owner": 70707}`+fmt.Sprintf(marked, "owner", "")+`}`),
		"marked in a block": storedResource("old_rule", `{"attributes": {"id": "o:r", "place": [{"zone": "hush"}]}`+
			fmt.Sprintf(marked, "place", `, {"type": "index", "value": {"value": 0, "type": "number"}}, {"type": "get_attr", "value": "zone"}`)+`}`),
	}
	var names, files []string
	for name, resource := range cases {
		names, files = append(names, name), append(files, e.state(resource))
	}
	for i, got := range e.objects(files...) {
		if strings.Contains(got, "hush") || strings.Contains(got, "70707") || !strings.Contains(got, "(sensitive)") {
			t.Errorf("%s:\n%s", names[i], got)
		}
	}
	e.file(ConfigFile, strings.NewReplacer("{block: list}", "{block: list}, name: {name: title, sensitive: true, was: name}", "{org}:{name}", "{org}:{title}").Replace(replacingConfig))
	e.expect(e.objects(e.state(storedResource("old_rule", `{"attributes": {"id": "o:hush", "org": "o", "name": "hush"}}`)))[0], "GET /orgs/o/rules/(sensitive)?")
}

func TestDiffSaysWhatAWrongStateFileIs(t *testing.T) {
	t.Parallel()
	e := newEvolving(t, "name: {type: string}")
	for text, want := range map[string]string{
		"":                               "the state file is empty",
		"{\n\"password\": hush":          "wrong.json:2: the state file is not valid JSON",
		`["hush"]`:                       "this is not a Terraform state",
		`{"version": 4}`:                 "this is not a Terraform state",
		`{"version": 3, "lineage": "l"}`: "only version 4 can be read",
		`{"version": 3, "backend": {}}`:  "which backend holds the state",
		`{"version": 4, "lineage": "l", "resources": "hush"}`: "resources has the wrong type",
		`{"encrypted_data": "hush"}`:                          "the state is encrypted",
		`{"format_version": "1.2", "planned_values": {}}`:     "this is a plan",
	} {
		_, err := Diff(&strings.Builder{}, DiffOptions{Config: e.config(), States: []string{e.file("wrong.json", text)}})
		if got := fmt.Sprint(err); !strings.Contains(got, want) || !strings.Contains(got, "state pull") || strings.Contains(got, "hush") {
			t.Errorf("%s: want %q, got %v", text, want, err)
		}
	}
}

func TestAnUncheckedObjectIsNotSaidToHaveNoRead(t *testing.T) {
	t.Parallel()
	e := newReplacing(t)
	var report strings.Builder
	_, err := Diff(&report, DiffOptions{Config: e.config(), States: []string{e.state(storedResource("broken", `{"attributes": {"id": "1"}}`))}})
	e.must(err)
	if text := report.String(); !strings.Contains(text, "it was not checked") || strings.Contains(text, "has no read") {
		t.Error(text)
	}
}
