package discover

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/generator/internal/config"
)

func TestShapes(t *testing.T) {
	const usual = "create: POST /things; read: GET /things/{id}; "
	for name, c := range map[string]struct {
		operations []string
		want       string
	}{
		"PATCH before PUT": {
			append(crud("/things"), "PUT /things/{id} input thing", "PATCH /things/{id} input thing", "GET /things - things"),
			usual + "update: PATCH /things/{id}; delete: DELETE /things/{id}; list: GET /things",
		},
		"PUT before a PATCH that does one thing": {
			append(crud("/things"), "PUT /things/{id} input thing Update", "PATCH /things/{id} colour thing"),
			usual + "update: PUT /things/{id}; delete: DELETE /things/{id}",
		},
		"update at the collection": {
			append(crud("/things")[1:], "POST /things thing thing", "PUT /things thing thing"),
			usual + "update: PUT /things; delete: DELETE /things/{id}",
		},
		"update at the collection, beside a POST that takes no body": {
			append(crud("/things"), "PUT /things thing thing", "POST /things/{id} - thing"),
			usual + "update: PUT /things; delete: DELETE /things/{id}",
		},
		"create by PUT": {
			[]string{"PUT /things/{name} input thing", "GET /things/{name} - thing", "DELETE /things/{name} - -"},
			"create: PUT /things/{name}; read: GET /things/{name}; update: PUT /things/{name}; delete: DELETE /things/{name}",
		},
		"a POST of the read's own schema may replace the object": {
			append(crud("/things"), "POST /things/{id} thing thing"),
			usual + `update: {call: "POST /things/{id}", style: put}; delete: DELETE /things/{id}`,
		},
		"create at the item, where the collection's takes and returns nothing": {
			[]string{"POST /things - - Create", "POST /things/{name} input -", "GET /things/{name} - thing", "DELETE /things/{name} - -"},
			"create: POST /things/{name}; read: GET /things/{name}; update: POST /things/{name}; delete: DELETE /things/{name}",
		},
		"suffixes and update by POST": {
			[]string{"POST /Things.json input thing", "GET /Things/{Id}.json - thing", "POST /Things/{Id}.json input thing", "DELETE /Things/{Id}.json - -"},
			"create: POST /Things.json; read: GET /Things/{Id}.json; update: POST /Things/{Id}.json; delete: DELETE /Things/{Id}.json",
		},
		"trailing slashes and two spellings of a parameter": {
			[]string{"POST /things/ input thing", "GET /things/{id}/ - thing", "DELETE /things/{thingId} - -"},
			"create: POST /things/; read: GET /things/{id}/; delete: DELETE /things/{thingId}",
		},
		"delete by a verb": {
			append(crud("/things")[:2], "POST /things/{id}:delete - -"),
			usual + "delete: POST /things/{id}:delete",
		},
		"delete by a body": {
			append(crud("/things")[:2], "POST /things/delete ids -"),
			usual + `delete: {call: POST /things/delete, body: {thingIds: ["{id}"]}}`,
		},
		"create elsewhere": {
			append(crud("/things")[1:], "POST /orgs/{org}/things input thing"),
			"create: POST /orgs/{org}/things; read: GET /things/{id}; delete: DELETE /things/{id}",
		},
		"create in the singular, with no response": {
			append(crud("/things")[1:], "POST /thing input -"),
			"create: POST /thing; read: GET /things/{id}; delete: DELETE /things/{id}",
		},
		"read from the list": {
			[]string{"POST /things input thing", "GET /things - things", "DELETE /things/{thing_id} - -"},
			"create: POST /things; read: {call: GET /things, match: [id]}; delete: DELETE /things/{thing_id}; list: GET /things; identity: {thing_id: id}",
		},
		"read as a list of one": {
			[]string{"POST /things input thing", "GET /things/{thing_id} - things", "DELETE /things/{thing_id} - -"},
			`create: POST /things; read: {call: "GET /things/{thing_id}", match: [id]}; delete: DELETE /things/{thing_id}; identity: {thing_id: id}`,
		},
		"the id in the query": {
			[]string{"POST /things input thing", "GET /things?id - thing", "PUT /things?id input thing", "DELETE /things?id - -"},
			`create: POST /things; read: {call: GET /things, query: {id: "{id}"}}; update: {call: PUT /things, query: {id: "{id}"}}; ` +
				`delete: {call: DELETE /things, query: {id: "{id}"}}`,
		},
		"a named id in the query, where POST is no update": {
			[]string{"POST /things input thing", "GET /things?thingId - thing", "DELETE /things?thingId - -"},
			`create: POST /things; read: {call: GET /things, query: {thingId: "{thing_id}"}}; delete: {call: DELETE /things, query: {thingId: "{thing_id}"}}`,
		},
		"a name in the query": {
			[]string{"POST /things input thing", "GET /things?name - thing", "DELETE /things?name - -"},
			`create: POST /things; read: {call: GET /things, query: {name: "{name}"}}; delete: {call: DELETE /things, query: {name: "{name}"}}`,
		},
		"paths without their first slash": {crud("things"), usual + "delete: DELETE /things/{id}"},
		"membership": {
			[]string{"PUT /things/{thing_id} - -", "GET /things - things", "DELETE /things/{thing_id} - -"},
			"create: PUT /things/{thing_id}; read: {call: GET /things, match: [id]}; delete: DELETE /things/{thing_id}; list: GET /things; identity: {thing_id: id}",
		},
		"a POST that is no update": {
			append(crud("/things"), "POST /things/{id} colour thing Submit a thing"),
			usual + "delete: DELETE /things/{id}",
		},
		"singleton": {
			[]string{"GET /thing - input", "PUT /thing input input"},
			"create: PUT /thing; read: GET /thing; update: PUT /thing",
		},
	} {
		t.Run(name, func(t *testing.T) { expectThing(t, c.operations, c.want) })
	}
}

