package infer

import (
	"cmp"
	"maps"
	"net/http"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/naming"
)

// withElementsSpelledOut is for a resource that is a collection, with no update to write it whole. Its
// create adds one element and its delete removes one, so they become the add and the remove of its attribute.
func withElementsSpelledOut(cfg *config.Resource) *config.Resource {
	isWrittenWhole := cfg.Update != nil || cfg.Create.Call == config.NewCall(http.MethodPut, cfg.Read.Call.Path())
	if cfg.Read.Into == "" || isWrittenWhole || cfg.Delete == nil {
		return cfg
	}
	spelled, name := *cfg, naming.TopLevel(cfg.Read.Into)
	attribute := *cmp.Or(cfg.Attributes[name], &config.Attribute{Pos: cfg.Create.Pos})
	attribute.Add, attribute.Remove, attribute.Mode = cfg.Create, cfg.Delete, cmp.Or(attribute.Mode, config.ModeRequired)
	spelled.Attributes = map[string]*config.Attribute{}
	maps.Copy(spelled.Attributes, cfg.Attributes)
	spelled.Attributes[name] = &attribute
	spelled.Create, spelled.Delete = &config.Operation{Pos: cfg.Read.Pos, Call: cfg.Read.Call, Query: cfg.Read.Query, Headers: cfg.Read.Headers}, nil
	return &spelled
}
