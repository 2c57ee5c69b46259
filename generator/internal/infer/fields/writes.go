package fields

import (
	"cmp"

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

// ChosenOnChange returns the on_change of the field's override, which is api.Update if it has none.
func (f *Field) ChosenOnChange() api.OnChange { return onChangeKinds[f.Override.OnChange] }

// MayResend reports whether the field's override lets updates carry the server's own value.
func (f *Field) MayResend() bool { return sendKinds[f.Override.Send] == api.AsNeeded }

var sendKinds = map[config.Send]api.Send{config.SendConfigured: api.WhenConfigured, config.SendChanged: api.WhenChanged}

// decideWrites says which requests carry the field, and what a change of it does.
func (f *Field) decideWrites() {
	f.decideSend()
	if f.Mode == model.Computed {
		return
	}
	f.Traits.Nullable = f.Bodies[UpdateRequest] != nil && f.Bodies[UpdateRequest].Nullable &&
		!f.inSomeVariant(f.Parent.Bodies[UpdateRequest], func(s *normal.Schema) bool { return !s.Nullable })
	if f.Override.Unset == config.UnsetAttributeEmpty {
		f.Traits.Nullable = false
		f.Explain("cleared with an empty value, and not with null", model.Configured, "")
	}
	if f.inCollection {
		if f.Override.OnChange != "" || f.Override.OwnWrite() != nil {
			f.fail(f.Override.Errorf("%s is inside a collection, which changes as a whole", f.Path).
				WithFix("move on_change or update to the collection"))
		}
		return
	}
	if !f.writesDecided && f.Bodies[CreateRequest] == nil {
		f.Traits.UpdateOnly = true
		f.Explain("set by an update after create", cmp.Or(f.Declared.Marked(convention.UpdateOnly), "create does not take it"), "")
	}
	switch {
	case f.Override.OnChange != "":
		f.Traits.OnChange = f.ChosenOnChange()
		f.Explain("on change: "+string(f.Override.OnChange), model.Configured, f.OverrideWith("on_change: replace|error|ignore"))
	case !f.writesDecided && (f.Bodies[UpdateRequest] == nil || f.whyCreateOnly() != ""):
		f.forceReplacement()
	}
	f.writesDecided = f.writesDecided || f.Traits.UpdateOnly || f.Traits.OnChange != api.Update || f.Override.OwnWrite() != nil
}

// decideSend says which updates hold the field, where that differs from the update's style.
func (f *Field) decideSend() {
	send := sendKinds[f.Override.Send]
	// What no update changes is sent only by Resend, so it is enough to leave that off.
	if f.Mode != model.Computed && f.Override.OnChange == "" && (f.inCollection || f.Bodies[UpdateRequest] != nil) {
		f.Traits.Send = send
	}
	switch because := f.whyResend(); {
	case send == api.WhenConfigured:
		f.Explain("never sent with the server's own value", model.Configured, "")
	case send == api.WhenChanged:
		f.Explain("sent only when it changes", model.Configured, "")
	case because != "":
		f.Traits.Resend = true
		f.Explain("sent with every update", because, f.OverrideWith("send: configured"))
	}
}

func (f *Field) forceReplacement() {
	if chosen := f.Options.OnChange; chosen != "" && chosen != config.OnChangeReplace {
		f.Traits.OnChange = onChangeKinds[chosen]
		f.Explain("on change: "+string(chosen), "no update takes it, and the resource's on_change says so", f.OverrideWith("on_change: replace"))
		return
	}
	f.Traits.OnChange = api.Replace
	f.Explain("forces replacement", cmp.Or(f.whyCreateOnly(), "no update takes it"), f.OverrideWith("on_change: error"))
}

// whyResend returns the reason why every update must carry the field, with the
// server's latest value if none is configured, or "".
func (f *Field) whyResend() string {
	name, style, inUpdate := naming.Snake(f.Wire()), f.Options.Style, f.Declared[UpdateRequest]
	isWritable := inUpdate != nil && !inUpdate.ReadOnly
	updateTakesIt := isWritable && f.Override.OwnWrite() == nil
	isOutput, isFixed := f.Mode == model.Computed, f.whyCreateOnly() != "" && !f.inCollection
	isAlwaysSent := f.Mode == model.Required && f.Options.SendsAll() && !isFixed && f.Override.OnChange == ""
	switch {
	case f.Override.Send == config.SendLatest:
		return model.Configured
	case updateTakesIt && isOutput && convention.VersionTokens.Has(name),
		inUpdate != nil && style == api.Put && f.Path == convention.Kubernetes.Version:
		return "it is a version token"
	case style == api.Put && isWritable && !isOutput && (f.Override.OnChange != "" || f.Override.OwnWrite() != nil || isFixed):
		return "a PUT without it would wipe it"
	case style == api.Patch && isWritable && !isOutput && (isFixed || f.Override.OnChange != "") && !f.Parent.IsRoot() && !f.Parent.isGroup && !f.writesDecided:
		return "a PATCH may replace the object that holds it"
	case updateTakesIt && isOutput && name == "id" && f.Options.SendsAll():
		return "update takes the id"
	case inUpdate != nil && isOutput && f.Parent.isItem && convention.ObjectIDs.Has(name):
		return "an element that is sent without its id would become a new one"
	case updateTakesIt && !isAlwaysSent && (f.Parent.IsRoot() || isOutput) && f.updateRequiresIt():
		return "update requires it"
	}
	return ""
}

// updateRequiresIt reports whether an update without the field would be refused.
// A merge patch that reuses create's schema inherits its required list, but does not mean it.
func (f *Field) updateRequiresIt() bool {
	isInherited := f.Options.Style == api.MergePatch && f.children[UpdateRequest].SharedWith(f.children[CreateRequest])
	// Nor does the mark "Required." hold for a patch in a schema that it shares with create.
	isInherited = isInherited || f.Declared.Marked(convention.Required) != "" && f.Options.Style != api.Put && f.children[UpdateRequest].SharedWith(f.children[CreateRequest])
	return f.Parent.Bodies[UpdateRequest].Requires(f.wires[UpdateRequest]) && !isInherited && !f.isOutputInSomeVariant()
}
