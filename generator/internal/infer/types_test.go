package infer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
)

func TestTypes(t *testing.T) {
	const json = "string optional_computed JSON"
	checkThings(t, map[string]thingCase{
		"collections": {
			thing{create: object(`ports: {additionalProperties: {$ref: '@P'}}, patterned: {patternProperties: {"^x": INT}},
				unique: {type: array, uniqueItems: true, items: STR}, objects: {type: array, uniqueItems: true, items: {$ref: '@P'}},
				deep: {additionalProperties: {type: array, items: {$ref: '@P'}}},
				either: {anyOf: [{type: array, items: {$ref: '@P'}}, {additionalProperties: {$ref: '@P'}}]}`), schemas: "P: " + object("port: INT")},
			attributes{
				"ports": "map optional_computed", "ports.*.port": "int64 optional_computed", "patterned.*": "int64 required",
				"unique": "set optional_computed", "objects": "list optional_computed", "deep.*.*": "string required JSON", "either": "map optional_computed",
			},
		},
		"free-form": {
			thing{create: object("a: {}, b: {type: object}, c: {additionalProperties: true}, d: {oneOf: [STR, " + array("STR") + "]}, e: " + array("{}"))},
			attributes{"a": json, "b": json, "c": json, "d": json, "e": json},
		},
		"scalars": {
			thing{create: object(`port: {oneOf: [INT, STR]}, maybe: {anyOf: [STR, {type: "null"}]}, huge: {type: integer, format: uint64},
				blankable: {anyOf: [INT, {type: string, enum: [""]}]}, owner_id: {}`)},
			attributes{
				"port": "string optional_computed AsNumber IntegerOnly", "maybe": "string optional_computed Nullable", "huge": "number optional_computed",
				"blankable": "int64 optional_computed Nullable", "owner_id": "string optional_computed",
			},
		},
		"rules": {
			thing{create: object(`kind: {enum: [a, b]}, slug: {type: string, pattern: "^[a-z]+$", maxLength: 9}, ahead: {type: string, pattern: "(?=a)"},
				some: {type: array, minItems: 1, items: STR}, out: {type: string, readOnly: true, enum: [a]}`)},
			attributes{
				"kind": "string optional_computed Enum OneOf=[a b]", "slug": "string optional_computed NonEmpty MaxLength=9 Pattern=^[a-z]+$",
				"ahead": "string optional_computed", "some": "list optional_computed NonEmpty MinLength=1", "out": "string computed",
			},
		},
		"allOf: the more specific member wins": {
			thing{create: "{allOf: [" + object("a: {anyOf: [{type: object}, STR]}, n: {type: number}") + ", " +
				object("a: "+object("b: STR")+", n: INT") + ", {required: [n]}]}"},
			attributes{"a.b": "string optional_computed", "n": "int64 required"},
		},
		"recursion, but not a shared base": {
			thing{
				create: object("tree: {$ref: '@Node'}, loop: {$ref: '@Loop'}"),
				schemas: "Base: " + object("label: STR") + ", Loop: " + array("{$ref: '@Loop'}") +
					", Node: {allOf: [{$ref: '@Base'}, " + object("base: {$ref: '@Base'}, children: "+array("{$ref: '@Node'}")) + "]}",
			},
			attributes{"tree.children": json, "tree.base.label": "string optional_computed", "loop": json},
		},
	})
}

