package tree

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// object gives a the attributes of the object at p.
func (t *Tree) object(a *model.Attribute, p place) {
	a.Kind = model.Object
	for _, side := range []Side{Create, Update} {
		p.sides[side] = preferMaps(p.sides[side])
	}
	fields := t.fields(p)
	for _, f := range fields {
		f.assume(p)
		t.locate(f, p)
	}
	nameAfterVariants(fields, p.sides.input())
	var hidden []*field
	for _, f := range fields {
		switch {
		case t.count > maxAttributes:
			return
		case p.key != "" && f.wire() == p.key:
			f.overrides.use()
		case f.config.Mode == config.ModeIgnore || f.constant(p) != "" || f.isReadByAnother(fields):
			f.overrides.useAll()
			hidden = append(hidden, f)
		default:
			t.addField(a, f, p)
		}
	}
	for _, f := range fields {
		t.addCompanions(a, f, p)
	}
	for _, f := range hidden {
		hide(a, f, p)
	}
	t.variants(a, p, fields)
}

// preferMaps keeps, of a union's members, those that have a map where others
// have an array.
func preferMaps(s *normal.Schema) *normal.Schema {
	if s == nil || s.Members == nil {
		return s
	}
	for _, name := range s.Names() {
		if isMapOrArray(s.Property(name)) && discriminator(s) == "" {
			s = s.Only(func(member *normal.Schema) bool { return !member.Property(name).Is(normal.Array) })
		}
	}
	return s
}

// constant returns the JSON that is always sent for the field, or "".
func (f *field) constant(parent place) string {
	if f.config.Const != nil {
		return f.config.Const.String()
	}
	whole, input := parent.sides[Create], f.sides[Create]
	if parent.isRoot() && input != nil && whole.Kubernetes.Kind != "" && len(input.Enum) == 1 && whole.Requires(f.wire()) && f.config.Mode == "" {
		return input.Enum[0].String()
	}
	return ""
}

// isReadByAnother reports whether the field is only the place where responses
// hold an input of another name.
func (f *field) isReadByAnother(fields []*field) bool {
	return f.sides.input() == nil && len(f.overrides) == 0 && slices.ContainsFunc(fields, func(other *field) bool {
		return other.sides.input() != nil && other.read != "" && other.read == value.JoinPath(f.wire())
	})
}

// hide records a field that has no attribute, where requests must know of it.
func hide(a *model.Attribute, f *field, parent place) {
	extra := api.Attribute{Path: f.name, Const: f.constant(parent)}
	isOutput := f.sides.input() == nil || f.sides.input().ReadOnly
	if extra.Const == "" && (!isOutput || parent.sides.input() == nil) {
		return
	}
	for a.Child(extra.Path) != nil || slices.ContainsFunc(a.Extras, func(e api.Attribute) bool { return e.Path == extra.Path }) {
		extra.Path += "_"
	}
	if extra.Path != f.wire() {
		extra.Wire = f.wire()
	}
	if f.config.Const != nil {
		a.Explain(f.wire()+" is always "+extra.Const, Configured, "")
	} else if extra.Const != "" {
		a.Explain(f.wire()+" is always "+extra.Const, "it can have no other value", "")
	}
	a.Extras = append(a.Extras, extra)
}

// addField makes a field's attribute, unless no side really has it.
func (t *Tree) addField(parent *model.Attribute, f *field, p place) {
	f.overrides.use()
	if parent == t.Root {
		t.topFields = with(t.topFields, f.name, topField{*f, p})
	}
	if !t.isSound(f.place) {
		return
	}
	a := &model.Attribute{Name: f.name}
	declared := f.sides
	t.direct(a, f, p)
	if _, lead := f.sides.lead(); lead == nil {
		return
	}
	t.count++
	f.narrow()
	describe(a, f)
	t.compare(a, f, p)
	t.decideMode(a, f, p)
	if t.Managed {
		t.decideWrites(a, f, p, declared[Update])
		decideStable(a, f, p)
	}
	t.shape(a, f.place)
	t.decideSensitive(a, f, declared)
	t.applyDefault(a, f)
	parent.Add(a)
}

func describe(a *model.Attribute, f *field) {
	side, lead := f.sides.lead()
	a.Source, a.Format, a.Example = lead.Pointer, lead.Format, exampleOf(lead)
	a.Description, a.Was, a.Alias = f.config.Description, f.config.Was, f.config.Alias
	for _, schema := range f.sides {
		if schema != nil {
			a.Description = cmp.Or(a.Description, schema.Description)
		}
	}
	if a.Deprecated = f.config.Deprecated; a.Deprecated == "" && lead.Deprecated {
		a.Deprecated = "The API has deprecated this attribute."
	}
	wire := cmp.Or(f.wires[side], f.wire())
	if wire != a.Name {
		a.Traits.Wire = wire
	}
	if returned := f.wires[Read]; f.read == "" && returned != "" && returned != wire {
		a.Traits.Read = value.JoinPath(returned)
	}
	if f.read != "" {
		a.Traits.Read = f.read
		a.Explain("read from "+f.read, "responses hold it there", setting(f.path, "read: PATH"))
	}
}
