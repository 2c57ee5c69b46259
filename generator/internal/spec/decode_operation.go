package spec

import (
	"cmp"
	"maps"
	"net/textproto"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

const formMediaType = "application/x-www-form-urlencoded"

var placeholder = regexp.MustCompile(`\{([^{}]+)\}`)

func (d *Document) decodeOperation(call Call, item element) (*Operation, error) {
	e, err := d.files.follow(item.child(strings.ToLower(call.Method)))
	if err != nil {
		return nil, err
	}
	s := &slicer{Document: d, tickets: map[string]element{}}
	decoded, err := s.decode(item, e)
	if err != nil {
		return nil, fault.Place(err, d.files.locate(e.pointer))
	}
	operation := &Operation{
		Call: call, Pointer: e.pointer, ID: decoded.OperationID,
		Summary: decoded.Summary, Description: decoded.Description, Deprecated: decoded.Deprecated,
		Parameters: s.orderedParameters(call.Path, e, decoded.Parameters),
		Responses:  s.orderedResponses(decoded.Responses),
		Security:   d.Security,
	}
	if body := decoded.RequestBody; body != nil {
		operation.Request, operation.RequestRequired = s.bodies(body.Value.Content), body.Value.Required
	}
	if own := e.Get("security"); own.Kind == jsontree.Array {
		operation.Security = requirements(own)
	}
	if d.kubernetes {
		typeMergePatch(operation)
	}
	return operation, nil
}

// respell renames the path parameters, by position, to those of a call of the same shape.
func (o *Operation) respell(call Call) {
	o.Call = call
	for i, match := range placeholder.FindAllStringSubmatch(call.Path, -1) {
		o.Parameters[i].Name = match[1]
	}
}

func (s *slicer) orderedParameters(path string, operation element, decoded openapi3.Parameters) []*Parameter {
	var parameters []*Parameter
	for _, match := range placeholder.FindAllStringSubmatch(path, -1) {
		p := &Parameter{Pointer: operation.pointer, Name: match[1], In: InPath, Style: openapi3.SerializationSimple}
		p.Schema = &Schema{Pointer: operation.pointer, Types: []Type{String}}
		if declared := decoded.GetByInAndName(openapi3.ParameterInPath, p.Name); declared != nil {
			p = s.neutralParameter(declared)
		}
		p.Required = true
		parameters = append(parameters, p)
	}
	for _, p := range decoded {
		if slices.Contains([]Place{InQuery, InHeader, InCookie}, Place(p.Value.In)) {
			parameters = append(parameters, s.neutralParameter(p.Value))
		}
	}
	return parameters
}

func (s *slicer) neutralParameter(from *openapi3.Parameter) *Parameter {
	e := s.origin(from.Extensions)
	p := &Parameter{
		Pointer: e.pointer, Name: from.Name, In: Place(from.In),
		Description: from.Description, Required: from.Required, Deprecated: from.Deprecated,
	}
	if method, err := from.SerializationMethod(); err == nil {
		p.Style, p.Explode = method.Style, method.Explode
	}
	switch content := e.child("content").children(); {
	case e.Get("schema").Kind != jsontree.Null:
		p.Schema = s.withExamples(s.schema(e.child("schema")), e)
	case len(content) > 0:
		p.Schema = s.schema(content[0].child("schema"))
	default:
		p.Schema = s.schema(e) // in Swagger, a parameter is its own schema
	}
	return p
}

func (s *slicer) orderedResponses(decoded *openapi3.Responses) []*Response {
	var responses []*Response
	for status, from := range decoded.Map() {
		response := &Response{Status: status, Description: *from.Value.Description, Bodies: s.bodies(from.Value.Content)}
		if status != "default" {
			response.Status = strings.ToUpper(status)
		}
		for name := range from.Value.Headers {
			response.Headers = append(response.Headers, textproto.CanonicalMIMEHeaderKey(name))
		}
		response.Headers = sortedSet(response.Headers)
		responses = append(responses, response)
	}
	slices.SortFunc(responses, func(a, b *Response) int { return strings.Compare(a.Status, b.Status) })
	return responses
}

func (s *slicer) bodies(content openapi3.Content) []Body {
	var bodies []Body
	for _, mediaType := range slices.Sorted(maps.Keys(content)) {
		body := Body{MediaType: mediaType, Format: formatOf(mediaType), Schema: s.bodySchema(content[mediaType].Schema)}
		for _, encoding := range content[mediaType].Encoding {
			body.DeepObject = body.DeepObject || encoding.Style == openapi3.SerializationDeepObject
		}
		bodies = append(bodies, body)
	}
	slices.SortStableFunc(bodies, func(a, b Body) int {
		return cmp.Or(cmp.Compare(a.Format, b.Format), cmp.Compare(oddness(a.MediaType), oddness(b.MediaType)))
	})
	return bodies
}

func (s *slicer) bodySchema(decoded *openapi3.SchemaRef) *Schema {
	if decoded.Value == nil {
		return s.schema(s.tickets[decoded.Ref])
	}
	// kin-openapi has gathered Swagger's formData parameters into an object.
	form := &Schema{Types: []Type{Object}, Required: decoded.Value.Required, Properties: map[string]*Schema{}}
	for name, field := range decoded.Value.Properties {
		form.Properties[name] = s.schema(s.origin(field.Value.Extensions))
	}
	form.Pointer = form.Properties[form.PropertyNames()[0]].Pointer
	return form
}

func essence(mediaType string) string {
	bare, _, _ := strings.Cut(mediaType, ";")
	return strings.ToLower(strings.TrimSpace(bare))
}

func formatOf(mediaType string) Format {
	switch bare := essence(mediaType); {
	case bare == "application/merge-patch+json":
		return MergePatch
	case bare == "application/json-patch+json":
		return JSONPatch
	case bare == formMediaType:
		return Form
	case bare == "multipart/form-data":
		return Multipart
	case strings.HasSuffix(bare, "-patch+json"):
		return OtherFormat
	case strings.HasSuffix(bare, "/json") || strings.HasSuffix(bare, "+json") || bare == "*/*" || bare == "application/*":
		return JSON
	}
	return OtherFormat
}

// oddness orders the media types of one format: the plain one, the special ones, the ranges.
func oddness(mediaType string) int {
	switch {
	case essence(mediaType) == "application/json":
		return 0
	case strings.Contains(mediaType, "*"):
		return 2
	}
	return 1
}
