package infer_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
)

func text(keywords string) string { return "{type: string, " + keywords + "}" }

func (c thing) root(t *testing.T) *model.Attribute {
	t.Helper()
	specText, configText := c.texts()
	return provider(t, specText, configText).Resources[0].Root
}

// hasReason reports whether an attribute has a reason whose decision and evidence hold the two texts.
func hasReason(a *model.Attribute, decision, because string) bool {
	return slices.ContainsFunc(a.Reasons, func(r model.Reason) bool {
		return strings.Contains(r.Decision, decision) && strings.Contains(r.Because, because)
	})
}

func TestMarks(t *testing.T) {
	const plain = "string optional_computed"
	for _, c := range []struct{ keywords, want, mark string }{
		{"x-ms-secret: true", plain + " Sensitive", "x-ms-secret"},
		{"x-sensitive: true", plain + " Sensitive", "x-sensitive"},
		{"x-encrypted: true", plain + " Sensitive", "x-encrypted"},
		{"x-speakeasy-param-sensitive: true", plain + " Sensitive", "x-speakeasy-param-sensitive"},
		{"x-ms-secret: false", plain, ""},
		{"x-ms-mutability: [read]", "string computed", "x-ms-mutability"},
		{"x-ms-mutability: [create, read]", plain + " Replace", "x-ms-mutability"},
		{"x-ms-mutability: [read, update]", plain + " UpdateOnly", "x-ms-mutability"},
		{"x-ms-mutability: [create, update]", "string optional Never", "x-ms-mutability"},
		{"x-ms-mutability: [create]", "string optional Replace Never", "x-ms-mutability"},
		{"x-ms-mutability: [create, read, update]", plain, ""},
		{"x-speakeasy-param-force-new: true", plain + " Replace", "x-speakeasy-param-force-new"},
		{"x-speakeasy-param-readonly: true", "string computed", "x-speakeasy-param-readonly"},
		{"x-speakeasy-terraform-ignore: true", "absent", ""},
		{"x-speakeasy-ignore: true", "absent", ""},
		{"description: Output only. The state.", "string computed", `"Output only."`},
		{"title: Output only. The state", "string computed", `"Output only."`},
		{"description: Optional. Immutable. The zone.", plain + " Replace", `"Immutable."`},
		{"description: Required. Input only. The seed.", "string required Never", `"Input only."`},
		{"description: Required. Immutable.", "string required Replace", `"Required."`},
		{"description: Required if the zone is set.", plain, ""},
		{"description: The zone. Immutable.", plain, ""},
		{"description: Identifier. Of the zone.", plain, ""},
	} {
		t.Run(c.keywords, func(t *testing.T) {
			marked := thing{
				schemas: "Text: STR, Thing: " + object("own: "+text(c.keywords)+`, beside: {$ref: "@Text", `+c.keywords+`}, member: {allOf: [{$ref: "@Text"}], `+c.keywords+"}"),
				create:  `{$ref: "@Thing"}`, optIn: "vendor_marks",
			}
			root := marked.root(t)
			attributes{"own": c.want, "beside": c.want, "member": c.want}.check(t, root)
			if c.mark != "" && !hasReason(root.Child("beside"), "", c.mark) {
				t.Errorf("no reason names the mark: %v", root.Child("beside").Reasons)
			}
			marked.optIn = ""
			attributes{"own": plain, "beside": plain, "member": plain}.check(t, marked.root(t))
		})
	}
}

func TestMarksInContext(t *testing.T) {
	marked := func(create, overrides string) thing {
		return thing{create: create, overrides: overrides, optIn: "vendor_marks"}
	}
	fixed, ignored := text("x-speakeasy-param-force-new: true"), text("x-speakeasy-terraform-ignore: true")
	checkThings(t, map[string]thingCase{
		"a resource's name": {
			marked(object("name: "+text("description: Identifier. The name.")+", other: "+object("name: "+text("description: Identifier."))), ""),
			attributes{"name": "string computed", "other.name": "string optional_computed"},
		},
		"nested": {
			marked(object("disk: "+object("zone: "+fixed+", size: INT")+", seeds: "+array(text("x-ms-secret: true"))+
				", any: {oneOf: [INT, "+text("x-sensitive: true")+"]}"), ""),
			attributes{"disk.zone": "string optional_computed Replace Resend", "seeds": "list optional_computed Sensitive", "any": "string optional_computed AsNumber IntegerOnly Sensitive"},
		},
		"optional and filled": {
			marked(object("size: "+text("x-speakeasy-param-optional: true")+", description: "+text("x-speakeasy-param-computed: true"), "size"), ""),
			attributes{"size": "string optional_computed Resend", "description": "string optional_computed"},
		},
		"overrides win": {
			marked(object("a: "+fixed+", b: "+ignored+", c: "+text("x-ms-secret: true")), "a: {on_change: error}, b: {}, c: {sensitive: false}"),
			attributes{"a": "string optional_computed Refuse", "b": "string optional_computed", "c": "string optional_computed"},
		},
	})
	root := marked(object("needed: "+ignored+", rules: "+array(object("zone: "+fixed)), "needed"), "").root(t)
	if !hasReason(root.Child("needed"), "does not honour x-speakeasy-terraform-ignore", "requires") || !hasReason(root.Find("rules.*.zone"), "does not honour a create-only mark", "") {
		t.Error("a mark that is not followed has no note")
	}
}

func TestMarksOnParameters(t *testing.T) {
	body := object("id: {type: string, readOnly: true}, size: INT")
	parameters := "parameters: [{name: pin, in: query, required: true, schema: STR, x-ms-secret: true}, {name: site, in: query, schema: STR, description: Required. The site.}," +
		" {name: zone, in: query, required: true, schema: STR, x-speakeasy-param-force-new: true}]"
	filters := "parameters: [{name: colour, in: query, schema: STR}, {name: shade, in: query, schema: STR, x-speakeasy-terraform-ignore: true}]"
	built := provider(t, paths(
		"POST /things", op(body, body, parameters), "GET /things", op("", array(body), filters),
		"GET /things/{id}", op("", body), "PUT /things/{id}", op(body, body, parameters),
	), `opt_in: vendor_marks
resources: {thing: {create: POST /things, read: "GET /things/{id}", update: "PUT /things/{id}"}}
data_sources: {things: {list: GET /things}}`)
	attributes{"pin": "string required Local Sensitive", "site": "string required Local", "zone": "string required Local Replace"}.check(t, built.Resources[0].Root)
	attributes{"colour": "string optional Local", "shade": "absent"}.check(t, built.DataSources[0].Root)
}

func TestOpenEnums(t *testing.T) {
	const open = "string optional_computed Enum"
	checkThings(t, map[string]thingCase{"without an opt-in": {
		thing{
			create: object("a: " + text("enum: [x], x-ms-enum: {modelAsString: true}") + ", b: " + text("enum: [x], x-ms-enum: {modelAsString: false}") +
				", c: " + text("enum: [x], x-extensible-enum: [x]") + `, d: {$ref: "@X", x-speakeasy-unknown-values: allow}, e: {$ref: "@X"}`),
			schemas: "X: " + text("enum: [x]"),
		},
		attributes{"a": open, "b": open + " OneOf=[x]", "c": open, "d": open, "e": open + " OneOf=[x]"},
	}})
}
