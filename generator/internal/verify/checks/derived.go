package checks

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkDerived compares the derived values in state with what their templates give.
func (in *instance) checkDerived() (findings []report.Finding) {
	root, state := in.fixture.Root, in.State()
	for _, path := range witness.DerivedPaths(root, state) {
		// One that is sent comes from the configuration alone, and is left to the server while that gives none.
		a, sources := root.Find(path), state
		if a.IsSent() {
			sources = in.inputs
		}
		want := witness.Derived(root, path, sources)
		if a.IsSent() && (want.IsNull() || a.Traits.OnChange == api.Ignore) || want.Text() == state.At(path).Text() {
			continue
		}
		wrong := in.finding(value.SplitPath(path), "state does not have the value that its template gives", want, state.At(path))
		wrong.Fix = "look at the resource's hand-written hooks"
		findings = append(findings, wrong)
	}
	return findings
}

// judgeDerived checks that the derived values which a change of inputs has moved have reached the API. It
// keeps what the API held before, since that is a value which checkDrift can set.
func (in *instance) judgeDerived(o *outcome, inputs, remote value.Value) {
	root := in.fixture.Root
	for _, path := range witness.DerivedPaths(root, in.inputs) {
		a, want := root.Find(path), witness.Derived(root, path, in.inputs)
		isAffected := slices.ContainsFunc(a.Sources(), func(source string) bool { return isWithin(source, o.path) })
		if !isAffected || !a.IsSent() || a.Traits.OnChange != api.Update || !isReturned(a) || a.Sensitive || want.IsNull() || want.Equal(witness.Derived(root, path, inputs)) {
			continue
		}
		switch before, after := remote.At(path), in.remote.At(path); {
		case before.IsNull():
		case !before.Equal(after):
			in.formerDerived[path] = append(in.formerDerived[path], before)
		case !after.Equal(want):
			o.findings = append(o.findings, in.finding(value.SplitPath(path), "the API ignored the update", want, after))
		}
	}
}

// withDerived returns alternatives with another value for each derived attribute that the API has held one for.
func (in *instance) withDerived(alternatives map[string]value.Value) map[string]value.Value {
	all := map[string]value.Value{}
	maps.Copy(all, alternatives)
	for path, former := range in.formerDerived {
		if i := slices.IndexFunc(former, func(v value.Value) bool { return !v.Equal(in.remote.At(path)) }); i >= 0 {
			all[path] = former[i]
		}
	}
	return all
}
