package discover

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/spec"
)

// entriesFor returns what is proposed for operations written as "METHOD /path | request | response | id | failure",
// in which each body is a schema or empty. The entries come on one line.
func entriesFor(t *testing.T, operations ...string) string {
	t.Helper()
	types := strings.NewReplacer("STR", "{type: string}", "INT", "{type: integer}", "BOOL", "{type: boolean}", "LIST", "type: array, items")
	paths := map[string]string{}
	for _, line := range operations {
		parts := strings.Split(types.Replace(line)+"||||", "|")
		content := func(i int) string { return "content: {application/json: {schema: {" + parts[i] + "}}}" }
		method, path, _ := strings.Cut(strings.TrimSpace(parts[0]), " ")
		op := "responses: {204: {description: Done}}"
		if strings.TrimSpace(parts[2]) != "" {
			op = "responses: {200: {description: OK, " + content(2) + "}}"
		}
		if strings.TrimSpace(parts[4]) != "" {
			op = strings.TrimSuffix(op, "}") + ", 400: {description: Failed, " + content(4) + "}}"
		}
		if strings.TrimSpace(parts[1]) != "" {
			op += ", requestBody: {" + content(1) + "}"
		}
		if id := strings.TrimSpace(parts[3]); id != "" {
			op += ", operationId: " + id
		}
		paths[path] += fmt.Sprintf("    %s: {%s}\n", strings.ToLower(method), op)
	}
	text := "openapi: 3.0.3\ninfo: {title: Test, version: '1'}\npaths:\n"
	for path, item := range paths {
		text += fmt.Sprintf("  %q:\n%s", path, item)
	}
	doc, err := spec.Load(writeFile(t, "api.yaml", text))
	must(t, err)
	proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml", DataSources: true})
	must(t, err)
	cfg, err := config.Parse(config.FileName, proposal.YAML)
	must(t, err)
	_, err = infer.Provider(doc, cfg)
	must(t, err)
	entries := ""
	for _, name := range proposal.Resources {
		entries += config.FormatResource(cfg.Resources[name])
	}
	return strings.Join(strings.Fields(entries), " ")
}

const (
	rule, ruleID = "properties: {id: STR, port: INT}", "required: [rule_id], properties: {rule_id: STR}"
	wall         = "properties: {id: STR, name: STR, rules: {LIST: {" + rule + "}}}"
)

