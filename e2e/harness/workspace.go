package harness

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/providergen/providergen/generator/tfbinary"
)

// Workspace is a Terraform working folder with one provider and local state.
// Methods that take hcl first make it the configuration; with none they keep
// the one that is there.
type Workspace struct {
	Dir       string
	Terraform string   // the program to run
	Env       []string // NAME=value

	t testing.TB
}

// Workspace returns an empty workspace, whose commands see env.
func (p *Provider) Workspace(t testing.TB, env ...string) *Workspace {
	t.Helper()
	terraform, err := tfbinary.Find(t.Context())
	must(t, err)
	w := &Workspace{Dir: t.TempDir(), Terraform: terraform, Env: env, t: t}
	w.Use(p)
	return w
}

// Use swaps the provider and keeps the state.
func (w *Workspace) Use(p *Provider) {
	w.t.Helper()
	w.Write(Files{
		"cli.tfrc":    fmt.Sprintf("provider_installation {\n  dev_overrides {\n    %q = %q\n  }\n}\n", p.Source(), p.Dir),
		"versions.tf": fmt.Sprintf("terraform {\n  required_providers {\n    %s = { source = %q }\n  }\n}\n", p.Name, p.Source()),
	})
}

// Write adds or replaces files.
func (w *Workspace) Write(files Files) {
	w.t.Helper()
	files.write(w.t, w.Dir)
}

// Command prepares a Terraform command, for a test that must signal or time it.
func (w *Workspace) Command(args ...string) *exec.Cmd {
	env := []string{
		"TF_CLI_CONFIG_FILE=" + filepath.Join(w.Dir, "cli.tfrc"),
		"TF_CLI_ARGS=-no-color",
		"TF_IN_AUTOMATION=1",
		"TF_INPUT=0",
		// Terraform starts the provider several times a run. These two halve the cost.
		"TF_DISABLE_PLUGIN_TLS=1",
		"GOGC=400",
	}
	return command(w.Dir, slices.Concat(env, w.Env), w.Terraform, args...)
}

// Run runs Terraform, whatever its exit code. A provider that crashes or breaks
// Terraform's rules always fails the test.
func (w *Workspace) Run(args ...string) Result {
	w.t.Helper()
	result := finish(w.t, w.Command(args...))
	for _, sign := range []string{"bug in the provider", "Plugin did not respond", "panic:"} {
		if result.has(sign) {
			w.t.Fatalf("the provider broke the protocol in %s:\n%s", result.command, result.Text())
		}
	}
	return result
}
