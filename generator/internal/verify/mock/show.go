package mock

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxMadeUp is how deep made-up objects go. Schemas may recur.
const maxMadeUp = 4

// shower fits one stored value to a response's schemas.
type shower struct {
	name string
	// inputs are the request's schemas for the same value.
	inputs view
	// serial tells objects apart, and revision an object's versions.
	serial, revision int
	// madeUp counts the enclosing values that were not stored.
	madeUp int
	// bare leaves made-up arrays empty, as an envelope's errors must be.
	bare bool
}

func (s shower) into(name string) shower {
	s.name, s.inputs = name, either(s.inputs.field(name)...)
	return s
}

// show returns what a response with these schemas says of a stored value.
func (s shower) show(schemas []*spec.Schema, stored value.Value) value.Value {
	w := fitting(stored, schemas...)
	switch {
	case stored.IsNull():
		return s.makeUp(w)
	case !w.takesKindOf(stored):
		return s.convert(w, stored)
	case stored.Kind() == value.KindMap:
		return s.object(w, stored)
	case stored.Kind() == value.KindList:
		items := make([]value.Value, stored.Len())
		for i, item := range stored.Items() {
			element := s.into(value.Any)
			element.serial += i
			items[i] = element.show(w.items(), item)
		}
		return value.List(items...)
	}
	return stored
}

func (s shower) object(w view, stored value.Value) value.Value {
	fields := map[string]value.Value{}
	names, others := w.names(), w.others()
	for name, field := range stored.Fields() {
		if !field.IsNull() && !slices.Contains(names, name) && (len(names) == 0 || len(others) > 0) {
			fields[name] = s.into(name).show(others, field)
		}
	}
	for _, name := range names {
		schemas := w.property(name)
		property := either(schemas...)
		required := w.has(func(schema *spec.Schema) bool { return schema.Requires(name) })
		isInput := len(s.inputs.property(name)) > 0 && !property.has(func(schema *spec.Schema) bool { return schema.ReadOnly })
		switch field := stored.Field(name); {
		case property.has(func(schema *spec.Schema) bool { return schema.WriteOnly }):
		case !field.IsNull() || !isInput:
			fields[name] = s.into(name).show(schemas, field)
		default:
			if unset := s.into(name).unset(fitting(field, schemas...), required); required || !unset.IsNull() {
				fields[name] = unset
			}
		}
	}
	return value.Map(fields)
}

// unset returns the value of an input that no request has set.
func (s shower) unset(w view, required bool) value.Value {
	if byDefault := s.inputs.defaultValue().Or(w.defaultValue()); !byDefault.IsNull() {
		return s.show(w, byDefault)
	}
	switch {
	case !required || w.has(func(schema *spec.Schema) bool { return schema.Nullable }):
		return value.Null
	case w.is(spec.Array):
		return value.List()
	case w.is(spec.String) && len(w.enum()) == 0:
		return value.String("")
	}
	return s.makeUp(w)
}

// referenceFields are the fields by which a request may name an object.
var referenceFields = []string{"name", "id", "value", "slug", "key"}

// convert shows a value that requests and responses give different types.
func (s shower) convert(w view, stored value.Value) value.Value {
	switch {
	case stored.Equal(value.String("")):
		return value.Null
	case stored.IsScalar() && w.is(spec.Object):
		return s.expand(w, stored)
	case stored.IsScalar():
		return spelled(w, stored.Text())
	}
	for _, name := range referenceFields {
		if field := stored.Field(name); field.IsScalar() && w.admits(field) {
			return field
		}
	}
	return s.makeUp(w)
}

// expand returns the object that a scalar names.
func (s shower) expand(w view, reference value.Value) value.Value {
	s.inputs = nil
	for _, name := range referenceFields {
		if schemas := w.property(name); len(schemas) > 0 && either(schemas...).admits(reference) {
			return s.object(w, value.Null.Set([]string{name}, reference))
		}
	}
	return s.object(w, value.Null.With("id", reference))
}

// spelled reads text as the type that the view has.
func spelled(w view, text string) value.Value {
	if v, err := value.Parse([]byte(text)); err == nil && !w.is(spec.String) && len(w.types()) > 0 && w.takesKindOf(v) {
		return v
	}
	return value.String(text)
}

// makeUp returns an output.
func (s shower) makeUp(w view) value.Value {
	s.madeUp++
	switch enum := w.enum(); {
	case len(enum) > 0:
		return enum[0]
	case s.madeUp > maxMadeUp:
		return value.Null
	case w.is(spec.Object):
		return s.object(w, value.Null)
	case w.is(spec.Array):
		if item := s.show(w.items(), value.Null); !s.bare && !item.IsNull() {
			return value.List(item)
		}
		return value.List()
	case w.is(spec.Boolean):
		return value.Bool(true)
	case w.is(spec.Integer) || w.is(spec.Number):
		return value.Int(int64(s.serial + s.version()))
	case w.is(spec.String):
		a := &model.Attribute{Name: naming.Snake(s.name), Kind: model.String}
		for _, schema := range w {
			a.Format = cmp.Or(a.Format, schema.Format)
		}
		maker := sample.Maker{Unique: "mock" + strconv.Itoa(s.serial)}
		return maker.Scalar(a, s.version()%2)
	}
	return value.Null
}

// version is the revision for an output that tracks changes, and otherwise 0.
func (s shower) version() int {
	if name := strings.ToLower(s.name); strings.Contains(name, "updated") || strings.Contains(name, "modified") {
		return s.revision
	}
	return 0
}
