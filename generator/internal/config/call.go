package config

import (
	"errors"
	"net/http"
	"slices"
	"strings"
)

// Call is a method and a path template, with one space between: "GET /networks/{id}".
type Call string

var methods = []string{
	http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodHead,
}

// NewCall joins a method and a path.
func NewCall(method, path string) Call { return Call(strings.ToUpper(method) + " " + path) }

// Method returns the HTTP method, in upper case.
func (c Call) Method() string {
	method, _, _ := strings.Cut(string(c), " ")
	return method
}

// Path returns the path template.
func (c Call) Path() string {
	_, path, _ := strings.Cut(string(c), " ")
	return path
}

func parseCall(text string) (Call, error) {
	method, path, _ := strings.Cut(strings.TrimSpace(text), " ")
	call := NewCall(method, strings.TrimSpace(path))
	if !slices.Contains(methods, call.Method()) {
		return "", errors.New("it does not start with one of " + strings.Join(methods, ", "))
	}
	if !strings.HasPrefix(call.Path(), "/") {
		return "", errors.New("its path does not start with /")
	}
	return call, nil
}
