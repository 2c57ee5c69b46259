package config

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// thing is a whole file of 7 lines, which ends inside a resource.
const thing = `version: 1
spec: api.yaml
provider: {name: acme}
resources:
  thing:
    create: POST /things
    read: GET /things/{id}
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func catalogue(t *testing.T) string {
	data, err := os.ReadFile("testdata/catalogue.yaml")
	must(t, err)
	return string(data)
}

func parse(t *testing.T, text string) *Config {
	t.Helper()
	c, err := Parse(FileName, []byte(text))
	must(t, err)
	return c
}

func TestFormatRestoresWhatParseRead(t *testing.T) {
	clean := catalogue(t)
	for name, text := range map[string]string{
		"clean":            clean,
		"BOM and CRLF":     "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"needless quotes":  strings.NewReplacer("version: 1", `version: "1"`, "404", "'404'", "docs: false", `docs: "false"`).Replace(clean),
		"document markers": "---\n" + clean + "---\n",
		"short spellings":  strings.NewReplacer("[label]", "label", `"1"`, "1", `"true"`, "true", "GET /disks", "get  /disks").Replace(clean),
	} {
		if diff := cmp.Diff(clean, string(Format(parse(t, text)))); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestDefaults(t *testing.T) {
	c := parse(t, strings.Replace(thing, "acme", "acme, auth: {token: }", 1)+"new_fields: hold\ndata_sources: {things: {list: GET /things}}\n")
	token, resource := c.Provider.Auth.Token, c.Resources["thing"]
	got := []string{c.Output, c.Package, token.Header, token.Prefix, resource.Name, string(resource.NewFields), c.DataSources["things"].Items}
	if diff := cmp.Diff([]string{"internal/provider", "provider", "Authorization", "Bearer ", "thing", "hold", "items"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEntriesKnowTheirLines(t *testing.T) {
	r := parse(t, thing+"    identity:\n      org: owner\n").Resources["thing"]
	got := []int{r.Line, r.Read.Line, r.At("identity", "org").Line, r.At("identity", "absent").Line, r.Read.At("unwrap").Line}
	if diff := cmp.Diff([]int{5, 7, 9, 8, 7}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnchorsAndMerges(t *testing.T) {
	c := parse(t, thing+"    attributes:\n      a: &out {mode: computed, name: x}\n      b: {<<: *out, name: y}\n      c: *out\n")
	all := c.Resources["thing"].Attributes
	if all["b"].Mode != ModeComputed || all["b"].Name != "y" || all["c"].Name != "x" {
		t.Errorf("got b: %+v, c: %+v", all["b"], all["c"])
	}
}

func TestMistakes(t *testing.T) {
	replace := func(old, with string) string { return strings.Replace(thing, old, with, 1) }
	for text, want := range map[string]string{
		"":                                "providergen.yaml: the file is empty",
		"- a":                             ":1: the file takes keys and values, not a list",
		replace("1", "2") + "later: true": ":1: this providergen reads version 1 of the file, not \"2\"\n  fix: upgrade",
		replace("version: 1\n", ""):       ":1: the file has no version",
		replace("create", "craete"):       ":6: unknown key \"craete\" in thing\n  fix: did you mean \"create\"?",
		thing + "    attributes: {a: {force_new: true}}": "fix: here that is `on_change: replace`",
		thing + "    computed: true":                     "fix: the keys here are",
		replace("GET", "DELETE"):                         ":7: DELETE /things/{id} would run on every plan",
		replace("acme", "my_cloud"):                      `:3: "my_cloud" cannot name a provider`,
		replace("thing:", "../Thing:"):                   `:5: "../Thing" is not a Terraform name`,
		replace("POST ", ""):                             `:6: create cannot be "/things": it does not start with a method`,
		replace("acme", "a, auth: {api_key: }"):          ":3: a secret goes in exactly one place",
		thing + "    read: GET /x":                       `:8: "read" is in thing twice, here and on line 7`,
		thing + "    unset: ignor":                       "it is one of clear, ignore\n  fix: did you mean \"ignore\"?",
		thing + "    update:":                            ":8: update has no value",
		thing + "    update: {call: PUT /{id}}":          "quote text that holds braces",
		thing + "    query: {id: {id}}":                  ":8: id takes a single value, not a mapping",
		thing + "\tlock: id":                             "indent with spaces",
		thing + "---\nversion: 1":                        ":8: a second YAML document",
		thing + "docs: maybe":                            "write true or false",
		thing + "output: /up":                            `:8: output "/up" is an absolute`,
		thing + "output: my-api":                         "set package to",
		thing + "data_sources: {things: }":               ":8: things has neither read nor list",

		thing + "    headers: {A: \"x\\ny\"}":                     `:8: "A" is not a valid HTTP header`,
		thing + "    delete: {call: DELETE /x, gone: 200}":        ":8: 200 is not an HTTP status that could mean gone",
		thing + "    delete: {call: DELETE /x, gone: 4.5}":        "write a whole number",
		thing + "    attributes: {a: {alias: true}}":              ":8: alias keeps a former name",
		thing + "    attributes: {a: {default: 0755}}":            "not a JSON number",
		thing + "    attributes: {a: {const: &x [*x, *x]}}":       "past the limit",
		thing + "    attributes: {a: {const: &x {<<: [*x, *x]}}}": "past the limit",
	} {
		_, err := Parse(FileName, []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Count(err.Error(), FileName) != 1 {
			t.Errorf("%s\ngot: %v\nwant only: %s", text, err, want)
		}
	}
}

func TestAllMistakesAreReportedInOrder(t *testing.T) {
	_, err := Parse(FileName, []byte(thing+"    unset: no\n    lok: id\ndocs: 3\n"))
	var lines []string
	for line := range strings.Lines(err.Error()) {
		if place, ok := strings.CutPrefix(line, FileName+":"); ok {
			lines = append(lines, strings.Split(place, ":")[0])
		}
	}
	if diff := cmp.Diff([]string{"8", "9", "10"}, lines); diff != "" {
		t.Error(diff)
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{"a: b", "x\n  y: z", "null", "1e3", "a #b", "GET /a/{b}", "`${x}`", "名\u2028\x00", "<<", "*a", " "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?")
		c := parse(t, thing)
		r := c.Resources["thing"]
		r.Description, r.Notes, r.Hints, r.Query = text, []string{text}, []string{text}, map[string]string{text: text}
		got := parse(t, string(Format(c))).Resources["thing"]
		if got.Description != text || !cmp.Equal(got.Query, r.Query) {
			t.Errorf("%q became %q and %q", text, got.Description, got.Query)
		}
	})
}

func FuzzParseCall(f *testing.F) {
	f.Add(" get  /a/{b} ")
	f.Fuzz(func(t *testing.T, text string) {
		if call, err := parseCall(text); err == nil {
			if again, err := parseCall(string(call)); err != nil || again != call {
				t.Errorf("%q became %q, %v", call, again, err)
			}
		}
	})
}

func TestConventionsThatWouldMatchAllOrNothingAreRefused(t *testing.T) {
	for conventions, want := range map[string]string{"masks: 'x*'": "matches the empty string", "secret_names: apiKey": "write api_key", "web_pages: '<?'": "matches the empty string", "aliases: '(?!a)'": "aliases: error parsing regexp"} {
		_, err := Parse(FileName, []byte("version: 1\nspec: api.yaml\nprovider: {name: acme, conventions: {"+conventions+"}}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", conventions, err)
		}
	}
}
