package discover

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/spec"
)

func TestUnusualShapes(t *testing.T) {
	const item, off = "read: GET /things/{id}; delete: DELETE /things/{id}", `read: {call: GET /thing, gone: [{enabled: ["false"]}]}; `
	for name, c := range map[string]struct {
		operations []string
		want       string
	}{
		"an object that exists anyway is never deleted, and its name is not its address": {
			[]string{"GET /things/{thing} - thing", "PATCH /things/{thing} input thing", "DELETE /things/{thing} - -"},
			"create: PATCH /things/{thing}; read: GET /things/{thing}; update: PATCH /things/{thing}; unset: ignore; identity: {thing: thing}",
		},
		"an object that can be updated and not deleted": {
			append(crud("/things")[:2], "PATCH /things/{id} input thing"),
			"create: POST /things; read: GET /things/{id}; update: PATCH /things/{id}",
		},
		"create by an order": {append(crud("/things")[1:], "POST /things/order input thing"), "create: POST /things/order; " + item},
		"create by a parent's action": {
			append(crud("/things")[1:], "POST /servers/{server}/create_thing input thing"), "create: POST /servers/{server}/create_thing; " + item,
		},
		"create by a PUT of one to the collection": {append(crud("/things")[1:], "PUT /things input thing Attach"), "create: PUT /things; " + item},
		"the create that carries the inputs": {
			[]string{"POST /thing - -", "PUT /thing input input", "GET /thing - input", "DELETE /thing - -"},
			"create: PUT /thing; read: GET /thing; update: PUT /thing; delete: DELETE /thing",
		},
		"a list in the plural": {
			[]string{"POST /thing input thing", "GET /things - things", "DELETE /thing/{id} - -"},
			"create: POST /thing; read: {call: GET /things, match: [id]}; delete: DELETE /thing/{id}; list: GET /things",
		},
		"an edit under a name, which nothing else creates": {
			[]string{"PUT /things/{name} colour thing Edit", "GET /things - things", "DELETE /things/{name} - -"},
			"create: PUT /things/{name}; read: {call: GET /things, match: [name]}; update: PUT /things/{name}; delete: DELETE /things/{name}; list: GET /things",
		},
		"an element with no path": {
			[]string{"PUT /things input thing", "GET /things - things"},
			"create: {call: PUT /things, upsert: true}; read: {call: GET /things, match: [name]}; update: PUT /things; list: GET /things; attributes:;   name: {on_change: replace}",
		},
		"a feature with a flag": {[]string{"PUT /thing - -", "GET /thing - switched", "DELETE /thing - -"}, "create: {call: PUT /thing, upsert: true}; " + off + "delete: DELETE /thing"},
		"enable and disable": {
			[]string{"POST /thing/enable - -", "GET /thing - switched", "POST /thing/disable - -"}, "create: {call: POST /thing/enable, upsert: true}; " + off + "delete: POST /thing/disable",
		},
		"a paged read of just what is written": {
			[]string{"GET /thing?page - names", "PUT /thing names names"},
			"create: PUT /thing; read: {call: GET /thing, into: names}; update: PUT /thing; delete: {call: PUT /thing, body: {names: []}}",
		},
		"the object under its noun": {
			[]string{"POST /things input several", "GET /things/{id} - held", "PUT /things/{id} input changed Update", "DELETE /things/{id} - -"},
			`create: {call: POST /things, unwrap: things.0}; read: {call: "GET /things/{id}", unwrap: thing}; ` +
				`update: {call: "PUT /things/{id}", unwrap: modified_thing}; delete: DELETE /things/{id}`,
		},
		"the name that replaces a deprecated one": {
			[]string{"POST /things ruled ruled", "GET /things/{name} - ruled", "DELETE /things/{name} - -"},
			"create: POST /things; read: GET /things/{name}; delete: DELETE /things/{name}; identity: {name: rule_name}",
		},
		"the id that delete answers with": {
			[]string{"POST /things tagged tagged", "GET /things/{thing_id} - tagged", "DELETE /things/{thing_id} - tag"},
			"create: POST /things; read: GET /things/{thing_id}; delete: DELETE /things/{thing_id}; identity: {thing_id: thing_tag}",
		},
	} {
		t.Run(name, func(t *testing.T) { expectThing(t, c.operations, c.want) })
	}
}

