package generator

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/generator/internal/evolve"
)

// release1 copies the repository in testdata/release-1. The first release of
// providergen wrote its lock, and it stands for authors' repositories, so its files
// are never edited.
func release1(t *testing.T) evolving {
	e := evolving{t, t.TempDir()}
	e.must(os.CopyFS(e.dir, os.DirFS("testdata/release-1")))
	return e
}

func (e evolving) read(name string) string {
	e.t.Helper()
	text, err := os.ReadFile(filepath.Join(e.dir, name))
	e.must(err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func (e evolving) replace(name, before, after string) {
	e.t.Helper()
	text := e.read(name)
	e.expect(text, before)
	e.must(os.WriteFile(filepath.Join(e.dir, name), []byte(strings.Replace(text, before, after, 1)), 0o600))
}

func (e evolving) report() (report evolve.Report) {
	e.t.Helper()
	var text strings.Builder
	_, err := Diff(&text, DiffOptions{Config: e.config(), Format: "json"})
	e.must(err)
	e.must(json.Unmarshal([]byte(text.String()), &report))
	return report
}

func TestARepositoryOfTheFirstReleaseOpensWhole(t *testing.T) {
	e := release1(t)
	if report := e.report(); len(report.Changes)+len(report.Problems)+len(report.Held) > 0 || !report.SchemaOnly {
		t.Errorf("the report is %+v", report)
	}
	e.expectDiff(DiffOptions{}, false, "Nothing changes in the provider's schema.\nOnly the schema was compared")

	before, err := evolve.ParseLock("old", []byte(e.read(evolve.LockFile)))
	e.must(err)
	e.expect(e.generate(), `{Version: 1, Do: api.ToString, Path: "port"}`, `{Version: 2, Do: api.ToJSON, Path: "options"}`)
	after, err := evolve.ParseLock("new", []byte(e.read(evolve.LockFile)))
	e.must(err)
	isNewSinceFormat1 := func(path cmp.Path) bool {
		step := path.Last().String()
		return step == ".Format" || step == ".API" || step == ".TableEntry" || step == ".Tolerated"
	}
	if diff := cmp.Diff(before, after, cmp.FilterPath(isNewSinceFormat1, cmp.Ignore()), cmp.AllowUnexported(evolve.Attribute{}, evolve.Block{})); diff != "" {
		t.Errorf("the schema or the history changed:\n%s", diff)
	}

	e.expectDiff(DiffOptions{}, false, "Nothing changes for the provider's users.")
	if diff := e.generate(); diff != "" {
		t.Errorf("a second run changes:\n%s", diff)
	}
}

// testdata/lock-format-2.json is the same repository's lock as format 2 first wrote it. It must never be regenerated.
func TestALockOfFormat2OpensWhole(t *testing.T) {
	e := release1(t)
	frozen, err := os.ReadFile("testdata/lock-format-2.json")
	e.must(err)
	e.must(os.WriteFile(filepath.Join(e.dir, evolve.LockFile), frozen, 0o600))
	if report := e.report(); len(report.BreakingRules())+len(report.Problems) > 0 || report.SchemaOnly {
		t.Errorf("the report is %+v", report)
	}
	e.replace("providergen.yaml", "style: merge_patch", "style: patch")
	e.expectDiff(DiffOptions{}, false, `update.style is "patch", was "merge_patch"`)
	e.expect(e.generate(), `{Version: 1, Do: api.ToString, Path: "port"}`, `{Version: 2, Do: api.ToJSON, Path: "options"}`)
	e.expect(e.read(evolve.LockFile), `"tolerated": ["resources.disk.list.paging.total"]`)
}

// That lock lacks the conventions that the runtime of table version 2 has in its code.
func TestAConventionThatALockLacksHasItsUsualWords(t *testing.T) {
	e := release1(t)
	frozen, err := os.ReadFile("testdata/lock-format-2.json")
	e.must(err)
	e.must(os.WriteFile(filepath.Join(e.dir, evolve.LockFile), frozen, 0o600))
	e.replace("providergen.yaml", "rate_limit: 5", "rate_limit: 5\n  conventions: {total_headers: [X-Total-Count, X-Total], web_pages: []}")
	var text strings.Builder
	_, err = Diff(&text, DiffOptions{Config: e.config()})
	e.must(err)
	e.expect(text.String(), `conventions.total_headers gains ["X-Total"]`, "conventions.web_pages is turned off")
	if strings.Contains(text.String(), "link_fields") {
		t.Errorf("a convention that keeps its words is reported:\n%s", &text)
	}
}

func TestAChangeOfStabilityIsReported(t *testing.T) {
	e := newEvolving(t, "a: {type: string}, url: {type: string, readOnly: true}")
	e.configure("    attributes: {url: {stable: true}}\n")
	e.expectDiff(DiffOptions{}, false, "url: now stays known through an update")
}

func TestChangesOfBehaviour(t *testing.T) {
	const hiddenValue = " has another value, which is not shown because it may be a secret"
	for _, tc := range []struct{ name, before, after, want string }{
		{"style", "style: merge_patch", "style: patch", `acme_disk: update.style is "patch", was "merge_patch"`},
		{"the default style", "style: put", "style: patch", `acme_pool: update.style is "patch", was "put"`},
		{"gone", "gone: [403, 404], ", "", "acme_disk: read.gone is not set, was [403, 404]"},
		{"gone was the default", "read: GET /pools/{id}", `read: {call: "GET /pools/{id}", gone: [403]}`, "acme_pool: read.gone is [403], was not set"},
		{"gone vouches for the usual statuses", "read: GET /pools/{id}", `read: {call: "GET /pools/{id}", gone: [410, 404]}`, "acme_pool: read.gone is [404, 410], was not set"},
		{"gone is empty", "read: GET /pools/{id}", `read: {call: "GET /pools/{id}", gone: []}`, ""},
		{"gone in another order", "gone: [403, 404]", "gone: [404, 403]", ""},
		{"a convention that is off", "rate_limit: 5", "rate_limit: 5\n  conventions: {masks: []}", "acme: conventions.masks is turned off"},
		{"a later convention that is off", "rate_limit: 5", "rate_limit: 5\n  conventions: {omitted_lists: {}}", "acme: conventions.omitted_lists is turned off"},
		{
			"a word list", "rate_limit: 5", "rate_limit: 5\n  conventions: {operation_results: [resource, target, result, response, entity, made]}",
			`acme: conventions.operation_results gains ["made"] and loses ["object"]`,
		},
		{
			"a condition", "rate_limit: 5", "rate_limit: 5\n  conventions: {failed: {ok: [no, 'false'], state: error}}",
			`acme: conventions.failed gains {ok: ["no"], state: ["error"]} and loses {success: ["false"]}`,
		},
		{"read path", "read: status.phase", "read: label", `acme_disk state: read is "label", was "status.phase"`},
		{"wait", "done: [ok]", "done: [ok, fine]", `acme_disk: create.wait.done is ["fine", "ok"], was ["ok"]`},
		{"no wait", "wait: location", "wait: none", "acme_disk: update.wait is not set, was {location: true}"},
		{"upsert", "upsert: true", "upsert: false", "acme_pool: create.allows_existing is true, was false\nacme_pool: create.upsert is false, was true"},
		{"match", "match: [name]", "match: [text]", `acme_disk tags: match is ["text"], was ["name"]`},
		{"paging of a data source", "from_zero: true", "from_zero: false", "acme_disk: list.paging.from_zero is false, was true"},
		{"close", "    close: DELETE /leases/{id}\n", "", `acme_lease: close is not set, was {call: "DELETE /leases/{id}"}`},
		{"a credential's place", "api_key: {query: key}", "api_key: {query: k}", `acme: auth.1.query is "k", was "key"`},
		{"rate limit", "rate_limit: 5", "rate_limit: 9", "acme: rate_limit is 9, was 5"},

		{"const", "const: Disk", "const: hunter2", "acme_disk kind: const" + hiddenValue},
		{"a provider's header", "X-Client: terraform", `X-Client: "a{hunter2}"`, "acme: headers.X-Client" + hiddenValue},
		{"a header", `X-Label: "{label}"`, `X-Label: "hunter2 {label}"`, `acme_disk: delete.headers.X-Label is "***{label}", was "{label}"`},
		{"punctuation", `X-Label: "{label}"`, `X-Label: "!$%^{label}"`, `acme_disk: delete.headers.X-Label is "***{label}", was "{label}"`},
		{"query", "view: full", "view: hunter2", "acme_disk: read.query.view" + hiddenValue},
		{"body", "force: true", "force: {with: hunter2}", `acme_disk: delete.body.force is {with: "***"}, was true`},

		{"a rename is told once", "label: {description:", "label: {name: title, description:", "attribute-renamed"},
		{"a renamed match is told once", "tags: {match: [name], ordered: false}", "tags: {match: [tag], ordered: false}\n      tags.*.name: {name: tag}", "attribute-renamed"},
		{"a new delete is told once", "    query: {zone: a}", "    delete: DELETE /pools/{id}\n    query: {zone: a}", "destroy-changed"},
		{"a lost credential is told once", "    api_key: {query: key}\n", "", "attribute-removed"},
		{"the endpoint is told once", "https://eu.", "https://us.", "default-changed"},
		{"a new const is told once", "tier: {", "tier: {const: hunter2}\n      # ", "attribute-removed"},
		{"a new type is told once", "port: {type: string, ", "port: {", "type-changed"},
		{"a lost filter is told once", "    items: disks", "    items: disks\n    attributes: {label: {mode: ignore}}", "attribute-removed"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			e := release1(t)
			e.generate()
			e.replace(ConfigFile, tc.before, tc.after)
			report := e.report()
			var got []string
			for _, c := range report.Changes {
				if c.ID == "behaviour-changed" {
					got = append(got, strings.TrimSpace(c.Name+" "+c.Path)+": "+c.Message)
				} else {
					got = append(got, c.ID)
				}
			}
			if strings.Join(got, "\n") != tc.want || len(report.Problems) > 0 {
				t.Fatalf("got %q and the problems %v, want %q", got, report.Problems, tc.want)
			}
			if report.HasFindings() || tc.want == "" {
				return
			}
			out, err := Generate(GenerateOptions{Config: e.config()})
			e.must(err)
			e.expect(out.Report, report.Changes[0].Message)
			if strings.Contains(out.Report+string(out.Files[evolve.LockFile]), "hunter2") {
				t.Error("the lock or the report shows the secret")
			}
		})
	}
}

func TestAnotherFieldUnderTheSameName(t *testing.T) {
	e := newEvolving(t, "colour: {type: string}")
	e.properties("color: {type: string}")
	e.configure("    attributes: {color: {name: colour}}\n")
	e.expectDiff(DiffOptions{}, false, `colour: wire is "color", was "colour" [behaviour-changed]`, "1 changed.")
}

func TestTheDigestOfTheRuntime(t *testing.T) {
	digest := regexp.MustCompile(`"runtime": "(sha256:\w+)"`)
	e := newEvolving(t, "size: {type: integer}")
	if digest.MatchString(e.read(evolve.LockFile)) {
		t.Error("a runtime that is imported in place has a digest")
	}

	e.replace(ConfigFile, "runtime: example.com/runtime\n", "")
	e.must(os.WriteFile(filepath.Join(e.dir, "go.mod"), []byte("module example.com/one\n"), 0o600))
	e.expectDiff(DiffOptions{}, false, "was imported in place [behaviour-changed]")
	e.generate()
	e.replace("go.mod", "one", "two")
	e.expectDiff(DiffOptions{}, false, "Nothing changes")

	current := digest.FindStringSubmatch(e.read(evolve.LockFile))[1]
	e.replace(evolve.LockFile, current, "sha256:older")
	e.expectDiff(DiffOptions{}, false, "is "+current+", was sha256:older [behaviour-changed]", "patch version")
}

func TestANullInABodyIsBehaviour(t *testing.T) {
	e := newEvolving(t, "name: {type: string}")
	e.replace(ConfigFile, "POST /things", "{call: POST /things, body: {start: null}}")
	e.expect(e.generateReport(), "create.body.start is null, was not set")
	e.generate()
	e.replace(ConfigFile, "start: null", "end: null")
	e.expect(e.generateReport(), "create.body.start is not set, was null", "create.body.end is null, was not set")
}
