package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/infer"
)

func TestUnwrapMayNameAnEnvelopeThatTheSpecLacks(t *testing.T) {
	plain := object("id: STR, name: STR")
	for _, c := range []struct{ response, own, byDefault, want string }{
		{plain, "data", "", "data"},
		{plain, "result.data", "", "result.data"},
		{"", "data", "", "data"},
		{object("thing: " + plain), "data.thing", "", "data.thing"},
		{object("thing: " + plain), "thing.data", "", "thing.data"},
		{object("thing: " + plain), "data", "", "data"},
		{plain, "", "data", "data"},
		{"", "", "data", "data"},
		{object("thing: " + plain), "", "data", "data.thing"},
		{object("data: " + plain), "", "data", "data"},
		{object("data: " + object("thing: "+plain)), "", "data", "data.thing"},
		{object("id: STR, name: STR, data: {type: object}"), "", "data", "data"},
		{plain, ".", "data", ""},
	} {
		t.Run(c.response+c.own+c.byDefault, func(t *testing.T) {
			specText := paths("POST /things", op(object("name: STR"), c.response), "GET /things/{id}", op("", c.response), "GET /others/{id}", op("", plain))
			built := provider(t, specText, fmt.Sprintf(`provider: {name: test, defaults: {unwrap: %q}}
resources: {thing: {create: {call: POST /things, unwrap: %q}, read: {call: "GET /things/{id}", unwrap: %[2]q}}}
data_sources:
  other: {read: "GET /others/{id}"}
  thing: {read: {call: "GET /things/{id}", unwrap: %[2]q}, attributes: {size: {type: int64, mode: computed}}}`, c.byDefault, c.own))
			r, d := built.Resources[0], built.DataSources[1]
			same(t, "unwrap", fmt.Sprint([]string{r.API.Create.Unwrap, r.API.Read.Unwrap, d.API.Read.Unwrap}), fmt.Sprint([]string{c.want, c.want, c.want}))
			attributes{"name": "string optional_computed Replace"}.check(t, r.Root)
			isAgainst := c.response != "" && c.want != "" && !strings.Contains(c.response, "{data: ")
			if r.Root.ContradictsSpec() != isAgainst {
				t.Errorf("the reasons are %v", r.Root.Reasons)
			}
		})
	}
}

func TestAListIsPagedInsideAnEnvelopeThatTheSpecLacks(t *testing.T) {
	items, cursor := array(object("id: STR, name: STR")), "parameters: [{name: cursor, in: query, schema: STR}]"
	page := object("items: " + items + ", next_cursor: STR")
	for _, c := range []struct{ response, own, want string }{
		{page, "", "data.items data.next_cursor"},
		{page, "data.items", "data.items data.next_cursor"},
		{page, "data", "data next_cursor"},
		{object("data: " + items + ", next_cursor: STR"), "", "data next_cursor"},
	} {
		list := provider(t, paths("GET /things", op("", c.response, cursor), "GET /bare", op("", items), "GET /blank", op("", "")), fmt.Sprintf(`
provider: {name: test, defaults: {unwrap: data}}
data_sources: {a: {list: {call: GET /things, unwrap: %q}}, b: {list: GET /bare}, c: {list: GET /blank}}`, c.own)).DataSources
		same(t, c.own, list[0].API.List.Unwrap+" "+list[0].API.List.Paging.Next, c.want)
		same(t, "bare arrays", list[1].API.List.Unwrap+" "+list[2].API.List.Unwrap, "data data")
	}
}

func TestAFieldWithTheNameOfTheDefaultEnvelopeIsNoEnvelope(t *testing.T) {
	data := "data: {type: object}"
	r := provider(t, paths("POST /secrets/{path}", op(object(data), ""), "GET /secrets/{path}", op("", object(data+", metadata: "+object("version: INT")))),
		`provider: {name: test, defaults: {unwrap: data}}
resources: {secret: {create: "POST /secrets/{path}", read: "GET /secrets/{path}"}}`).Resources[0]
	if r.API.Read.Unwrap != "data" || r.Root.Find("metadata.version") == nil {
		t.Errorf("the secret is at %q, with the metadata %s", r.API.Read.Unwrap, summary(r.Root.Find("metadata")))
	}
}

