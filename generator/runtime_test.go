package generator

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/templates"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestAnImportedRuntimeOfAnotherReleaseStopsGenerate(t *testing.T) {
	e := newEvolving(t, "size: {type: integer}")
	write := func(name, text string) {
		e.must(os.MkdirAll(filepath.Dir(filepath.Join(e.dir, name)), 0o700))
		e.must(os.WriteFile(filepath.Join(e.dir, name), []byte(text), 0o600))
	}
	refusal := func() string {
		_, err := Generate(GenerateOptions{Config: e.config()})
		return fmt.Sprint(err)
	}
	write("go.mod", "module example.com\n")
	write("runtime/api/doc.go", "package api\n")
	e.expect(refusal(), "providergen.yaml:3: the imported runtime has table version 1", "go get example.com/runtime@VERSION")

	write("runtime/api/version.go", fmt.Sprintf("package api\nconst TableVersion = %d\n", api.TableVersion+1))
	e.expect(refusal(), "upgrade providergen")

	for name, source := range templates.RuntimeSources("api") {
		write("runtime/"+name, string(source))
	}
	if version, isKnown := importedTableVersion(e.dir, "example.com/runtime"); !isKnown || version != api.TableVersion {
		t.Errorf("this release's runtime is read as version %d (known: %t)", version, isKnown)
	}
	e.generate()
	e.expect(e.read("internal/provider/provider_gen.go"), fmt.Sprintf("TableVersion: %d,", api.TableVersion))
}
