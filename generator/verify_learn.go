package generator

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// learn writes the overrides that verify found into providergen.yaml. One that would
// make the file invalid is dropped from the report too, and is returned as an error.
func (p *project) learn(found *report.Report) error {
	text, err := os.ReadFile(p.config.File)
	if err != nil {
		return err
	}
	var refused error
	for _, resource := range found.Resources {
		resource.Overrides = slices.DeleteFunc(resource.Overrides, func(o report.Override) bool {
			edited, err := p.withOverride(text, resource.Name, o)
			if err != nil {
				refused = errors.Join(refused, fmt.Errorf("%s of %s was not written: %w", o, resource.Name, err))
				return true
			}
			text, found.Learned = edited, true
			return false
		})
	}
	if found.Learned {
		err = os.WriteFile(p.config.File, text, 0o644)
		found.Learned = err == nil
	}
	return errors.Join(refused, err)
}

// withOverride edits a configuration's text, and checks that the resource still works.
func (p *project) withOverride(text []byte, resource string, o report.Override) ([]byte, error) {
	edit := config.Edit{Resource: resource, Attribute: o.Attribute, Key: o.Key, Value: o.Value, Reason: o.Reason}
	edited, err := config.SetOverrides(text, []config.Edit{edit})
	if err != nil {
		return nil, err
	}
	cfg, err := config.Parse(p.config.File, edited)
	if err != nil {
		return nil, err
	}
	cfg.Resources, cfg.DataSources, cfg.Ephemerals, cfg.Actions = map[string]*config.Resource{resource: cfg.Resources[resource]}, nil, nil, nil
	cfg.Provider.Conventions = config.Conventions{} // They may be about the resources that are left out.
	locked, err := p.readLock()
	if err != nil {
		return nil, err
	}
	_, _, err = infer.Tolerating(p.doc, cfg, locked.Tolerates)
	return edited, err
}