func TestAPutOfManyIsNoCreateOfOne(t *testing.T) {
	proposal, _ := propose(t, Options{}, append(crud("/things")[1:], "PUT /things things things Replace")...)
	contains(t, string(proposal.YAML), "no operation creates it\n#   GET /things/{id}")
}

func TestADefaultBesideItsCollection(t *testing.T) {
	_, cfg := propose(t, Options{}, append(crud("/policy"), "GET /policy - thing", "PATCH /policy input thing")...)
	if entry := cfg.Resources["default_policy"]; entry == nil || entry.Create.Call != "PATCH /policy" || cfg.Resources["policy"] == nil {
		t.Errorf("got %v", cfg.Resources)
	}
}

func TestAForkIsAddressedByItsOwnInputs(t *testing.T) {
	_, cfg := propose(t, Options{}, "POST /orgs/{org}/repos input thing", "GET /repos/{owner}/{repo} - thing", "DELETE /repos/{owner}/{repo} - -",
		"POST /repos/{owner}/{repo}/forks copy thing")
	contains(t, config.FormatResource(cfg.Resources["repo_fork"]),
		`create: {call: "POST /repos/{source_owner}/{source_repo}/forks", upsert: true}`, "identity: {owner: organization, repo: name}")
}

func TestOffers(t *testing.T) {
	operations := slices.Concat(crud("/things", "/things/{thing}/comments", "/v1/disks", "/v2/disks", "/v2/teams"), crud("/logs")[:2], crud("/teams")[1:], []string{
		"POST /teams input thing Create (deprecated)",
		"PUT /guests/{name} input thing Convert a member to a guest", "GET /guests/{name} - thing", "DELETE /guests/{name} - -",
		"POST /artifacts input thing", "GET /artifacts/{reference} - thing", "DELETE /artifacts/{reference} - -",
		"POST /charges input thing", "GET /charges/{id} - thing", "PATCH /charges/{id} input thing",
		"GET /alerts/{id} - ruled", "PATCH /alerts/{id} weight ruled",
		"POST /hooks hooked hooked", "GET /hooks/{id} - hooked", "PATCH /hooks/{id} hooked hooked", "DELETE /hooks/{id} - -",
		"GET /hooks/{id}/config/colour - colour", "PUT /hooks/{id}/config/colour colour colour",
		"GET /hooks/{id}/config - colour", "PATCH /hooks/{id}/config colour colour",
	})
	proposal, _ := propose(t, Options{}, operations...)
	if diff := cmp.Diff("hook team thing v2_disk; alert artifact charge guest hook_config hook_config_colour legacy_team log thing_comment v1_disk",
		strings.Join(proposal.Resources, " ")+"; "+strings.Join(proposal.Offered, " ")); diff != "" {
		t.Fatal(diff)
	}
	contains(t, string(proposal.YAML), "  # Only offered, since its identity is a guess", "  #   identity: {reference: id}\n")

	uncommented := regexp.MustCompile(`(?m)^  # (\w+:$|  )`).ReplaceAllString(string(proposal.YAML), "  $1")
	cfg, err := config.Parse(config.FileName, []byte(uncommented))
	must(t, err)
	if inferFrom(t, load(t, operations...), uncommented); len(cfg.Resources) != 14 {
		t.Errorf("got:\n%s", uncommented)
	}

	for glob, want := range map[string]string{"guest": "guest", "legacy_*": "legacy_team", "/things*": "thing"} {
		if proposal, _ := propose(t, Options{Include: []string{glob}}, operations...); strings.Join(proposal.Resources, " ") != want {
			t.Errorf("%s: got %v, want %s", glob, proposal.Resources, want)
		}
	}
}

