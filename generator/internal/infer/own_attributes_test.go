package infer_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
)

// inTeam infers a thing that lies in a team, given its attributes' overrides and a key beside those, or "".
func inTeam(t *testing.T, overrides string, key string) (*model.Provider, error) {
	inputs := "name: STR, title: STR, flag: BOOL, size: INT, password: STR, tags: " + array("STR") + ", labels: {additionalProperties: STR}, secrets: {additionalProperties: STR}" +
		", config: " + object("url: STR, deep: "+object("a: STR")) + ", login: {writeOnly: true, properties: {user: STR}}, status: {readOnly: true, properties: {phase: STR}}"
	stored, project := object("id: STR, "+inputs), object("id: INT, slug: STR, owner: "+object("login: STR"))
	specText := paths("POST /teams/{team}/things", op(object(inputs, "name"), stored), "GET /teams/{team}/things/{id}", op("", stored), "PATCH /teams/{team}/things/{id}", op(object(inputs), stored),
		"GET /projects/{id}", op("", project), "GET /projects", op("", array(project)))
	return infer.Provider(load(t, specText, `resources: {thing: {create: "POST /teams/{team}/things", read: "GET /teams/{team}/things/{id}", update: "PATCH /teams/{team}/things/{id}", `+
		joinEntries(key, "attributes: {"+overrides+"}")+"}}"))
}

func teamBy(argument, more string) string {
	return `team: {wire: none, lookup: {call: "GET /projects/{` + argument + `}", take: slug}}, ` + more
}

func TestRefusalsOfAttributesThatTheAPIDoesNotHave(t *testing.T) {
	const renamed = "id: {name: thing_id}"
	for _, c := range []struct{ key, overrides, want string }{
		{"", "a: {wire: title}", "`title: {name: a}`"},
		{"", "a: {wire: config.urk}", `did you mean "config.url"`},
		{"", "a: {wire: tags.*}", "leads into a list"},
		{"", "a: {wire: tags.0}", "leads into a list"},
		{"", "a: {wire: labels.k}, b: {wire: labels.k}", "overlaps with labels.k"},
		{"", "a: {wire: config.deep}, b: {wire: config.deep.a}", "overlaps with config.deep"},
		{"", "g: {wire: .}", "has no field"},
		{"", "g: {wire: ., type: json}, g.title: {}", "stays an object"},
		{"", "g: {wire: .}, g.title: {}, g.url: {wire: config.url}", "move it out of the group"},
		{"", "status.note: {wire: none}", "status is an output"},
		{"", "a: {wire: none, type: bool, default: text}", "does not fit"},

		{"", "a: {value: '{namme}'}", `did you mean "name"`},
		{"", "a: {value: '{tags}'}", "no single value"},
		{"", "a: {value: '{name'}", "is not closed"},
		{"", "a: {value: [fixed, '{name}']}", "never used"},
		{"", "a: {value: '{b}'}, b: {value: '{name}'}", "derived itself"},
		{"", "a: {value: '{password_wo}'}, password: {write_only: true}", "write-only"},
		{"", "flag: {value: '{password}'}, password: {write_only: true}", "password_wo"},
		{"", "title: {value: '{name}', write_only: true}", "users cannot set"},
		{"", "title: {value: '{id}'}", "the output id"},
		{"", "title: {value: '{size}'}", "the server fills size"},
		{"", "title: {value: '{config.url}'}, config.url: {mode: optional}", "the server fills config"},
		{"", "size: {value: 'x{name}'}", "no number"},
		{"", "a: {type: int64, value: '1.5'}", "no whole number"},
		{"", "a: {type: bool, value: 'no'}", "is no boolean"},
		{"", "title: {mode: optional, default: x}", "remove `mode: optional`"},
		{"", "password: {write_only: true}, password_wo_version: {type: list}", "takes no type list"},
		{"", "password: {write_only: true}, password_wo_version: {name: v}", "takes no name"},
		{"", "tags: {value: '{name}'}", "only a single value"},
		{"", "id: {value: '{name}'}", "beside the operations"},

		{"", teamBy("projcet", "project: {wire: none, mode: required}"), `"project"`},
		{"", teamBy("tags", ""), "another string or number"},
		{"", teamBy("id", ""), "not known then"},
		{"", teamBy("title", ""), "title may be unset"},
		{"", teamBy("project", "project: {wire: none}"), "project may be unset"},
		{"", teamBy("name", "name: {write_only: true}"), "name may be unset"},
		{"", teamBy("project", "project: {wire: none, mode: required, on_change: ignore}"), "another object"},
		{"", `team: {wire: none, lookup: {call: GET /projects, take: slug}}`, "pick the element"},
		{"", `team: {wire: none, lookup: {call: "GET /projects/{name}", take: owner}}`, "no single value"},
		{"", `team: {wire: none, value: "{name}", lookup: {call: "GET /projects/{name}", take: slug}}`, "both value and lookup"},
		{"", `title: {lookup: {call: "GET /projects/{name}", take: slug}}`, "object's address"},

		{`id: "{team}:{name}"`, "", "the API has an id too"},
		{`id: "{team}:{namme}"`, renamed, `did you mean "name"`},
		{`id: "{team}:{name"`, renamed, "is not closed"},
		{`import: "{id}"`, "", "does not give team"},
		{`import: "{team}/{di}"`, "", `no attribute "di"`},
		{`import: "{team}{id}"`, "", "where one part ends"},
		{`import: "{team}/{id}/{team}"`, "", "where one part ends"},
		{`import: "{team}/{id}/{a}"`, "a: {value: '{name}'}", "derived"},

		{"", "size: {encoding: base64}", "base64 is for a string"},
		{"", "title: {encoding: comma_separated}", "set `type`"},
		{"", "title: {conflicts_with: title}", "names only title itself"},
		{"", "title: {conflicts_with: sise}", `did you mean "size"`},
		{"", "title: {exactly_one_of: name}", "no choice"},
		{"", "name: {conflicts_with: title}", "not optional"},
	} {
		_, err := inTeam(t, c.overrides, c.key)
		if known, _ := errors.AsType[*fault.Error](err); known == nil || known.Line == 0 || known.Fix == "" || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s: got %v, want a line, a fix and %q", c.key, c.overrides, err, c.want)
		}
	}
}

