package tree

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// addCompanions adds the attributes that go with a field's own.
func (t *Tree) addCompanions(parent *model.Attribute, f *field, p place) {
	a := parent.Child(f.name)
	if a == nil || f.config.Mode == config.ModeIgnore {
		return
	}
	if f.config.WriteOnly {
		t.addWriteOnly(parent, a, f)
	}
	if a.Kind == model.Object && len(f.overrides) > 0 {
		admitWriteOnly(a)
	}
	if f.details == nil {
		return
	}
	details := t.newField(f.name+detailsSuffix, p)
	if details.config.Mode == config.ModeIgnore || parent.Child(details.name) != nil {
		details.overrides.useAll()
		return
	}
	details.sides[Read], details.trails[Read] = f.details, f.trails[Read]
	details.read = cmp.Or(f.read, value.JoinPath(f.wires[Read]))
	t.addField(parent, details, p)
}

const detailsSuffix = "_details"

// Parameter returns the top-level input for a parameter that no body holds, and
// adds it under name unless it is there. An output of that name makes way.
func (t *Tree) Parameter(name string, schema *normal.Schema, mode model.Mode, because string) *model.Attribute {
	f := t.newField(name, t.top())
	if existing := t.Root.Child(f.name); existing != nil {
		if existing.Traits.Local {
			return existing
		}
		t.moveAside(existing)
	}
	f.overrides.use()
	f.sides[Create] = schema
	if !schema.IsScalar() && !schema.Items().IsScalar() {
		f.sides[Create] = &normal.Schema{Kind: normal.String, Description: schema.Description, Pointer: schema.Pointer}
	}
	a := &model.Attribute{Name: f.name, Mode: mode}
	if chosen := f.config.Mode; mode != model.Computed && (chosen == config.ModeRequired || chosen == config.ModeOptional) {
		a.Mode, because = model.Mode(chosen), Configured
	}
	describe(a, f)
	a.Explain(string(a.Mode), because, "")
	t.shape(a, f.place)
	t.decideSensitive(a, f, f.sides)
	a.Traits = api.Attribute{Local: true, OnChange: onChangeKinds[f.config.OnChange]}
	t.Root.Add(a)
	return a
}

// Ignores reports whether providergen.yaml leaves out the top-level attribute.
func (t *Tree) Ignores(name string) bool {
	overrides := t.top().overrides.step(name)
	if overrides.config().Mode != config.ModeIgnore {
		return false
	}
	overrides.useAll()
	return true
}

// moveAside builds an attribute again under another name, since overrides know it by that one.
func (t *Tree) moveAside(old *model.Attribute) {
	t.Root.Attributes = slices.DeleteFunc(t.Root.Attributes, func(a *model.Attribute) bool { return a == old })
	name := old.Name + detailsSuffix
	for t.Root.Child(name) != nil {
		name += "_"
	}
	f, isField := t.topFields[old.Name]
	if !isField {
		t.fail(fault.At(t.Locate(old.Source), "a parameter would take the name of the attribute %s", old.Name).WithFix("give one of them another `name`"))
	}
	if !isField || t.Ignores(name) {
		return
	}
	named := t.newField(name, t.top())
	for _, node := range f.overrides {
		named.overrides = append(named.overrides, &override{steps: node.steps}) // the entry itself is the parameter's
	}
	f.name, f.path, f.config, f.overrides = named.name, named.path, named.config, named.overrides
	t.addField(t.Root, &f.field, f.parent)
	if a := t.Root.Child(f.name); a != nil {
		a.Explain("named "+a.Name, "a parameter is named "+old.Name, setting(a.Name, "name: NAME"))
	}
}

// AddWhole adds the one input of an object whose fields the spec does not list:
// all of it, as a JSON string.
func (t *Tree) AddWhole(sides Sides) {
	f := t.newField("body", t.top())
	f.overrides.use()
	a := &model.Attribute{
		Name: f.name, Mode: model.Required, Source: sides[Create].Pointer, Sensitive: isTrue(f.config.Sensitive),
		Description: cmp.Or(f.config.Description, "The whole object, as JSON."),
		Traits:      api.Attribute{Wire: api.Whole, OnChange: onChangeKinds[f.config.OnChange], Returned: returnedKinds[f.config.Returned]},
	}
	t.json(a, f.place, "the spec does not list the object's fields")
	if sides[Update] == nil {
		ForceReplacement(a, a.Name, "no update takes it")
	}
	t.Root.Add(a)
}

// AddCreated adds an output that only the response to create holds, at a wire
// path from its top. It returns nil when the name is taken or ignored.
func (t *Tree) AddCreated(name, path string, schema *normal.Schema) *model.Attribute {
	f := t.newField(name, t.top())
	if t.Root.Child(f.name) != nil || t.Ignores(name) {
		return nil
	}
	f.sides[Created] = schema
	root := t.top()
	root.sides = Sides{Create: &normal.Schema{Kind: normal.Object}, Read: &normal.Schema{Kind: normal.Object}}
	t.addField(t.Root, f, root)
	a := t.Root.Child(f.name)
	if a != nil {
		a.Traits.FromCreate = path
	}
	return a
}

// Err returns the first error of the additions to the tree.
func (t *Tree) Err() error { return t.err }
