package infer

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Action models one action. It is safe for concurrent use.
func Action(doc *spec.Document, cfg *config.Action) (*model.Action, error) {
	return buildOne(doc, cfg, inference.action)
}

func (in inference) action(cfg *config.Action) (*model.Action, []error, error) {
	ops, err := operations.Action(in.doc, cfg)
	if err != nil {
		return nil, nil, err
	}
	block, requests, unmatched, err := in.unmanaged(ops)
	if err != nil {
		return nil, nil, err
	}
	for _, path := range slices.Sorted(maps.Keys(cfg.Attributes)) {
		if a := cfg.Attributes[path]; a.Mode == config.ModeComputed || a.Mode == config.ModeOptionalComputed || a.Read != "" {
			unmatched = append(unmatched, a.Errorf("an action has no outputs, so %s can be neither computed nor read", path).WithFix("use `mode: optional` or `mode: ignore`"))
		}
	}
	return &model.Action{Block: block, API: api.Action{Invoke: requests[ops.Create], HasNoBody: ops.Create.Request == nil}}, unmatched, err
}
