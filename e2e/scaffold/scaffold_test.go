package scaffold

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestNewRepository(t *testing.T) {
	project := harness.InitProject(t, "acme", "testdata/api.yaml", "--data-sources")
	provider := project.Build("-mod=readonly")

	t.Run("it needs nothing of providergen's module", func(t *testing.T) {
		if packages := goCommand(t, project, "list", "-deps", "."); strings.Contains(packages, "/providergen") {
			t.Errorf("the provider is built from:\n%s", packages)
		}
	})

	t.Run("go mod tidy finds nothing to do", func(t *testing.T) {
		goCommand(t, project, "mod", "tidy", "-diff")
	})

	t.Run("go generate finds nothing to do", func(t *testing.T) {
		if output := goCommand(t, project, "generate", "-x", "./..."); output != "providergen generate\n" {
			t.Errorf("go generate printed:\n%s", output)
		}
	})

	t.Run("make dev lets Terraform use the build", func(t *testing.T) {
		script := `eval "$(make -s dev)" && mkdir try && cp examples/provider/provider.tf examples/resources/acme_zone_record/resource.tf try && "$0" -chdir=try validate`
		cmd := exec.Command("sh", "-c", script, provider.Workspace(t).Command().Path)
		cmd.Dir = project.Dir
		if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "development overrides") {
			t.Errorf("%v:\n%s", err, output)
		}
	})

	t.Run("the examples are valid and formatted", func(t *testing.T) {
		w := provider.Workspace(t)
		w.Write(examples(t, project))
		w.Run("validate").Exits(0)
		w.Run("fmt", "-check", "-diff", "-recursive", filepath.Join(project.Dir, "examples")).Exits(0)
	})
}

// The generated code of this spec uses no validator, so it imports fewer modules.
func TestRepositoryWithoutValidatorsIsTidy(t *testing.T) {
	goCommand(t, harness.InitProject(t, "acme", "../../specs/hetzner/openapi.yaml"), "mod", "tidy", "-diff")
}

// examples gathers every example into one configuration.
func examples(t *testing.T, project *harness.Project) harness.Files {
	files := harness.Files{}
	for name, text := range harness.ReadDir(t, filepath.Join(project.Dir, "examples")) {
		if path.Ext(name) == ".tf" {
			files[strings.ReplaceAll(name, "/", "-")] = text
		}
	}
	// The workspace has its own address for the provider, which an override keeps.
	files["versions_override.tf"] = "terraform {\n  required_providers {\n    acme = { source = \"example.com/test/acme\" }\n  }\n}\n"
	files["versions.tf"] = ""
	for _, name := range []string{"resources-acme_zone_record-resource.tf", "data-sources-acme_zone_record-data-source.tf", "provider-provider.tf"} {
		if files[name] == "" {
			t.Fatalf("there is no example %s", name)
		}
	}
	return files
}

// goCommand runs go in the project, with providergen on the PATH.
func goCommand(t *testing.T, project *harness.Project, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir = project.Dir
	cmd.Env = append(os.Environ(), "PATH="+filepath.Dir(harness.Providergen(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, output)
	}
	return string(output)
}
