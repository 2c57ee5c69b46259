package spec_test

import (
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