func TestWhatIsLeftOutHasAReason(t *testing.T) {
	proposal, _ := propose(t, Options{}, slices.Concat(crud("/things"), crud("/logs")[:2], []string{
		"DELETE /logs ids -", "GET /images/{id} - thing", "DELETE /images/{id} - -",
		"GET /export - colour", "POST /export weight -", "PUT /v2/things/{a} input -", "PUT /v2/things/{b} input -",
		"POST /keys input thing", "DELETE /keys/{id} - -",
		"POST /wrecks broken thing", "GET /wrecks/{id} - thing", "DELETE /wrecks/{id} - -",
		"GET /regions - things", "GET /regions/{id} - thing", "GET /events - things", "POST /events ids -",
	})...)
	contains(t, proposal.Summary(), "Found 1 resource: thing\nLeft out 8")
	contains(t, string(proposal.YAML), "# Left out: no operation deletes it alone\n#   GET /logs/{id}\n", "creates it\n#   GET /images/{id}\n",
		"reads it\n#   DELETE /keys/{id}\n", "nowhere", "one element\n#   GET /events\n", "what it reads\n#   GET /export\n", "parameters\n#   PUT /v2/things/{b}\n")
}

func TestAListOfUndescribedObjectsReadsNothing(t *testing.T) {
	proposal, _ := propose(t, Options{}, "POST /things input thing", "GET /things - anythings", "DELETE /things/{id} - -")
	contains(t, proposal.Summary(), "Found no resources", "only a list reads it")
}

func TestAnItemsChildrenAreNotTheItem(t *testing.T) {
	proposal, _ := propose(t, Options{}, "POST /things/{id} input - Add to a thing", "GET /things/{id} - things", "DELETE /things/{id} - -")
	contains(t, proposal.Summary(), "Found no resources", "is not an object")
}

func TestADeleteOfAllIsNoDeleteOfOne(t *testing.T) {
	proposal, _ := propose(t, Options{}, "POST /things input thing", "GET /things?id - thing", "DELETE /things - -")
	contains(t, proposal.Summary(), "Found no resources", "no operation deletes it")
}

func TestABugCostsOnlyItsCandidate(t *testing.T) {
	_, err := withoutClashes(&config.Block{}, func() (*config.Block, error) { panic("out of range") })
	contains(t, Reason(err), "a bug in providergen", "out of range")
}

func TestNames(t *testing.T) {
	for collections, want := range map[string]string{
		"/api/v1/dnsRecords /api/v1/zones/{z}/policies":             "dns_record zone_policy",
		"/orgs/{o}/hooks /repos/{r}/hooks":                          "org_hook repo_hook",
		"/api/keys /api/users/{u}/keys":                             "key user_key",
		"/accounts/{a}/access/apps /zones/{z}/access/apps":          "account_access_app zone_access_app",
		"/v2/lists /v2/_list":                                       "list list_2",
		"/boxes /boxes/{id}/snapshots":                              "box box_snapshot",
		"/accounts/{a}/queues /accounts/{a}/members":                "account_member queue",
		"/things /ai-gateway/gateways /firewall/access_rules/rules": "ai_gateway firewall_access_rule thing",
		"/things /actions/runners/{r}/labels /actions/runners":      "actions_runner actions_runner_label thing",
		"/apis/apps.acme.io/v1/namespaces/{n}/widgets":              "widget",
		"/v1/things /v2/things":                                     "v2_thing",
		"/orgs/{o}/hooks /repos/{r}/hooks /v2/org_hooks /x/y/hooks": "org_hook repo_hook v2_org_hook x_y_hook",
		"/settings/0rtt":                                            "settings_0rtt",
		"/user/actions/keys /repos/{r}/actions/keys":                "repo_actions_key user_actions_key",
		"/images/v1 /things":                                        "image thing",
		"/jobs/{j}/keys /jobs/{j}/job-keys /jobs":                   "job job_job_key job_key",
		"/thing /things":                                            "thing thing_2",
	} {
		proposal, _ := propose(t, Options{}, crud(strings.Fields(collections)...)...)
		if got := strings.Join(proposal.Resources, " "); got != want {
			t.Errorf("%s: got %s, want %s", collections, got, want)
		}
	}
}