func TestMembershipsAndActions(t *testing.T) {
	const add, drop = "PUT /teams/{team_id}/members/{user_id}", "DELETE /teams/{team_id}/members/{user_id}"
	const userIDs = "required: [user_ids], properties: {user_ids: {LIST: INT}}"
	const user, target = "required: [user_id], properties: {user_id: STR}",
		"required: [type], properties: {type: {type: string, enum: [host, tag]}, host: {properties: {id: INT}}, tag: {properties: {name: STR}}}"
	for name, c := range map[string]struct {
		operations []string
		want       string
	}{
		"the user inside a membership, and not its own id": {
			[]string{add, drop, "GET /teams/{team_id}/members || LIST: {properties: {id: STR, user: {properties: {id: STR}}}}"},
			"user_id: {read: user.id}",
		},
		"users that are listed as members": {
			[]string{"PUT /teams/{team_id}/users/{user_id}", "DELETE /teams/{team_id}/users/{user_id}", "GET /teams/{team_id}/members || LIST: {properties: {user: {properties: {id: STR}}}}"},
			`read: {call: "GET /teams/{team_id}/members", match: [user_id]}`,
		},
		"bare ids in an envelope": {
			[]string{add, drop, "GET /teams/{team_id}/members || properties: {total: INT, user_ids: {LIST: STR}}"},
			"unwrap: user_ids, match: [user_id]",
		},
		"ids in the parent": {
			[]string{add, drop, "GET /teams/{team_id} || properties: {id: STR, members: {LIST: STR}}"},
			`read: {call: "GET /teams/{team_id}", unwrap: members, match: [user_id]}`,
		},
		"a read that answers true or false": {
			[]string{add, drop, "GET /teams/{team_id}/members/{user_id} || type: boolean"},
			"read: GET /teams/{team_id}/members/{user_id}",
		},
		"a user's teams do not show who is an admin": {
			[]string{"PUT /teams/{team_id}/admins/{user_id}", "DELETE /teams/{team_id}/admins/{user_id}", "GET /users/{user_id}/teams || LIST: {properties: {id: STR}}"},
			"read: none",
		},
		"a member that is called id": {
			[]string{"PUT /teams/{team_id}/users/{id}", "DELETE /teams/{team_id}/users/{id}", "GET /teams/{team_id}/users || LIST: STR"},
			"create: PUT /teams/{team_id}/users/{id} read:",
		},
		"a POST with no body": {
			[]string{"POST /teams/{team_id}/members/{user_id}", drop, "GET /teams/{team_id}/members/{user_id}"},
			"create: POST /teams/{team_id}/members/{user_id}",
		},
		"a DELETE with a body": {
			[]string{"POST /teams/{id}/members |" + user, "DELETE /teams/{id}/members |" + user, "GET /teams/{id}/members || LIST: {properties: {id: STR}}"},
			`delete: {call: "DELETE /teams/{id}/members", body: {user_id: "{user_id}"}}`,
		},
		"verbs after the noun": {
			[]string{"POST /teams/{id}/members/add |" + user, "POST /teams/{id}/members/remove |" + user, "GET /teams/{id}/members || LIST: STR"},
			`read: {call: "GET /teams/{id}/members", match: [user_id]}`,
		},
		"a list of actions is no list of members": {
			[]string{"POST /teams/{id}/actions/add_user |" + user, "POST /teams/{id}/actions/remove_user |" + user, "GET /teams/{id}/actions || LIST: {properties: {id: STR}}"},
			"read: none",
		},
		"a resource for each type": {
			[]string{"POST /pools/{id}:addTarget |" + target, "POST /pools/{id}:removeTarget |" + target, "GET /pools/{id} || properties: {id: STR, targets: {LIST: {" + target + "}}}"},
			`body: {tag: {name: "{tag.name}"}, type: tag}`,
		},
		"an element with an id of the server's": {
			[]string{"POST /walls/{id}/add_rule | properties: {port: INT} |" + rule, "POST /walls/{id}/delete_rule |" + ruleID, "GET /walls/{id} || " + wall},
			`match: [id]} delete: {call: "POST /walls/{id}/delete_rule", body: {rule_id: "{id}"}}`,
		},
		"a PUT that attaches": {
			[]string{"PUT /disks/{id}/host | properties: {host_id: INT}", "DELETE /disks/{id}/host", "GET /disks/{id} || properties: {id: STR, host_id: INT}"},
			"unwrap: host_id",
		},
		"a member that is added to the collection and read by its status": {
			[]string{"POST /teams/{team_id}/members |" + user, drop, "GET /teams/{team_id}/members/{user_id}"},
			"read: GET /teams/{team_id}/members/{user_id}",
		},
		"arrays of bare ids, and a list of objects": {
			[]string{"POST /teams/{id}/add_users |" + userIDs, "POST /teams/{id}/remove_users |" + userIDs, "GET /teams/{id}/users || LIST: {properties: {id: INT, login: STR}}"},
			`match: [user_id]} delete: {call: "POST /teams/{id}/remove_users", body: {user_ids: ["{user_id}"]}}`,
		},
		"arrays of bare ids, and ids in the parent": {
			[]string{"POST /teams/{id}/add_users |" + userIDs, "POST /teams/{id}/remove_users |" + userIDs, "GET /teams/{id} || properties: {id: STR, user_ids: {LIST: INT}}"},
			`create: {call: "POST /teams/{id}/add_users", body: {user_ids: ["{user_id}"]}} read: {call: "GET /teams/{id}", unwrap: user_ids, match: [user_id]}`,
		},
		"a bare remove that says whom": {
			[]string{"POST /teams/{id}/add |" + user, "POST /teams/{id}/remove |" + user, "GET /teams/{id} || properties: {id: STR, users: {LIST: STR}}"},
			`delete: {call: "POST /teams/{id}/remove", body: {user_id: "{user_id}"}}`,
		},
		"an element whose update cannot be used": {
			[]string{"POST /walls/{id}/add_rule | properties: {port: INT} |" + rule, "POST /walls/{id}/update_rule | properties: {index: INT, port: INT}", "POST /walls/{id}/delete_rule |" + ruleID, "GET /walls/{id} || " + wall},
			"on_change: error",
		},
		"a reference in the parent": {
			[]string{"POST /disks/{id}/attach | required: [host_id], properties: {host_id: INT}", "POST /disks/{id}/detach", "GET /disks/{id} || properties: {id: STR, host: {properties: {id: INT}}}"},
			"unwrap: host.id",
		},
	} {
		t.Run(name, func(t *testing.T) { contains(t, entriesFor(t, c.operations...), c.want) })
	}
}