func TestAFlattenedAttributeKeepsWhatItsHolderSays(t *testing.T) {
	for overrides, want := range map[string]string{
		"a: {wire: status.phase}":                                            "string computed Wire=status.phase Flattened",
		"a: {wire: login.user}":                                              "string optional Wire=login.user Flattened Never Sensitive",
		"a: {wire: secrets.db}":                                              "string optional_computed Wire=secrets.db Flattened Sensitive",
		"a: {wire: secrets.db}, secrets: {mode: ignore}":                     "string optional_computed Wire=secrets.db Flattened Sensitive",
		"a: {wire: secrets.db}, secrets: {sensitive: false}":                 "string optional_computed Wire=secrets.db Flattened",
		"a: {wire: config.url}, config: {sensitive: true}":                   "string optional_computed Wire=config.url Flattened Sensitive",
		"a: {wire: config.url, sensitive: false}, config: {sensitive: true}": "string optional_computed Wire=config.url Flattened",
	} {
		built, err := inTeam(t, overrides, "")
		if err != nil {
			t.Fatal(err)
		}
		same(t, overrides, summary(built.Resources[0].Root.Child("a")), want)
	}
}

func TestAnIDIsAnImportFormatIfItLeadsToTheObject(t *testing.T) {
	for id, want := range map[string]string{"{team}:{thing_id}": "[{team}:{thing_id}]", "{thing_id}": "[]", "{team}{thing_id}": "[]"} {
		built, err := inTeam(t, "id: {name: thing_id}", fmt.Sprintf("id: %q", id))
		if err != nil {
			t.Fatal(err)
		}
		same(t, id, fmt.Sprint(built.Resources[0].API.Import), want)
	}
}
