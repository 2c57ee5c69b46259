package normal

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Kind is the one shape that a schema's values have.
type Kind int

// The kinds.
const (
	// Any is a schema with no type, or a union with no common shape.
	Any Kind = iota
	String
	Integer
	Number
	Boolean
	// Scalar is a union of different scalars.
	Scalar
	Array
	Map
	Object
)

// Schema is a schema in normal form. It is shared, and must not be changed.
type Schema struct {
	Kind Kind
	// Err is set where the spec is broken.
	Err error

	Pointer     string
	Name        string
	Description string
	Format      string
	Deprecated  bool
	ReadOnly    bool
	WriteOnly   bool
	Nullable    bool
	Closed      bool
	Unique      bool
	Default     value.Value
	Example     value.Value
	Enum        []value.Value
	// OpenEnum means that values other than those of Enum are allowed too.
	OpenEnum bool
	// Marks is empty without config.VendorMarks. ReadOnly and Requires include what they say.
	Marks convention.Marks
	// Rule holds the limits other than Enum.
	Rule       api.Rule
	Kubernetes spec.Kubernetes
	Gaps       []Gap
	// Media is the media type of a string that is a file's bytes.
	Media string
	// IsFileHash marks the property that stands for a file in a request.
	IsFileHash bool

	// Element is an Array's or a Map's.
	Element *Child
	// Properties are an Object's. A union has those of all its members.
	Properties map[string]*Child
	// Additional describes the keys that an Object allows beside its Properties. It is nil if the spec does not mention any.
	Additional *Child
	// Members are the alternatives of a union, none of them a union itself.
	Members []*Schema
	// IsFallback marks the member for the values that select no other by the union's discriminator.
	IsFallback bool

	// required is sorted.
	required []string
	// declaring holds a union's Members by each property that they have.
	declaring map[string][]*Schema
	// tags holds the discriminator's values that select this member of a union.
	tags map[string][]string
	// origins are the spec's schemas that declare the properties or the element.
	origins []*spec.Schema
	// budget is nil in a schema that no Reducer made.
	budget *budget
}

// Child is a property or an element.
type Child struct {
	schema *Schema
	reduce func() *Schema
	// owners are the spec's schemas that declare the child.
	owners []*spec.Schema
}

// Schema reduces the child's schema, once.
func (c *Child) Schema() *Schema {
	if c.schema == nil {
		c.schema = c.reduce()
	}
	return c.schema
}

// SharedWith reports whether one declaration in the spec serves both children.
func (c *Child) SharedWith(other *Child) bool {
	return c != nil && other != nil && overlap(c.owners, other.owners)
}

// Ancestors lists the schemas of the spec that enclose a value. Meeting one of them
// again means that the schema is recursive.
type Ancestors [][]*spec.Schema

// Through returns the ancestors of a child of the value.
func (a Ancestors) Through(c *Child) Ancestors { return append(slices.Clip(a), c.owners) }

// Repeats reports whether s, or its innermost element, is among the ancestors.
func (a Ancestors) Repeats(s *Schema) bool {
	// Collections that nest deeper than this become a JSON string anyway.
	for range maxNesting {
		if slices.ContainsFunc(a, func(owners []*spec.Schema) bool { return overlap(owners, s.origins) }) {
			return true
		}
		if s.Element == nil {
			break
		}
		a, s = a.Through(s.Element), s.Element.Schema()
	}
	return false
}

// ArrayOf returns an array of element.
func ArrayOf(element *Schema) *Schema {
	return &Schema{Kind: Array, Pointer: element.Pointer, Element: &Child{schema: element}}
}

// MapOf returns a map of element.
func MapOf(element *Child) *Schema {
	return &Schema{Kind: Map, Pointer: element.Schema().Pointer, Element: element}
}

