package spec_test

import (
	"os"
	"slices"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Whatever value stands in whatever place, a spec loads or gives an error with a place and a fix.
func TestAnyDamageIsSurvivedOrExplained(t *testing.T) {
	write(t)
	for _, text := range []string{openAPIPets, swaggerPets, widgetCRD, widgetServed} {
		root, err := jsontree.Parse("api.yaml", []byte(text))
		must(t, err)
		for _, wrong := range values(`[null, "x", [null], {"": {}}, {"$ref": "#"}]`) {
			for _, damaged := range replaceEach(root.Value(), wrong) {
				must(t, os.WriteFile("api.json", []byte(damaged.String()), 0o600))
				if err := decodeAll("api.json"); err != nil {
					fails(t, err, "api.json:", "fix: ")
				}
			}
		}
	}
}

func decodeAll(path string) error {
	doc, err := spec.Load(path)
	if err != nil {
		return err
	}
	for _, call := range doc.Calls() {
		if _, err := doc.Operation(call.String()); err != nil {
			return err
		}
	}
	return nil
}

// replaceEach returns a copy of v for each value inside it, with that one replaced.
func replaceEach(v, replacement value.Value) []value.Value {
	var copies []value.Value
	for key, field := range v.Fields() {
		for _, changed := range append(replaceEach(field, replacement), replacement) {
			copies = append(copies, v.Set([]string{key}, changed))
		}
	}
	for i, item := range v.Items() {
		for _, changed := range append(replaceEach(item, replacement), replacement) {
			items := slices.Clone(v.Items())
			items[i] = changed
			copies = append(copies, value.List(items...))
		}
	}
	return copies
}
