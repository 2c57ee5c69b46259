package infer_test

import (
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
)

const nullable = `{type: [string, "null"]}`

func TestRequiredNullableFields(t *testing.T) {
	const both = "string optional Nullable NullInCreate NullInUpdate"
	fields := object("parent: "+nullable+", name: STR, rules: "+array(object("port: "+nullable, "port")), "parent", "name")
	checkThings(t, map[string]thingCase{
		"at any depth": {
			thing{create: fields, optIn: "nullable_inputs"},
			attributes{"parent": both + " Resend", "name": "string required", "rules.*.port": both},
		},
		"without the opt-in": {thing{create: fields}, attributes{"parent": "string required Nullable"}},
		"only create requires it": {
			thing{create: fields, update: object("name: STR"), optIn: "nullable_inputs"},
			attributes{"parent": "string optional NullInCreate Replace"},
		},
		"only update requires it, which needs no opt-in": {
			thing{create: object("parent: STR"), update: object("parent: "+nullable, "parent")},
			attributes{"parent": "string optional_computed Nullable NullInUpdate Resend"},
		},
		"in a variant": {
			thing{create: object("check: {oneOf: [" + object("url: "+nullable, "url") + ", " + object("port: INT", "port") + "]}"), optIn: "nullable_inputs"},
			attributes{"check.url": both},
		},
		"where either of two is required": {
			thing{create: object("check: {properties: {a: " + nullable + ", b: STR}, oneOf: [{required: [a]}, {required: [b]}]}"), optIn: "nullable_inputs"},
			attributes{"check.a": "string optional_computed Nullable"},
		},
	})
}

func TestOpenObjects(t *testing.T) {
	const rest = "map optional_computed Wire=..."
	open := func(properties, others string) string {
		return "{properties: {" + properties + "}, additionalProperties: " + others + "}"
	}
	of := func(schema, overrides string) thing {
		return thing{create: object("it: " + schema), overrides: overrides, optIn: "open_objects", schemas: "Pool: " + object("size: INT")}
	}
	checkThings(t, map[string]thingCase{
		"one type":    {of(open("env: {type: string, enum: [a]}", "{type: string, maxLength: 3}"), ""), attributes{"it": "map optional_computed", "it.*": "string required"}},
		"one schema":  {of(open(`first: {$ref: "@Pool"}`, `{$ref: "@Pool"}`), ""), attributes{"it.*.size": "int64 optional_computed"}},
		"patterns":    {of("{properties: {env: STR}, patternProperties: {^x: STR}}", ""), attributes{"it": "map optional_computed"}},
		"allOf":       {of("{allOf: ["+object("env: STR")+", {additionalProperties: STR}]}", ""), attributes{"it": "map optional_computed"}},
		"elements":    {of(array(open("env: STR", "STR")), ""), attributes{"it.*": "map required"}},
		"other types": {of(open("size: INT", "STR"), ""), attributes{"it.size": "int64 optional_computed", "it.additional_properties": rest}},
		"an output":   {of(open("env: {type: string, readOnly: true}", "STR"), ""), attributes{"it.env": "string computed", "it.additional_properties": rest}},
		"a secret":    {of(open("password: STR", "STR"), ""), attributes{"it.password": "string optional_computed Sensitive"}},
		"no type":     {of(open("env: STR", "true"), ""), attributes{"it.env": "string optional_computed", "it.additional_properties": "absent"}},
		"asked for":   {of(open("env: STR", "{}"), "it.additional_properties: {}"), attributes{"it.additional_properties": "string optional_computed Wire=... JSON"}},
		"left out":    {of(open("size: INT", "STR"), "it.additional_properties: {mode: ignore}"), attributes{"it.additional_properties": "absent"}},
		"an ignored property is no other key": {
			of(open("size: INT, env: STR", "STR"), "it.env: {mode: ignore}"), attributes{"it": "object optional_computed +{Path=env Resend}"},
		},
		"a key's override keeps the map": {of(open("env: STR", "STR"), "it.env: {sensitive: true}"), attributes{"it": "map optional_computed Sensitive"}},
		"the root":                       {thing{create: open("name: STR", "STR"), optIn: "open_objects"}, attributes{"name": "string optional_computed", "additional_properties": rest}},
		"without the opt-in":             {thing{create: object("it: " + open("env: STR", "STR"))}, attributes{"it": "object optional_computed", "it.additional_properties": "absent"}},
	})
}

