package verify

import (
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const cowExample = `locals {
  feeds = ["hay", "oats"]
}

resource "farm_barn" "red" {
  name = "red"
}

resource "farm_cow" "mother" {
  barn_id = farm_barn.red.id
  name    = "Rosie"
}

resource "farm_cow" "example" {
  barn_id = farm_barn.red.id
  name    = "Bella"
  feeds   = local.feeds
  tattoo  = jsonencode({ mother = farm_cow.mother.name, mark = "{barn.id}" })
}
`

func TestTheAuthorsExampleIsCreatedAndVaried(t *testing.T) {
	f := newFarm(t)
	const path = "examples/resources/farm_cow/resource.tf"
	f.Write(harness.Files{
		path: cowExample,
		"examples/resources/farm_gate/resource.tf": "resource \"farm_gate\" \"example\" {\n  widht = 3\n}\n",
		"providergen.yaml":                         strings.Replace(f.Read("providergen.yaml"), "docs: false\n", "", 1),
	})
	f.Run("generate").Exits(0)
	if f.Read(path) != cowExample || !strings.Contains(f.Read("docs/resources/cow.md"), cowExample) {
		t.Errorf("generate did not keep the example, or the page does not show it:\n%s", f.Read("docs/resources/cow.md"))
	}
	f.cows.Write = func(_ *fake.Request, _, cow value.Value) (value.Value, error) {
		if name := cow.Field("name").Text(); !strings.HasPrefix(name, "pgverify") {
			t.Errorf("a cow is named %q", name)
		}
		return cow, nil
	}
	run := f.verify("--format", "json", "cow", "gate").Exits(2).Says("with a new barn and a new cow", "farm_gate/resource.tf:2", `did you mean \"width\"`)
	harness.Expect(t, value.MustParse(run.Stdout), "resources.*.status", `["passed", "failed"]`)
	f.isAsItWas()

	var mother string
	var exact, shortened bool
	for _, r := range f.server.Requests(http.MethodPost, http.MethodPatch) {
		if name := r.JSON.Field("name").Text(); strings.HasSuffix(name, "Rosie") {
			mother = name
		}
		exact = exact || r.Method == http.MethodPost && r.JSON.Len() == 3 && r.JSON.Field("feeds").String() == `["hay","oats"]` &&
			r.JSON.Field("tattoo").Text() == `{"mark":"{barn.id}","mother":"`+mother+`"}`
		shortened = shortened || r.Method == http.MethodPatch && r.JSON.Field("feeds").String() == `["hay"]`
	}
	if !exact || !shortened {
		t.Errorf("the example was created: %t; its list was shortened: %t", exact, shortened)
	}
}
