package flat

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// View is a list of schemas that describe one value. The members of their allOf,
// oneOf and anyOf are in the list too. The empty view allows anything.
type View []*spec.Schema

// Parts flattens schemas with the members of their allOf, and leaves out unions.
func Parts(schemas ...*spec.Schema) View {
	return spec.Flatten(schemas, spec.NoMembers)
}

// Either flattens schemas with every member of their unions.
func Either(schemas ...*spec.Schema) View {
	return spec.Flatten(schemas, func(members []*spec.Schema) []*spec.Schema { return members })
}

// Fitting flattens schemas with the member of each union that fits v best.
func Fitting(v value.Value, schemas ...*spec.Schema) View {
	return spec.Flatten(schemas, func(members []*spec.Schema) []*spec.Schema {
		best := slices.MaxFunc(members, func(a, b *spec.Schema) int { return Either(a).fit(v) - Either(b).fit(v) })
		return []*spec.Schema{best}
	})
}

// Flatten flattens schemas with the members of each union that choose picks.
func Flatten(choose func([]*spec.Schema) []*spec.Schema, schemas ...*spec.Schema) View {
	return spec.Flatten(schemas, choose)
}

// fit scores how well v matches the view: a point for each field that the view
// declares, and a large penalty for a type or an enum value that it does not allow.
func (w View) fit(v value.Value) int {
	const clash = -1000
	if !w.Admits(v) {
		return clash
	}
	score := 0
	for name, field := range v.Fields() {
		if inner := Either(w.Property(name)...); len(inner) > 0 && (inner.TakesKindOf(field) || len(inner.Enum()) > 0) {
			score += 1 + inner.fit(field)
		}
	}
	return score
}

// Admits reports whether v has a type, and a value, that the view allows.
func (w View) Admits(v value.Value) bool {
	enum := w.Enum()
	return v.IsNull() || w.TakesKindOf(v) && (len(enum) == 0 || slices.ContainsFunc(enum, v.Equal))
}

// TakesKindOf reports whether the view allows v's JSON type.
func (w View) TakesKindOf(v value.Value) bool {
	types := w.Types()
	return len(types) == 0 || slices.ContainsFunc(types, func(t spec.Type) bool { return kinds[t] == v.Kind() })
}

var kinds = map[spec.Type]value.Kind{
	spec.String: value.KindString, spec.Integer: value.KindNumber, spec.Number: value.KindNumber,
	spec.Boolean: value.KindBool, spec.Array: value.KindList, spec.Object: value.KindMap,
}

// Types returns the types that are named or implied. None means any.
func (w View) Types() []spec.Type {
	return gather(w, func(s *spec.Schema) []spec.Type {
		switch {
		case s.Kubernetes.IntOrString:
			return []spec.Type{spec.Integer, spec.String}
		case len(s.Types) == 0 && len(s.Properties) > 0:
			return []spec.Type{spec.Object}
		case len(s.Types) == 0 && s.Items != nil:
			return []spec.Type{spec.Array}
		}
		return s.Types
	})
}

// Is reports whether t is among the Types.
func (w View) Is(t spec.Type) bool { return slices.Contains(w.Types(), t) }

// Enum returns the allowed values. None means any.
func (w View) Enum() []value.Value {
	return gather(w, func(s *spec.Schema) []value.Value { return s.Enum })
}

// Names returns the names of the properties, sorted.
func (w View) Names() []string {
	return slices.Compact(slices.Sorted(slices.Values(gather(w, (*spec.Schema).PropertyNames))))
}

// Property returns the schemas of a property.
func (w View) Property(name string) []*spec.Schema {
	return present(w, func(s *spec.Schema) *spec.Schema { return s.Properties[name] })
}

// Items returns the schemas of an array's elements.
func (w View) Items() []*spec.Schema {
	return present(w, func(s *spec.Schema) *spec.Schema { return s.Items })
}

// Others returns the schemas of additionalProperties and patternProperties.
func (w View) Others() []*spec.Schema {
	patterns := gather(w, func(s *spec.Schema) []*spec.Schema { return slices.Collect(maps.Values(s.PatternProperties)) })
	return append(present(w, func(s *spec.Schema) *spec.Schema { return s.AdditionalProperties }), patterns...)
}

// Field returns the schemas of what a value holds under a name or an index.
func (w View) Field(step string) []*spec.Schema {
	if named := w.Property(step); len(named) > 0 {
		return named
	}
	return append(w.Others(), w.Items()...)
}

// Requires reports whether an object must have the property.
func (w View) Requires(name string) bool {
	return slices.ContainsFunc(w, func(s *spec.Schema) bool { return s.Requires(name) })
}

// ReadOnly reports whether the value is for responses alone.
func (w View) ReadOnly() bool {
	return slices.ContainsFunc(w, func(s *spec.Schema) bool { return s.ReadOnly })
}

// WriteOnly reports whether the value is for requests alone.
func (w View) WriteOnly() bool {
	return slices.ContainsFunc(w, func(s *spec.Schema) bool { return s.WriteOnly })
}

// Nullable reports whether the value may be null.
func (w View) Nullable() bool {
	return slices.ContainsFunc(w, func(s *spec.Schema) bool { return s.Nullable })
}

// Default returns the first default that the view admits, or null.
func (w View) Default() (v value.Value) {
	for _, s := range w {
		if w.Admits(s.Default) {
			v = v.Or(s.Default)
		}
	}
	return v
}

// At returns the schemas of what a value of s holds at a wire path.
func At(s *spec.Schema, path string) []*spec.Schema {
	schemas := []*spec.Schema{s}
	for _, step := range value.SplitPath(path) {
		schemas = Either(schemas...).Field(step)
	}
	return schemas
}

func gather[T any](w View, each func(*spec.Schema) []T) (all []T) {
	for _, s := range w {
		all = append(all, each(s)...)
	}
	return all
}

func present(w View, part func(*spec.Schema) *spec.Schema) []*spec.Schema {
	all := gather(w, func(s *spec.Schema) []*spec.Schema { return []*spec.Schema{part(s)} })
	return slices.DeleteFunc(all, func(s *spec.Schema) bool { return s == nil })
}
