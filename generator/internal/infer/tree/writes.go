package tree

import (
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

var onChangeKinds = map[config.OnChange]api.OnChange{
	config.OnChangeReplace: api.Replace, config.OnChangeError: api.Refuse, config.OnChangeIgnore: api.Ignore,
}

// decideWrites says which requests carry the attribute. inUpdate is the field
// as the update's schema declares it.
func (t *Tree) decideWrites(a *model.Attribute, f *field, parent place, inUpdate *normal.Schema) {
	t.decideResend(a, f, parent, inUpdate)
	if a.Mode == model.Computed {
		return
	}
	a.Traits.Nullable = f.sides[Update] != nil && f.sides[Update].Nullable &&
		!f.inSomeVariantOf(parent.sides[Update], func(s *normal.Schema) bool { return !s.Nullable })
	if action := f.config.Update; action != nil {
		t.Actions = append(t.Actions, Action{Path: f.path, Attribute: a, Operation: action})
	}
	if f.inCollection {
		if f.config.OnChange != "" || f.config.Update != nil {
			t.fail(f.config.Errorf("%s is inside a collection, which changes as a whole", f.path).
				WithFix("move on_change or update to the collection"))
		}
		return
	}
	if !f.settled && f.sides[Create] == nil {
		a.Traits.UpdateOnly = true
		a.Explain("set by an update after create", "create does not take it", "")
	}
	switch {
	case f.config.OnChange != "":
		a.Traits.OnChange = onChangeKinds[f.config.OnChange]
		a.Explain("on change: "+string(f.config.OnChange), Configured, setting(f.path, "on_change: replace|error|ignore"))
	case !f.settled && f.sides[Update] == nil:
		ForceReplacement(a, f.path, "no update takes it")
	}
	f.settled = f.settled || a.Traits.UpdateOnly || a.Traits.OnChange != api.Update || f.config.Update != nil
}

// ForceReplacement makes a change of the attribute at path replace the object,
// unless it has been given another fate.
func ForceReplacement(a *model.Attribute, path, because string) {
	if a.Traits.OnChange == api.Update {
		a.Traits.OnChange = api.Replace
		a.Explain("forces replacement", because, setting(path, "on_change: error"))
	}
}

// updateRequires does not believe a merge patch that only borrows the schema of the whole object.
func (t *Tree) updateRequires(f *field, parent place) bool {
	isBorrowed := t.Style == api.MergePatch && f.children[Update].SharedWith(f.children[Create])
	return parent.sides[Update].Requires(f.wires[Update]) && !isBorrowed && !f.isOutputOfVariant(parent)
}

func (t *Tree) decideResend(a *model.Attribute, f *field, parent place, inUpdate *normal.Schema) {
	name := naming.Snake(f.wire())
	takes := inUpdate != nil && !inUpdate.ReadOnly && f.config.Update == nil
	isOutput := a.Mode == model.Computed
	alwaysSent := a.Mode == model.Required && t.SendsAll()
	because := ""
	switch {
	case f.config.Send == config.SendLatest:
		because = Configured
	case takes && isOutput && convention.VersionTokens.Has(name),
		inUpdate != nil && t.Style == api.Put && f.path == convention.Kubernetes.Version:
		because = "it is a version token"
	case t.Style == api.Put && inUpdate != nil && !inUpdate.ReadOnly && !isOutput && (f.config.OnChange != "" || f.config.Update != nil):
		because = "a PUT without it would wipe it"
	case takes && isOutput && name == "id" && t.SendsAll():
		because = "update takes the id"
	case takes && !alwaysSent && (parent.isRoot() || isOutput) && t.updateRequires(f, parent):
		because = "update requires it"
	default:
		return
	}
	a.Traits.Resend = true
	a.Explain("sent with every update", because, "")
}
