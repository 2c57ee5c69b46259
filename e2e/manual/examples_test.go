package manual

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestPlanAndDriftExamples(t *testing.T) {
	t.Parallel()
	runExamples(t, "plan-and-drift.md", map[string]func(*testing.T, *example){
		"The echo": func(t *testing.T, e *example) {
			api, w := startAcme(t)
			w.ApplyOnly(e.next("hcl"))
			e.shows(w.NoChanges())
			api.records.Set("1", "name", `"mail.example.com"`)
			e.shows(plan(w))
		},
		"Refresh": func(t *testing.T, e *example) {
			api, w := startAcme(t)
			w.ApplyOnly(e.next("hcl"))
			api.firewalls.Set("1", "labels.debug", `"true"`)
			e.shows(plan(w).Omits("owner"))
		},
		"After import": func(t *testing.T, e *example) {
			api, w := startAcme(t)
			api.records.Put("1", value.MustParse(`{"id": "1", "name": "www.example.com", "address": "192.0.2.1"}`))
			config := e.next("hcl")
			e.shows(w.ApplyOnly(config))
			w.Apply(strings.Replace(config, `= "www"`, `= "www.example.com"`, 1))
		},
		"Plan": func(t *testing.T, e *example) {
			_, w := startAcme(t)
			e.shows(w.ApplyOnly(e.next("hcl")))
			e.shows(plan(w, e.next("hcl")))
		},
		"Lists": func(t *testing.T, e *example) {
			_, w := startAcme(t)
			w.ApplyOnly(`resource "acme_firewall" "web" { rules = [{ port = 80 }, { port = 443 }] }`)
			e.shows(plan(w, e.next("hcl")))
		},
		"Clearing": func(t *testing.T, e *example) {
			_, w := startAcme(t)
			config := e.next("hcl")
			w.ApplyOnly(strings.Replace(config, "}", "comment = \"old\"\nttl = 600\n}", 1))
			e.shows(plan(w, config))
		},
		"Replacement": func(t *testing.T, e *example) {
			_, w := startAcme(t)
			config := e.next("hcl")
			w.ApplyOnly(strings.Replace(config, "debian-13", "debian-12", 1))
			e.shows(plan(w, config))
		},
		"Apply": func(t *testing.T, e *example) {
			api, w := startAcme(t)
			config := e.next("hcl")
			w.ApplyOnly(strings.Replace(config, "test", "prod", 1))
			w.ApplyOnly(config)
			e.sends(api.Last("PUT").JSON)
		},
		"Did the write take?": func(t *testing.T, e *example) {
			_, w := startAcme(t)
			e.shows(w.ApplyOnly(e.next("hcl")))
			e.shows(plan(w))
		},
	})
}

func TestTheREADMEsFirstScreen(t *testing.T) {
	t.Parallel()
	e := &example{t, snippetsOf(readPage(t, "../README.md"))}
	e.quotes("api.yaml")
	api, w := startAcme(t)
	w.Apply(e.next("hcl"))
	api.records.Set("1", "name", `"mail.example.com"`)
	e.shows(plan(w))
}

func TestModellingExamples(t *testing.T) {
	t.Parallel()
	runExamples(t, "modelling.md", map[string]func(*testing.T, *example){
		"The four schemas":   func(_ *testing.T, e *example) { e.quotes("api.yaml"); e.explains() },
		"Modes":              func(_ *testing.T, e *example) { e.quotes("api.yaml"); e.explains() },
		"Traits":             func(_ *testing.T, e *example) { e.explains() },
		"Identity":           func(_ *testing.T, e *example) { e.quotes("providergen.yaml"); e.explains() },
		"Parents and copies": func(_ *testing.T, e *example) { e.quotes("../../../live/testdata/gitea/providergen.yaml") },
		"Types": func(t *testing.T, e *example) {
			e.quotes("api.yaml")
			e.quotes("providergen.yaml")
			api, w := startAcme(t)
			w.ApplyOnly(e.next("hcl"))
			e.sends(api.Last("POST").JSON)
		},
		"Unions of objects": func(t *testing.T, e *example) {
			e.quotes("api.yaml")
			_, w := startAcme(t)
			e.shows(w.PlanFails(e.next("hcl")))
		},
	})
}

// plan requires a plan with changes.
func plan(w *harness.Workspace, hcl ...string) harness.Result {
	w.Configure(hcl...)
	return w.Run("plan", "-detailed-exitcode").Exits(2)
}

var indentation = regexp.MustCompile(`(?m)^ +|\r`)

// quotes requires that the next snippet is a run of lines from one of the provider's files.
func (e *example) quotes(name string) {
	e.t.Helper()
	file, excerpt := harness.ReadFile(e.t, filepath.Join(acmeDir, name)), e.next("yaml")
	if !strings.Contains(indentation.ReplaceAllString(file, ""), indentation.ReplaceAllString(excerpt, "")) {
		e.t.Errorf("%s does not hold:\n%s", name, excerpt)
	}
}

// explains runs the providergen command that starts the next snippet, whose other lines are output.
func (e *example) explains() {
	e.t.Helper()
	command, excerpt, _ := strings.Cut(e.next("console"), "\n")
	args := strings.Fields(strings.TrimPrefix(command, "$ providergen "))
	output := harness.NewProject(e.t, harness.ReadDir(e.t, acmeDir)).Run(args...).Exits(0).Stdout
	for line := range strings.Lines(excerpt) {
		// Whole lines, so that an attribute cannot gain a trait that the page lacks.
		_, rest, found := strings.Cut(output, line)
		if !found {
			e.t.Fatalf("the page has the line %q, and the rest of the output is:\n%s", line, output)
		}
		output = rest
	}
}