func TestUnions(t *testing.T) {
	checkThings(t, map[string]thingCase{
		"per variant": {
			thing{create: "{oneOf: [" +
				object("type: {const: A}, content: {type: string, maxLength: 15}, proxied: {type: boolean, default: false}, ttl: {$ref: '@TTL'}", "type", "content") + ", " +
				object("type: {const: SRV}, content: {readOnly: true}, port: INT, ttl: {$ref: '@TTL'}", "type", "port") + "]}",
				schemas: "TTL: {type: integer, default: 1}"},
			attributes{
				"type": "string required Enum OneOf=[A SRV]", "content": "string optional_computed", "proxied": "bool optional_computed",
				"ttl": "int64 optional_computed Default=1",
				"": "object {Name=A When=map[type:[A]] Required=[content] Optional=[proxied] Defaults=map[proxied:false] Rules=map[content:{[] false false 0 15 }]} " +
					"{Name=SRV When=map[type:[SRV]] Required=[port] Outputs=[content]}",
			},
		},
		"members that extend their union": {
			thing{create: object("pet: {$ref: '@Pet'}"), schemas: `
				Pet: {properties: {kind: STR}, required: [kind], oneOf: [{$ref: '@Cat'}, {$ref: '@Dog'}], discriminator: {propertyName: kind}},
				Cat: {allOf: [{$ref: '@Pet'}, ` + object("lives: INT") + `]}, Dog: {allOf: [{$ref: '@Pet'}, ` + object("bark: STR") + "]}"},
			attributes{"pet": "object optional_computed {Name=Cat When=map[kind:[Cat]] Optional=[lives]} {Name=Dog When=map[kind:[Dog]] Optional=[bark]}"},
		},
		"an object that each variant has its own way": {
			thing{create: "{oneOf: [" + object("type: {const: A}, data: "+object("n: {type: integer, maximum: 9}, a: STR"), "type") + ", " +
				object("type: {const: B}, data: "+object("n: {type: integer, default: 1}"), "type") + "]}"},
			attributes{
				"":     "object {Name=A When=map[type:[A]] Rules=map[data.n:{[] 9 false false 0 0 }]} {Name=B When=map[type:[B]]}",
				"data": "object optional_computed {Name=A Optional=[a]} {Name=B}", "data.n": "int64 optional_computed",
			},
		},
		"a scalar beside objects": {
			thing{
				create: object("site: {oneOf: [INT, " + object("slug: STR") + "]}, policy: {oneOf: [STR, " + object("id: STR") + ", " + object("name: STR") + "]}"),
				read:   object("site: " + object("id: INT, slug: STR") + ", policy: " + object("id: STR, name: STR")),
			},
			attributes{"site": "int64 optional_computed Ref=[id]", "policy.name": "string optional_computed"},
		},
		"one of two fields": {
			thing{create: "{properties: {a: STR, b: STR}, oneOf: [{required: [a]}, {required: [b]}]}"},
			attributes{"": "object {Name=#0 Required=[a] Optional=[b]} {Name=#1 Required=[b] Optional=[a]}"},
		},
		"the variant that holds the map": {
			thing{create: "{anyOf: [" + object("legacy: STR, inputs: "+array(object("on: BOOL"))) + ", " +
				object("inputs: {additionalProperties: "+object("on: BOOL")+"}") + "]}"},
			attributes{"inputs": "map optional_computed", "inputs.*.on": "bool optional_computed", "legacy": "string computed", "": "object"},
		},
	})
}

func TestExplodingSchemaFallsBackToJSON(t *testing.T) {
	var schemas []string
	for level := range 40 {
		next := fmt.Sprintf("{$ref: '@L%d'}", level+1)
		schemas = append(schemas, fmt.Sprintf("L%d: {allOf: [%s, %s]}", level, object("a: "+next+", b: "+next), object("c: "+next+", a: "+next)))
	}
	specText, configText := thing{create: "{$ref: '@L0'}", schemas: strings.Join(append(schemas, "L40: STR"), ", ")}.texts()
	root := provider(t, specText, configText).Resources[0].Root
	attributes{"a.b.c.a.b": "object optional_computed", "a.b.c.a.b.c": "string optional_computed JSON"}.check(t, root)
	if !slices.ContainsFunc(root.Reasons, func(r model.Reason) bool { return r.Decision == "JSON below depth 6" }) {
		t.Errorf("the reasons do not tell of the fallback: %v", root.Reasons)
	}
}