func TestWhatOnlyLooksLikeAnotherResource(t *testing.T) {
	proposal, _ := propose(t, Options{}, slices.Concat(crud("/incidents")[:2], crud("/incidents/{incident}/notes", "/acme/disks", "/volumes"), crud("/snapshots")[1:], crud("/volumes/snapshots")[1:], []string{
		"POST /volumes/{volume}/snapshots input thing",
		"GET /standards - things", "PUT /standards things things", "GET /standards/{id} - thing", "PUT /standards/{id} input thing Update",
		"GET /gates/{gate}/labels - things", "PUT /gates/{gate}/labels untyped things",
		"GET /gates/{gate}/names - names", "POST /gates/{gate}/names names -", "DELETE /gates/{gate}/names names -",
	})...)
	if diff := cmp.Diff("disk gate_names standard volume volume_snapshot; gate_labels gate_name incident incident_note snapshot",
		strings.Join(proposal.Resources, " ")+"; "+strings.Join(proposal.Offered, " ")); diff != "" {
		t.Error(diff)
	}
	if len(proposal.Skipped) > 0 {
		t.Errorf("left out, although used: %v", proposal.Skipped)
	}
}

func TestAnIdentityThatTheParameterDescribes(t *testing.T) {
	for parameter, want := range map[string]string{
		"description: The name of the thing., schema: {type: string}": "name",
		"schema: {type: string, format: ipv6}":                        "ip",
	} {
		doc, err := spec.Load(writeFile(t, "api.yaml", `
openapi: 3.0.3
info: {title: Test, version: "1"}
paths:
  /things:
    post:
      requestBody: {content: {application/json: {schema: {properties: {name: {type: string}}}}}}
      responses: &thing {200: {description: OK, content: {application/json: {schema: {properties: {name: {type: string}, ip: {type: string, format: ipv6}}}}}}}
  /things/{thing_id}:
    parameters: [{in: path, name: thing_id, required: true, `+parameter+`}]
    get: {responses: *thing}
    delete: {responses: {204: {description: Done}}}
`))
		must(t, err)
		proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml"})
		must(t, err)
		contains(t, string(proposal.YAML), "\n    identity: {thing_id: "+want+"}")
	}
}

func TestAnUpdateThatRepeatsTheID(t *testing.T) {
	const input, output = "rule: {properties: {port: INT, host: STR}}", "properties: {rule: {properties: {id: STR, port: INT, host: STR}}}"
	contains(t, entriesFor(t,
		"POST /rules | properties: {"+input+"} |"+output, "GET /rules/{rule_id} ||"+output, "DELETE /rules/{rule_id}",
		"PUT /rules/{rule_id} | required: [rule_id], properties: {rule_id: STR, "+input+"} |"+output,
	), `update: {call: "PUT /rules/{rule_id}", wrap: rule, body: {rule_id: "{id}"}}`)
}

func TestAFileAndAHeaderReplaceNothing(t *testing.T) {
	doc, err := spec.Load(writeFile(t, "api.yaml", `
openapi: 3.0.3
info: {title: Test, version: "1"}
paths:
  /things:
    post:
      parameters: [{in: header, name: From, required: true, schema: &text {type: string}}, {in: header, name: X-Tier, required: true, schema: *text}]
      requestBody: {content: {multipart/form-data: {schema: {properties: {file: &file {type: string, format: binary}}}}}}
      responses: &thing {200: {description: OK, content: {application/json: {schema: {properties: {id: *text}}}}}}
  /things/{id}:
    get: {responses: *thing}
    delete: {responses: &done {204: {description: Done}}}
  /things/{id}/content:
    put: &upload {requestBody: {content: {application/octet-stream: {schema: *file}}}, responses: *done}
  /things/{id}/avatar: {put: *upload}
`))
	must(t, err)
	proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml"})
	must(t, err)
	contains(t, string(proposal.YAML), `file_sha256: {update: "PUT /things/{id}/content"}`, "from: {on_change: ignore}", "tier: {on_change: error}")
}

func TestAVeryDeepPathIsLeftOut(t *testing.T) {
	proposal, _ := propose(t, Options{}, crud(strings.Repeat("/a", maxSegments+1))...)
	contains(t, proposal.Summary(), "Found no resources", "limit of 100 segments")
}

