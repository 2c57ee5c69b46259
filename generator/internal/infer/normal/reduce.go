package normal

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxCycles bounds the work on unions that contain each other. The result for such
// a union depends on where the cycle was entered, so it cannot be cached, and the
// work would otherwise grow exponentially.
const maxCycles = 1000

// Reducer remembers the schemas that it has reduced. The zero Reducer is ready
// to use; it and its results belong to one goroutine.
type Reducer struct {
	// OptIns say how to read a schema, where releases differ.
	OptIns config.OptIns

	done   map[*spec.Schema]*Schema
	budget budget
}

// Reduce returns the normal form of s, or nil for nil.
func (r *Reducer) Reduce(s *spec.Schema) *Schema {
	if s == nil {
		return nil
	}
	if r.done == nil {
		r.done = map[*spec.Schema]*Schema{}
	}
	if r.done[s] == nil {
		r.done[s] = (&reduction{Reducer: r}).reduce(s)
	}
	return r.done[s]
}

// reduction follows allOf, oneOf and anyOf from one schema.
type reduction struct {
	*Reducer
	// active holds the schemas that are being reduced, outermost first.
	active []*spec.Schema
	// cycles counts how often an active schema was met again.
	cycles int
}

func (r *reduction) reduce(s *spec.Schema) *Schema {
	if len(r.active) > maxNesting {
		r.budget.fail("its allOf, oneOf and anyOf nest deeper than the limit of %d levels", maxNesting)
	}
	if r.budget.err != nil {
		return r.budget.spent()
	}
	if slices.Contains(r.active, s) || r.cycles > maxCycles {
		r.cycles++
		return r.own(s)
	}
	// Cat may be allOf [Pet] while Pet is oneOf [Cat, Dog]. The cached Pet holds
	// Dog's properties, so it must not be used while Cat is being reduced.
	if done := r.done[s]; done != nil && !overlap(s.OneOf, r.active) && !overlap(s.AnyOf, r.active) {
		return done
	}
	cycles := r.cycles
	r.active = append(r.active, s)
	result := r.combine(s)
	r.active = r.active[:len(r.active)-1]
	if r.cycles == cycles {
		r.done[s] = result
	}
	return result
}

func (r *reduction) combine(s *spec.Schema) *Schema {
	own := r.own(s)
	if len(s.AllOf)+len(s.OneOf)+len(s.AnyOf) == 0 {
		return own
	}
	result := &Schema{}
	for _, member := range s.AllOf {
		result = merge(result, r.reduce(member))
	}
	result = merge(result, own)
	for _, members := range [][]*spec.Schema{s.OneOf, s.AnyOf} {
		if overlap(members, r.active) {
			r.cycles++
		} else if len(members) > 0 {
			result = withAnnotations(merge(result, r.alternatives(members, s.Discriminator)), own)
		}
	}
	return result
}

func (r *reduction) alternatives(members []*spec.Schema, discriminator *spec.Discriminator) *Schema {
	discriminator = cmp.Or(discriminator, &spec.Discriminator{})
	tags := map[*spec.Schema][]string{}
	for _, tag := range slices.Sorted(maps.Keys(discriminator.Mapping)) {
		tags[discriminator.Mapping[tag]] = append(tags[discriminator.Mapping[tag]], tag)
	}
	reduced := make([]*Schema, len(members))
	for i, member := range members {
		reduced[i] = r.reduce(member)
		switch {
		case member == discriminator.Default:
			reduced[i] = merge(reduced[i], &Schema{IsFallback: true})
		case tags[member] != nil:
			selected := &Schema{tags: map[string][]string{discriminator.Property: tags[member]}}
			if discriminator.Default != nil {
				selected.required = []string{discriminator.Property} // A value without it is the default member.
			}
			reduced[i] = merge(reduced[i], selected)
		}
	}
	return union(reduced)
}

