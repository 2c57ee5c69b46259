package spec_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// write makes a folder of files the current one. They are given as name, content, name, content.
func write(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		must(t, os.MkdirAll(filepath.Dir(files[i]), 0o755))
		must(t, os.WriteFile(files[i], []byte(files[i+1]), 0o600))
	}
}

// load reads text as api.yaml, beside any other files.
func load(t *testing.T, text string, others ...string) *spec.Document {
	t.Helper()
	write(t, append(others, "api.yaml", text)...)
	doc, err := spec.Load("api.yaml")
	must(t, err)
	return doc
}

func operation(t *testing.T, doc *spec.Document, call string) *spec.Operation {
	t.Helper()
	op, err := doc.Operation(call)
	must(t, err)
	return op
}

// schemaOf decodes the schema It, given in flow style, beside other definitions.
func schemaOf(t *testing.T, it string, others ...string) *spec.Schema {
	t.Helper()
	doc := load(t, "openapi: 3.1.0\ncomponents: {schemas: {It: "+it+", "+strings.Join(others, ", ")+"}}")
	schema, err := doc.Schema("#/components/schemas/It")
	must(t, err)
	return schema
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// same compares all but the places where things are written.
func same[T any](t *testing.T, got, want T) {
	t.Helper()
	diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(spec.Schema{}, "Pointer", "Name"),
		cmpopts.IgnoreFields(spec.Parameter{}, "Pointer"), cmpopts.IgnoreFields(spec.Operation{}, "Pointer"))
	if diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func fails(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got error %v, want one with %q", err, phrase)
		}
	}
}

func of(types ...spec.Type) *spec.Schema { return &spec.Schema{Types: types} }

func values(json string) []value.Value { return value.MustParse(json).Items() }
