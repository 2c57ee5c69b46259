package checks

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkKept sets an input that the configuration leaves alone, straight through the API, and updates another with
// Terraform. If the plan keeps the first, so must the API. The mock never wipes a value, so it is spared the two commands.
func (s *script) checkKept(in *instance, alternatives map[string]value.Value) {
	paths := slices.Sorted(maps.Keys(alternatives))
	unset := slices.IndexFunc(paths, func(path string) bool {
		a := s.fixture.Root.Find(path)
		return in.inputs.At(path).IsNull() && a.Mode == model.OptionalComputed && a.Traits.Default == "" && a.Traits.UpdatedBy == "" && a.Kind != model.Bool && isVisible(a) && !isNested(a)
	})
	if !s.Real || unset < 0 || s.ctx.Err() != nil {
		return
	}
	path := paths[unset]
	other := slices.IndexFunc(paths, func(other string) bool {
		return other != path && s.fixture.Root.Find(other).Traits.UpdatedBy == "" && !s.fixture.Addresses(other) && !in.inputs.At(other).Equal(alternatives[other])
	})
	if other < 0 || in.changeOutside([]string{path}, alternatives) != nil {
		return
	}
	set, inputs := in.remote.At(path), in.inputs.With(paths[other], alternatives[paths[other]])
	plan := in.Plan(in.arguments(inputs))
	if set.IsEmpty() || plan.After.At(path).IsEmpty() || !plan.After.At(path).Equal(plan.Before.At(path)) {
		return
	}
	if _, failures := in.apply(inputs); len(failures) == 0 && !witness.Same(s.fixture.Root.Find(path), set, in.remote.At(path)) {
		lost := in.finding(value.SplitPath(path), "the plan kept it, and an update of "+paths[other]+" wiped it", set, in.remote.At(path))
		s.record(report.Update, []report.Finding{lost})
	}
}
