package spec

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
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
		"style": asText, "explode": asFlag, "collectionFormat": asText, "type": asTexts,
	}
	bodyKeywords = keywords{"description": asText, "required": asFlag}
)

// originKey is the extension in which a parameter keeps its ticket.
const originKey = "x-origin"

// slicer cuts one operation out of the spec as an object that stands alone,
// for kin-openapi to decode. References to parameters, bodies and responses
// are replaced by their targets, and each schema by a ticket.
type slicer struct {
	*Document
	// tickets lead from kin-openapi's result back to the spec.
	tickets map[string]element
}

func (s *slicer) ticket(e element) value.Value {
	id := strconv.Itoa(len(s.tickets))
	s.tickets[id] = e
	return value.String(id)
}

func (s *slicer) schemaTicket(e element) value.Value {
	return value.Map(fields{"$ref": s.ticket(e)})
}

func (s *slicer) origin(extensions map[string]any) element {
	id, _ := extensions[originKey].(string)
	return s.tickets[id]
}

// decode returns the operation in OpenAPI 3's terms.
func (s *slicer) decode(item, operation element) (*openapi3.Operation, error) {
	sliced := operationKeywords.pick(operation.Node)
	var err error
	if sliced["parameters"], err = s.parameters(item, operation); err != nil {
		return nil, err
	}
	if sliced["responses"], err = s.responses(operation.child("responses")); err != nil {
		return nil, err
	}
	if s.Dialect == Swagger2 {
		return s.convert(sliced, operation)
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

func (s *slicer) convert(sliced fields, operation element) (*openapi3.Operation, error) {
	var old openapi2.Operation
	if err := sliced.decode(&old); err != nil {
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
	old.Consumes, old.Produces = mediaTypes("consumes"), mediaTypes("produces")
	if slices.ContainsFunc(old.Parameters, func(p *openapi2.Parameter) bool { return p.In == "formData" }) {
		old.Consumes = slices.DeleteFunc(old.Consumes, func(mediaType string) bool { return formatOf(mediaType) < Form })
		if len(old.Consumes) == 0 {
			old.Consumes = []string{formMediaType}
		}
	}
	converted, err := openapi2conv.ToV3Operation(&openapi3.Components{}, nil, &old, nil)
	if err != nil {
		return nil, s.files.errorAt(operation, "%v", err).WithFix("correct the parameters, with an overlay if the spec is not yours")
	}
	return converted, nil
}

// parameters merges the path item's parameters with the operation's, which win.
func (s *slicer) parameters(item, operation element) (value.Value, error) {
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

func (s *slicer) parameter(written, e element) value.Value {
	sliced := parameterKeywords.pick(e.Node)
	maps.Copy(sliced, bodyKeywords.pick(written.Node))
	sliced[originKey] = s.ticket(e)
	if s.Dialect == Swagger2 {
		sliced["collectionFormat"] = value.String(cmp.Or(e.Get("collectionFormat").Text, "csv"))
		sliced["schema"] = s.schemaTicket(e.child("schema"))
	}
	return value.Map(sliced)
}

// responses leaves out the bodies of failures, so a defect in one costs nothing.
func (s *slicer) responses(all element) (value.Value, error) {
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

func (s *slicer) response(e element, isSuccess bool) value.Value {
	headers := fields{}
	for _, name := range keys(e.Get("headers")) {
		headers[name] = value.Map(nil)
	}
	sliced := fields{"description": value.String(e.Get("description").Text), "headers": value.Map(headers)}
	switch {
	case !isSuccess:
	case s.Dialect != Swagger2:
		sliced = s.withContent(sliced, e)
	case e.Get("schema").Kind == jsontree.Object:
		sliced["schema"] = s.schemaTicket(e.child("schema"))
	}
	return value.Map(sliced)
}

func (s *slicer) withContent(sliced fields, e element) fields {
	content := fields{}
	for _, media := range e.child("content").children() {
		encodings := fields{}
		for _, encoding := range media.Get("encoding").Members() {
			encodings[encoding.Key] = value.Map(keywords{"style": asText}.pick(encoding))
		}
		content[media.Key] = value.Map(fields{"schema": s.schemaTicket(media.child("schema")), "encoding": value.Map(encodings)})
	}
	sliced["content"] = value.Map(content)
	return sliced
}
