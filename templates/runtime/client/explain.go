package client

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Where APIs commonly put the parts of an error, the most telling place first.
// They decide only how an error is worded, and never a plan, a request or state.
var (
	messagePaths = []string{
		"error.message", "error_description", "message", "errors.*.message", "errors.*.detail", "errors.*.title", "detail.*.msg",
		"detail", "errorMessage", "error_message", "errorSummary", "Message", "msg", "error", "errors", "title",
		"description", "non_field_errors", "*.message",
	}
	// failurePaths are read beside the status of a job or an object that has failed.
	failurePaths = slices.Concat([]string{"status_message", "statusMessage", "stateMessage", "failure_reason", "failureReason"},
		slices.DeleteFunc(slices.Clone(messagePaths), func(path string) bool { return path == "description" || path == "title" }), []string{"reason", "error.description", "error.detail", "error.reason"})
	requestIDHeaders = []string{
		"X-Request-Id", "Request-Id", "X-Correlation-Id", "Correlation-Id", "X-Trace-Id", "Audit-Id", "Cf-Ray",
	}
	requestIDPaths = []string{"request_id", "requestId", "error.request_id", "meta.request_id", "correlation_id", "trace_id", "traceId"}

	// fieldErrorLists hold objects that each say what is wrong with one field, as in
	// {"errors": [{"field": "name", "message": "is taken"}]}. The body may be one itself.
	fieldErrorLists = []string{
		".", "error", "errors", "detail", "details", "invalid-params", "invalid_params", "violations", "fieldErrors",
		"field_errors", "details.causes", "error.errors", "error.details", "error.details.fields", "error.details.*.fieldViolations",
	}
	// fieldErrorMaps hold messages by field, as in {"errors": {"name": ["is taken"]}}.
	fieldErrorMaps = []string{"errors", "fields", "error.fields", "field_errors"}
	// fieldNamePaths and fieldMessagePaths are read in each object of a fieldErrorList.
	fieldNamePaths    = []string{"field", "param", "source.pointer", "pointer", "loc", "property", "propertyPath", "attribute"}
	fieldMessagePaths = []string{"message", "messages", "detail", "msg", "reason", "description", "title", "error", "code"}
)

// explanation returns what an error body says, or else the whole body.
func explanation(body value.Value) string {
	if text := firstText(body, messagePaths); text != "" {
		return text
	}
	return asText(body)
}

// firstText returns the strings at the first of paths that holds any.
func firstText(body value.Value, paths []string) string {
	for _, path := range paths {
		var texts []string
		for _, found := range scalars(body.At(path)) {
			if found.Kind() == value.KindString && found.Text() != "" {
				texts = append(texts, found.Text())
			}
		}
		if len(texts) > 0 {
			return strings.Join(texts, "; ")
		}
	}
	return ""
}

// headerRequestID returns the id by which the API's support can find a request, or "".
func headerRequestID(header http.Header) string {
	for _, name := range requestIDHeaders {
		if id := header.Get(name); id != "" {
			return id
		}
	}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		if strings.HasSuffix(name, "-Request-Id") || strings.HasSuffix(name, "-Requestid") {
			return header.Get(name)
		}
	}
	return ""
}

// fieldErrors returns what an error body says of single fields, so that Terraform
// can point at the attribute in the configuration.
func fieldErrors(body value.Value) []FieldError {
	var found []FieldError
	for _, path := range fieldErrorLists {
		for _, fieldError := range objects(body.At(path)) {
			if field := fieldNamedBy(fieldError, body.At(path).Kind() == value.KindList); field != "" {
				found = append(found, FieldError{Path: field, Message: firstText(fieldError, fieldMessagePaths)})
			}
		}
	}
	if len(found) > 0 {
		return found
	}
	for _, path := range fieldErrorMaps {
		found = append(found, messagesByField(nil, body.At(path))...)
	}
	if len(found) == 0 && firstText(body, messagePaths) == "" {
		return messagesByField(nil, body)
	}
	return found
}

// fieldNamedBy returns the dotted path of the field that one error object is about, or
// "". APIs write it as rules.0.port, /rules/0/port, rules[0][port] or ["rules", 0, "port"].
// The keys name and path count only when the object is in a list. At the top of a
// body, they are the error's name and the request's path.
func fieldNamedBy(fieldError value.Value, isInList bool) string {
	paths := fieldNamePaths
	if isInList {
		paths = slices.Concat(paths, []string{"name", "path"})
	}
	for _, path := range paths {
		var steps []string
		for _, part := range scalars(fieldError.At(path)) {
			steps = append(steps, splitField(part.Text())...)
		}
		// Some frameworks first say which part of the request has the field. FastAPI's
		// "loc": ["body", "name"] means name. A lone "body" may be a field of that name.
		if len(steps) > 1 && steps[0] == "body" {
			steps = steps[1:]
		}
		if len(steps) > 0 {
			return value.JoinPath(steps...)
		}
	}
	return ""
}

// splitField splits a field's name at the marks of any notation for
// paths: rules[0].port, /rules/0/port or $.rules.
func splitField(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("./[]#$", r) })
}

// messagesByField reads {"name": ["is taken"]}, nested to any depth.
func messagesByField(steps []string, v value.Value) []FieldError {
	var found []FieldError
	for _, name := range v.Keys() {
		below := slices.Concat(steps, splitField(name))
		if message := firstText(v.Field(name), []string{"."}); message != "" {
			found = append(found, FieldError{Path: value.JoinPath(below...), Message: message})
		}
		found = append(found, messagesByField(below, v.Field(name))...)
	}
	return found
}

// objects returns v if it is an object, or else the objects in its lists at any depth.
func objects(v value.Value) []value.Value { return leaves(v, value.KindMap) }

// scalars is like objects, for booleans, numbers and strings.
func scalars(v value.Value) []value.Value {
	return leaves(v, value.KindBool, value.KindNumber, value.KindString)
}

// leaves returns v if it is of one of the kinds, or else such values in its lists at any depth.
func leaves(v value.Value, kinds ...value.Kind) []value.Value {
	if slices.Contains(kinds, v.Kind()) {
		return []value.Value{v}
	}
	var found []value.Value
	for _, item := range v.Items() {
		found = append(found, leaves(item, kinds...)...)
	}
	return found
}
