package templates_test

import (
	"go/version"
	"os"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/modfile"
)

// Given go.mod, setup-go installs exactly the version on its go line, such as
// 1.26.0, and a release would lack every security fix since. Given 1.26.x without
// check-latest, it takes whichever patch the runner has cached.
func TestWorkflowsUseTheNewestPatchOfGo(t *testing.T) {
	files := scaffold()
	for _, name := range []string{".github/workflows/release.yml", ".github/workflows/test.yml"} {
		t.Run("scaffold/"+name, func(t *testing.T) { checkGoSetup(t, files[name], files["go.mod"]) })
	}
	for _, name := range []string{".github/workflows/release.yml", ".github/workflows/ci.yml"} {
		t.Run(name, func(t *testing.T) { checkGoSetup(t, must(os.ReadFile("../"+name)), must(os.ReadFile("../go.mod"))) })
	}
}

func checkGoSetup(t *testing.T, workflow, goMod []byte) {
	var parsed struct {
		Jobs map[string]struct {
			Steps []struct {
				Uses string
				With map[string]string
			}
		}
	}
	if err := yaml.Unmarshal(workflow, &parsed); err != nil {
		t.Fatal(err)
	}
	oldest := must(modfile.Parse("go.mod", goMod, nil)).Go.Version
	want := strings.TrimPrefix(version.Lang("go"+oldest), "go") + ".x"
	installsGo := false
	for _, job := range parsed.Jobs {
		for _, step := range job.Steps {
			if !strings.HasPrefix(step.Uses, "actions/setup-go@") {
				continue
			}
			installsGo = true
			if step.With["go-version"] != want || step.With["check-latest"] != "true" {
				t.Errorf("setup-go has %v, want go-version: %s and check-latest: true", step.With, want)
			}
		}
	}
	if !installsGo {
		t.Error("no step installs Go")
	}
}
