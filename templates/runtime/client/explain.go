package client

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// explanation returns what an error body says, or else the whole body.
func explanation(body value.Value, conventions *api.Conventions) string {
	if text := firstText(body, conventions.MessageFields); text != "" {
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

// fieldErrors returns what an error body says of single fields, so that Terraform
// can point at the attribute in the configuration. It tries the lists of errors that the conventions
// name, then their maps, and last takes a body with no message for such a map: {"name": ["is taken"]}.
func fieldErrors(body value.Value, conventions *api.Conventions) []FieldError {
	var found []FieldError
	for _, path := range conventions.FieldErrorLists {
		for _, fieldError := range objects(body.At(path)) {
			if field := fieldNamedBy(fieldError, body.At(path).Kind() == value.KindList, conventions); field != "" {
				found = append(found, FieldError{Path: field, Message: firstText(fieldError, conventions.FieldErrorMessages)})
			}
		}
	}
	if len(found) > 0 {
		return found
	}
	for _, path := range conventions.FieldErrorMaps {
		found = append(found, messagesByField(nil, body.At(path))...)
	}
	if len(found) == 0 && firstText(body, conventions.MessageFields) == "" {
		return messagesByField(nil, body)
	}
	return found
}

// fieldNamedBy returns the dotted path of the field that one error object is about, or
// "". APIs write it as rules.0.port, /rules/0/port, rules[0][port] or ["rules", 0, "port"].
// A key that any error may have, such as name or path, counts only when the object is in
// a list. At the top of a body, those are the error's name and the request's path.
func fieldNamedBy(fieldError value.Value, isInList bool, conventions *api.Conventions) string {
	for _, path := range conventions.FieldErrorNames {
		if !isInList && slices.Contains(conventions.GenericFields, path) {
			continue
		}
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
