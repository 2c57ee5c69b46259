package infer

import (
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Provider models all that cfg lists.
func Provider(doc *spec.Document, cfg *config.Config) (*model.Provider, error) {
	return nil, fault.New("inference is not written yet")
}

// Resource models one managed resource. It is safe for concurrent use.
func Resource(doc *spec.Document, cfg *config.Resource) (*model.Resource, error) {
	return nil, fault.New("inference is not written yet")
}

// DataSource models one data source. It is safe for concurrent use.
func DataSource(doc *spec.Document, cfg *config.DataSource) (*model.DataSource, error) {
	return nil, fault.New("inference is not written yet")
}
