package generator

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/templates/runtime/api"
)

// withConventions returns what generate makes of the project once its provider has these conventions.
func (e evolving) withConventions(conventions string) *Output {
	e.replace(ConfigFile, "  auth: {}\n", "  auth: {}\n  conventions: {"+conventions+"}\n")
	out, err := Generate(GenerateOptions{Config: e.config()})
	e.must(err)
	return out
}

func TestEachConventionHasItsOwnLineInTheLock(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.expect(e.read(evolve.LockFile), "\n        \"total_headers\": [\"X-Total-Count\"],\n")
}

func TestExplainKeepsTheBackslashOfADotInAName(t *testing.T) {
	t.Parallel()
	e := keysProject(t)
	e.withConventions(`link_fields: ['odata\.links']`)
	e.expect(e.explain(""), `["odata\\.links"]`)
}

func TestEveryConventionThatExplainPrintsCanBePasted(t *testing.T) {
	t.Parallel()
	e := keysProject(t)
	e.generate()
	explained := e.explain("")
	e.omits(explained, `\u003c`)
	var pasted []string
	for _, found := range regexp.MustCompile(`([\[{].*), because that is usual\n.*provider: \{conventions: \{(\w+)`).FindAllStringSubmatch(explained, -1) {
		pasted = append(pasted, found[2]+": "+found[1])
	}
	if want := reflect.TypeFor[api.Conventions]().NumField(); len(pasted) != want {
		t.Fatalf("explain prints %d of %d conventions", len(pasted), want)
	}
	all := strings.Join(pasted, ", ")
	out := e.withConventions(all + ", add: {" + all + "}")
	if len(out.Warnings) > 0 || string(out.Files[evolve.LockFile]) != e.read(evolve.LockFile) {
		t.Errorf("pasting changed the lock, or gave the warnings %q", out.Warnings)
	}
}

func TestAnAddedConventionShowsInExplainAndDiff(t *testing.T) {
	t.Parallel()
	e := keysProject(t)
	e.withConventions("add: {secret_names: gate_code}")
	e.expect(e.explain(""), `errors and logs hide a value that no schema lists, under a name that ends in ["gate_code","`, "because providergen.yaml adds to what is usual")
	var text strings.Builder
	_, err := Diff(&text, DiffOptions{Config: e.config()})
	e.must(err)
	e.expect(text.String(), `conventions.secret_names gains ["gate_code"]`)
	e.omits(text.String(), "loses")
}

func TestReplacingEverySecretNameWarns(t *testing.T) {
	t.Parallel()
	e := keysProject(t)
	e.expect(strings.Join(e.withConventions("secret_names: gate_code").Warnings, "\n"), "providergen.yaml:7: secret_names replaces all the usual names")
}

func TestExplainGivesEachReasonOnce(t *testing.T) {
	t.Parallel()
	e := keysProject(t)
	e.replace(ConfigFile, "    read: {call: GET /things, match: name}\n", "    read: {call: GET /things, match: name}\n    delete: DELETE /things/{name}\n")
	if text := e.explain("listed.name"); strings.Count(text, "part of the identity") != 1 {
		t.Errorf("got\n%s", text)
	}
}
