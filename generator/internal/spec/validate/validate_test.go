package validate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/validate"
	"github.com/providergen/providergen/templates/runtime/value"
)

func schemaOf(t *testing.T, it string) *spec.Schema {
	t.Helper()
	path := filepath.Join(t.TempDir(), "api.yaml")
	if err := os.WriteFile(path, []byte("openapi: 3.1.0\nIt: "+it), 0o600); err != nil {
		t.Fatal(err)
	}
	doc, err := spec.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	schema, err := doc.Schema("#/It")
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

// expect takes the error for each body. An empty one means that the body is valid.
func expect(t *testing.T, body spec.Body, cases map[string]string) {
	t.Helper()
	for sent, want := range cases {
		got := ""
		if err := validate.Body(body, value.MustParse(sent)); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", sent, got, want)
		}
	}
}

const thing = `{
  additionalProperties: false,
  required: [id, name],
  allOf: [{$ref: "#/It"}, {oneOf: [{properties: {id: {readOnly: true}}}]}],
  patternProperties: {"^x-": {type: boolean}},
  properties: {
    name: {type: string, pattern: "^[a-z]+$", maxLength: 3, allOf: [{description: Any}]},
    size: {type: integer, maximum: 9007199254740992, multipleOf: 2},
    note: {type: [string, "null"], format: date, pattern: "(?=lookahead)"},
    tags: {type: array, uniqueItems: true, items: {enum: [a, b]}},
    rank: {readOnly: true},
    rules: {items: {required: [port]}},
    port: {oneOf: [{type: integer}, {type: number}]}}}`

func TestErrorsNameThePlaceAndTheRule(t *testing.T) {
	expect(t, spec.Body{Schema: schemaOf(t, thing)}, map[string]string{
		`{}`:               `name: property "name" is missing`,
		`{"name": null}`:   "name: Value is not nullable",
		`{"name": "A"}`:    `name: string doesn't match the regular expression "^[a-z]+$"`,
		`{"name": "abcd"}`: "name: maximum string length is 3",
		`{"name": "a", "size": 9007199254740994}`: "size: number must be at most 9.007199254740992e+15",
		`{"name": "a", "size": 3}`:                "size: number must be a multiple of 2",
		`{"name": "a", "tags": ["c"]}`:            `tags.0: value is not one of the allowed values ["a","b"]`,
		`{"name": "a", "tags": ["a", "a"]}`:       "tags: duplicate items found",
		`{"name": "a", "port": "x"}`:              "port matches no variant; in the closest, port: value must be an integer",
		`{"name": "a", "x-on": 1}`:                "x-on: value must be a boolean",
		`{"name": "a", "other": 1}`:               `the value: property "other" is unsupported`,
	})
}

func TestWhatServersTakeIsValid(t *testing.T) {
	expect(t, spec.Body{Schema: schemaOf(t, thing)}, map[string]string{
		`{"name": "a", "note": null}`:   "",
		`{"name": "a", "note": "soon"}`: "",
		`{"name": "a", "port": 1}`:      "",
		`{"name": "a", "rank": 1}`:      "",
		`{"name": "a", "x-on": true}`:   "",
	})
}

func TestAMergePatchIsPartialOutsideLists(t *testing.T) {
	expect(t, spec.Body{Format: spec.MergePatch, Schema: schemaOf(t, thing)}, map[string]string{
		`{"size": null}`:  "",
		`{"size": 3}`:     "size: number must be a multiple of 2",
		`{"rules": [{}]}`: `rules.0.port: property "port" is missing`,
	})
}

func TestAClosedVariantTakesItsBasesPropertiesOnly(t *testing.T) {
	union := schemaOf(t, `{properties: {name: {}}, oneOf: [
  {additionalProperties: false, properties: {bark: {}}},
  {additionalProperties: false, properties: {purr: {}}}]}`)
	expect(t, spec.Body{Schema: union}, map[string]string{
		`{"name": 1, "purr": 1}`: "",
		`{"bark": 1, "purr": 1}`: `the value matches no variant; in the closest, the value: property "purr" is unsupported`,
	})
}

func TestAVariantMayExtendItsOwnUnion(t *testing.T) {
	base := schemaOf(t, `{oneOf: [{allOf: [{$ref: "#/It"}, {required: [bark]}]}]}`)
	expect(t, spec.Body{Schema: base}, map[string]string{
		`{"bark": 1}`: "",
		`{}`:          `the value matches no variant; in the closest, bark: property "bark" is missing`,
	})
}

func TestUnionsMayContainEachOther(t *testing.T) {
	first := schemaOf(t, `{type: string, oneOf: [{type: string, oneOf: [{$ref: "#/It"}]}]}`)
	if err := validate.Value(first, value.String("a")); err != nil {
		t.Error(err)
	}
	if err := validate.Value(first, value.Int(1)); err == nil || !strings.Contains(err.Error(), "must be a string") {
		t.Errorf("got %v, want a word on the type", err)
	}
}