func TestProcedures(t *testing.T) {
	const beacon, id = "properties: {id: STR, name: STR}", "required: [id], properties: {id: STR}"
	for _, spelling := range []string{"/VERBBeacon", "/beacons.verb", "/v1/beacon/verb", "/twirp/acme.v1.BeaconService/VERB", "/#X-Target=Acme_2030.VERBBeacon"} {
		t.Run(spelling, func(t *testing.T) {
			call := func(verb string) string {
				return "POST " + strings.NewReplacer("VERB", verb, "verb", strings.ToLower(verb)).Replace(spelling)
			}
			entry := entriesFor(t, call("Create")+"| properties: {name: STR} |"+beacon, call("Get")+"|"+id+"|"+beacon, call("Update")+"|"+beacon+"|"+beacon, call("Delete")+"|"+id)
			contains(t, entry, "beacon: create: ", call("Get"), call("Update"), call("Delete"), `body: {id: "{id}"}`)
			if isTwirp := strings.Contains(spelling, "twirp"); strings.Contains(entry, "{code: [not_found]}") != isTwirp {
				t.Errorf("only Twirp's 404 needs a code, and the entry is %s", entry)
			}
		})
	}
}

func TestAnErrorCodeOfTheSpecMeansGone(t *testing.T) {
	const beacon, id = "properties: {id: STR, name: STR}", "required: [id], properties: {id: STR}"
	contains(t, entriesFor(t,
		"POST /CreateBeacon | properties: {name: STR} |"+beacon, "POST /DeleteBeacon |"+id,
		"POST /GetBeacon |"+id+"|"+beacon+"|| properties: {error: {type: string, enum: [beacon_not_found, team_not_found, invalid_auth]}}",
	), "gone: [{error: [beacon_not_found]}]")
}

func TestProceduresAboutSeveralObjects(t *testing.T) {
	const beacon, ids = "properties: {id: STR, name: STR}", "required: [beaconIds], properties: {beaconIds: {LIST: STR}}"
	contains(t, entriesFor(t,
		"POST /CreateBeacon | properties: {name: STR} |"+beacon,
		"POST /DescribeBeacons |"+ids+"| properties: {beacons: {LIST: {"+beacon+"}}}",
		"POST /DeleteBeacons |"+ids,
	), `read: {call: POST /DescribeBeacons, body: {beaconIds: ["{id}"]}, match: [id]}`, `delete: {call: POST /DeleteBeacons, body: {beaconIds: ["{id}"]}}`)
}

func TestProceduresReplaceAndDeleteNoMoreThanTheyMust(t *testing.T) {
	const beacon, id = "properties: {id: STR, name: STR}", "required: [id], properties: {id: STR}"
	const create, read = "POST /CreateBeacon | properties: {project_id: STR, name: STR, auto_start: BOOL} |" + beacon, "POST /GetBeacon |" + id + "|" + beacon
	for _, update := range []string{
		"POST /UpdateBeacon | properties: {handle: STR, name: STR}", "POST /UpdateBeacon",
		"POST /UpdateBeacon | required: [id], properties: {id: STR, instructions: {LIST: STR}}",
	} {
		contains(t, entriesFor(t, create, read, update, "POST /DeleteBeacon |"+id), " on_change: error", "auto_start: {on_change: ignore}")
	}
	contains(t, entriesFor(t, create, read, "POST /DeleteBeacon | required: [project_id], properties: {project_id: STR, id: STR}"), `body: {id: "{id}", project_id: "{project_id}"}`)
}

func TestWhatIsNoMembership(t *testing.T) {
	const thing = "properties: {id: STR, name: STR}"
	for name, operations := range map[string][]string{
		"a delete that names no object": {"POST /CreateBeacon | properties: {name: STR} |" + thing, "POST /GetBeacon |" + thing + "|" + thing, "POST /DeleteBeacon"},
		"a delete that names only a scope": {
			"POST /CreateBeacon | properties: {project_id: STR, name: STR} |" + thing, "POST /GetBeacon | required: [id], properties: {id: STR} |" + thing,
			"POST /DeleteBeacons | required: [project_id], properties: {project_id: STR, filter: STR}",
		},
		"a remove that may delete the parent": {"POST /disks/{id}/assign | properties: {host: STR}", "POST /disks/{id}/remove", "GET /disks/{id} || properties: {id: STR, host: STR}"},
		"a bulk write of objects":             {"PUT /hosts | LIST: {" + thing + "}", "GET /hosts || LIST: {" + thing + "}", "DELETE /hosts", "GET /hosts/{id} ||" + thing, "DELETE /hosts/{id}"},
		"an add that answers with the parent": {"POST /walls/{id}/add_rule | properties: {port: INT} |" + wall, "POST /walls/{id}/delete_rule |" + ruleID, "GET /walls/{id} || " + wall},
		"an attachment that nothing shows":    {"POST /disks/{id}/attach | properties: {host: STR}", "POST /disks/{id}/detach", "GET /disks/{id} ||" + thing},
	} {
		if entries := entriesFor(t, operations...); entries != "" {
			t.Errorf("%s gives %s", name, entries)
		}
	}
}
