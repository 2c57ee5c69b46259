package spec

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// schemaKeywords are copied into a slice one for one. The keywords that hold
// data, such as default and maximum, are not among them: see setLiterals.
var schemaKeywords = keywords{
	"type": asTypes, "format": asText, "title": asText, "description": asText, "pattern": asText,
	"readOnly": asFlag, "writeOnly": asFlag, "deprecated": asFlag, "uniqueItems": asFlag,
	"exclusiveMinimum": asFlag, "exclusiveMaximum": asFlag,
	"minLength": asCount, "maxLength": asCount, "minItems": asCount, "maxItems": asCount,
	"minProperties": asCount, "maxProperties": asCount,
	"additionalProperties": asFlag, "unevaluatedProperties": asFlag,
}

// schema slices a schema that stands inside another.
func (s *slice) schema(e element) value.Value {
	if _, ok := e.ref(); ok && isPlainRef(e) {
		return s.reference(e)
	}
	return s.definition(e)
}

// isPlainRef reports whether a $ref has no sibling that changes its meaning.
func isPlainRef(e element) bool {
	return !slices.ContainsFunc(e.Children, func(member jsontree.Node) bool {
		isIgnored := strings.HasPrefix(member.Key, "x-") && member.Key != "x-nullable" && !strings.HasPrefix(member.Key, "x-kubernetes-") &&
			!convention.IsMark(member.Key)
		return member.Key != "$ref" && !isIgnored
	})
}

// definition slices the schema that is written at e. Two kinds are cut down to
// their pointer, by which Document.schemas has them: one that an earlier slice
// held, and one that is damaged. So damage fails only the resources that use it.
func (s *slice) definition(e element) value.Value {
	if s.schemas[e.pointer] == nil {
		sliced, err := s.schemaFields(e)
		if err == nil {
			sliced[sourceKey] = value.String(e.pointer)
			return value.Map(sliced)
		}
		s.schemas[e.pointer] = &Schema{Pointer: e.pointer, Name: definitionName(e), Err: err}
	}
	return value.Map(sourced(e))
}

func (s *slice) schemaFields(e element) (fields, error) {
	switch {
	case e.Kind == jsontree.Null || e.Kind == jsontree.Bool || e.Kind == jsontree.Array && len(e.Children) == 0:
		return fields{}, nil
	case e.Kind != jsontree.Object:
		return nil, s.files.errorAt(e, "this is not a schema").WithFix("write an object such as {type: string}")
	}
	if err := s.checkLimits(e); err != nil {
		return nil, err
	}
	sliced, types := schemaKeywords.pick(e.Node), e.Get("type")
	if e.Get("nullable").IsTrue() || e.Get("x-nullable").IsTrue() || slices.Contains(types.Texts(), "null") || hasNull(types) {
		sliced["nullable"] = value.Bool(true)
	}
	if slices.Equal(types.Texts(), []string{"file"}) {
		sliced["format"] = value.String("binary")
	}
	if names := requiredNames(e.Node); names != nil {
		sliced["required"] = texts(names)
	}
	if err := s.addCombinations(sliced, e); err != nil {
		return nil, err
	}
	s.addItems(sliced, e)
	return sliced, s.addProperties(sliced, e)
}

func hasNull(array jsontree.Node) bool {
	return array.Kind == jsontree.Array && slices.ContainsFunc(array.Children, func(item jsontree.Node) bool { return item.Kind == jsontree.Null })
}

// requiredNames also reads "required: true" on a property, which is how draft 3
// of JSON Schema wrote it and many specs still do.
func requiredNames(schema jsontree.Node) (names []string) {
	if listed := schema.Get("required"); listed.Kind == jsontree.Array {
		names = listed.Texts()
	}
	for _, property := range schema.Get("properties").Members() {
		if property.Get("required").IsTrue() {
			names = append(names, property.Key)
		}
	}
	return sortedSet(names)
}

func (s *slice) addItems(sliced fields, e element) {
	if e.Get("items").Kind == jsontree.Null {
		return
	}
	switch items := e.child("items"); {
	case items.Kind == jsontree.Array && len(items.Children) == 1:
		sliced["items"] = s.schema(items.child("0"))
	case items.Kind == jsontree.Array:
		sliced["items"] = value.Map(sourced(items)) // a tuple's elements differ, so any is allowed
	case items.Kind == jsontree.Object || items.IsTrue():
		sliced["items"] = s.schema(items)
	}
}

func (s *slice) addProperties(sliced fields, e element) error {
	for _, keyword := range []string{"additionalProperties", "unevaluatedProperties"} {
		if e.Get(keyword).Kind == jsontree.Object {
			sliced[keyword] = s.schema(e.child(keyword))
		}
	}
	for _, keyword := range []string{"properties", "patternProperties"} {
		if written := e.Get(keyword); len(written.Children) == 0 && !written.IsScalar() {
			continue
		}
		all, err := s.files.follow(e.child(keyword))
		if err != nil {
			return err
		}
		if all.Kind != jsontree.Object {
			return s.files.errorAt(all, "%s is not an object", keyword).WithFix("write each one as name: {type: string}")
		}
		properties := fields{}
		for _, property := range all.children() {
			isExtension := strings.HasPrefix(property.Key, "x-") && property.Kind != jsontree.Object
			if !isFalse(property.Node) && !isExtension {
				properties[property.Key] = s.schema(property)
			}
		}
		sliced[keyword] = value.Map(properties)
	}
	return nil
}

func isFalse(n jsontree.Node) bool { return n.Kind == jsontree.Bool && !n.IsTrue() }
