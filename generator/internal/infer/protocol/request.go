package protocol

import (
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Body returns the form in which to send an operation's request, or nil when it
// takes none. An update prefers merge patch. The media type that is given, if any, wins.
func Body(op *spec.Operation, media string, isUpdate bool) *spec.Body {
	if len(op.Request) == 0 {
		return nil
	}
	if i := slices.IndexFunc(op.Request, func(b spec.Body) bool { return b.MediaType == media }); i >= 0 {
		return &op.Request[i]
	}
	if i := slices.IndexFunc(op.Request, func(b spec.Body) bool { return b.Format == spec.MergePatch }); isUpdate && i >= 0 {
		return &op.Request[i]
	}
	return &op.Request[0]
}

// Media returns the content type to send, or "" for plain JSON.
func Media(body *spec.Body) string {
	if body.MediaType == "application/json" || strings.Contains(body.MediaType, "*") {
		return ""
	}
	return body.MediaType
}

// Accept returns the Accept header for an operation, or "" where plain JSON will do. It
// names only what the runtime can read: JSON by another media type, or plain text.
func Accept(op *spec.Operation) string {
	var inJSON []string
	for _, response := range op.Successes() {
		if len(response.Bodies) > 0 && response.Bodies[0].Format == spec.JSON {
			inJSON = append(inJSON, response.Bodies[0].MediaType)
		}
	}
	switch inJSON = slices.Compact(inJSON); {
	case slices.ContainsFunc(inJSON, isOwnJSON):
		return strings.Join(inJSON, ", ")
	case inJSON == nil && Answers(op, func(media string) bool { return media == api.PlainText }):
		return api.PlainText + ", */*;q=0.5"
	}
	return ""
}

// isOwnJSON reports whether a server may tell a JSON media type from application/json.
func isOwnJSON(mediaType string) bool {
	bare, parameters, err := mime.ParseMediaType(mediaType)
	delete(parameters, "charset")
	return err == nil && !strings.Contains(bare, "*") && (bare != "application/json" || len(parameters) > 0)
}

// Answers reports whether a success has a body whose media type, without its parameters, passes a test.
func Answers(op *spec.Operation, test func(media string) bool) bool {
	return slices.ContainsFunc(op.Successes(), func(r *spec.Response) bool {
		return slices.ContainsFunc(r.Bodies, func(body spec.Body) bool {
			bare, _, _ := mime.ParseMediaType(body.MediaType) // one that is not valid is empty
			return test(bare)
		})
	})
}

// Requires reports whether an operation requires a header.
func Requires(op *spec.Operation, header string) bool {
	p := op.Parameter(spec.InHeader, header)
	return p != nil && p.Required
}

// Style returns the meaning of an update's body.
func Style(op *spec.Operation, body *spec.Body) api.Style {
	switch {
	case body != nil && (body.Format == spec.MergePatch || body.Format == spec.Form && op.Method != http.MethodPut):
		return api.MergePatch
	case body != nil && body.Format == spec.JSONPatch && op.Method == http.MethodPatch: // Some frameworks list this type for every JSON body.
		return api.JSONPatch
	case op.Method == http.MethodPut:
		return api.Put
	}
	return api.Patch
}

// IsJSONPatch reports whether a request is a list of operations, whatever its media type.
func IsJSONPatch(request *normal.Schema) bool {
	return request.Items().Property("op") != nil && request.Items().Property("path") != nil
}

// Mask returns the query parameter that lists the fields an update changes, or "".
func Mask(op *spec.Operation) string {
	return parameterNamed(op, spec.InQuery, convention.MaskParameters...)
}

// MaskField returns the field of a request that does so, or "".
func MaskField(request *normal.Schema) string {
	for _, wire := range request.Names() {
		if convention.MaskParameters.Has(naming.Snake(wire)) && request.Property(wire).Is(normal.String) {
			return wire
		}
	}
	return ""
}

// IdempotencyKey returns the header that makes a call safe to repeat, or "".
func IdempotencyKey(op *spec.Operation) string {
	return parameterNamed(op, spec.InHeader, convention.IdempotencyHeaders...)
}

// parameterNamed returns the spec's spelling of the first of names that op takes, or "".
func parameterNamed(op *spec.Operation, in spec.Place, names ...string) string {
	best, bestRank := "", len(names)
	for _, parameter := range op.Parameters {
		if rank := slices.Index(names, naming.Snake(parameter.Name)); parameter.In == in && rank >= 0 && rank < bestRank {
			best, bestRank = parameter.Name, rank
		}
	}
	return best
}

// SendsLocation reports whether a success with the status, or with any status
// if that is empty, has a Location header.
func SendsLocation(op *spec.Operation, status string) bool {
	return slices.ContainsFunc(op.Successes(), func(r *spec.Response) bool {
		return (status == "" || r.Status == status) && slices.Contains(r.Headers, "Location")
	})
}

// IsAsynchronous reports whether an operation can answer before its work is done.
func IsAsynchronous(op *spec.Operation) bool {
	return slices.ContainsFunc(op.Successes(), func(r *spec.Response) bool { return r.Status == "202" })
}