func TestAttributesThatGoAgainstTheSpec(t *testing.T) {
	create := object("name: STR, ipv4: STR, size: {type: integer, enum: [1, 2]}, tier: {type: string, enum: [a, b]}, spec: " + object("zone: STR") +
		", scopes: " + array("{type: string, enum: [read]}"))
	for overrides, want := range map[string]attributes{
		"maxAge: {type: int64, mode: optional_computed}":             {"max_age": "int64 optional_computed Wire=maxAge"},
		"serial: {type: string, mode: computed}":                     {"serial": "string computed"},
		"spec.racks: {type: list, mode: required}":                   {"spec.racks": "list required"},
		"options: {type: json, mode: optional}":                      {"options": "string optional JSON"},
		"ipv6: {type: string, mode: optional, returned: never}":      {"ipv6": "string optional Format=ip_address Never"},
		"name: {read: details.title}":                                {"name": "string optional_computed Read=details.title"},
		"uptime: {type: number, mode: computed, read: stats.uptime}": {"uptime": "number computed Read=stats.uptime"},
		"tier: {enum: [b, c]}":                                       {"tier": "string optional_computed Enum OneOf=[b c]"},
		`tier: {enum: "*"}`:                                          {"tier": "string optional_computed Enum"},
		"size: {enum: [2, 4]}":                                       {"size": "int64 optional_computed NonEmpty OneOf=[2 4]"},
		`scopes: {enum: ["*", read]}`:                                {"scopes.*": "string required Enum OneOf=[* read]"},
	} {
		t.Run(overrides, func(t *testing.T) {
			specText, configText := thing{create: create, overrides: overrides}.texts()
			root := provider(t, specText, configText).Resources[0].Root
			want.check(t, root)
			for path := range want {
				if a := root.Find(strings.TrimSuffix(path, ".*")); a != nil && !a.ContradictsSpec() {
					t.Errorf("the reasons of %s are %v", path, a.Reasons)
				}
			}
		})
	}
	for overrides, want := range map[string]string{
		"namme: {type: string, mode: required}": `did you mean "name"?`,
		"colour: {type: string}":                "give `type` and `mode`",
		"name: {read: spec.zoen}":               `did you mean "spec.zone"?`,
		"uptime: {read: stats.uptime}":          "add `type` and `mode`",
		"size: {enum: [big]}":                   `"big" is no value of the type of size`,
		"spec: {enum: [a]}":                     "neither strings nor numbers",
	} {
		specText, configText := thing{create: create, overrides: overrides}.texts()
		if _, err := infer.Provider(load(t, specText, configText)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", overrides, err)
		}
	}
}

func TestTheTypeAndModeOfAParameterDeclareNoField(t *testing.T) {
	thing := object("id: STR, name: STR")
	r := provider(t, paths("POST /zones/{id}/things", op(object("name: STR"), thing, "parameters: [{name: dryRun, in: query, required: true, schema: STR}]"),
		"GET /zones/{id}/things/{thing_id}", op("", thing)), `resources:
  thing:
    create: POST /zones/{id}/things
    read: GET /zones/{id}/things/{thing_id}
    attributes: {zone_id: {type: int64, mode: required}, dry_run: {type: bool, mode: optional}}`).Resources[0]
	attributes{"zone_id": "int64 required Local Replace", "dry_run": "bool optional Local Replace"}.check(t, r.Root)
}

func TestAnAttributesUpdateMayTakeAFieldThatItsRequestLacks(t *testing.T) {
	thing := object("id: STR, note: STR")
	r := provider(t, paths("POST /things", op(object("note: STR"), thing), "GET /things/{id}", op("", thing), "POST /things/{id}/tune", op(object("ttl: INT, size: INT"), "")),
		`resources: {thing: {create: POST /things, read: "GET /things/{id}", attributes: {note: {update: "POST /things/{id}/tune"}}}}`).Resources[0]
	same(t, "body", r.API.AttributeUpdates[0].Body, `{"note":"{note}"}`)
	if !r.Root.Child("note").ContradictsSpec() {
		t.Error("explain does not tell that the request lacks it")
	}
}

func TestAnEmptyGoneOptsOutOfTheDefault(t *testing.T) {
	thing := object("id: STR, name: STR")
	built, err := infer.Provider(load(t, paths("POST /as", op(thing, thing), "GET /as/{id}", op("", thing), "DELETE /as/{id}", op("", "")),
		`provider: {name: test, defaults: {gone: [403]}}
resources: {a: {create: POST /as, read: {call: "GET /as/{id}", gone: []}, delete: "DELETE /as/{id}"}}`))
	if err != nil {
		t.Fatal(err)
	}
	a := built.Resources[0].API
	same(t, "gone of the read and the delete", fmt.Sprint(a.Read.Gone, a.Delete.Gone), "[] [403]")
}

