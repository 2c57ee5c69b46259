package spec

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// schemaKeywords leaves out subschemas, which are decoded one by one, and
// literals, which kin-openapi would round to float64.
var schemaKeywords = keywords{
	"type": asTexts, "format": asText, "title": asText, "description": asText, "pattern": asText,
	"nullable": asFlag, "readOnly": asFlag, "writeOnly": asFlag, "deprecated": asFlag, "uniqueItems": asFlag,
	"exclusiveMinimum": asFlag, "exclusiveMaximum": asFlag, "required": asNames,
	"minLength": asCount, "maxLength": asCount, "minItems": asCount, "maxItems": asCount,
	"minProperties": asCount, "maxProperties": asCount,
}

// typeNames includes the spellings that specs borrow from programming languages.
var typeNames = map[string]Type{
	"string": String, "integer": Integer, "number": Number, "boolean": Boolean, "array": Array, "object": Object,
	"file": String, "int": Integer, "long": Integer, "float": Number, "double": Number, "bool": Boolean,
}

// schema returns the one Schema for e, and decodes all that it reaches.
func (d *Document) schema(e element) *Schema {
	target, err := d.files.followWhile(e, isBare)
	if err != nil {
		return &Schema{Pointer: e.pointer, Err: err}
	}
	s, ok := d.schemas[target.pointer]
	if !ok {
		s = &Schema{Pointer: target.pointer, Name: definitionName(target)}
		d.schemas[target.pointer] = s
		if err := d.decodeSchema(s, target); err != nil {
			*s = Schema{Pointer: s.Pointer, Name: s.Name, Err: err}
		}
	}
	return s
}

// isBare reports whether a $ref has no sibling that is read.
func isBare(e element) bool {
	return !slices.ContainsFunc(e.Children, func(member jsontree.Node) bool {
		isForeign := strings.HasPrefix(member.Key, "x-") && member.Key != "x-nullable" && !strings.HasPrefix(member.Key, "x-kubernetes-")
		return member.Key != "$ref" && !isForeign
	})
}

// definitionName depends on the place alone, so that it is the same whichever way a schema is reached first.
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

func (d *Document) decodeSchema(s *Schema, e element) error {
	if e.Kind == jsontree.Null || e.Kind == jsontree.Bool || e.Kind == jsontree.Array && len(e.Children) == 0 {
		return nil
	}
	var decoded openapi3.Schema
	if e.Kind != jsontree.Object || schemaKeywords.pick(e.Node).decode(&decoded) != nil {
		return d.files.errorAt(e, "this is not a schema").WithFix("write an object such as {type: string}")
	}
	s.setKeywords(&decoded)
	s.Nullable = s.Nullable || e.Get("x-nullable").IsTrue() || e.Get("type").Kind == jsontree.Array && hasNull(e.Get("type"))
	s.setMarks(e.Node)
	s.setLiterals(e.Node)
	if d.kubernetes && s.Default.IsEmpty() {
		s.Default = value.Null // Go's zero values, which the server does not fill in
	}
	if err := d.decodeCombinations(s, e); err != nil {
		return err
	}
	if items := e.child("items"); items.Kind == jsontree.Array && len(items.Children) != 1 {
		s.Items = &Schema{Pointer: items.pointer} // a tuple's elements differ
	} else if items.Kind == jsontree.Array {
		s.Items = d.schema(items.child("0"))
	} else if items.Kind == jsontree.Object || items.IsTrue() {
		s.Items = d.schema(items)
	}
	return d.decodeProperties(s, e)
}

func (s *Schema) setKeywords(from *openapi3.Schema) {
	s.Title, s.Description, s.Format, s.Pattern = from.Title, from.Description, from.Format, from.Pattern
	s.Deprecated, s.ReadOnly, s.WriteOnly, s.UniqueItems = from.Deprecated, from.ReadOnly, from.WriteOnly, from.UniqueItems
	s.Nullable = from.Nullable || from.Type.Includes(openapi3.TypeNull)
	s.ExclusiveMinimum, s.ExclusiveMaximum = from.ExclusiveMin.IsTrue(), from.ExclusiveMax.IsTrue()
	s.Length = Range{from.MinLength, from.MaxLength}
	s.ItemCount = Range{from.MinItems, from.MaxItems}
	s.PropertyCount = Range{from.MinProps, from.MaxProps}
	s.Required = sortedSet(from.Required)
	for _, name := range from.Type.Slice() {
		if t, ok := typeNames[strings.ToLower(name)]; ok {
			s.Types = append(s.Types, t)
		}
	}
	s.Types = sortedSet(s.Types)
	if from.Type.Is("file") {
		s.Format = "binary"
	}
}

func sortedSet[T cmp.Ordered](items []T) []T {
	slices.Sort(items)
	return slices.Compact(items)
}

func hasNull(array jsontree.Node) bool {
	return slices.ContainsFunc(array.Children, func(item jsontree.Node) bool { return item.Kind == jsontree.Null })
}

func (d *Document) decodeProperties(s *Schema, e element) (err error) {
	if s.Properties, err = d.schemaMap(e, "properties"); err != nil {
		return err
	}
	for _, property := range e.Get("properties").Members() {
		// JSON Schema draft 3 put the mark on the property, and people still do.
		if property.Get("required").IsTrue() {
			s.Required = sortedSet(append(s.Required, property.Key))
		}
	}
	for _, keyword := range []string{"additionalProperties", "unevaluatedProperties"} {
		allowed, isFlag := e.Get(keyword).Flag()
		if allowed || e.Get(keyword).Kind == jsontree.Object {
			s.AdditionalProperties = d.additional(e.child(keyword))
			break
		}
		s.Closed = s.Closed || isFlag
	}
	s.PatternProperties, err = d.schemaMap(e, "patternProperties")
	return err
}

func (d *Document) additional(e element) *Schema {
	if e.IsTrue() {
		return &Schema{Pointer: e.pointer}
	}
	return d.schema(e)
}

func (d *Document) schemaMap(parent element, keyword string) (map[string]*Schema, error) {
	if n := parent.Get(keyword); len(n.Children) == 0 && !n.IsScalar() {
		return nil, nil
	}
	e, err := d.files.follow(parent.child(keyword))
	if err != nil {
		return nil, err
	}
	if e.Kind != jsontree.Object {
		return nil, d.files.errorAt(e, "%s is not an object", keyword).WithFix("write each one as name: {type: string}")
	}
	schemas := make(map[string]*Schema, len(e.Children))
	for _, member := range e.children() {
		isForbidden := member.Kind == jsontree.Bool && !member.IsTrue()
		isExtension := strings.HasPrefix(member.Key, "x-") && member.Kind != jsontree.Object
		if !isForbidden && !isExtension {
			schemas[member.Key] = d.schema(member)
		}
	}
	return schemas, nil
}
