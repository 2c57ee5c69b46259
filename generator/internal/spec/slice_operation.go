package spec

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi2conv"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

var (
	operationKeywords = keywords{"operationId": asText, "summary": asText, "description": asText, "deprecated": asFlag}
	parameterKeywords = keywords{
		"name": asText, "in": asText, "description": asText, "required": asFlag, "deprecated": asFlag,
		"style": asText, "explode": asFlag, "allowReserved": asFlag, "collectionFormat": asText, "type": asTexts,
	}
	encodingKeywords = keywords{"style": asText, "explode": asFlag, "allowReserved": asFlag, "contentType": asText}
	bodyKeywords     = keywords{"description": asText, "required": asFlag}
)

// operation slices an operation and returns it decoded, in OpenAPI 3's terms.
// Its parameters, body and responses are written out in place, and its schemas
// are references to components.
func (s *slice) operation(item, operation element) (*openapi3.Operation, error) {
	sliced := operationKeywords.pick(operation.Node)
	var err error
	if sliced["parameters"], err = s.parameters(item, operation); err != nil {
		return nil, err
	}
	if sliced["responses"], err = s.responses(operation.child("responses")); err != nil {
		return nil, err
	}
	if s.swagger {
		return s.fromSwagger(sliced, operation)
	}
	if body := operation.child("requestBody"); body.Kind == jsontree.Object {
		if body, err = s.files.follow(body); err != nil {
			return nil, err
		}
		sliced["requestBody"] = value.Map(s.withContent(bodyKeywords.pick(body.Node), body))
	}
	decoded := &openapi3.Operation{}
	return decoded, sliced.decode(decoded)
}

// fromSwagger has kin-openapi convert an operation. The schemas are components
// and so are not converted, which would lose the oneOf and nullable that many
// Swagger specs borrow from OpenAPI 3.
func (s *slice) fromSwagger(sliced fields, operation element) (*openapi3.Operation, error) {
	var swagger openapi2.Operation
	if err := sliced.decodeSwagger(&swagger); err != nil {
		return nil, err
	}
	mediaTypes := func(keyword string) []string {
		for _, owner := range []element{operation, s.files.root} {
			if declared := owner.Get(keyword).Texts(); len(declared) > 0 {
				return declared
			}
		}
		return []string{"application/json"}
	}
	swagger.Consumes, swagger.Produces = mediaTypes("consumes"), mediaTypes("produces")
	if slices.ContainsFunc(swagger.Parameters, func(p *openapi2.Parameter) bool { return p.In == "formData" }) {
		swagger.Consumes = slices.DeleteFunc(swagger.Consumes, func(mediaType string) bool { return FormatOf(mediaType) < Form })
		if len(swagger.Consumes) == 0 {
			swagger.Consumes = []string{formMediaType}
		}
	}
	converted, err := openapi2conv.ToV3Operation(&openapi3.Components{}, nil, &swagger, nil)
	if err != nil {
		return nil, s.files.errorAt(operation, "%v", err).WithFix("correct the parameters, with an overlay if the spec is not yours")
	}
	return converted, nil
}

// parameters merges the path item's parameters with the operation's, which win.
func (s *slice) parameters(item, operation element) (value.Value, error) {
	if len(item.Get("parameters").Children)+len(operation.Get("parameters").Children) > maxParameters {
		return value.Null, s.files.errorAt(operation, "the operation has more than the limit of %d parameters", maxParameters).
			WithFix("remove those that the provider does not need, with an overlay if the spec is not yours")
	}
	merged := map[string]value.Value{}
	for _, written := range append(item.child("parameters").children(), operation.child("parameters").children()...) {
		e, err := s.files.follow(written)
		if err != nil {
			return value.Null, err
		}
		in, name := e.Get("in").Text, e.Get("name").Text
		if in == "body" {
			name = in // there is one body, whatever it is called
		}
		if in == "" || name == "" {
			return value.Null, s.files.errorAt(e, "the parameter lacks a name or a place").WithFix("give it both \"name\" and \"in\"")
		}
		merged[in+" "+name] = s.parameter(written, e)
	}
	var list []value.Value
	for _, key := range slices.Sorted(maps.Keys(merged)) {
		list = append(list, merged[key])
	}
	return value.List(list...), nil
}

// parameter slices e, which written is or refers to. A description or a required
// beside the $ref wins.
func (s *slice) parameter(written, e element) value.Value {
	sliced := parameterKeywords.pick(e.Node)
	maps.Copy(sliced, bodyKeywords.pick(written.Node))
	maps.Copy(sliced, sourced(e))
	if s.swagger {
		sliced["collectionFormat"] = value.String(cmp.Or(e.Get("collectionFormat").Text, "csv"))
	}
	switch content := e.child("content").children(); {
	case e.Get("schema").Kind != jsontree.Null || e.Get("in").Text == "body":
		sliced["schema"] = s.reference(e.child("schema"))
	case len(content) > 0:
		sliced["schema"] = s.mediaSchema(content[0])
	default:
		sliced["schema"] = s.reference(e) // in Swagger, a parameter is its own schema
	}
	return value.Map(sliced)
}

// responses leaves out the bodies of error responses. Only discovery reads them, so a
// defect in one must not fail the operation.
func (s *slice) responses(all element) (value.Value, error) {
	all, err := s.files.follow(all)
	if err != nil {
		return value.Null, err
	}
	hasSuccess := slices.ContainsFunc(keys(all.Node), func(status string) bool { return strings.HasPrefix(status, "2") })
	sliced := fields{}
	for _, written := range all.children() {
		if written.Key == "" || strings.HasPrefix(written.Key, "x-") {
			continue
		}
		isSuccess := strings.HasPrefix(written.Key, "2") || written.Key == "default" && !hasSuccess
		e, err := s.files.follow(written)
		if err != nil && isSuccess {
			return value.Null, err
		}
		sliced[written.Key] = s.response(e, isSuccess)
	}
	return value.Map(sliced), nil
}

func (s *slice) response(e element, isSuccess bool) value.Value {
	headers := fields{}
	for _, name := range keys(e.Get("headers")) {
		headers[name] = value.Map(nil)
	}
	sliced := fields{"headers": value.Map(headers)}
	switch {
	case !isSuccess:
	case !s.swagger:
		sliced = s.withContent(sliced, e)
	case e.Get("schema").Kind == jsontree.Object:
		sliced["schema"] = s.reference(e.child("schema"))
	}
	return value.Map(sliced)
}

func (s *slice) withContent(sliced fields, e element) fields {
	content := fields{}
	for _, written := range e.child("content").children() {
		media, _ := s.files.follow(written) // mediaSchema reports a broken reference.
		encodings := fields{}
		for _, encoding := range media.Get("encoding").Members() {
			encodings[encoding.Key] = value.Map(encodingKeywords.pick(encoding))
		}
		content[written.Key] = value.Map(fields{"schema": s.mediaSchema(written), "encoding": value.Map(encodings)})
	}
	sliced["content"] = value.Map(content)
	return sliced
}

// mediaSchema refers to the schema of a media type. If the media type is a $ref
// that leads nowhere, that stands in for the schema, which then has the error.
func (s *slice) mediaSchema(written element) value.Value {
	media, err := s.files.follow(written)
	if err != nil {
		return s.reference(written)
	}
	return s.reference(media.child("schema"))
}
