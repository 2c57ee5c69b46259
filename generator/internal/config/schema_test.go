package config

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"
)

var update = flag.Bool("update", false, "rewrite "+SchemaFileName)

func TestJSONSchemaFollowsTheTypes(t *testing.T) {
	maker := schemaMaker{comments: fieldComments(t), definitions: map[string]*schema{}}
	root := maker.object(reflect.TypeFor[Config]())
	root.Dialect, root.Title, root.Definitions = "http://json-schema.org/draft-07/schema#", FileName, maker.definitions
	want, err := json.MarshalIndent(root, "", "  ")
	must(t, err)
	want = append(want, '\n')
	if *update {
		must(t, os.WriteFile(SchemaFileName, want, 0o644))
	} else if !bytes.Equal(JSONSchema, want) {
		t.Errorf("%s is stale: run go generate", SchemaFileName)
	}
}

func TestJSONSchemaAgreesWithParse(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(JSONSchema))
	must(t, err)
	compiler := jsonschema.NewCompiler()
	must(t, compiler.AddResource(SchemaFileName, document))
	compiled, err := compiler.Compile(SchemaFileName)
	must(t, err)
	for _, text := range []string{
		catalogue(t), thing, thing + "    unset: forget\n", thing + "    unsett: ignore\n", thing + "    update: /things\n",
		thing + "    update: {unwrap: thing}\n", thing + "    attributes: {size: }\n", thing + "    was: old\n",
		thing + "    delete: {call: DELETE /things, gone: [400, {code: missing}]}\n", thing + "    delete: {call: DELETE /things, gone: missing}\n", "version: 1\n",
	} {
		var data any
		must(t, yaml.Unmarshal([]byte(text), &data))
		_, parseErr := Parse(FileName, []byte(text))
		if schemaErr := compiled.Validate(data); (parseErr == nil) != (schemaErr == nil) {
			t.Errorf("%s\nParse: %v\nschema: %v", text, parseErr, schemaErr)
		}
	}
}

type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Type        any                `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Additional  any                `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

type schemaMaker struct {
	// comments are by "Type.Field".
	comments    map[string]string
	definitions map[string]*schema
}

func (m schemaMaker) of(t reflect.Type) *schema {
	if c, ok := reflect.Zero(t).Interface().(choice); ok {
		return &schema{Enum: c.choices()}
	}
	switch {
	case t == valueType:
		return &schema{}
	case t == goneType:
		return &schema{AnyOf: []*schema{m.of(t.Field(0).Type), m.of(t.Field(1).Type)}}
	case t == reflect.TypeFor[Call]():
		return &schema{Type: "string", Pattern: "^(" + methodPattern + " +/|" + string(NoCall) + "$)"}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return m.of(t.Elem())
	case reflect.Struct:
		if m.definitions[t.Name()] == nil {
			m.definitions[t.Name()] = &schema{} // An operation holds operations.
			m.definitions[t.Name()] = m.object(t)
		}
		return &schema{Ref: "#/definitions/" + t.Name()}
	case reflect.Map:
		return &schema{Type: []string{"object", "null"}, Additional: m.of(t.Elem())}
	case reflect.Slice:
		return &schema{AnyOf: []*schema{{Type: "array", Items: m.of(t.Elem())}, m.of(t.Elem())}}
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.Int:
		return &schema{Type: "integer"}
	default:
		return &schema{Type: []string{"string", "number", "boolean"}}
	}
}

func (m schemaMaker) object(t reflect.Type) *schema {
	object := &schema{Type: []string{"object", "null"}, Properties: map[string]*schema{}, Additional: false}
	for _, f := range fieldsOf(t) {
		owner := t.Name()
		if len(f.Index) > 1 {
			owner = t.Field(f.Index[0]).Name
		}
		property := m.of(f.Type)
		property.Description = f.key + strings.TrimPrefix(m.comments[owner+"."+f.Name], f.Name)
		object.Properties[f.key] = property
		if f.required {
			object.Type, object.Required = "object", append(object.Required, f.key)
		}
	}
	if short, ok := shortField(fieldsOf(t)); ok {
		return &schema{AnyOf: []*schema{m.of(short.Type), object}}
	}
	return object
}

func fieldComments(t *testing.T) map[string]string {
	files, err := filepath.Glob("*.go")
	must(t, err)
	comments := map[string]string{}
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		must(t, err)
		owner := ""
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.TypeSpec:
				owner = node.Name.Name
			case *ast.Field:
				if node.Doc != nil && node.Tag != nil {
					comments[owner+"."+node.Names[0].Name] = strings.Join(strings.Fields(node.Doc.Text()), " ")
				}
			}
		}
	}
	return comments
}
