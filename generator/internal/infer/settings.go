package infer

import (
	"cmp"
	"errors"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/attributes"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Settings returns the extra provider settings that schema_ref names, or nil.
func Settings(doc *spec.Document, cfg *config.Provider) (*model.Attribute, error) {
	if cfg.SchemaRef == "" {
		return nil, nil
	}
	at := cfg.At("schema_ref")
	declared, err := doc.Schema(cfg.SchemaRef)
	if err != nil {
		return nil, fault.Place(err, at.Position)
	}
	var reducer normal.Reducer
	schema := reducer.Reduce(declared)
	if schema.Err != nil {
		return nil, fault.Place(schema.Err, at.Position)
	}
	if !schema.HasProperties() {
		return nil, at.Errorf("%s has no properties to make settings of", cfg.SchemaRef).WithFix("point schema_ref at an object")
	}
	overrides := map[string]*config.Attribute{}
	for _, path := range cfg.Ignores {
		overrides[path] = &config.Attribute{Pos: cfg.At("ignores"), Mode: config.ModeIgnore}
	}
	renameRefused(schema, overrides, at)
	object := fields.Of(fields.Bodies{fields.CreateRequest: schema}, fields.Options{Overrides: overrides, Locate: doc.Locate})
	settings, err := attributes.Build(object, nil, attributes.Options{})
	if err = cmp.Or(reducer.Err(), err); err != nil {
		return nil, fault.Place(err, at.Position)
	}
	// An ignored element of a collection leaves the setting as it is, which does no harm.
	return settings.Root, errors.Join(slices.DeleteFunc(settings.Unmatched, func(err error) bool { return fault.IneffectiveKey(err) != "" })...)
}

// renameRefused gives a property such as version the setting version_value.
func renameRefused(schema *normal.Schema, overrides map[string]*config.Attribute, at config.Pos) {
	taken := map[string]bool{}
	for _, wire := range schema.Names() {
		taken[naming.TopLevel(wire)] = true
	}
	for _, refused := range naming.RefusedSettings {
		name := refused + "_value"
		for taken[name] {
			name += "_value"
		}
		if taken[refused] && overrides[refused] == nil {
			overrides[refused] = &config.Attribute{Pos: at, Name: name}
		}
	}
}

// AddSettings gives the provider the extra settings that its own do not already stand for.
func AddSettings(provider *model.Provider, doc *spec.Document, cfg *config.Provider) (err error) {
	if provider.Settings, err = Settings(doc, cfg); provider.Settings == nil {
		return err
	}
	for _, own := range provider.API.Settings() {
		if extra := provider.Settings.Child(own.Name); extra != nil {
			provider.Settings.Attributes = slices.DeleteFunc(provider.Settings.Attributes, func(a *model.Attribute) bool { return a == extra })
			provider.Reasons.Note("the schema of the setting "+own.Name, "the provider has its own setting of that name", "provider: {ignores: ["+own.Name+"]}")
		}
	}
	if provider.Settings.Child("source") != nil {
		provider.Reasons.Note("source as a plain argument", "Terraform reserves that name, so users must write _ { source = ... }", "provider: {ignores: [source]}")
	}
	return err
}
