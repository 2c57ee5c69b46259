package templates_test

import (
	"bytes"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"

	"github.com/providergen/providergen/templates"
)

const howToRefresh = "run go mod tidy in a fresh init, and copy its go.mod and go.sum to templates/scaffold"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func scaffold() map[string][]byte {
	return must(templates.Scaffold(templates.Repo{Name: "acme", Module: "example.com/acme"}))
}

func TestRuntimeCopyStandsAlone(t *testing.T) {
	// These sort before and after the runtime's other imports.
	for _, importPath := range []string{"a.example/internal/runtime", "z.example/internal/runtime"} {
		files := must(templates.Runtime(importPath, "Generated."))
		if files["internal/runtime/api/doc.go"] == nil {
			t.Fatal("package api is missing")
		}
		for name, source := range files {
			switch {
			case strings.HasSuffix(name, "_test.go"), strings.Count(name, "/") > 4:
				t.Errorf("%s is a test, or lies too deep to be found as an orphan", name)
			case bytes.Contains(source, []byte(`"github.com/providergen/`)), bytes.Contains(source, []byte("//go:embed")):
				t.Errorf("%s needs more than the copy holds", name)
			case !bytes.HasPrefix(source, []byte("// Generated.\n\n")):
				t.Errorf("%s lacks the header", name)
			case !bytes.Equal(must(format.Source(source)), source):
				t.Errorf("%s is not formatted, as %s", name, importPath)
			}
		}
	}
}

func TestScaffoldPinsTheVersionsThatAreTested(t *testing.T) {
	ours := must(modfile.Parse("go.mod", must(os.ReadFile("../go.mod")), nil))
	files := scaffold()
	theirs := must(modfile.Parse("go.mod.tmpl", files["go.mod"], nil))
	if theirs.Go.Version != ours.Go.Version {
		t.Errorf("the scaffold has go %s, and this module %s", theirs.Go.Version, ours.Go.Version)
	}
	for _, pinned := range theirs.Require {
		i := slices.IndexFunc(ours.Require, func(r *modfile.Require) bool { return r.Mod.Path == pinned.Mod.Path })
		if i >= 0 && ours.Require[i].Mod != pinned.Mod {
			t.Errorf("the scaffold has %s, and this module %s: %s", pinned.Mod, ours.Require[i].Mod, howToRefresh)
		}
		if !bytes.Contains(files["go.sum"], []byte(pinned.Mod.Path+" "+pinned.Mod.Version+" h1:")) {
			t.Errorf("go.sum lacks %s: %s", pinned.Mod, howToRefresh)
		}
	}
}

func TestScaffoldRequiresWhatTheRuntimeImports(t *testing.T) {
	required := must(modfile.Parse("go.mod.tmpl", scaffold()["go.mod"], nil)).Require
	for name, source := range templates.RuntimeSources(".") {
		for _, spec := range must(parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)).Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			host, _, _ := strings.Cut(imported, "/")
			if !strings.Contains(host, ".") || strings.HasPrefix(imported, templates.RuntimePackage) {
				continue
			}
			provides := func(r *modfile.Require) bool { return !r.Indirect && strings.HasPrefix(imported+"/", r.Mod.Path+"/") }
			if !slices.ContainsFunc(required, provides) {
				t.Errorf("%s imports %s, which the scaffold does not require: %s", name, imported, howToRefresh)
			}
		}
	}
}

func TestSource(t *testing.T) {
	for module, want := range map[string]string{
		"github.com/Acme-Corp/terraform-provider-x":    "acme-corp/x",
		"github.com/acme/terraform-provider-x/v2":      "acme/x",
		"go.acme.dev/terraform-provider-x":             "go-acme-dev/x",
		"go.acme.dev/terraform-provider-x/v2":          "go-acme-dev/x",
		"git.sr.ht/~some_one/terraform-provider-x/sub": "some-one/x",
		"provider": "provider/x",
	} {
		if got := (templates.Repo{Name: "x", Module: module}).Source(); got != want {
			t.Errorf("Source of %s = %s, want %s", module, got, want)
		}
	}
}
