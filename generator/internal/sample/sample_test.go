package sample

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"pgregory.net/rapid"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func object(attributes ...*model.Attribute) *model.Attribute {
	return &model.Attribute{Kind: model.Object, Attributes: attributes}
}

func expect(t *testing.T, got value.Value, want string) {
	t.Helper()
	if !got.Equal(value.MustParse(want)) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestScalars(t *testing.T) {
	for name, c := range map[string]struct {
		model.Attribute
		first, second string
	}{
		"example, then default":   {model.Attribute{Kind: model.Int64, Example: "7", Traits: api.Attribute{Default: "9"}}, `7`, `9`},
		"example of a bad type":   {model.Attribute{Kind: model.Int64, Example: `"many"`}, `1`, `2`},
		"example out of bounds":   {model.Attribute{Kind: model.Int64, Example: "7", Rule: api.Rule{Min: "60", ExclusiveMin: true}}, `61`, `62`},
		"negative":                {model.Attribute{Kind: model.Int64, Rule: api.Rule{Max: "-5"}}, `-5`, `-6`},
		"between two integers":    {model.Attribute{Kind: model.Number, Rule: api.Rule{Min: "0.1", Max: "0.2"}}, `0.15`, `0.125`},
		"enum":                    {model.Attribute{Kind: model.String, Rule: api.Rule{OneOf: []string{"a", "b"}}}, `"a"`, `"b"`},
		"enum of one":             {model.Attribute{Kind: model.String, Rule: api.Rule{OneOf: []string{"a"}}}, `"a"`, `"a"`},
		"format":                  {model.Attribute{Kind: model.String, Format: "ipv4"}, `"192.0.2.1"`, `"192.0.2.2"`},
		"length":                  {model.Attribute{Kind: model.String, Rule: api.Rule{MinLength: 9, MaxLength: 9}}, `"exampleab"`, `"examplev2"`},
		"pattern":                 {model.Attribute{Kind: model.String, Rule: api.Rule{Pattern: `^v\d{2}$`}}, `"v11"`, `"v22"`},
		"a create-only one stays": {model.Attribute{Kind: model.Bool, Traits: api.Attribute{OnChange: api.Replace}}, `false`, `false`},
	} {
		t.Run(name, func(t *testing.T) {
			c.Name, c.Mode = "x", model.Required
			root := object(&c.Attribute)
			first := Maker{}.Required(root)
			expect(t, first.Field("x"), c.first)
			expect(t, Maker{}.Other(root, first).Field("x"), c.second)
		})
	}
}

func TestPatternsAreMet(t *testing.T) {
	patterns := []string{
		`^[a-f0-9]{32}$`, `^([a-z]+\.)+[A-Z]{2,}$`, `^(\d+)(ms|s|m)$`, `^/[^\s?]*$`, `^#[0-9A-F]{6}$`, `^[^a-zA-Z0-9]+$`, `(?i)^arn:\w+:.+`, `^\p{Han}+$`,
	}
	rapid.Check(t, func(t *rapid.T) {
		a := &model.Attribute{Name: "name", Kind: model.String, Mode: model.Required}
		a.Rule.Pattern = rapid.SampledFrom(patterns).Draw(t, "pattern")
		maker := Maker{Unique: rapid.StringMatching(`[a-z0-9]{0,12}`).Draw(t, "unique")}
		first := maker.Required(object(a))
		second := maker.Other(object(a), first)
		if a.Rule.Violation(first.Field("name"))+a.Rule.Violation(second.Field("name")) != "" || first.Equal(second) {
			t.Fatalf("got %s and %s", first, second)
		}
	})
}

func TestVariants(t *testing.T) {
	text := func(name string) *model.Attribute {
		return &model.Attribute{Name: name, Kind: model.String, Mode: model.Optional}
	}
	root := object(text("address"), text("kind"), text("note"), text("port"), text("target"))
	root.Traits.Variants = []api.Variant{
		{When: map[string][]string{"kind": {"A"}}, Required: []string{"address"}, Rules: map[string]api.Rule{"address": {OneOf: []string{"x", "y"}}}},
		{When: map[string][]string{"kind": {"SRV"}}, Required: []string{"target"}, Optional: []string{"port"}, Outputs: []string{"address"}},
	}
	first := Maker{}.Required(root)
	expect(t, first, `{"kind": "A", "address": "x"}`)
	expect(t, Maker{}.Other(root, first), `{"kind": "A", "address": "y"}`)
	given := Maker{Given: map[string]value.Value{"port": value.String("53"), "note": value.Null}}
	expect(t, given.All(root), `{"kind": "SRV", "port": "53", "target": "example"}`)
}

func TestCollectionsAndNames(t *testing.T) {
	root := object(
		&model.Attribute{Name: "days", Kind: model.Set, Mode: model.Optional, Element: &model.Attribute{Kind: model.String, Rule: api.Rule{OneOf: []string{"sat", "sun"}}}},
		&model.Attribute{Name: "id", Kind: model.String, Mode: model.Computed},
		&model.Attribute{Name: "name", Kind: model.String, Mode: model.Required, Example: `"prod"`},
		&model.Attribute{Name: "sizes", Kind: model.Map, Mode: model.Optional, Element: &model.Attribute{Kind: model.Int64}},
	)
	maker := Maker{Unique: "run1"}
	expect(t, Maker{}.Required(root), `{"name": "prod"}`)
	expect(t, maker.All(root), `{"days": ["sat", "sun"], "name": "run1", "sizes": {"key1": 1, "key2": 2}}`)
	expect(t, maker.Other(root, maker.All(root)), `{"days": ["sat"], "name": "run1v2", "sizes": {"key1": 3, "key2": 4}}`)
}

func TestTextStaysTextInHCL(t *testing.T) {
	root := object(
		&model.Attribute{Name: "config", Kind: model.String, Traits: api.Attribute{JSON: true}},
		&model.Attribute{Name: "note", Kind: model.String},
	)
	file := hclwrite.NewEmptyFile()
	Writer{}.Body(file.Body(), root, value.MustParse(`{"note": "${x} \"%{y}\"\n", "config": "{\"for\": [9007199254740993, null], \"a.b\": true}"}`))
	want := `config = jsonencode({ "a.b" = true "for" = [9007199254740993, null] }) note = "$${x} \"%%{y}\"\n"`
	if got := strings.Join(strings.Fields(string(file.Bytes())), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestNumbersAreMultiplesWhereTheSpecSaysSo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "api.yaml")
	if err := os.WriteFile(path, []byte(`openapi: 3.0.3
info: {title: Disks, version: "1"}
paths: {}
components:
  schemas:
    size: {type: integer, multipleOf: 512, minimum: 600}
    price: {type: number, multipleOf: 0.01}
    step: {type: number, multipleOf: 0.3}
    disk: {type: object, required: [size], properties: {size: {$ref: "#/components/schemas/size"}}}
`), 0o600); err != nil {
		t.Fatal(err)
	}
	doc, err := spec.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	root := object(optional("disk", model.String), optional("price", model.Number), optional("size", model.Int64), optional("step", model.Number))
	for _, a := range root.Attributes {
		a.Source = "#/components/schemas/" + a.Name
	}
	root.Child("disk").Traits.JSON, root.Child("size").Rule.Min = true, "600"
	maker := Maker{Unique: "run1", Doc: doc}
	expect(t, maker.All(root), `{"disk": "{\"size\":1024}", "price": 1, "size": 1024, "step": 0.3}`)
	expect(t, maker.Other(root, maker.All(root)), `{"disk": "{\"size\":1536}", "price": 2, "size": 1536, "step": 0.6}`)
	maker.Example.Inputs = value.MustParse(`{"size": 1536}`)
	expect(t, maker.Other(root, maker.Required(root)), `{"size": 1024}`)
}
