package jsontree_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestParse(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"JSON with tabs and escapes", "{\r\n\t\"a\\/b\": \"\\ud83d\\ude00\",\t\"n\": null}", `{"a/b": "😀", "n": null}`},
		{"flow YAML", `{a: [1, b]}`, `{"a": [1, "b"]}`},
		{"exact numbers", "a: [9007199254740993, 0.10000000000000000001, 1e3]", `{"a": [9007199254740993, 0.10000000000000000001, 1000]}`},
		{"YAML's numbers", "a: [0x1F, 0o17, 010, +5, .5, 5., 1_000, .inf]", `{"a": [31, 15, 10, 5, 0.5, 5, 1000, ".inf"]}`},
		{"words stay text", "a: [no, on, 2024-01-02, 12:30, True, ~]", `{"a": ["no", "on", "2024-01-02", "12:30", true, null]}`},
		{"keys are text", "200: a\ntrue: b", `{"200": "a", "true": "b"}`},
		{"merge keys", "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}", `{"a": {"x": 1, "y": 1}, "b": {"y": 2, "z": 2}, "c": {"x": 3, "y": 1, "z": 2}}`},
		{"a harmless repeat", `{"a": 1, "a": 1}`, `{"a": 1}`},
		{"empty documents", "---\n---\na: 1\n---\n", `{"a": 1}`},
		{"several documents", "a: 1\n---\na: 2", `[{"a": 1}, {"a": 2}]`},
	} {
		root, err := jsontree.Parse("spec.yaml", []byte(c.text))
		if err != nil || !root.Value().Equal(value.MustParse(c.want)) {
			t.Errorf("%s: got %s, %v, want %s", c.name, root.Value(), err, c.want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	bomb := "l0: &l0 [x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("l%d: &l%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*l%d,", i-1), 10))
	}
	for _, c := range []struct{ file, text, want string }{
		{"a.json", "{\n\"a\": 1,\n\"b\": ?}", "a.json:3: not valid JSON"},
		{"a.json", "{\n\"a\": [1", "a.json:2: not valid JSON"},
		{"a.json", "{}\n{}", "a.json:2: not valid JSON: text follows"},
		{"a.json", "{\n\"a\": \"\xe9\"}", "a.json:2: not valid JSON: invalid UTF-8"},
		{"a.json", "{\"a\": 1,\n\"a\": 2}", `a.json:2: the key "a" is also on line 1`},
		{"a.json", `{"a":` + strings.Repeat("[", 100_000), "a.json:1: values nest deeper than the limit of 500"},
		{"a.yaml", "a: 1\nb: c: d\n", "a.yaml:2: not valid YAML"},
		{"a.yaml", "a:\n\tb: 1\n", `a.yaml:2: not valid YAML: found character that cannot start any token, at "\tb: 1"`},
		{"a.yaml", "a: 1\nb: caf\xe9 noir\n", "a.yaml:2: not valid YAML"},
		{"a.yaml", "a: 1\nb: *missing\n", "a.yaml:2: not valid YAML"},
		{"a.yaml", "a: 1\nb: 2\na: 3\n", `a.yaml:3: the key "a" is also on line 1`},
		{"a.yaml", "a: " + strings.Repeat("[", 600) + strings.Repeat("]", 600), "a.yaml:1: values nest deeper"},
		{"a.yaml", "a: &a {b: *a}", "a.yaml:1: the alias *a is inside its own anchor"},
		{"a.yaml", bomb, "a.yaml:7: YAML aliases expand to more than the limit"},
	} {
		_, err := jsontree.Parse(c.file, []byte(c.text))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) || !strings.Contains(err.Error(), "fix: ") {
			t.Errorf("%.40q: got %v, want %s and a fix", c.text, err, c.want)
		}
	}
}

func FuzzParseAgreesWithEncodingJSON(f *testing.F) {
	f.Add(`{"a": [1.50, "\u00e9\n", {"b": null}], "": true}`)
	f.Add("a: &x [1]\nb: {<<: *x}")
	f.Fuzz(func(t *testing.T, text string) {
		root, err := jsontree.Parse("a.json", []byte(text))
		want, wantErr := value.Parse([]byte(text))
		if err == nil && wantErr == nil && want.Kind() == value.KindMap && want.Len() != len(root.Members()) {
			t.Errorf("got %s, want %s", root.Value(), want)
		}
	})
}
