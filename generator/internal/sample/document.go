package sample

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/generator/internal/spec/validate"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/ecma"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxDepth stops the sample of a schema that requires itself.
const maxDepth = 12

// documents returns JSON for an attribute that the model leaves free-form. The
// spec may still have rules for it.
func (m Maker) documents(p place) []string {
	var all []string
	for n := range rounds + min(p.spare, 2*rounds) {
		all = append(all, m.FromSchema([]*spec.Schema{m.schemaOf(p)}, p.name, n).String())
	}
	return m.allowed(p, all)
}

func (m Maker) schemaOf(p place) *spec.Schema {
	if m.Doc != nil {
		ref := p.Source
		if !strings.Contains(ref, "#") {
			ref = "#" + ref
		}
		if found, err := m.Doc.Schema(ref); err == nil {
			return found
		}
	}
	return &spec.Schema{}
}

// allowed returns the documents that the spec allows for p, or else the first one.
func (m Maker) allowed(p place, documents []string) []string {
	schema := m.schemaOf(p)
	valid := slices.DeleteFunc(slices.Clone(documents), func(text string) bool { return validate.Value(schema, value.MustParse(text)) != nil })
	if len(valid) == 0 {
		return documents[:min(len(documents), 1)]
	}
	return valid
}

// FromSchema returns the nth small value for the property of a request that has this name.
func (m Maker) FromSchema(schemas []*spec.Schema, name string, n int) value.Value {
	return m.fromSchemas(schemas, name, n, 0)
}

func (m Maker) fromSchemas(schemas []*spec.Schema, name string, n, depth int) value.Value {
	// Later values try later members of a union, in case the first has none.
	w := flat.Flatten(func(members []*spec.Schema) []*spec.Schema { return members[n/2%len(members):][:1] }, schemas...)
	switch enum := w.Enum(); {
	case depth > maxDepth:
		return value.Null
	case len(enum) > 0:
		return enum[n%len(enum)]
	case w.Is(spec.Array):
		return m.arrayFrom(w, name, n, depth)
	case w.Is(spec.Object) || len(w.Types()) == 0 && depth == 0:
		return m.objectFrom(w, n, depth)
	}
	p := place{Attribute: scalarOf(w), name: naming.Snake(name), multipleOf: multipleOf(w), spare: n}
	return m.nth(p, n).Or(m.nth(p, 0))
}

// arrayFrom returns an array with few elements, and a tuple with all of its first ones.
func (m Maker) arrayFrom(w flat.View, name string, n, depth int) value.Value {
	count, prefix := 1, []*spec.Schema(nil)
	for _, s := range w {
		if count = max(count, int(min(s.ItemCount.Min, maxLength))); s.Tuple != nil {
			prefix = s.Tuple.Prefix
		}
	}
	items := make([]value.Value, max(count, len(prefix)))
	for i := range items {
		schemas := w.Items()
		if i < len(prefix) {
			schemas = prefix[i : i+1]
		}
		items[i] = m.fromSchemas(schemas, name, n+i, depth+1)
	}
	return value.List(items...)
}

// objectFrom returns an object with the required fields. If there are none it has
// one optional field, so that two samples can differ.
func (m Maker) objectFrom(w flat.View, n, depth int) value.Value {
	names := slices.DeleteFunc(w.Names(), func(name string) bool { return flat.Either(w.Property(name)...).ReadOnly() })
	chosen := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !w.Requires(name) })
	switch {
	case len(chosen) > 0 || depth > maxDepth/3:
	case len(names) > 0:
		chosen = names[:1]
	case !slices.ContainsFunc(w, func(s *spec.Schema) bool { return s.Closed }):
		chosen = []string{keyPrefix + "1"}
	}
	fields := map[string]value.Value{}
	for _, name := range chosen {
		fields[name] = m.fromSchemas(w.Field(name), name, n, depth+1)
	}
	return value.Map(fields)
}

// scalarOf describes a scalar of the spec in the model's terms.
func scalarOf(w flat.View) *model.Attribute {
	a := &model.Attribute{Kind: model.String}
	if types := w.Types(); len(types) > 0 && !w.Is(spec.String) {
		a.Kind = map[spec.Type]model.Kind{spec.Integer: model.Int64, spec.Number: model.Number, spec.Boolean: model.Bool}[types[0]]
	}
	for _, s := range w {
		if s.Format != "" {
			a.Format = s.Format
		}
		tighten(&a.Rule, s)
	}
	return a
}

func tighten(rule *api.Rule, s *spec.Schema) {
	if !s.Minimum.IsNull() {
		rule.Min, rule.ExclusiveMin = s.Minimum.Text(), s.ExclusiveMinimum
	}
	if !s.Maximum.IsNull() {
		rule.Max, rule.ExclusiveMax = s.Maximum.Text(), s.ExclusiveMaximum
	}
	if s.Length.Max != nil {
		rule.MaxLength = int(min(*s.Length.Max, maxLength))
	}
	rule.MinLength = max(rule.MinLength, int(min(s.Length.Min, maxLength)))
	if _, err := ecma.Translate(s.Pattern); err == nil && s.Pattern != "" {
		rule.Pattern = s.Pattern
	}
}
