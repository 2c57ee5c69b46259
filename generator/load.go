package generator

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec"
)

// ConfigFile is the configuration that a command reads when it is given none.
const ConfigFile = config.FileName

// project is what an author wrote: the configuration and the spec. Nothing changes it once it is loaded.
type project struct {
	// dir is the configuration's folder, which the paths in it are relative to.
	dir    string
	config *config.Config
	doc    *spec.Document
	// unwrittenLock stands in for the lock on disk while init adopts a provider.
	unwrittenLock []byte
}

// load reads a configuration and its spec.
func load(configFile string) (*project, error) {
	p, err := loadConfig(configFile)
	if err != nil {
		return nil, err
	}
	if err := p.loadSpec(); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *project) loadSpec() (err error) {
	source := spec.Source{Path: p.path(p.config.Spec), ReplaceArrays: !p.config.OptIn.Has(config.OverlayAppend)}
	for _, overlay := range p.config.Overlays {
		source.Overlays = append(source.Overlays, p.path(overlay))
	}
	p.doc, err = source.Load()
	return err
}

// loadConfig reads a configuration, and leaves the project without its spec.
func loadConfig(configFile string) (*project, error) {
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
