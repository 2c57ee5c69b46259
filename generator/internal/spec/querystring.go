package spec

import (
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

const inQueryString = "querystring"

// addQueryString reads a parameter that stands for the whole query. Where that is a
// form, each of its properties is a query parameter like any other.
func (d *Document) addQueryString(operation *Operation, decoded openapi3.Parameters) error {
	i := slices.IndexFunc(decoded, func(p *openapi3.ParameterRef) bool { return p.Value.In == inQueryString })
	if i < 0 {
		return nil
	}
	whole := decoded[i].Value
	e := d.files.at(sourceOf(whole.Extensions))
	media, _ := d.files.follow(firstMediaType(e)) // It was followed when it was sliced.
	parts := Flatten([]*Schema{d.schemaFrom(whole.Schema)}, NoMembers)
	isForm := FormatOf(firstMediaType(e).Key) == Form
	required := map[string]bool{}
	for _, part := range parts {
		if part.Err != nil {
			return part.Err
		}
		isForm = isForm && len(part.OneOf)+len(part.AnyOf) == 0
		for _, name := range part.Required {
			required[name] = true
		}
	}
	if !isForm && whole.Required {
		return d.files.errorAt(e, "%s requires a query string that is not a form with fixed fields, which cannot be sent", operation).
			WithFix("describe it as query parameters with an overlay, if the API takes those too")
	}
	var added []*Parameter
	for _, part := range parts {
		for name, schema := range part.Properties {
			written := keywords{"style": asText, "explode": asFlag, "allowReserved": asFlag}.pick(media.Get("encoding", name))
			field := &openapi3.Parameter{}
			if err := written.decode(field); err != nil {
				return err
			}
			field.Name, field.In, field.Required = name, openapi3.ParameterInQuery, required[name]
			field.Description, field.Deprecated, field.Extensions = schema.Description, schema.Deprecated, whole.Extensions
			p := d.parameterFrom(field)
			p.Pointer, p.Schema, p.Media = schema.Pointer, schema, ""
			added = append(added, p)
		}
	}
	if FormatOf(firstMediaType(e).Key) == Form {
		slices.SortStableFunc(added, func(a, b *Parameter) int { return strings.Compare(a.Name, b.Name) })
		operation.Parameters = append(operation.Parameters, slices.CompactFunc(added, func(a, b *Parameter) bool { return a.Name == b.Name })...)
	}
	return nil
}

// firstMediaType returns the entry of a parameter's content, which has at most one.
func firstMediaType(parameter element) element {
	if content := parameter.child("content").children(); len(content) > 0 {
		return content[0]
	}
	return element{}
}
