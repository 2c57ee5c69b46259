package spec

import (
	"cmp"
	"maps"
	"net/textproto"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/api"
)

const formMediaType = "application/x-www-form-urlencoded"

func (d *Document) decodeOperation(call Call, item element) (*Operation, error) {
	written := operationsOf(item)[call.Method]
	if written.Key != call.Method && !slices.Contains(methods, written.Key) {
		return nil, d.files.errorAt(written, "the method %q is not in upper case, so it cannot be sent", written.Key).
			WithFix("write it as %s, with an overlay if the spec is not yours", call.Method)
	}
	e, err := d.files.follow(written)
	if err != nil {
		return nil, err
	}
	if len(api.Placeholders(call.Path)) > maxPathParameters {
		return nil, d.files.errorAt(item, "the path has more than the limit of %d parameters", maxPathParameters).WithFix("use another operation")
	}
	s := newSlice(d)
	decoded, err := s.operation(item, e)
	if err == nil {
		_, err = s.load(decoded)
	}
	if err != nil {
		return nil, fault.Place(err, d.files.locate(e.pointer))
	}
	operation := &Operation{
		Call: call, Pointer: e.pointer, ID: decoded.OperationID,
		Summary: decoded.Summary, Description: decoded.Description, Deprecated: decoded.Deprecated,
		Parameters: d.parametersFrom(call, item, e, decoded.Parameters),
		Responses:  d.responsesFrom(decoded.Responses),
		Servers:    ownServers(item.Node, e.Node), Security: d.Security, HasCallbacks: len(e.Get("callbacks").Members()) > 0,
		IsLongRunning: e.Get("x-ms-long-running-operation").Text == "true", Pageable: pageableOf(e),
	}
	if own := e.Get("security"); own.Kind == jsontree.Array {
		operation.Security = append([]Requirement{}, d.requirements(own)...)
	}
	if body := decoded.RequestBody; body != nil {
		operation.Request, operation.RequestRequired = d.bodiesFrom(body.Value.Content), body.Value.Required
		operation.RequestExample = d.requestExample(e)
	}
	if err := d.addQueryString(operation, decoded.Parameters); err != nil {
		return nil, err
	}
	if d.kubernetes {
		typeMergePatch(operation)
	}
	return operation, nil
}

// rename gives the path parameters, by position, the names that they have in call.
func (o *Operation) rename(call Call) {
	o.Call = call
	for i, name := range api.Placeholders(call.Path) {
		o.Parameters[i].Name = name
	}
}

func pageableOf(operation element) *Pageable {
	mark := operation.Get("x-ms-pageable")
	if mark.Kind != jsontree.Object {
		return nil
	}
	return &Pageable{Items: mark.Get("itemName").Text, NextLink: mark.Get("nextLinkName").Text}
}

func (d *Document) parametersFrom(call Call, item, operation element, decoded openapi3.Parameters) []*Parameter {
	var parameters []*Parameter
	path := api.ParseTemplate(call.Path)
	for i, name := range path.Names {
		p := &Parameter{Pointer: operation.pointer, In: InPath}
		p.Schema = &Schema{Pointer: operation.pointer, Types: []Type{String}}
		for _, spelling := range spellings(path, i) {
			if declared := decoded.GetByInAndName(openapi3.ParameterInPath, spelling); declared != nil {
				p = d.parameterFrom(declared)
			}
		}
		p = spanning(*p, d.spanOf(call, i, item))
		p.Name = name
		p.Required = true
		parameters = append(parameters, p)
	}
	for _, p := range decoded {
		if Place(p.Value.In) != InPath && p.Value.In != inQueryString {
			parameters = append(parameters, d.parameterFrom(p.Value))
		}
	}
	return parameters
}

func (d *Document) parameterFrom(from *openapi3.Parameter) *Parameter {
	e := d.files.at(sourceOf(from.Extensions))
	p := &Parameter{
		Pointer: e.pointer, Name: from.Name, In: Place(from.In),
		Description: from.Description, Required: from.Required, Deprecated: from.Deprecated,
		Encoding: d.parameterEncoding(from, e), Schema: d.schemaFrom(from.Schema),
	}
	if e.Get("schema").Kind != jsontree.Null {
		p.Schema = d.withExamples(p.Schema, e).withMarks(e.Node)
	}
	return p
}

func (d *Document) responsesFrom(decoded *openapi3.Responses) []*Response {
	var responses []*Response
	for status, from := range decoded.Map() {
		response := &Response{Status: status, Bodies: d.bodiesFrom(from.Value.Content)}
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

func (d *Document) bodiesFrom(content openapi3.Content) []Body {
	var bodies []Body
	for _, mediaType := range slices.Sorted(maps.Keys(content)) {
		body := Body{MediaType: mediaType, Format: FormatOf(mediaType), Schema: d.bodySchema(content[mediaType].Schema)}
		body.Encodings = d.formEncodings(content[mediaType])
		bodies = append(bodies, body)
	}
	slices.SortStableFunc(bodies, func(a, b Body) int {
		return cmp.Or(cmp.Compare(a.Format, b.Format), cmp.Compare(preference(a.MediaType), preference(b.MediaType)))
	})
	return bodies
}

func (d *Document) bodySchema(decoded *openapi3.SchemaRef) *Schema {
	if decoded.Ref != "" {
		return d.schemaFrom(decoded)
	}
	// kin-openapi has gathered Swagger's formData parameters into an object. It
	// keeps only some of their keywords, so each is decoded from the spec.
	form := &Schema{Types: []Type{Object}, Required: sortedSet(decoded.Value.Required), Properties: map[string]*Schema{}}
	for name, field := range decoded.Value.Properties {
		form.Properties[name] = d.decodeSchema(d.files.at(sourceOf(field.Value.Extensions)))
	}
	form.Pointer = form.Properties[form.PropertyNames()[0]].Pointer
	return form
}

func withoutParameters(mediaType string) string {
	bare, _, _ := strings.Cut(mediaType, ";")
	return strings.ToLower(strings.TrimSpace(bare))
}

// FormatOf returns how a media type is encoded.
func FormatOf(mediaType string) Format {
	switch bare := withoutParameters(mediaType); {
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

// preference orders the media types of one format: application/json first, then
// others such as application/vnd.api+json, and ranges such as */* last.
func preference(mediaType string) int {
	switch {
	case withoutParameters(mediaType) == "application/json":
		return 0
	case strings.Contains(mediaType, "*"):
		return 2
	}
	return 1
}
