package generator

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
)

const (
	evolvingConfig = `version: 1
spec: api.yaml
runtime: example.com/runtime
docs: false
provider: {name: acme}
resources:
  thing:
    create: POST /things
    read: GET /things/{id}
    update: PUT /things/{id}
    delete: DELETE /things/{id}
`
	evolvingSpec = `openapi: 3.0.3
info: {title: Acme, version: "1"}
x-body: &body
  description: A thing.
  content:
    application/json:
      schema: {type: object, required: [REQUIRED], properties: {id: {type: string, readOnly: true}, PROPERTIES}}
paths:
  /things: &collection
    post: {requestBody: *body, responses: {"201": *body}}
  /things/{id}: &item
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *body}}
    put: {requestBody: *body, responses: {"200": *body}}
    delete: {responses: {"204": {description: Deleted.}}}
  /gadgets: *collection
  /gadgets/{id}: *item
`
)

// evolving is a provider's repository whose spec changes.
type evolving struct {
	t   *testing.T
	dir string
}

func newEvolving(t *testing.T, properties string) evolving {
	e := evolving{t, t.TempDir()}
	e.configure("")
	e.properties(properties)
	e.generate()
	return e
}

func (e evolving) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e evolving) config() string { return filepath.Join(e.dir, ConfigFile) }

func (e evolving) configure(more string) {
	e.must(os.WriteFile(e.config(), []byte(evolvingConfig+more), 0o600))
}

func (e evolving) properties(properties string, required ...string) {
	spec := strings.NewReplacer("PROPERTIES", properties, "REQUIRED", strings.Join(required, ",")).Replace(evolvingSpec)
	e.must(os.WriteFile(filepath.Join(e.dir, "api.yaml"), []byte(spec), 0o600))
}

// generate writes the provider, and returns the diff that this made.
func (e evolving) generate(allow ...string) string {
	e.t.Helper()
	out, err := Generate(GenerateOptions{Config: e.config(), AllowBreaking: allow})
	e.must(err)
	diff, err := out.Diff()
	e.must(err)
	_, err = out.Write()
	e.must(err)
	return diff
}

func (e evolving) expectDiff(opts DiffOptions, wantFindings bool, phrases ...string) {
	e.t.Helper()
	var report strings.Builder
	opts.Config = e.config()
	findings, err := Diff(&report, opts)
	e.must(err)
	if findings != wantFindings {
		e.t.Errorf("findings is %t:\n%s", findings, &report)
	}
	e.expect(report.String(), phrases...)
}

func (e evolving) expect(text string, phrases ...string) {
	e.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			e.t.Errorf("want %q in:\n%s", phrase, text)
		}
	}
}

func (e evolving) git(args ...string) {
	e.t.Helper()
	fixed := []string{"-C", e.dir, "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}
	if out, err := exec.Command("git", append(fixed, args...)...).CombinedOutput(); err != nil {
		e.t.Fatalf("%v: %s", err, out)
	}
}

func TestTheGateOpensOnce(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}, old: {type: string}")
	e.properties("size: {type: string}")

	_, err := Generate(GenerateOptions{Config: e.config(), AllowBreaking: []string{"type-changed"}})
	if refusal, ok := errors.AsType[*BreakingError](err); !ok || !slices.Equal(refusal.Rules, []string{"attribute-removed"}) {
		t.Fatalf("got %v", err)
	}
	e.expect(err.Error(), "--allow-breaking=attribute-removed,type-changed")
	e.expect(e.generate("type-changed", "attribute-removed"), `{"rule": "type-changed", "kind": "resource", "name": "acme_thing", "path": "size"`, "api.ToString")
	if diff := e.generate(); diff != "" {
		t.Errorf("a second run changes:\n%s", diff)
	}
}

func TestANewFieldIsOneLineOfTheLock(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}")
	e.properties("size: {type: integer, description: Reworded.}, shade: {type: string, enum: [red, blue]}")
	_, lock, _ := strings.Cut(e.generate(), "+++ b/"+evolve.LockFile)
	if strings.Count(lock, "\n+") != 1 || strings.Contains(lock, "\n-") {
		t.Errorf("the lock's diff is:\n%s", lock)
	}
}

func TestHoldingBackNewFields(t *testing.T) {
	const nested = "disk: {type: object, properties: {size: {type: integer}"
	e := newEvolving(t, nested+"}}")
	e.configure("    new_fields: hold\n")
	e.properties(nested + ", diskType: {type: string}}}, shade: {type: string}")
	if diff := e.generate(); diff != "" {
		t.Errorf("held fields change:\n%s", diff)
	}
	e.expectDiff(DiffOptions{}, false, "Held back", "disk.disk_type: new", "shade: new")

	e.configure("    new_fields: hold\n    attributes: {disk.diskType: {}}\n")
	if diff := e.generate(); !strings.Contains(diff, "disk_type") || strings.Contains(diff, "shade") {
		t.Errorf("opting one field in changes:\n%s", diff)
	}

	e.properties(nested+", diskType: {type: string}}}, shade: {type: string}", "shade")
	e.expectDiff(DiffOptions{}, true, "shade: new and required [required-added]")
}

func TestDiffReportsStaleConfiguration(t *testing.T) {
	e := newEvolving(t, "colour: {type: string}")
	e.configure("    attributes: {colour: {sensitive: false}}\n")
	e.properties("color: {type: string}")
	e.expectDiff(DiffOptions{}, true, `providergen.yaml:12: the override of "colour" matches no attribute`,
		"if it is now color, give that `was: colour`", "create: POST /gadgets", "major version")
	e.expectDiff(DiffOptions{Format: "markdown"}, true, "### Breaking\n\n- resource `acme_thing`\n  - `colour`: gone")
	e.expectDiff(DiffOptions{Format: "json"}, true, `"bump": "major"`, `"rule": "attribute-removed"`, `"held": []`)

	e.configure("    attributes: {color: {was: colour, alias: true}}\n")
	e.expectDiff(DiffOptions{}, false, "[attribute-aliased]", "minor version")
}

func TestDiffAgainstARelease(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.git("init", "-q")
	e.git("add", ".")
	e.git("commit", "-qm", "Release")
	for _, name := range []string{"b", "c"} {
		e.configure("    attributes: {a: {name: " + name + "}}\n")
		e.generate("attribute-renamed")
	}
	e.expectDiff(DiffOptions{}, false, "Nothing changes")
	e.expectDiff(DiffOptions{Against: "HEAD"}, true, "c: was a [", "1 breaking.")

	_, err := Diff(nil, DiffOptions{Config: e.config(), Against: "v9"})
	if err == nil || !strings.Contains(err.Error(), "--against v9") {
		t.Errorf("an unknown ref gives %v", err)
	}
}

func TestAnAliasNeedsAFreeName(t *testing.T) {
	e := newEvolving(t, "a: {type: string}, b: {type: string}")
	e.configure("    attributes: {a: {was: b, alias: true}}\n")
	if _, err := Generate(GenerateOptions{Config: e.config()}); err == nil || !strings.Contains(err.Error(), "another attribute has it") {
		t.Errorf("got %v", err)
	}
}
