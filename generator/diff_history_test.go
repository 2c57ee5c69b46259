package generator

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
)

func (e evolving) expectRefusal(phrases ...string) {
	e.t.Helper()
	_, err := Generate(GenerateOptions{Config: e.config()})
	if err == nil {
		e.t.Fatalf("generate ran; want %q", phrases)
	}
	e.expect(err.Error(), phrases...)
}

// renameResource gives the resource a new name, and more configuration.
func (e evolving) renameResource(name, more string) {
	e.must(os.WriteFile(e.config(), []byte(strings.Replace(evolvingConfig, "thing:", name+":", 1)+more), 0o600))
}

func (e evolving) adopt(resources string, names ...string) {
	e.t.Helper()
	dump := filepath.Join(e.dir, "schema.json")
	e.must(os.WriteFile(dump, []byte(`{"format_version": "1.0", "provider_schemas": {"registry.terraform.io/example/acme": {
		"provider": {"block": {"attributes": {"region": {"type": "string", "optional": true}}}},
		"resource_schemas": {`+resources+`}}}}`), 0o600))
	out, err := Adopt(AdoptOptions{Config: e.config(), Schemas: dump, Names: names})
	e.must(err)
	_, err = out.Write()
	e.must(err)
}

const handWrittenThing = `{"version": 3, "block": {"attributes": {
	"id": {"type": "string", "computed": true}, "size": {"type": "number", "optional": true}}}}`

func TestWasMustNameSomethingInTheLock(t *testing.T) {
	e := newEvolving(t, "colour: {type: string}")
	e.properties("shade: {type: string}")
	e.configure("    attributes: {shade: {was: color}}\n")
	e.expectRefusal("providergen.yaml:12: `was: color` names nothing", `did you mean "colour"`)
	e.expectDiff(DiffOptions{}, true, "To fix in providergen.yaml", "`was: color` names nothing")

	const renamed = "    attributes: {shade: {was: colour}}\n"
	e.configure(renamed)
	e.generate("attribute-renamed")
	e.renameResource("item", renamed+"    was: thng\n")
	e.expectRefusal("providergen.yaml:13: `was: thng` names no resource", `did you mean "thing"`)

	e.renameResource("item", renamed+"    was: thing\n")
	e.generate("resource-renamed")
	e.expectDiff(DiffOptions{}, false, "Nothing changes")
}

func TestTheFirstLockTrustsWas(t *testing.T) {
	e := evolving{t, t.TempDir()}
	e.properties("shade: {type: string}")
	e.configure("    attributes: {shade: {was: colour}}\n    was: item\n")
	e.generate()
	if diff := e.generate(); diff != "" {
		t.Errorf("a second run changes:\n%s", diff)
	}
}

func TestAFieldThatWentLivesOnAsAnAlias(t *testing.T) {
	e := newEvolving(t, "body: {type: string}, text: {type: string}")
	e.properties("text: {type: string}")
	e.configure("    attributes: {text: {was: body, alias: true}}\n")
	e.expectDiff(DiffOptions{}, false, "body: now stands for text")
	e.expect(e.generate(), `Do: api.Mirror, Path: "body", Field: "text"`)
	e.expectDiff(DiffOptions{}, false, "Nothing changes")
}

func TestARenamedResourceHoldsFieldsBack(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}")
	e.properties("size: {type: integer}, shade: {type: string}")
	e.renameResource("item", "    was: thing\n    new_fields: hold\n")
	e.expectDiff(DiffOptions{}, true, "Held back", "shade: new in the spec")
}

func TestTheReportSaysWhichNewInputsAreReset(t *testing.T) {
	e := newEvolving(t, "name: {type: string}")
	e.properties("name: {type: string}, size: {type: integer}, ttl: {type: integer, default: 60}")
	e.expectDiff(DiffOptions{}, false, "size: new input [", "ttl: new input; apply resets it")
}

func TestALostLockDoesNotTakeTheUpgradersWithIt(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}")
	lock := filepath.Join(e.dir, evolve.LockFile)
	e.must(os.Remove(lock))
	e.generate()

	e.properties("size: {type: string}")
	e.generate("type-changed")
	e.must(os.Remove(lock))
	e.expectRefusal("the lock is missing", "thing_resource_gen.go")
	_, err := Generate(GenerateOptions{Config: e.config(), AllowAllBreaking: true})
	e.must(err)
}

func TestAdoptingAWholeProvider(t *testing.T) {
	e := newEvolving(t, "size: {type: string}")
	e.adopt(`"acme_other": {"block": {}}, "acme_thing": ` + handWrittenThing)
	e.expectDiff(DiffOptions{}, true, "acme_other\n    gone [resource-removed]", "region: gone", "`auth:` under `provider:`", "size: now string, was number")
	e.expect(e.generate("resource-removed", "attribute-removed", "type-changed"), `{Version: 4, Do: api.ToString, Path: "size"}`)
	e.expectDiff(DiffOptions{}, false, "Nothing changes")
}

func TestAdoptingAResourceUnderANewName(t *testing.T) {
	e := newEvolving(t, "size: {type: string}")
	e.adopt(`"acme_widget": `+handWrittenThing, "acme_widget")
	e.configure("    was: widget\n")
	e.expect(e.generate("resource-renamed", "type-changed"), `{Version: 4, Do: api.ToString, Path: "size"}`)
	e.expectDiff(DiffOptions{}, false, "Nothing changes")
}
