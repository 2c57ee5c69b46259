package spec_test

import (
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestSchemaKeywords(t *testing.T) {
	text, whole := []spec.Type{spec.String}, []spec.Type{spec.Integer}
	for written, want := range map[string]spec.Schema{
		`true`:                                      {},
		`{type: [string, "null"]}`:                  {Types: text, Nullable: true},
		`{type: [string, null]}`:                    {Types: text, Nullable: true},
		`{type: string, x-nullable: true}`:          {Types: text, Nullable: true},
		`{anyOf: [{type: string}, {type: null}]}`:   {AnyOf: []*spec.Schema{of(spec.String)}, Nullable: true},
		`{type: string, enum: [1.10, no, null]}`:    {Types: text, Enum: values(`["1.10", "no"]`), Nullable: true},
		`{oneOf: [{not: {}}, {const: null}, true]}`: {OneOf: []*spec.Schema{of()}, Nullable: true},
		`{const: 5, examples: [5]}`:                 {Enum: values(`[5]`), Examples: values(`[5]`)},
		`{type: int, default: "7"}`:                 {Types: whole, Default: value.Int(7)},
		`{type: file}`:                              {Types: text, Format: "binary"},
		`{type: any}`:                               {},

		`{maximum: 9223372036854775807, exclusiveMaximum: true}`: {Maximum: value.Int(1<<63 - 1), ExclusiveMaximum: true},
		`{minimum: 1, exclusiveMinimum: 3}`:                      {Minimum: value.Int(3), ExclusiveMinimum: true},
		`{minimum: 3, exclusiveMinimum: 1}`:                      {Minimum: value.Int(3)},
		`{minLength: "2", maxLength: 1e2, maxItems: -1}`:         {Length: spec.Range{Min: 2, Max: new(uint64(100))}},
		`{readOnly: yes, description: 42, deprecated: []}`:       {ReadOnly: true, Description: "42"},

		`{additionalProperties: false}`:            {Closed: true},
		`{additionalProperties: true}`:             {AdditionalProperties: of()},
		`{patternProperties: {^a: {type: int}}}`:   {PatternProperties: map[string]*spec.Schema{"^a": of(spec.Integer)}},
		`{properties: {a: {required: true}}}`:      {Properties: map[string]*spec.Schema{"a": of()}, Required: []string{"a"}},
		`{properties: {$ref: {}, gone: false}}`:    {Properties: map[string]*spec.Schema{"$ref": of()}},
		`{properties: {"<<": {title: "1"}}}`:       {Properties: map[string]*spec.Schema{"<<": {Title: "1"}}},
		`{items: [{type: string}, {type: int}]}`:   {Items: of(), Tuple: &spec.Tuple{Prefix: []*spec.Schema{of(spec.String), of(spec.Integer)}}},
		`{prefixItems: [true], items: false}`:      {Tuple: &spec.Tuple{Prefix: []*spec.Schema{of()}, Closed: true}},
		`{format: int-or-string, type: string}`:    {Types: []spec.Type{spec.Integer, spec.String}, Format: "int-or-string", Kubernetes: spec.Kubernetes{IntOrString: true}},
		`{x-kubernetes-patch-merge-key: name}`:     {Kubernetes: spec.Kubernetes{ListMapKeys: []string{"name"}}},
		`{$ref: "#/$defs/A", $defs: {A: {}}}`:      {AllOf: []*spec.Schema{of()}},
		`{items: {$ref: "#a"}, not: {$anchor: a}}`: {Items: of(), Unread: []string{"not"}},
	} {
		t.Run(written, func(t *testing.T) { same(t, *schemaOf(t, written), want) })
	}
}

func TestRecursionMeetsTheSamePointer(t *testing.T) {
	it := schemaOf(t, `{properties: {
		self: {$ref: "#/components/schemas/Alias"},
		parent: {$ref: "#/components/schemas/It", readOnly: true}}}`,
		`Alias: {$ref: "#/components/schemas/It", x-note: unread}`)
	parent := it.Properties["parent"]
	if it.Properties["self"] != it || parent.AllOf[0] != it {
		t.Error("a reference to It gave another *Schema")
	}
	if !parent.ReadOnly || it.ReadOnly {
		t.Error("a sibling of $ref must hold for that use alone")
	}
}

func TestDiscriminator(t *testing.T) {
	it := schemaOf(t, `{
		oneOf: [{$ref: "#/components/schemas/Cat"}, {$ref: "#/components/schemas/Dog"}, {$ref: "#/components/schemas/Eel"}],
		discriminator: {propertyName: kind, mapping: {cat: "#/components/schemas/Cat", dog: Dog, old: "#/components/schemas/Gone"}}}`,
		"Cat: {title: c}", "Dog: {title: d}", "Eel: {title: e}")
	same(t, it.Discriminator, &spec.Discriminator{
		Property: "kind",
		Mapping:  map[string]*spec.Schema{"cat": {Title: "c"}, "dog": {Title: "d"}, "Eel": {Title: "e"}},
	})
}

func TestABaseSchemaHasItsSubtypesAsVariants(t *testing.T) {
	const extends = `allOf: [{$ref: "#/components/schemas/It"}]`
	for _, discriminator := range []string{`kind`, `{propertyName: kind, mapping: {cat: Cat, Dog: "#/components/schemas/Dog", any: It}}`} {
		it := schemaOf(t, "{discriminator: "+discriminator+"}", "Cat: {x-ms-discriminator-value: cat, "+extends+"}", "Dog: {"+extends+"}", "Other: {}")
		got := map[string]string{}
		for tag, member := range it.Discriminator.Mapping {
			got[tag] = member.Name
		}
		same(t, got, map[string]string{"cat": "Cat", "Dog": "Dog"})
		same(t, len(it.OneOf), 2)
	}
}