// own reduces the keywords of s itself, without its allOf, oneOf and anyOf.
func (r *Reducer) own(s *spec.Schema) *Schema {
	out := &Schema{
		Err: s.Err, Pointer: s.Pointer, Name: cmp.Or(s.Name, s.Title), Description: s.Description, Format: s.Format, Media: s.Media,
		Deprecated: s.Deprecated, ReadOnly: s.ReadOnly, WriteOnly: s.WriteOnly, Nullable: s.Nullable, Closed: s.Closed,
		Unique: s.UniqueItems || s.Kubernetes.ListType == "set", Default: r.defaultOf(s), Enum: s.Enum,
		Rule: ruleOf(s), Kubernetes: s.Kubernetes, required: s.Required, budget: &r.budget,
	}
	r.mark(out, s)
	out.Gaps = r.gapsOf(s)
	if len(s.Examples) > 0 {
		out.Example = s.Examples[0]
	}
	types := typesOf(s)
	if types == nil && s.Tuple != nil && r.OptIns.Has(config.Tuples) {
		types = []spec.Type{spec.Array}
	}
	if len(types) == 1 {
		r.fill(out, s, types[0])
	}
	if len(types) <= 1 {
		return out
	}
	members := make([]*Schema, len(types))
	for i, t := range types {
		members[i] = new(*out)
		r.fill(members[i], s, t)
	}
	return union(members)
}

var scalarKinds = map[spec.Type]Kind{spec.String: String, spec.Integer: Integer, spec.Number: Number, spec.Boolean: Boolean}

func (r *Reducer) fill(out *Schema, s *spec.Schema, t spec.Type) {
	self := []*spec.Schema{s}
	child := func(inner *spec.Schema) *Child {
		return &Child{reduce: func() *Schema { return r.Reduce(inner) }, owners: self}
	}
	values := mapValues(s)
	switch {
	case t == spec.Array && s.Tuple != nil && r.OptIns.Has(config.Tuples):
		r.fillTuple(out, s)
	case t == spec.Array:
		out.Kind, out.Element = Array, child(cmp.Or(s.Items, &spec.Schema{}))
	case t != spec.Object:
		out.Kind = scalarKinds[t]
	case len(s.Properties) == 0 && values != nil:
		out.Kind, out.Element = Map, child(values)
	default:
		out.Kind, out.Properties = Object, make(map[string]*Child, len(s.Properties))
		for name, property := range s.Properties {
			out.Properties[name] = &Child{reduce: func() *Schema { return markedProperty(s, name, r.Reduce(property)) }, owners: self}
		}
		if values != nil {
			out.Additional = child(values)
		}
	}
	if out.Element != nil || len(out.Properties) > 0 {
		out.origins = self
	}
}

// mapValues returns the schema of the values under keys that s does not list, or nil.
func mapValues(s *spec.Schema) *spec.Schema {
	if len(s.PatternProperties) == 0 {
		return s.AdditionalProperties
	}
	all := &spec.Schema{Pointer: s.Pointer}
	for _, pattern := range slices.Sorted(maps.Keys(s.PatternProperties)) {
		all.AnyOf = append(all.AnyOf, s.PatternProperties[pattern])
	}
	return all
}

// typesOf returns the types that s names, or else those that its keywords imply.
func typesOf(s *spec.Schema) []spec.Type {
	switch {
	case s.Kubernetes.IntOrString:
		return []spec.Type{spec.Integer, spec.String}
	case len(s.Types) > 0:
		return s.Types
	case len(s.Properties) > 0 || mapValues(s) != nil:
		return []spec.Type{spec.Object}
	case s.Items != nil:
		return []spec.Type{spec.Array}
	case s.Pattern != "" || s.Length != spec.Range{}:
		return []spec.Type{spec.String}
	}
	var types []spec.Type
	for _, v := range s.Enum {
		t, scalar := valueTypes[v.Kind()]
		if !scalar {
			return nil
		}
		types = joined(types, []spec.Type{t})
	}
	return types
}

var valueTypes = map[value.Kind]spec.Type{value.KindString: spec.String, value.KindNumber: spec.Number, value.KindBool: spec.Boolean}

func ruleOf(s *spec.Schema) api.Rule {
	rule := api.Rule{
		Min: s.Minimum.Text(), Max: s.Maximum.Text(),
		ExclusiveMin: s.ExclusiveMinimum, ExclusiveMax: s.ExclusiveMaximum, Pattern: s.Pattern,
	}
	count := s.Length
	switch {
	case s.Is(spec.Array) || s.Items != nil:
		count = s.ItemCount
	case s.Is(spec.Object):
		count = s.PropertyCount
	}
	rule.MinLength = int(min(count.Min, math.MaxInt32))
	if count.Max != nil && *count.Max < math.MaxInt32 {
		rule.MaxLength = int(*count.Max)
	}
	return rule
}
