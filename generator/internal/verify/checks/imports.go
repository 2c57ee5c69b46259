package checks

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkImport plans an import in each of the resource's formats, with the object's own configuration.
func (s *script) checkImport(in *instance) {
	if !s.start(report.Import) {
		return
	}
	formats, reason := s.fixture.API.Import, ""
	if len(formats) == 0 {
		s.record(report.Import, in.planImport(in.api.ImportID(in.State())))
		return
	}
	var steps []func() []report.Finding
	for _, format := range formats {
		id, lacking := in.api.ImportIDIn(format, in.State())
		if lacking != "" {
			reason = fmt.Sprintf("the import ID %s needs %s, which the object does not have", format, lacking)
			continue
		}
		steps = append(steps, func() []report.Finding { return prefixed("with the ID "+string(format), in.planImport(id)) })
	}
	if check := s.result.Check(report.Import); s.record(report.Import, s.together(steps)) && reason != "" {
		check.Status, check.IsUnproven, check.Reason = report.Skipped, true, reason
	}
}

// planImport plans the import of an ID. The plan may differ only where a read cannot give back what was written.
func (in *instance) planImport(id string) []report.Finding {
	root, plan := in.fixture.Root, in.PlanImport(id, in.arguments(in.inputs))
	keptOut := withWriteOnlyForm(root)
	var unreadable func(path []string) bool
	unreadable = func(path []string) bool {
		a, sent, got := find(root, value.JoinPath(path...)), in.inputs.Get(path...), in.remote.Get(path...)
		if a != nil && a.IsDerived() && a.Traits.Local {
			return slices.ContainsFunc(a.Sources(), func(source string) bool { return unreadable(value.SplitPath(source)) })
		}
		if a != nil && a.IsDerived() {
			sent = witness.Derived(root, value.JoinPath(path...), in.inputs)
		}
		// Many servers leave out false, 0 and "".
		respelled := !sent.IsNull() && (!got.IsNull() || sent.IsEmpty()) && (got.IsNull() || !witness.Holds(got, sent) && !witness.SameItems(got, sent))
		isHidden := func(inner *model.Attribute) bool {
			return !isReturned(inner) || inner.Traits.Returned == api.Rewritten || slices.Contains(keptOut, inner)
		}
		return path[0] == "timeouts" || in.falseDiffs[path[0]] ||
			plan.Action == driver.Update && a != nil && (respelled || contains(a, isHidden) || contains(root.Child(path[0]), hasUnreturnedKey) || !isReturned(root.Child(path[0])))
	}
	return in.plannedChanges(plan, "the plan after import is not empty", unreadable)
}

// withWriteOnlyForm returns the attributes that users may also set as NAME_wo. An import keeps their values out of state.
func withWriteOnlyForm(root *model.Attribute) (found []*model.Attribute) {
	root.Walk(func(path string, a *model.Attribute) {
		if form := root.Find(path + "_wo"); form != nil && form.WriteOnly {
			found = append(found, a)
		}
	})
	return found
}
