package fields

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Marked returns the evidence that a mark in some body gives the value a meaning, or "".
func (b Bodies) Marked(meaning convention.Meaning) string {
	for _, schema := range b {
		if mark := schema.Mark(meaning); mark != "" {
			return "the spec marks it with " + mark
		}
	}
	return ""
}

// whyCreateOnly returns the mark by which no update may change the field, or "".
func (f *Field) whyCreateOnly() string {
	if f.Override.OwnWrite() != nil || f.Bodies[CreateRequest] == nil {
		return ""
	}
	return f.Declared.Marked(convention.CreateOnly)
}

// isMarkedIgnored reports whether a mark leaves the field out. An entry in providergen.yaml
// keeps it, and so does anything that would go wrong without it.
func (f *Field) isMarkedIgnored() bool {
	return f.Bodies.Main().Mark(convention.Ignored) != "" && len(f.Overrides) == 0 && f.whyNeeded() == ""
}

// whyNeeded returns the reason why the provider cannot do without the field, or "".
func (f *Field) whyNeeded() string {
	name, update := naming.Snake(f.Wire()), f.Parent.Bodies[UpdateRequest]
	isOutput := f.Bodies.Input() == nil || f.Bodies.Input().ReadOnly
	switch {
	case !isOutput && (f.Parent.Bodies[CreateRequest].Requires(f.Wire()) || update.Requires(f.Wire())):
		return "a request requires it"
	case !isOutput && update != nil && update.Closed && (f.Options.Style == api.Put || f.inCollection):
		return "an update without it would wipe it"
	case f.Parent.IsRoot() && (convention.ObjectIDs.Has(name) || name == "name" || convention.VersionTokens.Has(name)):
		return "requests may need it to name the object or its version"
	}
	return ""
}

// noteMarks says which of the field's marks are not followed.
func (f *Field) noteMarks() {
	if mark := f.Declared.Main().Mark(convention.Ignored); mark != "" && len(f.Overrides) == 0 {
		f.Note(mark, cmp.Or(f.whyNeeded(), "the provider needs it"), f.OverrideWith("mode: ignore"))
	}
	if f.Options.Managed && f.inCollection && !f.inFixedCollection && f.whyCreateOnly() != "" {
		f.Note("a create-only mark inside a collection", "a collection is updated as a whole", "on_change: replace, on the collection")
	}
}
