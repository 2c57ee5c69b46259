package generator

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/emit"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/generator/internal/registry"
	"github.com/providergen/providergen/templates"
)

// GenerateOptions are the flags of the generate command.
type GenerateOptions struct {
	// Config is the configuration's path. Empty means ConfigFile.
	Config string
	// AllowBreaking accepts the breaking changes that have these ids.
	AllowBreaking []string
	// AllowAllBreaking accepts every breaking change.
	AllowAllBreaking bool
	// Draft renders what AllowAllBreaking would, but not the lock. Nothing is then
	// accepted, and the next run compares with the same lock again.
	Draft bool
}

// Generate renders a provider's generated files in memory. It writes nothing.
// A breaking change that opts do not accept gives a *BreakingError.
func Generate(opts GenerateOptions) (*Output, error) {
	p, err := load(opts.Config)
	if err != nil {
		return nil, err
	}
	importPath, err := p.importPath()
	if err != nil {
		return nil, err
	}
	if err := p.checkImportedRuntime(); err != nil {
		return nil, err
	}
	return p.generate(importPath, opts)
}

// generate renders all that is regenerated, for a repository with the given import path.
func (p *project) generate(importPath string, opts GenerateOptions) (*Output, error) {
	if err := p.checkLockIsKept(); err != nil && !opts.AllowAllBreaking {
		return nil, err
	}
	next, err := p.nextRelease()
	if err != nil {
		return nil, err
	}
	out := &Output{Dir: p.dir, Files: output.Files{}, provider: next.provider}
	if err := next.addLock(out, opts); err != nil {
		return nil, err
	}
	out.Warnings = append(out.Warnings, unusedParameters(next.provider, &p.config.Provider)...)
	out.Warnings = append(out.Warnings, emptyEndpoint(&p.config.Provider)...)
	out.Warnings = append(out.Warnings, doubtfulBindings(next.provider, p.config)...)
	out.Warnings = append(out.Warnings, p.config.Provider.Conventions.Warnings()...)
	out.Warnings = append(out.Warnings, printedSecrets(next.provider)...)
	if err := p.addCode(out, next.provider, importPath); err != nil {
		return nil, err
	}
	if err := p.addManual(out, next.provider, importPath); err != nil {
		return nil, err
	}
	if exists(p.path(config.SchemaFileName)) {
		out.addUnmarked(config.SchemaFileName, config.JSONSchema)
	}
	return out, nil
}

// addManual renders the registry's docs and examples.
func (p *project) addManual(out *Output, provider *model.Provider, importPath string) error {
	out.own(registry.Owned...)
	if !p.config.WantsDocs() {
		return nil
	}
	source := templates.Repo{Name: provider.Name, Module: importPath, Published: p.config.Provider.Source}.Source()
	files, err := registry.Files(provider, registry.Repo{Source: source, Dir: p.dir})
	maps.Copy(out.Files, files)
	out.Warnings = append(out.Warnings, registry.Oversized(files)...)
	return err
}

// addCode renders the provider's package, and the runtime unless it is used in place.
func (p *project) addCode(out *Output, provider *model.Provider, importPath string) error {
	pkg := emit.Package{Dir: filepath.ToSlash(p.config.Output), Name: p.config.Package, Runtime: p.config.Runtime}
	out.own(pkg.Owned(), templates.RuntimeDir+"/*.go", templates.RuntimeDir+"/*/*.go", templates.RuntimeDir+"/*/*/*.go")
	if pkg.Runtime == "" {
		pkg.Runtime = path.Join(importPath, templates.RuntimeDir)
		copied, err := templates.Runtime(pkg.Runtime, output.Marker)
		if err != nil {
			return err
		}
		maps.Copy(out.Files, copied)
	}
	code, err := emit.Go(provider, pkg)
	maps.Copy(out.Files, code)
	return fault.Place(err, fault.Position{File: p.config.File})
}

// importPath returns the Go import path of the configuration's folder. Only a copy of
// the runtime and the manual need one, so without them a missing go.mod is no error.
func (p *project) importPath() (string, error) {
	if p.config.Runtime != "" && !p.config.WantsDocs() {
		return "", nil
	}
	dir, err := filepath.Abs(p.dir)
	if err != nil {
		return "", err
	}
	for below := ""; ; dir, below = filepath.Dir(dir), path.Join(filepath.Base(dir), below) {
		goMod := filepath.Join(dir, "go.mod")
		text, err := os.ReadFile(goMod)
		module := modfile.ModulePath(text)
		switch {
		case module != "":
			return path.Join(module, below), nil
		case err == nil:
			return "", fault.At(fault.Position{File: goMod}, "there is no module line").WithFix("add one with: go mod edit -module PATH")
		case !errors.Is(err, fs.ErrNotExist):
			return "", err
		case dir == filepath.Dir(dir):
			return "", fault.At(fault.Position{File: p.config.File}, "there is no go.mod in this file's folder or above it").
				WithFix("start the repository with providergen init, or run go mod init")
		}
	}
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}
