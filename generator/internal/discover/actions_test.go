package discover

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/spec"
)

// entryOf proposes a resource at /things with these inputs, of which reads show those in shown. more are
// further operations, as "METHOD path request", where the request may follow "summary # " and is the response of a GET.
// It returns the entry without its comments and its four usual calls.
func entryOf(t *testing.T, inputs, shown string, more ...string) string {
	t.Helper()
	shorthand := strings.NewReplacer("STRS", "{type: array, items: {type: string}}", "STR", "{type: string}", "BOOL", "{type: boolean}")
	body := func(schema string) string { return "content: {application/json: {schema: " + schema + "}}" }
	thing := "responses: {200: {description: OK, " + body("{properties: {id: STR, "+shown+"}}") + "}}"
	items := map[string]string{
		"/things":      "post: {requestBody: {" + body("{properties: {"+inputs+"}}") + "}, " + thing + "}",
		"/things/{id}": "get: {" + thing + "}, delete: {responses: {204: {description: OK}}}",
	}
	for _, line := range more {
		parts, operation := append(strings.SplitN(line, " ", 3), ""), "responses: {204: {description: OK}}"
		if parts[0] == "GET" {
			operation = "responses: {200: {description: OK, " + body(parts[2]) + "}}"
		} else if summary, schema, ok := strings.Cut(parts[2], " # "); ok {
			operation += ", summary: " + summary + ", requestBody: {" + body(schema) + "}"
		} else if parts[2] != "" {
			operation += ", requestBody: {" + body(parts[2]) + "}"
		}
		items[parts[1]] = strings.TrimPrefix(items[parts[1]]+", "+strings.ToLower(parts[0])+": {"+operation+"}", ", ")
	}
	text := "openapi: 3.0.3\ninfo: {title: Test, version: '1'}\npaths:\n"
	for path, item := range items {
		text += `  "` + path + `": {` + item + "}\n"
	}
	doc, err := spec.Load(writeFile(t, "api.yaml", shorthand.Replace(text)))
	must(t, err)
	proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml"})
	must(t, err)
	cfg, err := config.Parse(config.FileName, proposal.YAML)
	must(t, err)
	entry := cfg.Resources["thing"]
	entry.Create, entry.Delete = nil, nil
	if entry.Read.After == nil {
		entry.Read = nil
	}
	return strings.TrimPrefix(strings.Join(strings.Fields(config.FormatResource(entry)), " "), "thing:")
}

