package fields

import (
	"cmp"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// This file has the overrides that put an attribute elsewhere than its field is. They change
// the object's schemas before those are compared, so a moved field is classified like any other.

// relocate makes a property of each attribute that is flattened or is a group.
func (o *Object) relocate() {
	for _, name := range o.Overrides.names() {
		switch entry := o.Overrides.step(name).Entry(); {
		case entry.Wire == "" || entry.Wire == config.WireNone || !o.canHoldMoved(name, entry):
		case entry.Wire == config.WireGroup:
			o.group(name)
		default:
			o.flatten(name, entry)
		}
	}
}

func (o *Object) canHoldMoved(name string, entry *config.Attribute) bool {
	steps := value.SplitPath(entry.Wire)
	overlap := o.overlapping(steps)
	switch at := entry.At("wire"); {
	case entry.Wire == config.WireGroup && entry.Type != "":
		o.fail(entry.At("type").Errorf("%s is a group, which stays an object", o.below(name)).WithFix("remove `type`"))
	case len(steps) == 1:
		o.fail(at.Errorf("%s is a field of the same object, so %s need not be moved", entry.Wire, o.below(name)).WithFix("write `%s: {name: %s}`", entry.Wire, name))
	case slices.Contains(steps, value.Any) || slices.ContainsFunc(o.Bodies[:], func(s *normal.Schema) bool { return slices.ContainsFunc(holders(s, steps), isArray) }):
		o.fail(at.Errorf("%s leads into a list, in which no one value can be set", entry.Wire).WithFix("for an output, use `read` with `mode: computed`"))
	case o.isGroup && len(steps) > 0:
		o.fail(at.Errorf("%s is in a group, which takes only whole fields", o.below(name)).WithFix("move it out of the group"))
	case overlap != "":
		o.fail(at.Errorf("%s overlaps with %s, which %s has", entry.Wire, overlap, o.below(o.moved[overlap])).WithFix("keep one of the two attributes"))
	default:
		return true
	}
	return false
}

// overlapping returns the wire path of an attribute that is flattened already, and lies at, in or around a path. It is "" if there is none.
func (o *Object) overlapping(steps []string) string {
	for _, moved := range slices.Sorted(maps.Keys(o.moved)) {
		other := value.SplitPath(moved)
		if shared := min(len(steps), len(other)); shared > 0 && slices.Equal(steps[:shared], other[:shared]) {
			return moved
		}
	}
	return ""
}

// holders returns the schemas that a wire path leads through, without the one at its end.
func holders(s *normal.Schema, steps []string) (found []*normal.Schema) {
	for i := 1; i < len(steps); i++ {
		if holder := s.At(value.JoinPath(steps[:i]...)); holder != nil {
			found = append(found, holder)
		}
	}
	return found
}

func isArray(s *normal.Schema) bool { return s.Is(normal.Array) }

// lifted returns the schema at a wire path, with what those around it say of all that they hold. A field
// of a read-only object would otherwise become an input, and one of a write-only object lose its secrecy.
func lifted(s *normal.Schema, steps []string) *normal.Schema {
	field := *s.At(value.JoinPath(steps...))
	for _, holder := range holders(s, steps) {
		field.ReadOnly, field.WriteOnly = field.ReadOnly || holder.ReadOnly, field.WriteOnly || holder.WriteOnly
		if holder.Marks.Has(convention.Secret) {
			field.Marks = field.Marks.With(convention.Marks{convention.Secret: holder.Marks[convention.Secret]})
		}
	}
	return &field
}

// flatten lifts the field at a wire path out of the object that holds it.
func (o *Object) flatten(name string, entry *config.Attribute) {
	steps, isListed := value.SplitPath(entry.Wire), false
	for body, schema := range o.Bodies {
		if schema.At(entry.Wire) != nil && schema.Property(steps[0]) != nil {
			rest, isRequired := without(schema, steps)
			o.Bodies[body], isListed = rest.Replacing(entry.Wire, lifted(schema, steps), isRequired), true
		}
	}
	if !isListed {
		err := entry.At("wire").Errorf("no body has %q for %s", entry.Wire, o.below(name)).WithFix("give a path of wire names from the object that holds the attribute")
		if nearest, ok := nearestPath(entry.Wire, o.Bodies.Main()); ok {
			err = err.WithFix("did you mean %q?", nearest)
		}
		o.fail(err)
	}
	o.moved[entry.Wire] = name
}

// without returns an object's schema less the field at a path, and whether it requires that. An object that has
// nothing left goes too. What holds the field is no longer required for its sake, since the field alone brings it about.
func without(s *normal.Schema, steps []string) (rest *normal.Schema, isRequired bool) {
	inner := s.Property(steps[0])
	switch {
	case inner == nil:
		return s, false // It is a key of a map.
	case len(steps) == 1:
		return s.Replacing(steps[0], nil, false), s.Requires(steps[0])
	}
	inner, isRequired = without(inner, steps[1:])
	if inner.Is(normal.Object) && !inner.HasProperties() && s.Property(steps[0]).HasProperties() {
		inner = nil
	}
	return s.Replacing(steps[0], inner, s.Requires(steps[0]) && slices.ContainsFunc(inner.Names(), inner.Requires)), isRequired && s.Requires(steps[0])
}

// group gathers into one object the properties that the entries below a name are for.
func (o *Object) group(name string) {
	members, key := o.Overrides.step(name).names(), config.WireGroup+name
	isMember := func(wire string) bool {
		return slices.Contains(members, wire) || slices.Contains(members, naming.Snake(wire))
	}
	for body, schema := range o.Bodies {
		var group *normal.Schema
		for _, wire := range slices.DeleteFunc(schema.Names(), func(wire string) bool { return !isMember(wire) || o.moved[wire] != "" }) {
			group, schema = cmp.Or(group, &normal.Schema{Pointer: schema.Pointer}).With(wire, schema), schema.Replacing(wire, nil, false)
		}
		if group != nil {
			o.Bodies[body], o.moved[key] = schema.Replacing(key, group, slices.ContainsFunc(group.Names(), group.Requires)), name
		}
	}
	if o.moved[key] == "" {
		o.fail(o.Overrides.step(name).Entry().At("wire").Errorf("the group %s has no field", o.below(name)).
			WithFix("give each of its fields an entry, such as `%s.FIELD: {}`", o.below(name)))
	}
}

// isShadowed reports whether the entry under a property's name is for another attribute of that name.
func (o *Object) isShadowed(wire string, entry *config.Attribute) bool {
	isSent := func(s *normal.Schema) bool { return s.Property(wire) != nil && !s.Property(wire).ReadOnly }
	return entry.Wire != "" || entry.Value != nil && !slices.ContainsFunc(o.Bodies[:UpdateRequest+1], isSent)
}

func isLookedUp(entry *config.Attribute) bool {
	return entry.Lookup != nil && entry.Wire == config.WireNone && (entry.Mode == "" || entry.Mode == config.ModeComputed)
}

// IsLookedUp reports whether a call gives the field's value before each operation.
func (f *Field) IsLookedUp() bool { return f != nil && isLookedUp(f.Override) }

// addTerraformOnly adds the attributes that no body holds: those with wire: none, and the outputs that are derived or looked up.
func (o *Object) addTerraformOnly(paired []*Field) {
	for _, name := range o.Overrides.names() {
		entry := o.Overrides.step(name).Entry()
		isOutput := isLookedUp(entry) || entry.Value != nil
		hasEntry := func(f *Field) bool { return slices.Contains(f.Overrides, o.Overrides.step(name)[0]) }
		if !isOutput && entry.Wire != config.WireNone || slices.ContainsFunc(paired, hasEntry) {
			continue
		}
		f := o.newField(name, name)
		if entry.Value != nil && entry.Lookup != nil {
			f.fail(entry.At("value").Errorf("%s has both value and lookup", f.Path).WithFix("keep one"))
		}
		f.Origin, f.Traits = Parameter, api.Attribute{Local: true, OnChange: f.ChosenOnChange()}
		f.Bodies[CreateRequest] = &normal.Schema{Kind: normal.String, Pointer: o.Bodies.Main().Pointer}
		if entry.Type != "" {
			f.Bodies[CreateRequest] = f.declaredSchema()
		}
		f.Bodies[CreateRequest] = f.withEnum(f.Bodies[CreateRequest])
		f.Declared, f.Description = f.Bodies, entry.Description
		switch {
		case isOutput:
			f.setMode(model.Computed, model.Configured, "")
		case entry.Mode == config.ModeComputed:
			f.setMode(model.Computed, "only a hook sets it", "")
			f.Traits.FromHook, f.Traits.Stable = true, o.Options.Managed && entry.Stable != nil && *entry.Stable
		case o.Bodies.Input() == nil && !o.IsRoot():
			f.fail(entry.At("wire").Errorf("%s cannot be set, since %s is an output", f.Path, o.Path).WithFix("move it out of that"))
		case o.Options.Managed && f.HasConfiguredDefault() && entry.Mode != config.ModeRequired:
			f.setMode(model.OptionalComputed, "it has a default", "")
			f.Traits.Default, f.Traits.SendDefault = entry.Default.String(), true
			if !Fits(*entry.Default, f.Bodies.Main()) {
				f.fail(entry.At("default").Errorf("the default of %s does not fit its type", f.Path).WithFix("give a value of that type, or set `type`"))
			}
		case entry.Mode == config.ModeRequired:
			f.setMode(model.Required, model.Configured, "")
		default:
			f.setMode(model.Optional, model.Configured, f.OverrideWith("mode: required"))
		}
		if !isOutput {
			f.Explain("only Terraform has it", model.Configured, "")
		}
		o.insert(f)
	}
}
