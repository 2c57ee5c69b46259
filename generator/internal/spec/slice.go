package spec

import (
	"strconv"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/templates/runtime/value"
)

// slice is the part of a spec that one operation or schema reaches, rewritten
// as a small and valid OpenAPI 3 document.
//
// kin-openapi loads a document whole or not at all. Given the spec itself, it
// would take several times the memory, and one slip in an operation that no
// resource uses would stop the generator.
type slice struct {
	*Document
	// components are the slice's components.schemas. They are named by number,
	// since schemas in different files may have the same name.
	components fields
	// names holds the name of each component, by its pointer in the spec.
	names map[string]string
	// depth counts the components that are being sliced.
	depth int
}

func newSlice(d *Document) *slice {
	return &slice{Document: d, components: fields{}, names: map[string]string{}}
}

// sourceKey is the extension in which each schema and parameter of a slice
// carries its pointer in the spec, so that errors can give a file and a line.
const sourceKey = "x-source"

func sourced(e element) fields { return fields{sourceKey: value.String(e.pointer)} }

func sourceOf(extensions map[string]any) string {
	pointer, _ := extensions[sourceKey].(string)
	return pointer
}

// reference makes the schema at e a component, and returns a $ref to it.
func (s *slice) reference(e element) value.Value {
	if target, err := s.files.followWhile(e, isPlainRef); err == nil {
		e = target // otherwise the component stands for the broken reference
	}
	name, ok := s.names[e.pointer]
	if !ok {
		name = strconv.Itoa(len(s.names))
		s.names[e.pointer] = name // before the schema is sliced, since it may refer to itself
		s.depth++
		s.components[name] = s.definition(e)
		s.depth--
	}
	return value.Map(fields{"$ref": value.String("#/components/schemas/" + name)})
}

// load has kin-openapi decode the components, and resolve the references in
// them and in the operation, which may be nil.
func (s *slice) load(operation *openapi3.Operation) (openapi3.Schemas, error) {
	document := &openapi3.T{
		Components: &openapi3.Components{Schemas: openapi3.Schemas{}},
		Paths:      openapi3.NewPaths(openapi3.WithPath("/", &openapi3.PathItem{Post: operation})),
	}
	// They are decoded one by one, since the decoder compares each key of a map with all the others.
	for name, component := range s.components {
		schema := &openapi3.SchemaRef{}
		if err := yamlNode(component).Decode(schema); err != nil {
			return nil, err
		}
		document.Components.Schemas[name] = schema
	}
	return document.Components.Schemas, openapi3.NewLoader().ResolveRefsIn(document, nil)
}
