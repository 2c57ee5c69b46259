package mock

import (
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxMadeUp is how deep made-up objects nest. A schema may contain itself.
const maxMadeUp = 4

// renderer turns a stored value into what a response's schemas describe.
type renderer struct {
	name string
	// inputs are the request's schemas for the same value.
	inputs flat.View
	// serial tells objects apart, and revision an object's versions.
	serial, revision int
	// madeUp counts the enclosing values that were not stored.
	madeUp int
	// inEnvelope leaves made-up arrays empty. Otherwise an envelope would list a
	// made-up error.
	inEnvelope bool
}

func (s renderer) into(name string) renderer {
	s.name, s.inputs = name, flat.Either(s.inputs.Field(name)...)
	return s
}

// render returns a stored value as a response with these schemas holds it.
func (s renderer) render(schemas []*spec.Schema, stored value.Value) value.Value {
	w := flat.Fitting(stored, schemas...)
	switch {
	case stored.IsNull():
		return s.makeUp(w)
	case !w.TakesKindOf(stored):
		return s.convert(w, stored)
	case stored.Kind() == value.KindMap:
		return s.object(w, stored)
	case stored.Kind() == value.KindList:
		items := make([]value.Value, stored.Len())
		for i, item := range stored.Items() {
			element := s.into(value.Any)
			element.serial += i
			items[i] = element.render(itemSchemas(w), item)
		}
		return value.List(items...)
	}
	return stored
}

// itemSchemas returns the schemas of a list's elements. A tuple's have none in common, so they stay as they were sent.
func itemSchemas(w flat.View) []*spec.Schema {
	if slices.ContainsFunc(w, func(s *spec.Schema) bool { return s.Tuple != nil }) {
		return nil
	}
	return w.Items()
}

func (s renderer) object(w flat.View, stored value.Value) value.Value {
	fields := map[string]value.Value{}
	names, others := w.Names(), w.Others()
	for name, field := range stored.Fields() {
		if !field.IsNull() && !slices.Contains(names, name) && (len(names) == 0 || len(others) > 0) {
			fields[name] = s.into(name).render(others, field)
		}
	}
	for _, name := range names {
		schemas := w.Property(name)
		property := flat.Either(schemas...)
		required := w.Requires(name)
		isInput := len(s.inputs.Property(name)) > 0 && !property.ReadOnly()
		switch field := stored.Field(name); {
		case property.WriteOnly():
		case !field.IsNull() || !isInput && s.into(name).inputs.Default().IsNull():
			fields[name] = s.into(name).render(schemas, field)
		default:
			if unset := s.into(name).unset(flat.Fitting(field, schemas...), required); required || !unset.IsNull() {
				fields[name] = unset
			}
		}
	}
	return value.Map(fields)
}

// unset returns the value of an input that no request has set.
func (s renderer) unset(w flat.View, required bool) value.Value {
	if byDefault := s.inputs.Default().Or(w.Default()); !byDefault.IsNull() {
		return s.render(w, byDefault)
	}
	switch {
	case !required || w.Nullable():
		return value.Null
	case w.Is(spec.Array):
		return value.List()
	case w.Is(spec.String) && len(w.Enum()) == 0 && !slices.ContainsFunc(w, func(s *spec.Schema) bool { return s.Pattern != "" || s.Length.Min > 0 }):
		return value.String("")
	}
	return s.makeUp(w)
}

// convert renders a value whose type differs between requests and responses: a
// request sends breed: "pug", and the response has breed: {name: "pug"}.
func (s renderer) convert(w flat.View, stored value.Value) value.Value {
	switch {
	case stored.Equal(value.String("")):
		return value.Null
	case stored.IsScalar() && w.Is(spec.Object):
		return s.expand(w, stored)
	case stored.IsScalar() && w.TakesKindOf(parseAs(w, stored.Text())):
		return parseAs(w, stored.Text())
	}
	for _, name := range convention.MockReferences {
		if field := stored.Field(name); field.IsScalar() && w.Admits(field) {
			return field
		}
	}
	return s.makeUp(w)
}

// expand returns the object that a scalar names.
func (s renderer) expand(w flat.View, reference value.Value) value.Value {
	s.inputs = nil
	for _, fits := range []func(flat.View, value.Value) bool{flat.View.Admits, flat.View.TakesKindOf} {
		for _, name := range convention.MockReferences {
			if schemas := w.Property(name); len(schemas) > 0 && fits(flat.Either(schemas...), reference) {
				return s.object(w, value.Null.Set([]string{name}, reference))
			}
		}
	}
	return s.object(w, value.Null.With("id", reference))
}

// parseAs reads text as the type that the schemas give, or else as a string.
func parseAs(w flat.View, text string) value.Value {
	if v, err := value.Parse([]byte(text)); err == nil && v.Kind() != value.KindString && len(w.Types()) > 0 && w.TakesKindOf(v) {
		return v
	}
	return value.String(text)
}

// makeUp returns a value for an output, which no request sets.
func (s renderer) makeUp(w flat.View) value.Value {
	s.madeUp++
	switch enum := w.Enum(); {
	case len(enum) > 0:
		return enum[0]
	case s.madeUp > maxMadeUp:
		return value.Null
	case w.Is(spec.Object):
		return s.object(w, value.Null)
	case w.Is(spec.Array):
		if item := s.render(w.Items(), value.Null); !s.inEnvelope && !item.IsNull() {
			return value.List(item)
		}
		return value.List()
	case w.Is(spec.Boolean):
		return value.Bool(true)
	case w.Is(spec.Integer) || w.Is(spec.Number):
		return value.Int(int64(s.serial + s.version()))
	case w.Is(spec.String):
		return sample.Maker{Unique: "output" + strconv.Itoa(s.serial)}.FromSchema(w, s.name, s.version()%2)
	}
	return value.Null
}

// version is the object's revision for an output such as updated_at, which must
// change with each update. For other outputs it is 0.
func (s renderer) version() int {
	if convention.IsUpdateTime(s.name) {
		return s.revision
	}
	return 0
}