func TestAFileOfOnlyOffersGenerates(t *testing.T) {
	proposal, _ := propose(t, Options{}, crud("/comments")...)
	contains(t, proposal.Summary(), "Found no resources", "1 resource: comment")
}

func TestNamesFromWhatOperationsSay(t *testing.T) {
	proposal, _ := propose(t, Options{}, slices.Concat(crud("/things"), crud("/user/applications/oauth2")[1:], []string{
		"POST /user/applications/oauth2 input thing Create an OAuth2 application",
		"GET /logs/retention/flag - colour", "PUT /logs/retention/flag colour colour",
		"GET /things/{id}/settings - colour", "PUT /things/{id}/settings colour colour",
		"GET /things/settings - colour", "PUT /things/settings colour colour",
	})...)
	if diff := cmp.Diff("default_thing_settings logs_retention oauth2_application thing thing_settings", strings.Join(proposal.Resources, " ")); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyAParentOfMostThingsIsLeftOutOfNames(t *testing.T) {
	operations := crud("/accounts", "/accounts/{a}/queues", "/accounts/{a}/queues/{q}/readers", "/accounts/{a}/keys")
	for _, kind := range strings.Split("abcdefgh", "") {
		operations = append(operations, "GET /accounts/{a}/"+kind+" - things")
	}
	proposal, _ := propose(t, Options{}, operations...)
	contains(t, proposal.Summary(), "account, account_key, queue, queue_reader")
}

func TestNamesThatOnlyOperationIDsTellApart(t *testing.T) {
	var operations []named
	for path, id := range map[string]string{"/dnsZones": "createPublicZone", "/dns_zones": "createPrivateZone"} {
		operations = append(operations, named{call: "POST " + path, id: id, request: "page", response: "page"},
			named{call: "GET " + path + "/{name}", response: "page"}, named{call: "DELETE " + path + "/{name}", response: "empty"})
	}
	proposal, err := Propose(loadNamed(t, "", operations...), Options{Name: "acme", Spec: "api.yaml"})
	must(t, err)
	contains(t, proposal.Summary(), "private_dns_zone, public_dns_zone")
}

func TestCollectionsThatDifferOnlyInAPattern(t *testing.T) {
	for name, operations := range map[string][]named{
		"in the path": {
			{call: "POST /v1/{parent=shelves/*}/books", request: "book", response: "book"}, {call: "POST /v1/{parent=boxes/*}/books", request: "book", response: "book"},
			{call: "GET /v1/{name=shelves/*/books/*}", response: "book"}, {call: "DELETE /v1/{name=shelves/*/books/*}", response: "empty"},
			{call: "GET /v1/{name=boxes/*/books/*}", response: "book"}, {call: "DELETE /v1/{name=boxes/*/books/*}", response: "empty"},
		},
		"on the parameter": {
			{call: "POST /v1/{parent}/books", pattern: "shelves/[^/]+", request: "book", response: "book"},
			{call: "POST /v1/{parent_1}/books", pattern: "boxes/[^/]+", request: "book", response: "book"},
			{call: "GET /v1/{name}", pattern: "shelves/[^/]+/books/[^/]+", response: "book"}, {call: "DELETE /v1/{name}", pattern: "shelves/[^/]+/books/[^/]+", response: "empty"},
			{call: "GET /v1/{name_1}", pattern: "boxes/[^/]+/books/[^/]+", response: "book"}, {call: "DELETE /v1/{name_1}", pattern: "boxes/[^/]+/books/[^/]+", response: "empty"},
		},
	} {
		doc := loadNamed(t, "Output only.", operations...)
		proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml"})
		must(t, err)
		if strings.Join(proposal.Resources, " ") != "box_book shelf_book" {
			t.Fatalf("%s:\n%s", name, proposal.YAML)
		}
		if box := inferFrom(t, doc, string(proposal.YAML)).API; !strings.Contains(box.Create.Call, "boxes/*") || !strings.Contains(box.Delete.Call, "boxes/*") {
			t.Errorf("%s: %s is deleted by %s", name, box.Create.Call, box.Delete.Call)
		}
	}
}
