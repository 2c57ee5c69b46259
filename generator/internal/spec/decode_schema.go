package spec

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// decodeSchema returns the Schema that is written at e.
func (d *Document) decodeSchema(e element) *Schema {
	s := newSlice(d)
	s.reference(e)
	components, err := s.load(nil)
	if err != nil {
		return &Schema{Pointer: e.pointer, Err: fault.Place(err, d.files.locate(e.pointer))}
	}
	return d.schemaFrom(components["0"])
}

// schemaFrom returns the one Schema for a schema of a loaded slice.
func (d *Document) schemaFrom(decoded *openapi3.SchemaRef) *Schema {
	if decoded == nil {
		return nil
	}
	from := decoded.Value
	pointer := sourceOf(from.Extensions)
	if known := d.schemas[pointer]; known != nil {
		return known
	}
	e := d.files.at(pointer)
	s := &Schema{
		Pointer: pointer, Name: definitionName(e), Title: from.Title, Description: from.Description,
		Deprecated: from.Deprecated, ReadOnly: from.ReadOnly, WriteOnly: from.WriteOnly, Nullable: from.Nullable,
		Format: from.Format, Pattern: from.Pattern, UniqueItems: from.UniqueItems, Required: from.Required,
		ExclusiveMinimum: from.ExclusiveMin.IsTrue(), ExclusiveMaximum: from.ExclusiveMax.IsTrue(),
		Length:        Range{from.MinLength, from.MaxLength},
		ItemCount:     Range{from.MinItems, from.MaxItems},
		PropertyCount: Range{from.MinProps, from.MaxProps},
	}
	d.schemas[pointer] = s // before its parts, since they may lead back to it
	for _, name := range from.Type.Slice() {
		s.Types = append(s.Types, Type(name))
	}
	if e.Get("contentEncoding").Text == "" {
		s.Media = e.Get("contentMediaType").Text
	}
	s.setKubernetes(e.Node)
	s.setLiterals(e.Node)
	s.Marks, s.Entity = marksOf(e.Node), e.Get(convention.EntityMark).Text
	if d.kubernetes && s.Default.IsEmpty() {
		s.Default = value.Null // these are Go's zero values, which the server does not fill in
	}
	s.AllOf, s.OneOf, s.AnyOf = d.schemaList(from.AllOf), d.schemaList(from.OneOf), d.schemaList(from.AnyOf)
	if from.Discriminator != nil {
		s.Discriminator = d.discriminator(e, slices.Concat(s.OneOf, s.AnyOf))
	}
	s.Items, s.Properties = d.schemaFrom(from.Items), d.schemaMap(from.Properties)
	d.setUndeclared(s, e, "additionalProperties", from.AdditionalProperties)
	d.setUndeclared(s, e, "unevaluatedProperties", from.UnevaluatedProperties)
	if s.AdditionalProperties == nil && len(s.Properties) > 0 && e.Get("x-kubernetes-preserve-unknown-fields").IsTrue() {
		s.AdditionalProperties = &Schema{Pointer: pointer}
	}
	s.PatternProperties = d.schemaMap(from.PatternProperties)
	s.Tuple, s.Unread = d.tupleAt(e), unreadKeywords(e.Node)
	return s
}

// tupleAt returns the tuple that the schema at e describes, or nil. Many specs write
// "items: [Pet]" for a list of pets, so one schema alone does not make a tuple.
func (d *Document) tupleAt(e element) *Tuple {
	prefix, rest := "prefixItems", "items"
	if items := e.Get("items"); items.Kind == jsontree.Array && (len(items.Children) > 1 || e.Get("additionalItems").Kind != jsontree.Null) {
		prefix, rest = "items", "additionalItems"
	}
	if listed := e.Get(prefix); listed.Kind != jsontree.Array || len(listed.Children) == 0 {
		return nil
	}
	tuple := &Tuple{Closed: isFalse(e.Get(rest)) || e.Get(rest).Kind == jsontree.Null && isFalse(e.Get("unevaluatedItems"))}
	for _, item := range e.child(prefix).children() {
		tuple.Prefix = append(tuple.Prefix, d.decodeSchema(item))
	}
	if e.Get(rest).Kind == jsontree.Object || e.Get(rest).IsTrue() {
		tuple.Rest = d.decodeSchema(e.child(rest))
	}
	return tuple
}

// unreadKeywords returns those of a schema's keywords that can refuse a value, and that Schema has no field for.
func unreadKeywords(schema jsontree.Node) (unread []string) {
	for _, member := range schema.Members() {
		switch member.Key {
		case "not", "if", "contains", "dependencies", "dependentRequired", "dependentSchemas", "$dynamicRef", "$recursiveRef":
			if member.Kind == jsontree.String || len(member.Children) > 0 {
				unread = append(unread, member.Key)
			}
		case "propertyNames", "unevaluatedItems":
			// Every name is a string, so saying so limits nothing.
			if slices.ContainsFunc(member.Children, func(limit jsontree.Node) bool { return limit.Key != "type" || member.Key != "propertyNames" }) {
				unread = append(unread, member.Key)
			}
		}
	}
	return unread
}

// setUndeclared reads a keyword about the properties that s does not list. The
// first keyword that allows any decides.
func (d *Document) setUndeclared(s *Schema, e element, keyword string, from openapi3.BoolSchema) {
	switch {
	case s.AdditionalProperties != nil:
	case from.Has == nil:
		s.AdditionalProperties = d.schemaFrom(from.Schema)
	case *from.Has:
		s.AdditionalProperties = &Schema{Pointer: e.child(keyword).pointer}
	default:
		s.Closed = true
	}
}

func (d *Document) schemaList(decoded openapi3.SchemaRefs) (schemas []*Schema) {
	for _, member := range decoded {
		schemas = append(schemas, d.schemaFrom(member))
	}
	return schemas
}

func (d *Document) schemaMap(decoded openapi3.Schemas) map[string]*Schema {
	if len(decoded) == 0 {
		return nil
	}
	schemas := make(map[string]*Schema, len(decoded))
	for _, name := range slices.Sorted(maps.Keys(decoded)) {
		schemas[name] = d.schemaFrom(decoded[name])
	}
	return schemas
}

// definitionName returns Pet for "#/components/schemas/Pet" and for "Pet.yaml#",
// and nothing for an inline schema.
func definitionName(e element) string {
	file, fragment, _ := strings.Cut(e.pointer, "#")
	switch section := path.Base(path.Dir(fragment)); {
	case fragment == "":
		return strings.TrimSuffix(path.Base(file), path.Ext(file))
	case slices.Contains([]string{"/", "schemas", "definitions", "$defs"}, section):
		return e.Key
	}
	return ""
}

func sortedSet[T cmp.Ordered](items []T) []T {
	slices.Sort(items)
	return slices.Compact(items)
}