func TestWhatTheUpdateDoesNotTake(t *testing.T) {
	const colour, tags = "colour: STR", "tags: STRS"
	const pools = "pools: {type: array, items: {properties: {name: STR, size: STR}}}"
	for name, c := range map[string]struct {
		inputs, shown string
		more          []string
		want          string
	}{
		"no action":          {colour, colour, nil, ""},
		"a setter":           {colour, colour, []string{"POST /things/{id}/tune {properties: {colour: STR}}"}, `colour: {update: "POST /things/{id}/tune"}`},
		"the plainer setter": {tags, tags, []string{"POST /things/{id}/update_tags {properties: {tags: STRS}}", "POST /things/{id}/set_tags {properties: {tags: STRS}}"}, `tags: {update: "POST /things/{id}/set_tags"}`},
		"a sub-path":         {tags, tags, []string{"PUT /things/{id}/tags STRS"}, `tags: {update: "PUT /things/{id}/tags"}`},
		"one that only adds": {tags, tags, []string{"PATCH /things/{id}/tags Add more tags # {properties: {additions: STRS}}"}, "tags: {on_change: error}"},
		"a seed of children": {tags + ", " + colour, colour, []string{"GET /things/{id}/tags STRS"}, ""},
		"a second read": {tags + ", " + colour, colour, []string{"GET /things/{id}/tags STRS", "PUT /things/{id}/tags STRS"},
			` read: {call: "GET /things/{id}", after: [{call: "GET /things/{id}/tags", into: tags}]} attributes: tags: {mode: optional_computed, unset: keep, update: "PUT /things/{id}/tags"}`},
		"one that does more": {colour, colour, []string{"POST /things/{id}/rebuild {properties: {colour: STR}}"}, "colour: {on_change: error}"},
		"an unknown verb":    {colour, colour, []string{"POST /things/{id}/zap {properties: {colour: STR}}"}, "colour: {on_change: error}"},
		"a PUT of more":      {colour, colour, []string{"PUT /things/{id}/config {properties: {colour: STR, mode: STR}}"}, "colour: {on_change: error}"},
		"a copy":             {colour, colour, []string{"POST /things/{id}/copy {properties: {colour: STR}}"}, ""},
		"an element's URL": {tags, tags, []string{"PUT /things/{id}/tags/{tag}", "DELETE /things/{id}/tags/{tag}"},
			`tags: {add: "PUT /things/{id}/tags/{tag}", remove: "DELETE /things/{id}/tags/{tag}"}`},
		"a switch": {"backup: BOOL", "backup: BOOL", []string{"POST /things/{id}/enable_backup", "POST /things/{id}/disable_backup"},
			`backup: {add: "POST /things/{id}/enable_backup", remove: "POST /things/{id}/disable_backup"}`},
		"a PUT that reboots":                      {"mode: STR", "mode: STR", []string{"PUT /things/{id}/reboot {properties: {mode: STR}}"}, "mode: {on_change: error}"},
		"another's name":                          {"name: STR", "name: STR", []string{"PUT /things/{id}/owner {properties: {name: STR}}"}, "name: {on_change: error}"},
		"its own name":                            {"name: STR", "name: STR", []string{"PUT /things/{id}/settings {properties: {name: STR}}"}, `name: {update: "PUT /things/{id}/settings"}`},
		"a remove that may delete the object":     {"host: STR", "host: STR", []string{"POST /things/{id}/assign {properties: {host: STR}}", "POST /things/{id}/remove"}, "host: {on_change: error}"},
		"settings that start like creation flags": {"auto_renew: BOOL, force_ssl: BOOL, " + colour, colour, nil, "auto_renew: {on_change: error} force_ssl: {on_change: error}"},
		"children that other resources add": {tags + ", " + colour, colour, []string{
			"PATCH /things/{id} {type: array, items: {properties: {op: STR, path: STR}}}", "GET /things/{id}/tags STRS",
			"POST /things/{id}/tags {properties: {name: STR}}", "GET /things/{id}/tags/{name} {properties: {name: STR}}",
		}, " update: PATCH /things/{id}"},
		"flags that no read shows": {colour + ", auto_init: BOOL, encrypted: BOOL", colour, nil, "auto_init: {on_change: ignore} encrypted: {on_change: error}"},
		"a first status": {"state: {type: string, default: creating, enum: [creating, offline]}", "state: {type: string, enum: [creating, offline, ready]}", nil,
			"state: {default: null, on_change: ignore}"},
		"types of one call": {"name: STR, " + colour + ", image: STR", "name: STR, " + colour + ", image: STR", []string{"POST /things/{id}/actions {oneOf: [" +
			"{properties: {type: {enum: [rename]}, name: STR}}, {properties: {type: {enum: [snapshot]}, name: STR}}, " +
			"{properties: {type: {enum: [change_colour]}, colour: STR}}, {properties: {type: {enum: [rebuild]}, image: STR}}]}", "GET /things/{id}/actions/{action} {}"},
			`colour: {update: {call: "POST /things/{id}/actions", body: {type: change_colour}}} image: {on_change: error} name: {update: {call: "POST /things/{id}/actions", body: {type: rename}}}`},
		"a field of every type": {"size_gb: STR, zone: STR", "size_gb: STR, zone: STR", []string{"POST /things/{id}/actions {oneOf: [" +
			"{properties: {type: {enum: [resize]}, zone: STR, params: {properties: {size_gb: STR}}}}, {properties: {type: {enum: [reboot]}, zone: STR}}]}"}, "size_gb: {on_change: error}"},
		"types that share their fields": {colour, colour, []string{"POST /things/{id}/actions {properties: {type: {enum: [resize, rebuild]}, colour: STR}}", "GET /things/{id}/actions/{action} {}"},
			"colour: {on_change: error}"},
		"a PUT that repeats the id":      {tags, tags, []string{"PUT /things/{id}/tags {properties: {id: STR, tags: STRS}}"}, `tags: {update: "PUT /things/{id}/tags"}`},
		"a part that is also a resource": {tags, tags, []string{"GET /things/{id}/tags STRS", "PUT /things/{id}/tags STRS"}, `tags: {mode: optional_computed, unset: keep, update: "PUT /things/{id}/tags"}`},
		"children with settings":         {pools, pools, []string{"POST /things/{id}/pools {properties: {name: STR, size: STR}}", "DELETE /things/{id}/pools/{name}"}, "pools: {on_change: error}"},
		"a detail of an attachment": {"host_id: STR, config_id: STR", "host_id: STR", []string{
			"POST /things/{id}/attach {required: [host_id], properties: {host_id: STR, config_id: STR}}", "POST /things/{id}/detach",
		}, `config_id: {on_change: error} host_id: {add: "POST /things/{id}/attach", remove: "POST /things/{id}/detach"}`},
		"a flag that says what it is": {colour + ", locked: {type: boolean, description: Set it to create a locked thing.}, readme: {type: boolean, description: Set it to create a README.}", colour, nil,
			"locked: {on_change: error} readme: {on_change: ignore}"},
		"a verb after the element": {tags, tags, []string{"POST /things/{id}/tags/{tag}/attach", "POST /things/{id}/tags/{tag}/detach"},
			`tags: {add: "POST /things/{id}/tags/{tag}/attach", remove: "POST /things/{id}/tags/{tag}/detach"}`},
		"a verb that deletes a child": {pools, pools, []string{"POST /things/{id}/add_pool {properties: {name: STR, size: STR}}", "POST /things/{id}/pools/{name}/delete"}, "pools: {on_change: error}"},
		"a state": {"paused: BOOL, archived: BOOL", "paused: BOOL, archived: BOOL", []string{"POST /things/{id}/pause {properties: {drain: BOOL}}", "POST /things/{id}/actions/resume", "POST /things/{id}/archive"},
			`archived: {on_change: error} paused: {add: "POST /things/{id}/pause", remove: "POST /things/{id}/actions/resume"}`},
		"the state of a part": {"enabled: BOOL", "enabled: BOOL", []string{"POST /things/{id}/backups/enable", "POST /things/{id}/backups/disable"}, ""},
		"a state of what the request names": {"locked: BOOL", "locked: BOOL", []string{"POST /things/{id}/lock {properties: {paths: STRS}}", "POST /things/{id}/unlock {properties: {paths: STRS}}"},
			"locked: {on_change: error}"},
		"a new size":                   {"size: STR", "size: STR", []string{"POST /things/{id}/extend {properties: {new_size: STR}}"}, `size: {update: "POST /things/{id}/extend"}`},
		"a size that may be added":     {"size: STR", "size: STR", []string{"POST /things/{id}/extend {properties: {size: STR}}"}, "size: {on_change: error}"},
		"another's new name":           {"name: STR", "name: STR", []string{"PUT /things/{id}/owner {properties: {new_name: STR}}"}, "name: {on_change: error}"},
		"the name of a part":           {"name: STR", "name: STR", []string{"POST /things/{id}/disk/update {properties: {name: STR}}"}, "name: {on_change: error}"},
		"a move":                       {"folder: STR", "folder: STR", []string{"POST /things/{id}/move {properties: {folder: STR}}"}, `folder: {update: "POST /things/{id}/move"}`},
		"a move of a part":             {"folder: STR", "folder: STR", []string{"POST /things/{id}/files/move {properties: {folder: STR}}"}, "folder: {on_change: error}"},
		"an upgrade":                   {"image: STR", "image: STR", []string{"POST /things/{id}/upgrade {properties: {image: STR}}"}, "image: {on_change: error}"},
		"a status that actions change": {"status: STR", "status: STR", []string{"POST /things/{id}/lifecycle/deactivate"}, "status: {on_change: error}"},
		"a status that none changes":   {"status: STR", "status: STR", []string{"POST /things/{id}/backups/deactivate"}, ""},
		"an object that is updated in parts": {colour + ", login: {properties: {user: STR}}", colour, []string{"PATCH /things/{id} {properties: {colour: STR, login_user: STR}}"},
			" update: PATCH /things/{id} attributes: login: {on_change: error}"},
		"what the response expands": {colour + ", expand: STRS", colour, nil, "expand: {on_change: error}"},
		"other objects":             {"disks: STRS", "disks: STRS", []string{"POST /disks"}, "disks: {on_change: error}"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := strings.TrimPrefix(entryOf(t, c.inputs, c.shown, c.more...), " attributes: "); got != c.want {
				t.Errorf("\n got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestTheUpdateTakesTheObjectsFields(t *testing.T) {
	const colour, edits = "colour: STR", "PATCH /things/{id} {properties: {append: STRS, remove: STRS}}"
	for want, more := range map[string][]string{
		" update: PUT /things/{id}": {edits, "PUT /things/{id} {properties: {colour: STR}}"},
		" on_change: error":         {edits},
		` update: {call: "PATCH /things/{id}", wrap: patch, style: json_patch}`: {
			"PATCH /things/{id} {properties: {comment: STR, patch: {type: array, items: {properties: {op: STR, path: STR}}}}}",
		},
	} {
		if got := entryOf(t, colour, colour, more...); got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

func TestACreateThatIsNoUpdateLeavesThatToThePathBelow(t *testing.T) {
	const fields = "properties: {kind: STR, note: STR}"
	for id, want := range map[string]string{
		"enable_engine":           `read: {call: "GET /engines/{name}", after: ["GET /engines/{name}/tune"]} update: POST /engines/{name}/tune delete: DELETE /engines/{name} on_change: error`,
		"create_or_update_engine": "update: POST /engines/{name} delete",
	} {
		contains(t, entriesFor(t, "POST /engines/{name} | "+fields+" | | "+id, "GET /engines/{name} | | "+fields, "DELETE /engines/{name}",
			"POST /engines/{name}/tune | properties: {note: STR, ttl: INT}", "GET /engines/{name}/tune | | properties: {ttl: INT}"), want)
	}
}

func TestAnItemThatIsLookedUpByNameIsCreatedAboveThat(t *testing.T) {
	const fields = "properties: {name: STR, note: STR}"
	contains(t, entriesFor(t, "POST /auth/groups | "+fields, "GET /auth/groups/by-name/{name} | | "+fields,
		"POST /auth/groups/by-name/{name} | properties: {note: STR} | | update_group", "DELETE /auth/groups/by-name/{name}"),
		"create: {call: POST /auth/groups, upsert: true}", "delete: DELETE /auth/groups/by-name/{name}")
}

func TestAValueInTheQuery(t *testing.T) {
	for action, want := range map[string]string{
		"POST /things/{id}/scale?weight":     `weight: {update: {call: "POST /things/{id}/scale", query: {weight: "{weight}"}}}`,
		"PUT /things/{id}/colour?colour":     `colour: {update: {call: "PUT /things/{id}/colour", query: {colour: "{colour}"}}}`,
		"PUT /things/{id}/favourite?colour":  "colour: {on_change: error}",
		"POST /things/{id}/rebuild?colour":   "colour: {on_change: error}",
		"POST /things/{id}/disk/rename?name": "name: {on_change: error}",
	} {
		proposal, _ := propose(t, Options{}, append(crud("/things"), action+" - -")...)
		contains(t, string(proposal.YAML), want)
	}
}

func TestACreateThatAlsoUpdatesReplacesNothing(t *testing.T) {
	for summary, want := range map[string]config.OnChange{"Create or update a thing": config.OnChangeError, "Create a thing": ""} {
		_, cfg := propose(t, Options{}, append(crud("/things")[1:], "POST /things input thing "+summary)...)
		if got := cfg.Resources["thing"].OnChange; got != want {
			t.Errorf("%s: on_change is %q, want %q", summary, got, want)
		}
	}
}

func TestAJSONPatchIsNoCreateBesideAPut(t *testing.T) {
	const fields = "properties: {colour: STR, weight: INT}"
	contains(t, entriesFor(t, "GET /defaults ||"+fields, "PUT /defaults |"+fields+"|"+fields, "PATCH /defaults | LIST: {properties: {op: STR, path: STR, value: STR}} |"+fields),
		"create: PUT /defaults")
}

func TestAnActionRenamesAnObjectThatIsAddressedByName(t *testing.T) {
	const fields = "required: [name], properties: {name: STR}"
	contains(t, entriesFor(t, "POST /things | "+fields+" | "+fields, "GET /things/{name} | | "+fields, "DELETE /things/{name}",
		"POST /things/{name}/rename | required: [new_name], properties: {new_name: STR}"), `name: {update: "POST /things/{name}/rename"}`)
}

func TestAnotherScopeReplacesAnObjectWhoseUpdateIsItsCreate(t *testing.T) {
	const thing = `{application/json: {schema: {properties: {namespace: {type: string}, text: {type: string}}}}}`
	const scope = `parameters: [{in: query, name: namespace, schema: {type: string}}]`
	for method, replaces := range map[string]bool{"": true, "patch: {" + scope + ", requestBody: {content: " + thing + "}, responses: {}}, ": false} {
		doc, err := spec.Load(writeFile(t, "api.yaml", `{openapi: 3.0.3, info: {title: Test, version: "1"}, paths: {"/things/{name}": {`+method+
			`get: {`+scope+`, responses: {200: {description: OK, content: `+thing+`}}}, `+
			`put: {`+scope+`, requestBody: {content: `+thing+`}, responses: {}}, delete: {`+scope+`, responses: {}}}}}`))
		must(t, err)
		proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml"})
		must(t, err)
		if strings.Contains(string(proposal.YAML), "namespace: {on_change: replace}") != replaces {
			t.Errorf("the scope should replace: %t\n%s", replaces, proposal.YAML)
		}
	}
}
