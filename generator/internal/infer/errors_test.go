package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/infer"
)

func TestErrorsSayWhereAndHowToFix(t *testing.T) {
	fields := object("name: STR, pools: " + array(object("name: STR, size: INT")))
	cases := map[string]struct {
		thing
		want []string
	}{
		"a misspelled override": {thing{create: fields, overrides: "pools.*.sise: {mode: required}"}, []string{"providergen.yaml:9", "pools.*.size"}},
		"a misspelled key":      {thing{create: fields, overrides: "pools: {key: namme}"}, []string{"providergen.yaml:9", `"namme"`, `"name"`}},
		"a key on a string":     {thing{create: fields, overrides: "name: {key: a}"}, []string{"not an array of objects"}},
		"a set of objects":      {thing{create: fields, overrides: "pools: {type: set}"}, []string{"ordered: false"}},
		"a reserved name":       {thing{create: fields, overrides: "name: {name: count}"}, []string{"count_value"}},
		"a mistyped default":    {thing{create: fields, overrides: "name: {default: [1]}"}, []string{"does not fit"}},
		"a missing read path":   {thing{create: fields, overrides: "name: {read: namme}"}, []string{`no "namme"`}},
		"a name clash":          {thing{create: object("fooBar: STR, foo_bar: STR")}, []string{"api.yaml:4", "resource thing", `{"fooBar": {name: foo_bar_2}}`}},
		"a dangling reference":  {thing{create: object("a: {$ref: '@Gone'}")}, []string{"api.yaml:", "Gone"}},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			specText, configText := c.texts()
			_, err := infer.Provider(load(t, specText, configText))
			for _, want := range c.want {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("the error lacks %q: %v", want, err)
				}
			}
		})
	}
}

func TestAMisspelledWaitIsAnError(t *testing.T) {
	job := object("job: " + object("id: INT, status: STR"))
	specText := paths("POST /things", op(object("name: STR"), job), "GET /things/{name}", op("", object("name: STR, state: STR")), "GET /jobs/{id}", op("", job))
	for wait, want := range map[string]string{
		`call: "GET /jobs/{id}", ids: [jbo.id], status: job.status`: "job.id",
		`call: "GET /jobs/{id}", ids: [job.id], status: job.stats`:  "job.status",
		`status: stat`: "state",
	} {
		_, err := infer.Provider(load(t, specText, `resources: {thing: {read: "GET /things/{name}", create: {call: POST /things, wait: {done: ok, `+wait+`}}}}`))
		if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("did you mean %q", want)) {
			t.Errorf("%s: got %v", wait, err)
		}
	}
}

func TestAnIgnoredFieldMayBeBroken(t *testing.T) {
	checkThings(t, map[string]thingCase{"dangling": {
		thing{create: object("name: STR, a: {$ref: '@Gone'}"), overrides: "a: {mode: ignore}"}, attributes{"a": "absent"},
	}})
}

func TestPartialKeepsWhatWorks(t *testing.T) {
	fields := object("id: STR, name: STR")
	specText := paths("POST /things", op(object("name: STR"), fields), "POST /drafts", op(object("name: STR"), object("name: STR")), "GET /things/{id}", op("", fields))
	built, problems := infer.Partial(load(t, specText, `resources:
  lost: {create: POST /drafts, read: "GET /things/{id}"}
  missing: {create: POST /nothing, read: "GET /things/{id}"}
  stale: {create: POST /things, read: "GET /things/{id}", attributes: {gone: {mode: ignore}}, identity: {other: name}}`))
	var got []string
	for _, problem := range problems {
		got = append(got, fmt.Sprint(problem.Name, " ", problem.LeftOut))
	}
	same(t, "problems", strings.Join(got, ", "), "lost true, missing true, stale false, stale false")
	same(t, "resources", fmt.Sprint(len(built.Resources), " ", built.Resources[0].Name), "1 stale")
}
