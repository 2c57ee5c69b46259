package spec_test

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

const overlaid = `openapi: 3.0.3
components:
  schemas:
    It:
      properties:
        a: &shared {default: "5"}
        b: *shared
        old: {type: string}
        big: {default: 9007199254740993}
`

func TestOverlay(t *testing.T) {
	write(t, "api.yaml", overlaid, "first.yaml", `
overlay: 1.0.0
actions:
  - target: $.components.schemas.It.properties
    update: {a: {default: 6}, added: {type: integer}}
  - target: $..properties[?(@.type == 'string')]
    remove: true
`, "second.json", `{"overlay": "1.1.0", "actions": [{"target": "$..added", "update": {"readOnly": true}}]}`)
	doc, err := spec.Load("api.yaml", "first.yaml", "second.json")
	must(t, err)
	it, err := doc.Schema("#/components/schemas/It")
	must(t, err)
	same(t, it.Properties, map[string]*spec.Schema{
		"a":     {Default: value.Int(6)},
		"b":     {Default: value.String("5")},
		"added": {Types: []spec.Type{spec.Integer}, ReadOnly: true},
		"big":   {Default: value.Int(9007199254740993)},
	})
	same(t, doc.Locate(it.Properties["big"].Pointer).Line, 9)
	same(t, doc.Locate(it.Properties["added"].Pointer).Line, 5)
}

func TestOverlayErrors(t *testing.T) {
	const start = "overlay: 1.0.0\nactions:\n  - {target: $.components, update: {x-fine: 1}}\n  - {target: $.components.x-fine, update: 2}\n  - "
	for text, want := range map[string]string{
		start + "{target: $.paths, remove: true}":  "fix.yaml:5: $.paths matches nothing",
		start + `{target: "$[", remove: true}`:     "fix.yaml:5: $[ is not a JSONPath",
		start + "{target: $.components, updat: 1}": `did you mean "update"?`,
		start + "{target: $.components}":           "fix.yaml:5: the action is incomplete",
		"openapi: 3.0.3":                           "fix.yaml:1: this is not an OpenAPI Overlay",
	} {
		write(t, "api.yaml", overlaid, "fix.yaml", text)
		_, err := spec.Load("api.yaml", "fix.yaml")
		fails(t, err, want)
	}
}

func TestOverlayArrays(t *testing.T) {
	const api = "openapi: 3.0.3\ncomponents: {schemas: {It: {enum: [a], oneOf: [{title: x}], default: '5'}, Other: {enum: [z], default: 6}}}"
	const it = "{target: $.components.schemas.It"
	for name, c := range map[string]struct {
		version, action string
		replace         bool
		enum            string
		members         int
		replaced        int
	}{
		"a value is appended":           {version: "1.0.0", action: it + ".enum, update: b}", enum: `["a","b"]`, members: 1},
		"an object is appended":         {version: "1.0.0", action: it + ".oneOf, update: {title: y}}", enum: `["a"]`, members: 2},
		"an array is concatenated":      {version: "1.0.0", action: it + ".enum, update: [b, c]}", replace: true, enum: `["a","b","c"]`, members: 1},
		"so is one inside an object":    {version: "1.0.0", action: it + ", update: {enum: [b]}}", enum: `["a","b"]`, members: 1},
		"and one that is copied":        {version: "1.1.0", action: it + ", copy: $.components.schemas.Other}", enum: `["a","z"]`, members: 1},
		"replaced on request":           {version: "1.0.0", action: it + ".enum, update: b}", replace: true, enum: `[]`, members: 1, replaced: 1},
		"but not where that never fits": {version: "1.0.0", action: it + ".oneOf, update: {title: y}}", replace: true, enum: `["a"]`, members: 2},
		"nor in 1.1":                    {version: "1.1.0", action: it + ".enum, update: b}", replace: true, enum: `["a","b"]`, members: 1},
	} {
		t.Run(name, func(t *testing.T) {
			write(t, "api.yaml", api, "fix.yaml", "overlay: "+c.version+"\nactions:\n  - "+c.action)
			doc, err := spec.Source{Path: "api.yaml", Overlays: []string{"fix.yaml"}, ReplaceArrays: c.replace}.Load()
			must(t, err)
			it, err := doc.Schema("#/components/schemas/It")
			must(t, err)
			same(t, it.Enum, values(c.enum))
			same(t, []int{len(it.OneOf), len(doc.ReplacedArrays)}, []int{c.members, c.replaced})
			if strings.Contains(c.action, "copy") {
				same(t, it.Default, value.Int(6))
			}
		})
	}
}