func TestGlobs(t *testing.T) {
	operations := crud("/orgs/{o}/hooks", "/repos/{r}/hooks", "/repos/{r}/keys")
	for want, opts := range map[string]Options{
		"org_hook":           {Include: []string{"acme_org_*"}},
		"repo_hook repo_key": {Include: []string{"/repos/*"}},
		"repo_key":           {Include: []string{"/repos/*"}, Exclude: []string{"*hook"}},
		"org_hook repo_hook": {Exclude: []string{"repo_key"}},
	} {
		if proposal, _ := propose(t, opts, operations...); strings.Join(proposal.Resources, " ") != want {
			t.Errorf("%+v: got %v, want %s", opts, proposal.Resources, want)
		}
	}
	for glob, want := range map[string]string{"org_hooks": `did you mean "org_hook"?`, "[a": "not a valid glob"} {
		if _, err := Propose(load(t, operations...), Options{Include: []string{glob}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", glob, err, want)
		}
	}
}

func TestClashingNamesAreRenamed(t *testing.T) {
	proposal, _ := propose(t, Options{DataSources: true}, "POST /things clashing clashing", "GET /things/{id} - clashing", "DELETE /things/{id} - -")
	contains(t, string(proposal.YAML), "maxSize: {name: max_size_2}")
	contains(t, proposal.Summary(), "Found 1 resource", "Found 1 data source")
}

func TestKeysAreOnlySuggested(t *testing.T) {
	proposal, _ := propose(t, Options{}, "POST /things pooled pooled", "GET /things/{id} - pooled", "DELETE /things/{id} - -")
	contains(t, string(proposal.YAML), "#   pools: {key: name}\n")
}

func TestDataSources(t *testing.T) {
	proposal, _ := propose(t, Options{DataSources: true}, append(crud("/things", "/keys"), "GET /things - things")...)
	contains(t, string(proposal.YAML), `data_sources:
  key:
    read: GET /keys/{id}
  thing:
    read: GET /things/{id}
    list: {call: GET /things, match: [name]}
  things:
    list: GET /things
`)
}

func TestUnused(t *testing.T) {
	_, cfg := propose(t, Options{}, crud("/things")...)
	want := []Suggestion{{
		Name:  "key",
		Calls: []string{"POST /keys", "GET /keys/{id}", "DELETE /keys/{id}"},
		YAML:  "  key:\n    create: POST /keys\n    read: GET /keys/{id}\n    delete: DELETE /keys/{id}\n",
	}}
	if diff := cmp.Diff(want, Unused(load(t, crud("/things", "/keys")...), cfg)); diff != "" {
		t.Error(diff)
	}
}

func TestUnusedFollowsAChangedSpec(t *testing.T) {
	_, cfg := propose(t, Options{}, crud("/orgs/{org}/hooks", "/v1/things")...)
	got := Unused(load(t, crud("/orgs/{org_id}/hooks", "/v2/things")...), cfg)
	if len(got) != 1 || got[0].Name != "thing" || got[0].Calls[0] != "POST /v2/things" {
		t.Errorf("got %+v, want only the successor of thing", got)
	}
}

// expectThing checks that the operations make one resource, thing, whose lines are joined by "; " in want.
func expectThing(t *testing.T, operations []string, want string) {
	t.Helper()
	proposal, cfg := propose(t, Options{}, operations...)
	if len(cfg.Resources) != 1 || cfg.Resources["thing"] == nil {
		t.Fatalf("got:\n%s", proposal.YAML)
	}
	want = "  thing:\n    " + strings.ReplaceAll(want, "; ", "\n    ") + "\n"
	if diff := cmp.Diff(want, config.FormatResource(cfg.Resources["thing"])); diff != "" {
		t.Error(diff)
	}
}