// AsMap returns the object s as a map of element, in which its properties are keys like any other.
// A scalar element keeps only the limits that the properties have too, or it might refuse their values.
func (s *Schema) AsMap(element *Child) *Schema {
	if values := element.Schema(); values.IsScalar() {
		all := []*Schema{values}
		for _, name := range s.Names() {
			all = append(all, s.Property(name))
		}
		shared := *union(all)
		shared.Nullable, shared.Marks = values.Nullable, values.Marks
		element = &Child{schema: &shared, owners: element.owners}
	}
	copied := *s
	copied.Kind, copied.Element, copied.Properties, copied.Additional, copied.Members = Map, element, nil, nil, nil
	return &copied
}

// IsScalar reports whether s is there and is a string, a number or a boolean.
func (s *Schema) IsScalar() bool { return s != nil && s.Kind >= String && s.Kind <= Scalar }

// HasProperties reports whether s is there and is an object with known properties.
func (s *Schema) HasProperties() bool { return s != nil && s.Kind == Object && len(s.Properties) > 0 }

// IsFreeForm reports whether s is there and does not say what it holds.
func (s *Schema) IsFreeForm() bool {
	return s != nil && (s.Kind == Any || s.Kind == Object && len(s.Properties) == 0)
}

// Is reports whether s is there and of the kind.
func (s *Schema) Is(kind Kind) bool { return s != nil && s.Kind == kind }

// Names returns the names of the properties in order. A nil s has none.
func (s *Schema) Names() []string {
	if s == nil {
		return nil
	}
	names := slices.AppendSeq(make([]string, 0, len(s.Properties)), maps.Keys(s.Properties))
	slices.Sort(names)
	return names
}

// Property returns a property's schema, or nil. A nil s has none.
func (s *Schema) Property(name string) *Schema {
	if s == nil || s.Properties[name] == nil {
		return nil
	}
	return s.Properties[name].Schema()
}

// Items returns an array's element, or nil. A nil s has none.
func (s *Schema) Items() *Schema {
	if !s.Is(Array) {
		return nil
	}
	return s.Element.Schema()
}

// Requires reports whether every value has the property. A nil s requires none.
func (s *Schema) Requires(name string) bool {
	if s == nil {
		return false
	}
	_, found := slices.BinarySearch(s.required, name)
	return found
}

// At returns the schema at a wire path, or nil.
func (s *Schema) At(path string) *Schema { return s.get(value.SplitPath(path)) }

// Listed is At for a path of properties that the spec names. It finds nothing in a free-form object.
func (s *Schema) Listed(path string) *Schema {
	for _, step := range value.SplitPath(path) {
		s = s.Property(step)
	}
	return s
}

func (s *Schema) get(steps []string) *Schema {
	switch {
	case s == nil || len(steps) == 0:
		return s
	case s.Kind == Array && steps[0] == value.Any:
		if element := s.Items().get(steps[1:]); element != nil {
			return ArrayOf(element)
		}
		return nil
	case s.Element != nil:
		return s.Element.Schema().get(steps[1:])
	case s.IsFreeForm():
		return &Schema{Pointer: s.Pointer}
	}
	return s.Property(steps[0]).get(steps[1:])
}

// Holding returns an object whose one property is s, and is required.
func Holding(name string, s *Schema) *Schema {
	return &Schema{Kind: Object, Pointer: s.Pointer, Properties: map[string]*Child{name: {schema: s}}, required: []string{name}}
}

// Without returns a copy of the object s that lacks a property.
func (s *Schema) Without(name string) *Schema {
	copied := *s
	copied.Properties = maps.Clone(s.Properties)
	delete(copied.Properties, name)
	return &copied
}

// With returns a copy of the object s that has a property of another object too.
func (s *Schema) With(name string, from *Schema) *Schema {
	copied := *s
	copied.Kind, copied.Element = Object, nil
	copied.Properties = map[string]*Child{name: from.Properties[name]}
	maps.Copy(copied.Properties, s.Properties)
	if from.Requires(name) {
		copied.required = sortedUnion(s.required, []string{name})
	}
	return &copied
}
