package checks

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// markUnproven marks the checks that the resource needs, and that did not run. One that
// has nothing to update, or nothing to read back, needs no update check or no drift check.
func (s *script) markUnproven() {
	if s.hasSentUpdate && s.result.Check(report.Drift).Status != report.Skipped {
		return
	}
	var canUpdate, canDrift bool
	root := s.fixture.Root
	variant := sample.Maker{Given: map[string]value.Value{}, Example: sample.Example{Inputs: s.examples[s.fixture]}}
	for path, v := range s.fixture.values {
		if !v.IsNull() { // To leave an input out does not prove it.
			variant.Given[path] = v
		}
	}
	for _, i := range updatable(root, "", variant.All(root)) {
		if !s.fixture.isOnlyStored(i.path) && len(i.Rule.OneOf) != 1 && (i.Kind != model.Object || len(paths(i.Attribute, true)) > 0) {
			canUpdate = true
			canDrift = canDrift || s.fixture.API.Read.Exists() && isReturned(i.Attribute) && !s.fixture.Addresses(i.path)
		}
	}
	if update := s.result.Check(report.Update); canUpdate && !s.hasSentUpdate && update.Status == report.Passed {
		update.Status, update.Reason = report.Skipped, strings.TrimSuffix("only attributes that the API does not have were changed; "+update.Reason, "; ")
	}
	for name, isNeeded := range map[report.Name]bool{report.Required: true, report.Update: canUpdate, report.Drift: canDrift} {
		check := s.result.Check(name)
		check.IsUnproven = isNeeded && check.Status == report.Skipped
	}
}
