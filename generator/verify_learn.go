package generator

import (
	"errors"
	"fmt"
	"os"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
)

// draft is providergen.yaml as it was when verify began, on which it tries overrides.
type draft struct {
	*project
	text   []byte
	locked *evolve.Lock
}

func (p *project) draft() (draft, error) {
	text, err := os.ReadFile(p.config.File)
	locked, lockErr := p.readLock()
	return draft{p, text, locked}, errors.Join(err, lockErr)
}

func (d draft) edited(edits []config.Edit) (*config.Config, error) {
	text, err := config.SetOverrides(d.text, edits)
	if err != nil {
		return nil, err
	}
	return config.Parse(d.config.File, text)
}

// Provider returns the provider that generate would make after some edits.
func (d draft) Provider(edits []config.Edit) (_ *model.Provider, _ *config.Config, err error) {
	revised := *d.project
	if revised.config, err = d.edited(edits); err != nil {
		return nil, nil, err
	}
	next, err := revised.nextRelease()
	if err != nil {
		return nil, nil, err
	}
	return next.provider, revised.config, nil
}

// Resource is like Provider for one resource, which takes far less time in a large provider.
func (d draft) Resource(name string, edits []config.Edit) (*model.Resource, error) {
	cfg, err := d.edited(edits)
	if err != nil {
		return nil, err
	}
	cfg.Resources, cfg.DataSources, cfg.Ephemerals, cfg.Actions = map[string]*config.Resource{name: cfg.Resources[name]}, nil, nil, nil
	// These may be about the resources that are left out. The resource has its own copy of the defaults.
	cfg.Provider.Conventions, cfg.Provider.Defaults, cfg.Provider.Servers = config.Conventions{}, config.Defaults{}, nil
	provider, _, err := infer.Tolerating(d.doc, cfg, d.locked.Tolerates)
	if err != nil {
		return nil, err
	}
	return provider.Resources[0], nil
}

// save makes the edits in the file as it is now, since the author may have changed it during the run.
func (d draft) save(edits []config.Edit) error {
	now, err := d.draft()
	if err != nil {
		return err
	}
	text, err := config.SetOverrides(now.text, edits)
	if err != nil {
		return fmt.Errorf("the overrides in the report were not written: %w", err)
	}
	return os.WriteFile(d.config.File, text, 0o644)
}
