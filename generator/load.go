package generator

import (
	"cmp"
	"path/filepath"

	"github.com/providergen/providergen/generator/internal/config"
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
	configFile = cmp.Or(configFile, ConfigFile)
	cfg, err := config.Load(configFile)
	if err != nil {
		return nil, err
	}
	p := &project{dir: filepath.Dir(configFile), config: cfg}
	overlays := make([]string, len(cfg.Overlays))
	for i, overlay := range cfg.Overlays {
		overlays[i] = p.path(overlay)
	}
	if p.doc, err = spec.Load(p.path(cfg.Spec), overlays...); err != nil {
		return nil, err
	}
	return p, nil
}

// path resolves a file name that is relative to the configuration.
func (p *project) path(name string) string {
	if name = filepath.FromSlash(name); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.dir, name)
}
