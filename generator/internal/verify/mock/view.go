package mock

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// view is all the schemas that speak of one value, without allOf, oneOf and
// anyOf between them. The empty view allows anything.
type view []*spec.Schema

// either flattens schemas with every member of their unions.
func either(schemas ...*spec.Schema) view {
	return flatten(nil, schemas, func(members []*spec.Schema) []*spec.Schema { return members })
}

// fitting flattens schemas with the member of each union that fits v best.
func fitting(v value.Value, schemas ...*spec.Schema) view {
	return flatten(nil, schemas, func(members []*spec.Schema) []*spec.Schema {
		best := slices.MaxFunc(members, func(a, b *spec.Schema) int { return either(a).fit(v) - either(b).fit(v) })
		return []*spec.Schema{best}
	})
}

func flatten(flat view, schemas []*spec.Schema, choose func([]*spec.Schema) []*spec.Schema) view {
	for _, s := range schemas {
		if s == nil || slices.Contains(flat, s) {
			continue
		}
		flat = flatten(append(flat, s), s.AllOf, choose)
		for _, members := range [][]*spec.Schema{s.OneOf, s.AnyOf} {
			if len(members) > 0 {
				flat = flatten(flat, choose(members), choose)
			}
		}
	}
	return flat
}

// fit scores how well v matches: a point for each field, and many off for a clash.
func (w view) fit(v value.Value) int {
	const clash = -1000
	if !w.admits(v) {
		return clash
	}
	score := 0
	for name, field := range v.Fields() {
		if schemas := w.property(name); len(schemas) > 0 && either(schemas...).admits(field) {
			score++
		} else if len(schemas) > 0 && len(either(schemas...).enum()) > 0 {
			score += clash
		}
	}
	return score
}

// admits reports whether v has a type, and a value, that the view allows.
func (w view) admits(v value.Value) bool {
	enum := w.enum()
	return v.IsNull() || w.takesKindOf(v) && (len(enum) == 0 || slices.ContainsFunc(enum, v.Equal))
}

func (w view) takesKindOf(v value.Value) bool {
	types := w.types()
	return len(types) == 0 || slices.ContainsFunc(types, func(t spec.Type) bool { return kinds[t] == v.Kind() })
}

var kinds = map[spec.Type]value.Kind{
	spec.String: value.KindString, spec.Integer: value.KindNumber, spec.Number: value.KindNumber,
	spec.Boolean: value.KindBool, spec.Array: value.KindList, spec.Object: value.KindMap,
}

func (w view) types() []spec.Type {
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

func (w view) is(t spec.Type) bool { return slices.Contains(w.types(), t) }

func (w view) enum() []value.Value {
	return gather(w, func(s *spec.Schema) []value.Value { return s.Enum })
}

func (w view) names() []string {
	return slices.Compact(slices.Sorted(slices.Values(gather(w, (*spec.Schema).PropertyNames))))
}

func (w view) property(name string) []*spec.Schema {
	return present(w, func(s *spec.Schema) *spec.Schema { return s.Properties[name] })
}

func (w view) items() []*spec.Schema {
	return present(w, func(s *spec.Schema) *spec.Schema { return s.Items })
}

// others returns the schemas of the fields that have no name in the view.
func (w view) others() []*spec.Schema {
	patterns := gather(w, func(s *spec.Schema) []*spec.Schema { return slices.Collect(maps.Values(s.PatternProperties)) })
	return append(present(w, func(s *spec.Schema) *spec.Schema { return s.AdditionalProperties }), patterns...)
}

// field returns the schemas of what a value holds under a name or an index.
func (w view) field(step string) []*spec.Schema {
	if named := w.property(step); len(named) > 0 {
		return named
	}
	return append(w.others(), w.items()...)
}

func (w view) has(quality func(*spec.Schema) bool) bool { return slices.ContainsFunc(w, quality) }

func (w view) defaultValue() (v value.Value) {
	for _, s := range w {
		if w.admits(s.Default) {
			v = v.Or(s.Default)
		}
	}
	return v
}

// schemasAt follows a wire path.
func schemasAt(s *spec.Schema, path string) []*spec.Schema {
	schemas := []*spec.Schema{s}
	for _, step := range value.SplitPath(path) {
		schemas = either(schemas...).field(step)
	}
	return schemas
}

func gather[T any](w view, each func(*spec.Schema) []T) (all []T) {
	for _, s := range w {
		all = append(all, each(s)...)
	}
	return all
}

func present(w view, part func(*spec.Schema) *spec.Schema) []*spec.Schema {
	all := gather(w, func(s *spec.Schema) []*spec.Schema { return []*spec.Schema{part(s)} })
	return slices.DeleteFunc(all, func(s *spec.Schema) bool { return s == nil })
}
