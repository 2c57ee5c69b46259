package generator

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
)

func (e evolving) omits(text string, phrases ...string) {
	e.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			e.t.Errorf("want no %q in:\n%s", phrase, text)
		}
	}
}

// generateReport returns what Generate tells the author, whether it refuses or not.
func (e evolving) generateReport(allow ...string) string {
	out, err := Generate(GenerateOptions{Config: e.config(), AllowBreaking: allow})
	if err != nil {
		return err.Error()
	}
	return out.Report
}

func (e evolving) explain(subject string) string {
	var text strings.Builder
	if err := Explain(&text, ExplainOptions{Config: e.config(), Subject: subject}); err != nil {
		return "error: " + err.Error()
	}
	return text.String()
}

func TestGenerateTellsTheWholeRelease(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}")
	e.properties("size: {type: string}, shade: {type: string}")
	e.configure("    new_fields: hold\n    stays_readable: true\n")
	e.expect(e.generateReport(), "[type-changed]", "stays_readable is true", "Nothing was written")
	e.expect(e.generateReport("type-changed"), "These are accepted", "[type-changed]", "stays_readable is true", "Held back", "shade: new")
}

func TestTheFirstGenerateAfterFormat1SaysWhatItReplaces(t *testing.T) {
	e := release1(t)
	e.expect(e.generateReport(), "from format 1", "Commit the result")
	e.omits(e.generateReport(), "internal/runtime")

	e.replace(ConfigFile, "runtime: example.com/runtime\n", "")
	e.must(os.WriteFile(filepath.Join(e.dir, "go.mod"), []byte("module example.com/one\n"), 0o600))
	e.expect(e.generateReport(), "internal/runtime is replaced")
	e.generate()
	e.omits(e.generateReport(), "from format 1")
}

func TestAMisspellingCallsForNoVersion(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}")
	e.replace(ConfigFile, "GET /things", "GET /thnigs")
	if report := e.report(); report.Bump != "none" || len(report.Problems) != 1 || len(report.Changes) > 0 {
		t.Errorf("the report is %+v", report)
	}
}

func TestAFieldThatAnOverrideLeavesOut(t *testing.T) {
	for override, setting := range map[string]string{"const: a": "const", "mode: ignore": "mode: ignore"} {
		const properties = "zoneName: {type: string}, disks: {type: array, items: {type: object, properties: {kind: {type: string}, size: {type: integer}}}}"
		e := newEvolving(t, properties)
		e.properties(properties + ", zone_names: {type: string}")
		e.configure(fmt.Sprintf("    attributes: {zoneName: {%s}, disks.*.kind: {%[1]s}}\n", override))
		because := ", because providergen.yaml gives it `" + setting + "`"
		e.expect(e.generateReport(), "zone_name: gone"+because, "disks.*.kind: gone"+because, "remove the override", "2 breaking. ")
		e.omits(e.generateReport(), "renamed", "was:")
		e.expect(e.explain("thing.zone_name"), "zone_name is no attribute"+because)
		e.expect(e.explain("thing.disks.kind"), "disks.*.kind is no attribute"+because)
		e.expect(e.explain("thing.zone"), "error: ", "has no attribute")
	}
}

func TestExplainShowsHeldFieldsAndConfiguredWaits(t *testing.T) {
	e := release1(t)
	e.replace("api.yaml", "device: {type: string}", "device: {type: string}, colour: {type: string}")
	held := e.report().Held[0]
	e.expect(e.explain(held.Name+"."+held.Path), held.Path+" is no attribute, because it is new", "attributes: {"+held.Path+": {}}")
	e.expect(e.explain("disk"), "waits after POST /pools/{pool_id}/disks by reading GET ", " is ok, because providergen.yaml says so", "by reading its Location")
}

func TestTheSecretsOfAConnectionStayOutOfReports(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}")
	connect := func(secret string) {
		e.configure("")
		e.replace(ConfigFile, "{name: acme}", strings.ReplaceAll(`{name: acme, endpoint: "https://me:SECRET@api.example.com/v1?k=SECRET", auth: {
  token: {header: X-Key, prefix: "SECRET "}, oauth2: {token_url: "https://me:SECRET@id.example.com/token?k=SECRET"}}}`, "SECRET", secret))
	}
	connect("hunter2")
	e.generate("default-changed")
	connect("hunter3")
	report := e.generateReport("default-changed")
	e.expect(report, "prefix has another value", "token_url has another value", "https://***@api.example.com/v1?***")
	e.omits(report, "hunter")
	e.expect(e.read(evolve.LockFile), "@id.example.com/token?sha256:")
	if count := strings.Count(e.read(evolve.LockFile), "hunter"); count != 2 {
		t.Errorf("the lock has the secret %d times, want only the two in the endpoint's default", count)
	}
}

func TestMarkdownHasACodeSpanForEachAttribute(t *testing.T) {
	const text = "{type: string}"
	e := newEvolving(t, "disk: {type: object, properties: {a: "+text+"}}")
	e.properties("disk: {type: object, properties: {a: " + text + ", b: " + text + ", c: " + text + "}}, x: " + text + ", z: " + text)
	e.expectDiff(DiffOptions{Format: "markdown"}, false, "- `disk.b`, `disk.c`: new input", "- `x`, `z`: new input")
	e.expectDiff(DiffOptions{}, false, "disk.{b, c}: new input", " x, z: new input")
}

func TestReportsSayWhatTheProviderDoes(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.properties("a: {type: string}, b: {type: string}")
	e.configure("    import: \"thing:{id}\"\n    attributes: {b: {const: null}}\n")
	e.expect(e.explain("thing"), "import  thing:<id>\n")
	report := e.report()
	e.expect(report.Text(), "null")
	e.omits(report.Text(), "***")

	e.replace(ConfigFile, "    delete: DELETE /things/{id}\n", "")
	e.expect(e.generate("destroy-changed"), "only removes it from the state. The object is not deleted.")
}
