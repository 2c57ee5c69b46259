package tree

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// direct leaves f only the sides on which its value really travels.
func (t *Tree) direct(a *model.Attribute, f *field, parent place) {
	declared := f.sides
	for side, schema := range declared {
		isRequest := Side(side) <= Update
		if schema != nil && (isRequest && schema.ReadOnly || !isRequest && schema.WriteOnly) {
			f.sides[side] = nil
		}
	}
	if input := f.sides.input(); input != nil && input.WriteOnly && f.read == "" {
		f.sides[Read], f.sides[Created] = nil, nil
	}
	if action := f.config.Update; action != nil && t.ActionInput != nil {
		f.sides[Update] = cmp.Or(f.sides[Create], t.ActionInput(action, f.wire(), f.sides[Read].HasProperties()), f.sides[Read])
		return
	}
	because := f.whyServerMade(parent)
	switch mode := f.config.Mode; {
	case mode == config.ModeComputed || mode == "" && because != "":
		f.makeOutput(declared)
		a.Explain(string(model.Computed), cmp.Or(because, Configured), setting(f.path, "mode: optional_computed"))
	case mode != "" && f.sides.input() == nil:
		t.makeInput(f, declared, parent)
	case f.sides.input() == nil && parent.sides.input() != nil:
		because = "it is only in responses"
		if declared.input() != nil {
			because = "it is readOnly"
		}
		a.Explain(string(model.Computed), because, setting(f.path, "mode: ignore"))
	}
}

func (f *field) makeOutput(declared Sides) {
	if side, lead := declared.lead(); f.sides.output() == nil || f.sides.output().IsFreeForm() {
		f.sides[Read], f.trails[Read] = lead, f.trails[side]
	}
	f.sides[Create], f.sides[Update] = nil, nil
}

func (t *Tree) makeInput(f *field, declared Sides, parent place) {
	if parent.sides.input() == nil {
		if t.Managed {
			t.fail(f.config.At("mode").Errorf("%s cannot be an input, since %s is an output", f.path, parent.path).
				WithFix("give %s a mode too", parent.path))
		}
		return
	}
	f.sides[Create], f.sides[Update] = declared[Create], declared[Update]
	if side, lead := declared.lead(); side > Update {
		for _, request := range []Side{Create, Update} {
			if parent.sides[request] != nil {
				f.sides[request], f.trails[request] = lead, f.trails[side]
			}
		}
	}
}

// whyServerMade returns the evidence that a field of a request is the server's
// to set, or "".
func (f *field) whyServerMade(parent place) string {
	if f.sides.input() == nil || f.sides[Read] == nil {
		return ""
	}
	name := naming.Snake(f.wire())
	updateOnly := f.sides[Create] == nil && parent.sides[Create] != nil
	shared := f.children[Create].SharedWith(f.children[Read])
	// A request that was written apart from the response means what it requires.
	isAskedFor := parent.sides[Create].Requires(f.wire()) && len(parent.sides[Create].Properties) < len(parent.sides[Read].Properties)
	switch {
	case f.config.Send == config.SendLatest, updateOnly && parent.isRoot() && convention.VersionTokens.Has(name):
		return "it is a version token"
	case name == "id" && parent.isRoot() && (shared && !isAskedFor || updateOnly):
		return "the server makes the id, though one schema serves both directions"
	case convention.IsTimestamp(name) && !f.sides.input().Is(normal.Boolean) && (shared || !parent.sides[Create].Requires(f.wire())):
		return "it is the server's timestamp"
	}
	return ""
}

func (t *Tree) decideMode(a *model.Attribute, f *field, parent place) {
	if f.sides.input() == nil {
		a.Mode = model.Computed
		return
	}
	var because string
	other := "mode: optional"
	switch {
	case f.config.Mode != "" && f.config.Mode != config.ModeComputed:
		a.Mode, because, other = model.Mode(f.config.Mode), Configured, "mode: MODE"
	case f.isRequired(parent) && !f.hasConfiguredDefault():
		a.Mode, because = model.Required, "the request requires it"
	case t.Managed && (!f.defaultValue().IsNull() || f.hasVariantDefault(parent)):
		a.Mode, because, other = model.OptionalComputed, "it has a default", `default: null`
	case f.sides.output() == nil:
		a.Mode, because, other = model.Optional, "it is optional and never returned", "mode: required"
	case t.Managed && !t.IgnoreUnset && convention.UserText.Has(f.name) && !f.isOutputOfVariant(parent):
		a.Mode, because, other = model.Optional, "it is the user's own text", "mode: optional_computed"
	default:
		a.Mode, because = model.OptionalComputed, "it is optional, and the server may fill it"
	}
	a.Explain(string(a.Mode), because, setting(f.path, other))
}

func (f *field) isRequired(parent place) bool {
	side, _ := parent.sides.lead()
	return f.sides[side] != nil && parent.sides[side].Requires(f.wires[side]) && !f.isOutputOfVariant(parent)
}

func (f *field) isOutputOfVariant(parent place) bool {
	return f.inSomeVariant(parent, func(s *normal.Schema) bool { return s.ReadOnly })
}

func (f *field) hasVariantDefault(parent place) bool {
	return f.config.Default == nil && f.inSomeVariant(parent, func(s *normal.Schema) bool { return !defaultOf(s).IsNull() })
}

func (f *field) inSomeVariant(parent place, test func(*normal.Schema) bool) bool {
	return f.inSomeVariantOf(parent.sides.input(), test)
}

func (f *field) inSomeVariantOf(union *normal.Schema, test func(*normal.Schema) bool) bool {
	return union != nil && slices.ContainsFunc(union.Members, func(member *normal.Schema) bool {
		property := member.Property(f.wire())
		return property != nil && test(property)
	})
}

// Unstable is the decision for an output that an update may change.
const Unstable = "unknown on update"

// decideStable marks the outputs that identify the object or one of its elements.
// The id of some other object, which this one only refers to, can change.
func decideStable(a *model.Attribute, f *field, parent place) {
	ownsIt := parent.isRoot() || parent.stacked > 0 && parent.sides.input() != nil || parent.path == convention.Kubernetes.Metadata
	because := ""
	switch {
	case f.config.Stable != nil:
		a.Traits.Stable, because = *f.config.Stable, Configured
	case a.Mode != model.Computed:
	case a.Traits.Returned == api.Once:
		a.Traits.Stable, because = true, "only create returns it"
	case ownsIt && convention.IsPermanent(naming.Snake(f.wire())):
		a.Traits.Stable, because = true, "it is fixed when the object is made"
	}
	if a.Traits.Stable {
		a.Explain("kept through updates", because, setting(f.path, "stable: false"))
	} else if a.Mode == model.Computed && parent.sides.input() != nil {
		a.Explain(Unstable, cmp.Or(because, "an update may change it"), setting(f.path, "stable: true"))
	}
}
