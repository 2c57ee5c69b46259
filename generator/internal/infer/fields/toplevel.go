package fields

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// The methods here are for the top level, which also has values that are no
// properties of the object. Each returns a copy of the object.

func (o *Object) clone() *Object {
	clone := *o
	clone.Fields, clone.Consumed = slices.Clone(o.Fields), slices.Clone(o.Consumed)
	return &clone
}

// NameFor returns the Terraform name of a top-level field, after any override has renamed it.
func (o *Object) NameFor(name string) string { return o.newField(name, name).Name }

// Ignoring reports whether providergen.yaml leaves out a top-level name. If so,
// the returned object counts that override as matched.
func (o *Object) Ignoring(name string) (*Object, bool) {
	overrides := o.Overrides.step(name)
	if overrides.Entry().Mode != config.ModeIgnore {
		return o, false
	}
	o = o.clone()
	o.Consumed = append(o.Consumed, overrides.AllPaths()...)
	o.Omissions = append(slices.Clip(o.Omissions), ignored(name, name))
	return o, true
}

// WithParameter adds a field for a parameter that no body holds. A field that
// has the name already becomes NAME_details.
func (o *Object) WithParameter(name string, schema *normal.Schema, mode model.Mode, because string) (*Object, *Field) {
	f := o.newField(name, name)
	if !schema.IsScalar() && (schema.Element == nil || !schema.Element.Schema().IsScalar()) {
		schema = &normal.Schema{Kind: normal.String, Description: schema.Description, Pointer: schema.Pointer, Marks: schema.Marks}
	}
	f.Origin, f.Bodies[CreateRequest], f.Declared[CreateRequest] = Parameter, f.withEnum(schema), schema
	f.Traits = api.Attribute{Local: true, OnChange: f.ChosenOnChange()}
	if chosen := f.Override.Mode; mode != model.Computed && (chosen == config.ModeRequired || chosen == config.ModeOptional) {
		mode, because = model.Mode(chosen), model.Configured
	}
	if o.Options.Managed && mode != model.Computed && f.HasConfiguredDefault() && f.Override.Default.IsScalar() && f.Override.Mode != config.ModeRequired {
		mode, because, f.Traits.Default = model.OptionalComputed, "it has a default", f.Override.Default.String()
	}
	f.setMode(mode, because, "")
	if o.Options.Managed && mode != model.Computed && f.Override.OnChange == "" && f.whyCreateOnly() != "" {
		f.forceReplacement()
	}
	f.describe()
	if o = o.clone(); o.Field(f.Name) != nil {
		o.moveAside(o.Field(f.Name))
	}
	o.insert(f)
	return o, f
}

// moveAside gives up a field's name. The field is classified again, because the
// entry under its old name is meant for the parameter, and its own is under the new one.
func (o *Object) moveAside(old *Field) {
	o.Fields = slices.DeleteFunc(o.Fields, func(f *Field) bool { return f == old })
	o.Consumed = append(o.Consumed, old.Overrides.Paths()...)
	if old.unclassified == nil {
		o.fail(fault.At(o.Options.Locate(old.Bodies.Main().Pointer), "a parameter would take the name of the attribute %s", old.Name).
			WithFix("give one of them another `name`"))
		return
	}
	name := old.Name + detailsSuffix
	for o.Field(name) != nil {
		name += "_"
	}
	renamed := o.newField(name, name)
	renamed.Overrides = append(renamed.Overrides, old.Overrides.onlyBelow()...)
	if renamed.isIgnored() {
		o.Consumed = append(o.Consumed, renamed.Overrides.AllPaths()...)
		return
	}
	f := *old.unclassified
	f.Name, f.Path, f.Override, f.Overrides, f.Err = renamed.Name, renamed.Path, renamed.Override, renamed.Overrides, renamed.Err
	o.add(&f)
	f.Explain("named "+f.Name, "a parameter is named "+old.Name, f.OverrideWith("name: NAME"))
}

// WithCreated adds an output that only the response to create holds, at a wire
// path from its top. The field is nil when its name is taken or ignored.
func (o *Object) WithCreated(name, path string, schema *normal.Schema) (*Object, *Field) {
	if o.Field(o.NameFor(name)) != nil {
		return o, nil
	}
	if ignoring, isIgnored := o.Ignoring(name); isIgnored {
		return ignoring, nil
	}
	// The value is outside the object, so it is classified as if no other body had any property.
	outside := o.Node
	outside.Bodies = Bodies{CreateRequest: {Kind: normal.Object}, ReadResponse: {Kind: normal.Object}}
	f := outside.newField(name, name)
	f.Origin, f.Bodies[CreateResponse], f.Traits.FromCreate = BesideObject, schema, path
	o = o.clone()
	o.add(f)
	return o, o.Field(f.Name)
}

// WithWholeBody adds the one input of an object whose properties the spec does
// not list: all of it, as a JSON string.
func (o *Object) WithWholeBody() *Object {
	f := o.newField("body", "body")
	f.Origin, f.Mode, f.Bodies[CreateRequest] = WholeBody, model.Required, &normal.Schema{Pointer: o.Bodies[CreateRequest].Pointer}
	f.Description = cmp.Or(f.Override.Description, "The whole object, as JSON.")
	f.Traits = api.Attribute{Wire: api.Whole, Read: f.Override.Read, OnChange: f.ChosenOnChange(), Returned: f.Overrides.Returned()}
	if o.Bodies[UpdateRequest] == nil && f.Traits.OnChange == api.Update {
		f.forceReplacement()
	}
	o = o.clone()
	// The override's read has made an output of it, which was meant to be this field.
	o.Fields = slices.DeleteFunc(o.Fields, func(other *Field) bool { return f.Override.Read != "" && other.Name == f.Name })
	o.insert(f)
	return o
}
