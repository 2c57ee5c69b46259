package generator

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// ConfigFile is the configuration that a command reads when it is given none.
const ConfigFile = config.FileName

// project is a provider's repository, loaded.
type project struct {
	// dir holds the configuration, whose paths are relative to it.
	dir      string
	config   *config.Config
	doc      *spec.Document
	provider *model.Provider
}

// load reads a configuration and its spec, and infers the model.
func load(configFile string) (*project, error) {
	p, err := read(configFile)
	if err != nil {
		return nil, err
	}
	if p.provider, err = infer.Provider(p.doc, p.config); err != nil {
		return nil, err
	}
	return p, nil
}

// read is load without the model.
func read(configFile string) (*project, error) {
	p, err := open(configFile)
	if err != nil {
		return nil, err
	}
	overlays := make([]string, len(p.config.Overlays))
	for i, overlay := range p.config.Overlays {
		overlays[i] = p.path(overlay)
	}
	if p.doc, err = spec.Load(p.path(p.config.Spec), overlays...); err != nil {
		return nil, err
	}
	return p, nil
}

// open is read without the spec.
func open(configFile string) (*project, error) {
	configFile = cmp.Or(configFile, ConfigFile)
	cfg, err := config.Load(configFile)
	if missing, ok := errors.AsType[*fault.Error](err); ok && errors.Is(err, fs.ErrNotExist) {
		return nil, missing.WithFix("run this in the provider's folder, or name its configuration with --config; providergen init makes one")
	}
	if err != nil {
		return nil, err
	}
	return &project{dir: filepath.Dir(configFile), config: cfg}, nil
}

// path resolves a file name that is relative to the configuration.
func (p *project) path(name string) string {
	if name = filepath.FromSlash(name); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.dir, name)
}
