package learn

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// minShared is how many resources must need the same override for it to become the provider's default.
const minShared = 3

// Edits returns the changes to providergen.yaml for each resource's overrides. Those that are defaults are written once, from shared.
func Edits(overrides map[string][]report.Override, shared []report.Override) (edits []config.Edit) {
	for _, o := range shared {
		edits = append(edits, config.Edit{Keys: []string{"provider", "defaults", o.Key}, Value: o.Value, Reason: o.Comment()})
	}
	for _, resource := range slices.Sorted(maps.Keys(overrides)) {
		for _, o := range overrides[resource] {
			if !o.IsDefault {
				edits = append(edits, config.Edit{Keys: append([]string{"resources", resource}, o.Keys()...), Value: o.Value, Reason: o.Comment()})
			}
		}
	}
	return edits
}

// DataSourceEdits returns the envelopes that resources need, for the data sources that make the same calls.
func DataSourceEdits(cfg *config.Config, overrides map[string][]report.Override) (edits []config.Edit) {
	envelopes := map[config.Call]report.Override{}
	for name, all := range overrides {
		for _, o := range all {
			op := map[string]*config.Operation{"read": cfg.Resources[name].Read, "list": cfg.Resources[name].List}[o.Operation]
			if op != nil && o.Key == "unwrap" && !o.IsDefault {
				envelopes[op.Call] = o
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(cfg.DataSources)) {
		for i, op := range []*config.Operation{cfg.DataSources[name].Read, cfg.DataSources[name].List} {
			if op == nil || op.Unwrap != "" {
				continue
			}
			if o, isFound := envelopes[op.Call]; isFound {
				edits = append(edits, config.Edit{Keys: []string{"data_sources", name, []string{"read", "list"}[i], o.Key}, Value: o.Value, Reason: o.Reason})
			}
		}
	}
	return edits
}

// AsDefaults marks the overrides that the provider's defaults stand for. A default
// envelope also holds what the spec has inside it for a list or a further read: data.items.
func AsDefaults(overrides, shared []report.Override) []report.Override {
	marked := slices.Clone(overrides)
	for i, o := range marked {
		isInside := o.Key == "unwrap" && (o.Operation == "list" || strings.Contains(o.Operation, "."))
		marked[i].IsDefault = o.Operation != "" && slices.ContainsFunc(shared, func(s report.Override) bool {
			return s.Key == o.Key && (s.Value == o.Value || isInside && strings.HasPrefix(o.Value, s.Value+"."))
		})
	}
	return marked
}

// Shared returns the overrides that can be the provider's defaults: for each key, the value that most resources need, if several do.
func Shared(overrides map[string][]report.Override) (shared []report.Override) {
	for _, key := range []string{"unwrap", "gone", "wait"} {
		users, example := map[string]map[string]bool{}, map[string]report.Override{}
		for resource, all := range overrides {
			for _, o := range all {
				if o.Operation == "" || o.Key != key {
					continue
				}
				if users[o.Value] == nil {
					users[o.Value] = map[string]bool{}
				}
				users[o.Value][resource], example[o.Value] = true, o
			}
		}
		for _, text := range slices.Sorted(maps.Keys(users)) {
			if n := len(users[text]); n >= minShared && n*2 > len(overrides) {
				o := example[text]
				o.Operation, o.Reason = "", fmt.Sprintf("%d of the %d resources that were verified need it", n, len(overrides))
				shared = append(shared, o)
				break
			}
		}
	}
	return shared
}