func TestDefaultGoneAndWait(t *testing.T) {
	input, job := object("name: STR"), object("ticket: STR")
	with, without := object("id: STR, name: STR, deleted: BOOL, phase: {type: string, enum: [busy, up]}"), object("id: STR, name: STR")
	specText := paths("POST /as", op(input, with), "GET /as/{id}", op("", with), "PUT /as/{id}", op(input, job), "DELETE /as/{id}", op("", ""),
		"POST /bs", op(input, without), "GET /bs/{id}", op("", without), "DELETE /bs/{id}", op("", job), "GET /queue/{n}", op("", object("stage: STR")),
		"GET /sites/{site}/queue/{n}", op("", object("stage: STR")))
	build := func(defaults string) (string, error) {
		built, err := infer.Provider(load(t, specText, `provider: {name: test, defaults: {`+defaults+`}}
resources:
  a: {create: POST /as, read: "GET /as/{id}", update: "PUT /as/{id}", delete: "DELETE /as/{id}"}
  b: {create: POST /bs, read: {call: "GET /bs/{id}", gone: 410}, delete: {call: "DELETE /bs/{id}", wait: none}}
data_sources: {a: {read: "GET /as/{id}"}}`))
		if err != nil {
			return "", err
		}
		a, b, d := built.Resources[0].API, built.Resources[1].API, built.DataSources[0].API
		if strings.HasPrefix(defaults, "gone") {
			return fmt.Sprint(a.Read.Gone, a.Read.GoneIf, a.Delete.Gone, b.Read.Gone, b.Read.GoneIf, d.Read.Gone, d.Read.GoneIf), nil
		}
		return fmt.Sprint(a.Create.Wait != nil, a.Update.Wait != nil, a.Delete.Wait != nil, b.Create.Wait != nil, b.Delete.Wait != nil), nil
	}
	for defaults, want := range map[string]string{
		`gone: [404, {why: "no *"}]`: "[404] map[deleted:[true] why:[no *]] [404] [410] map[] [] map[deleted:[true] why:[no *]]",
		`gone: {}`:                   "[] map[] [] [410] map[] [] map[]",
		`wait: {call: "GET /queue/{n}", ids: ticket, status: stage, done: over}`: "true true true true false",
		`wait: {call: "GET /queue/{n}", ids: id, status: stage, done: over}`:     "false true false false false",
		`wait: {status: phase, done: [up, fine]}`:                                "true true false false false",
		`wait: {status: mood, done: up}`:                                         "the default wait has no effect",
		`wait: {call: "GET /sites/{site}/queue/{n}", ids: ticket}`:               "the default wait has no effect",
	} {
		if got, err := build(defaults); !strings.Contains(fmt.Sprint(got, err), want) {
			t.Errorf("%s gives %s, %v", defaults, got, err)
		}
	}
}

func TestAWaitMayNamePathsAndValuesThatTheSpecLacks(t *testing.T) {
	specText, configText := thing{create: object("name: STR"), read: object("name: STR, state: {type: string, enum: [busy, ready]}")}.texts()
	for _, wait := range []string{"status: state, done: live", "status: health.phase, done: ready", `call: "GET /things/{id}", ids: ticket`} {
		r := provider(t, specText, strings.Replace(configText, "POST /things", "{call: POST /things, wait: {"+wait+"}}", 1)).Resources[0]
		if r.API.Create.Wait == nil || !r.Root.ContradictsSpec() {
			t.Errorf("%s gives %v", wait, r.Root.Reasons)
		}
	}
}

func TestAnActionThatRenamesTakesTheNewNameInItsBody(t *testing.T) {
	thing := object("name: STR, size: STR")
	r := provider(t, paths("POST /things", op(thing, thing), "GET /things/{name}", op("", thing),
		"POST /things/{name}/rename", op(object("to: STR"), ""), "PUT /things/{name}/size/{size}", op(object("comment: STR"), "")),
		`resources: {thing: {create: POST /things, read: "GET /things/{name}", attributes: {
  name: {update: "POST /things/{name}/rename"},
  size: {update: "PUT /things/{name}/size/{size}"}}}}`).Resources[0]
	same(t, "rename", r.API.AttributeUpdates[0].Body, `{"to":"{name}"}`)
	same(t, "a value that the path gives", r.API.AttributeUpdates[1].Body, "{}")
}
