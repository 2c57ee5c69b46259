package config

import (
	"errors"
	"regexp"
	"strings"
)

// Call is a method and a path template, with one space between: "GET /networks/{id}".
type Call string

// NoCall is the read of a resource that the API cannot show.
const NoCall Call = "none"

// methodPattern is an HTTP method. The spec says which ones an API has.
const methodPattern = `[A-Z][A-Z0-9_-]*`

var isMethod = regexp.MustCompile("^" + methodPattern + "$").MatchString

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
	if !isMethod(call.Method()) {
		return "", errors.New("it does not start with a method, such as GET")
	}
	if !strings.HasPrefix(call.Path(), "/") {
		return "", errors.New("its path does not start with /")
	}
	return call, nil
}
