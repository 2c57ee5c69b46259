package tree

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// field is one property of an object, on all the sides that have it.
type field struct {
	place
	name   string
	config *config.Attribute
	// wires holds the field's name on each side.
	wires    [len(Sides{})]string
	children [len(Sides{})]*normal.Child
	// read is where responses hold the field, if that is not under its own name.
	read string
	// details is what responses hold in place of the input, if its shape is another.
	details *normal.Schema
}

func (f *field) wire() string { return cmp.Or(cmp.Or(f.wires[:]...), f.name) }

// NameClash is the error for two properties that have one Terraform name.
type NameClash struct {
	// An override of Path with this Name resolves the clash.
	Path, Name string
	err        *fault.Error
}

func (c *NameClash) Error() string { return c.err.Error() }

func (c *NameClash) Unwrap() error { return c.err }

// newField starts a field that overrides know by its name.
func (t *Tree) newField(name string, parent place) *field { return t.newFieldAs(name, parent, name) }

// newFieldAs starts a field that overrides know by any of keys, or by the name that they give it.
func (t *Tree) newFieldAs(name string, parent place, keys ...string) *field {
	f := &field{name: name}
	f.overrides = parent.overrides.step(keys...)
	if renamed := f.overrides.config().Name; renamed != "" {
		f.name, f.overrides = renamed, parent.overrides.step(append(keys, renamed)...)
	}
	f.config, f.path = f.overrides.config(), parent.below(f.name)
	f.depth, f.inCollection, f.settled = parent.depth+1, parent.inCollection, parent.settled
	if !naming.Valid(f.name) || parent.isRoot() && naming.Reserved(f.name) {
		t.fail(f.config.At("name").Errorf("Terraform does not take %q as an attribute's name", f.name).
			WithFix("use %s", naming.TopLevel(f.name)))
	}
	return f
}

// fields pairs the properties of all sides by their Terraform names, so that a
// request's FriendlyName meets the response's friendly_name. They are in order.
func (t *Tree) fields(p place) []*field {
	byName := map[string]*field{}
	byWire := map[string]*field{}
	for side, schema := range p.sides {
		for _, wire := range schema.Names() {
			f := byWire[wire]
			if f == nil {
				f = t.fieldFor(wire, p, byName)
				byWire[wire] = f
			}
			if f.children[side] != nil {
				t.clash(p, f, wire, Side(side))
				continue
			}
			child := schema.Properties[wire]
			f.wires[side], f.children[side], f.sides[side] = wire, child, child.Schema()
			f.trails[side] = p.trails[side].Through(child)
		}
	}
	for _, name := range p.overrides.names() {
		f := p.overrides.step(name).config()
		if f.Read != "" && byName[cmp.Or(f.Name, name)] == nil && byWire[name] == nil {
			added := t.newField(name, p)
			byName[added.name] = cmp.Or(byName[added.name], added)
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *field) int {
		return cmp.Or(strings.Compare(a.name, b.name), strings.Compare(a.wire(), b.wire()))
	})
}

func (t *Tree) fieldFor(wire string, p place, byName map[string]*field) *field {
	name := naming.Snake(wire)
	if p.isRoot() {
		name = naming.TopLevel(wire)
	}
	keys := []string{wire, name}
	if p.hasBoth(wire, name) {
		keys = keys[:1] // the overrides under name belong to the property that is spelled so
	}
	f := t.newFieldAs(name, p, keys...)
	key := f.name
	if f.config.Mode == config.ModeIgnore {
		key = "-" + wire // an ignored field clashes with nothing
	}
	byName[key] = cmp.Or(byName[key], f)
	return byName[key]
}

func (p place) hasBoth(a, b string) bool {
	return slices.ContainsFunc(p.sides[:], func(s *normal.Schema) bool {
		return s != nil && s.Properties[a] != nil && s.Properties[b] != nil
	})
}

func (t *Tree) clash(p place, f *field, wire string, side Side) {
	keep, rename := f.wires[side], wire
	if rename == f.name {
		keep, rename = rename, keep
	}
	clash := &NameClash{Path: p.below(value.JoinPath(rename)), Name: f.name + "_2"}
	clash.err = fault.At(t.Locate(p.sides[side].Pointer), "the properties %q and %q would both be the attribute %s", keep, rename, f.path).
		WithFix("rename one in providergen.yaml: attributes: {%q: {name: %s}}", clash.Path, clash.Name)
	t.fail(clash)
}

// assume fills in the sides whose schema does not list its properties.
func (f *field) assume(parent place) {
	unlisted := func(side Side) bool { return parent.sides[side].IsFreeForm() || parent.sides[side].Is(normal.Map) }
	if unlisted(Update) && f.sides[Update] == nil {
		f.sides[Update], f.trails[Update] = f.sides[Create], f.trails[Create]
	}
	if unlisted(Read) && f.sides[Read] == nil {
		f.sides[Read], f.trails[Read] = cmp.Or(f.sides[Created], &normal.Schema{}), f.trails[Created]
		if input := f.sides.input(); input != nil && input.ReadOnly {
			f.sides[Read], f.trails[Read] = input, slices.Concat(f.trails[Create], f.trails[Update])
		}
	}
}

// locate finds the field in responses where they hold it under another name:
// where providergen.yaml says, or for project_id, in the object project.
func (t *Tree) locate(f *field, parent place) {
	response := parent.sides[Read]
	if path := f.config.Read; path != "" {
		f.read, f.sides[Read], f.sides[Created], f.trails[Read] = path, response.At(path), nil, parent.trails[Read]
		if f.sides[Read] == nil {
			t.fail(f.config.At("read").Errorf("the response has no %q to read %s from", path, f.path).
				WithFix("give a path of wire names from the object that holds the attribute").Suggest(path, response.Names()))
		}
		return
	}
	if f.sides[Read] != nil || f.sides.input() == nil || f.sides.input().WriteOnly {
		return
	}
	for _, wire := range response.Names() {
		path := value.JoinPath(wire, "id")
		if f.sides.input().Is(normal.Array) {
			path = value.JoinPath(wire, value.Any, "id")
		}
		stem := naming.Snake(wire)
		if (f.name == stem+"_id" || f.name == naming.Singular(stem)+"_ids") && !response.Property(wire).IsFreeForm() && response.At(path) != nil {
			f.read, f.sides[Read] = path, response.At(path)
		}
	}
}