func TestTuples(t *testing.T) {
	const json = "string optional_computed JSON"
	fields := object("point: {type: array, prefixItems: [INT, {type: number}], items: false, uniqueItems: true}, row: {type: array, prefixItems: [STR], items: INT}," +
		" old: {type: array, items: [STR, STR], additionalItems: false}, mixed: {type: array, items: [STR, INT]}, one: {type: array, items: [STR]}")
	checkThings(t, map[string]thingCase{
		"opted in": {thing{create: fields, optIn: "tuples"}, attributes{
			"point": "list optional_computed MaxLength=2", "point.*": "number required", "row": json,
			"old": "list optional_computed MaxLength=2", "mixed": json, "one": "list optional_computed",
		}},
		"as released": {thing{create: fields}, attributes{"point": json, "row": "list optional_computed", "old": json}},
	})
}

func TestPatterns(t *testing.T) {
	const plain = "string optional_computed"
	fields := object("slashes: " + text("pattern: /^a$/, default: a") + ", accent: " + text(`pattern: '^\u00e9*$'`) + ", ahead: " + text("pattern: '^(?!a)'"))
	checkThings(t, map[string]thingCase{
		"opted in": {
			thing{create: fields, optIn: "ecma_patterns"},
			attributes{"slashes": plain + ` Default="a" NonEmpty Pattern=/^a$/`, "accent": plain + ` Pattern=^\u00e9*$`, "ahead": plain},
		},
		"as released": {thing{create: fields}, attributes{"slashes": plain + " NonEmpty Pattern=/^a$/", "accent": plain}},
	})
}

func TestWhatASchemaStatesIsHonouredOrNoted(t *testing.T) {
	for schema, want := range map[string]string{
		text("not: {enum: [a]}"): "not",
		"{properties: {a: STR}, if: {required: [a]}, then: {required: [b]}}":  "if",
		"{properties: {a: STR}, dependentRequired: {a: [b]}}":                 "dependentRequired",
		"{properties: {a: STR}, dependentSchemas: {a: {required: [b]}}}":      "dependentSchemas",
		"{properties: {a: STR}, minProperties: 1}":                            "an object's minProperties or maxProperties",
		"{properties: {a: STR}, additionalProperties: true}":                  "the keys that an object allows beside those it lists",
		"{properties: {a: STR}, x-kubernetes-preserve-unknown-fields: true}":  "the keys that an object allows beside those it lists",
		"{additionalProperties: STR, propertyNames: {pattern: ^a}}":           "propertyNames",
		"{patternProperties: {^a: STR}, additionalProperties: false}":         "the patterns of patternProperties",
		"{type: array, items: STR, contains: {const: a}}":                     "contains",
		"{type: array, items: STR, unevaluatedItems: STR}":                    "unevaluatedItems",
		"{type: array, uniqueItems: true, items: " + object("a: STR") + "}":   "a list's uniqueItems",
		"{type: array, prefixItems: [STR], items: INT}":                       "prefixItems",
		"{allOf: [INT, {multipleOf: 2}]}":                                     "multipleOf",
		`{$dynamicRef: "#node"}`:                                              "$dynamicRef",
		text("pattern: '^(?!a)'"):                                             "a pattern",
		"{allOf: [{type: string, pattern: ^a}, {pattern: z$}]}":               "all but the last pattern of an allOf",
		"{anyOf: [{type: string, pattern: ^a}, {type: string, pattern: z$}]}": "the patterns of a union's members",
		`{$ref: "@Node"}`:           "the schema inside a JSON string",
		object("a: "+nullable, "a"): "null for a required field",

		"{type: integer, multipleOf: 1}":                      "",
		"{type: integer, multipleOf: 2, readOnly: true}":      "",
		"{additionalProperties: STR, propertyNames: STR}":     "",
		"{properties: {a: STR}, additionalProperties: false}": "",
		"{type: object}": "",
		"{allOf: [{type: string, pattern: ^a}, {pattern: ^a}]}": "",
		"{anyOf: [{type: string, pattern: ^a}, STR]}":           "",
		array("{}"): "",
	} {
		got := ""
		thing{create: object("it: " + schema), schemas: "Node: " + object(`next: {$ref: "@Node"}`)}.root(t).Walk(func(_ string, a *model.Attribute) {
			for _, reason := range a.Reasons {
				if reason.IsNote {
					got += reason.Decision
				}
			}
		})
		if want != "" {
			want = "does not honour " + want
		}
		same(t, schema, got, want)
	}
}
