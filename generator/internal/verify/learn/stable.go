package learn

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// proposeStable marks the outputs that no update changed.
func (x *run) proposeStable(o *object) {
	stable := x.stableIn(o, x.w.Root, nil)
	if len(stable) > 0 && x.with(stable...) == nil {
		stable = slices.DeleteFunc(stable, func(one report.Override) bool { return x.with(one) == nil })
	}
	for _, one := range stable {
		x.stable = append(x.stable, Proposal{Overrides: []report.Override{one}})
	}
}

// stableIn returns an override for each outermost output of an object that stayed as it was. A status never counts, since it may change by itself.
func (x *run) stableIn(o *object, object *model.Attribute, at []string) (stable []report.Override) {
	for _, a := range object.Attributes {
		steps := append(slices.Clip(at), a.Name)
		path := value.JoinPath(steps...)
		shown := func(r record) value.Value { return witness.Shown(x.w.Root, r.seen.Object, r.inputs).At(path) }
		switch {
		case a.IsDerived() || !witness.IsRead(a): // No read shows whether these move.
		case a.Traits.Stable || a.Sensitive || a.Traits.Returned != api.Always || slices.Contains(x.w.API.Identity, path):
		case convention.ChangingPrefixes.IsPrefixOf(a.Name) || convention.ProgressFields.Has(path):
		case a.Mode == model.Computed && x.mayFollowUnsetInput(a, o):
		case a.Mode == model.Computed && !varies(o.history, shown):
			stable = append(stable, ofAttribute(path, "stable", "true", "no update moved it"))
		case a.Kind == model.Object && a.Mode != model.Computed:
			stable = append(stable, x.stableIn(o, a, steps)...)
		}
	}
	return stable
}

// mayFollowUnsetInput reports whether an output is named after an input that no update has set, as owner_name is after owner_id.
func (x *run) mayFollowUnsetInput(output *model.Attribute, o *object) bool {
	subject := func(name string) string { return naming.Singular(strings.Split(name, "_")[0]) }
	return slices.ContainsFunc(allInputs(x.w.Root), func(in input) bool {
		return o.at.At(in.path).IsNull() && x.canUpdate(in) && subject(in.top()) == subject(output.Name)
	})
}
