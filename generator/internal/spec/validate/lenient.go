package validate

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/ecma"
	"github.com/providergen/providergen/templates/runtime/value"
)

// position is a place where a request holds something: the body, a field, or
// the elements of a list. Schemas are built only for these places, since one
// schema can reach thousands that a request never uses.
type position struct {
	inMergePatch bool
	fields       map[string]*position
	elements     *position
	// built holds the results of schema, since variants often share a property.
	built map[*spec.Schema]*openapi3.SchemaRef
}

func newPosition(inMergePatch bool) *position {
	return &position{inMergePatch: inMergePatch, fields: map[string]*position{}, built: map[*spec.Schema]*openapi3.SchemaRef{}}
}

// add makes the positions of all that v holds.
func (p *position) add(v value.Value) {
	for name, field := range v.Fields() {
		if p.fields[name] == nil {
			p.fields[name] = newPosition(p.inMergePatch)
		}
		p.fields[name].add(field)
	}
	for _, item := range v.Items() {
		if p.elements == nil {
			p.elements = newPosition(false) // a merge patch replaces a list whole
		}
		p.elements.add(item)
	}
}

// schema returns the lenient reading of s, for the value at p. A nil s allows anything.
func (p *position) schema(s *spec.Schema) *openapi3.SchemaRef {
	if s == nil {
		return openapi3.NewSchema().WithNullable().NewRef()
	}
	if p.built[s] == nil {
		p.built[s] = builder{p, flat.Either(s), map[*spec.Schema]*openapi3.SchemaRef{}}.combined(s)
	}
	return p.built[s]
}

// builder builds one schema for a position, with its allOf, oneOf and anyOf.
type builder struct {
	at *position
	// whole is that schema and all of its members.
	whole   flat.View
	members map[*spec.Schema]*openapi3.SchemaRef
}

// combined returns an allOf of the keywords of s, its parts and its unions.
// Side by side in one schema, kin-openapi would let a null that the parts allow
// pass a type that does not.
func (b builder) combined(s *spec.Schema) *openapi3.SchemaRef {
	if b.members[s] != nil {
		return b.members[s]
	}
	all := &openapi3.Schema{Nullable: s.Nullable || b.at.inMergePatch, AllOf: openapi3.SchemaRefs{b.keywords(s).NewRef()}}
	b.members[s] = all.NewRef() // before its members, since a subtype has its base in allOf
	for _, part := range s.AllOf {
		all.AllOf = append(all.AllOf, b.combined(part))
	}
	for _, variants := range [][]*spec.Schema{s.OneOf, s.AnyOf} {
		union := openapi3.NewSchema()
		for _, variant := range variants {
			union.AnyOf = append(union.AnyOf, b.combined(variant))
		}
		if len(variants) > 0 {
			all.AllOf = append(all.AllOf, union.NewRef())
		}
	}
	return b.members[s]
}

func (b builder) keywords(s *spec.Schema) *openapi3.Schema {
	out := &openapi3.Schema{
		Nullable: len(s.Types) == 0 && len(s.Enum) == 0,
		Min:      number(s.Minimum), ExclusiveMin: openapi3.ExclusiveBound{Bool: &s.ExclusiveMinimum},
		Max: number(s.Maximum), ExclusiveMax: openapi3.ExclusiveBound{Bool: &s.ExclusiveMaximum},
		MinLength: s.Length.Min, MaxLength: s.Length.Max,
		MinItems: s.ItemCount.Min, MaxItems: s.ItemCount.Max, UniqueItems: s.UniqueItems,
	}
	for _, t := range s.Types {
		out.Type = new(openapi3.Types(append(out.Type.Slice(), string(t))))
	}
	for _, allowed := range s.Enum {
		if !s.Marks.Has(convention.OpenEnum) {
			out.Enum = append(out.Enum, plain(allowed))
		}
	}
	if !s.MultipleOf.IsEmpty() {
		out.MultipleOf = new(math.Abs(*number(s.MultipleOf)))
	}
	if pattern, err := ecma.Translate(s.Pattern); err == nil {
		out.Pattern = pattern
	}
	if b.at.elements != nil && s.Tuple == nil {
		out.Items = b.at.elements.schema(s.Items)
	}
	b.addProperties(out, s)
	return out
}

func number(v value.Value) *float64 {
	if v.IsNull() {
		return nil
	}
	n, _ := strconv.ParseFloat(v.Text(), 64) // out of range, it is an infinity
	return &n
}

func (b builder) addProperties(out *openapi3.Schema, s *spec.Schema) {
	if !b.at.inMergePatch {
		out.MinProps, out.MaxProps = s.PropertyCount.Min, s.PropertyCount.Max
		out.Required = slices.DeleteFunc(slices.Clone(s.Required), b.isReadOnly)
	}
	var related flat.View
	if s.Closed {
		related = b.relatedTo(s)
		out.WithoutAdditionalProperties()
	}
	for name, field := range b.at.fields {
		if property := propertyOf(s, name); property != nil || len(related.Property(name)) > 0 {
			out.WithPropertyRef(name, field.schema(property))
		}
	}
}

// isReadOnly looks in every member, because the base of a union may require an
// id that only its variants declare.
func (b builder) isReadOnly(name string) bool {
	return flat.Parts(b.whole.Property(name)...).ReadOnly()
}

// relatedTo returns the schemas that describe an object together with s: its
// variants, the schemas that it is a member of, and the parts of both. The other
// variants of a union that s is in are not among them.
func (b builder) relatedTo(s *spec.Schema) flat.View {
	related := slices.Concat(s.OneOf, s.AnyOf)
	for _, other := range b.whole {
		if slices.Contains(flat.Either(other), s) {
			related = append(related, other)
		}
	}
	return flat.Parts(related...)
}

// propertyOf returns the schema that s has for a field, or nil. kin-openapi does
// not read patternProperties. A pattern that Go cannot compile matches any name.
func propertyOf(s *spec.Schema, name string) *spec.Schema {
	if declared := s.Properties[name]; declared != nil {
		return declared
	}
	for _, pattern := range slices.Sorted(maps.Keys(s.PatternProperties)) {
		if matched, err := regexp.MatchString(pattern, name); matched || err != nil {
			return s.PatternProperties[pattern]
		}
	}
	return s.AdditionalProperties
}
