package harness

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/templates"
)

const (
	// Module is the module path of every Project.
	Module = "example.com/provider"
	// Runtime is the import path of the runtime in a project made by NewProject.
	Runtime = thisModule + "/templates/runtime"

	thisModule = "github.com/providergen/providergen"
	configFile = "providergen.yaml"
)

// Project is a provider's repository, in a temporary folder.
type Project struct {
	Dir string
	// Env is added to the environment of providergen.
	Env []string
	t   testing.TB
}

// NewProject makes a repository from a providergen.yaml, its spec and any
// hand-written Go. It imports the runtime in place, so only generated code is
// compiled. Unless files has its own, it gains the scaffold's main.go and
// internal/provider/provider.go.
func NewProject(t testing.TB, files Files) *Project {
	t.Helper()
	p := &Project{Dir: t.TempDir(), t: t}
	goMod := strings.Replace(ReadFile(t, filepath.Join(Root(t), "go.mod")), thisModule, Module, 1)
	scaffold, err := templates.Scaffold(templates.Repo{Name: "test", Module: Module, Runtime: Runtime})
	must(t, err)
	p.Write(Files{
		"go.mod":                        goMod + fmt.Sprintf("require %[1]s v0.0.0\nreplace %[1]s => %[2]q\n", thisModule, Root(t)),
		"go.sum":                        ReadFile(t, filepath.Join(Root(t), "go.sum")),
		"main.go":                       string(scaffold["main.go"]),
		"internal/provider/provider.go": string(scaffold["internal/provider/provider.go"]),
	})
	p.Write(files)
	return p
}

// InitProject makes a repository with providergen init. Its build also compiles
// its own copy of the runtime, so it is slower than one from NewProject.
func InitProject(t testing.TB, name, specFile string, flags ...string) *Project {
	t.Helper()
	p := &Project{Dir: t.TempDir(), t: t}
	args := append([]string{"init", "--spec", specFile, "--name", name, "--module", Module, p.Dir}, flags...)
	run(t, "", Providergen(t), args...).Exits(0)
	return p
}

// InitFiles returns a spec and the providergen.yaml that init writes for it, unedited.
func InitFiles(t testing.TB, name, specFile string, flags ...string) Files {
	t.Helper()
	path, err := filepath.Abs(specFile)
	must(t, err)
	made, copied := InitProject(t, name, path, flags...), "specs/"+filepath.Base(path)
	return Files{configFile: made.Read(configFile), copied: made.Read(copied)}
}

// Write adds or replaces files. A providergen.yaml gains the runtime setting.
func (p *Project) Write(files Files) *Project {
	p.t.Helper()
	files.write(p.t, p.Dir)
	if config, ok := files[configFile]; ok && !strings.Contains(config, "\nruntime:") {
		Files{configFile: config + "\nruntime: " + Runtime + "\n"}.write(p.t, p.Dir)
	}
	return p
}

// Read returns one of the project's files.
func (p *Project) Read(name string) string {
	p.t.Helper()
	return ReadFile(p.t, filepath.Join(p.Dir, name))
}

// Run runs providergen in the project, whatever its exit code.
func (p *Project) Run(args ...string) Result {
	p.t.Helper()
	return finish(p.t, command(p.Dir, p.Env, Providergen(p.t), args...))
}

// Generate runs providergen generate, which must succeed.
func (p *Project) Generate(flags ...string) *Project {
	p.t.Helper()
	p.Run(append([]string{"generate"}, flags...)...).Exits(0)
	return p
}

// Build compiles the project as it is now, with any flags for go build. Earlier
// builds stay usable.
func (p *Project) Build(flags ...string) *Provider {
	p.t.Helper()
	var config struct{ Provider struct{ Name string } }
	must(p.t, yaml.Unmarshal([]byte(p.Read(configFile)), &config))
	return buildProvider(p.t, config.Provider.Name, p.Dir, ".", flags...)
}
