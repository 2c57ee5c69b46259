package spec

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/providergen/providergen/generator/internal/fault"
)

// Document is a loaded API description.
type Document struct {
	Title string
	// Version is the API's own version, from info.
	Version string
	// Servers are base URLs, with the base path and the variables' defaults
	// filled in. One may be relative ("/api/v1"), or keep a {variable} that has no default.
	Servers []string
	// SecuritySchemes are sorted by name.
	SecuritySchemes []SecurityScheme
	Security        []Requirement
	// LaterVersion is the spec's version of OpenAPI, if that is later than LatestVersion.
	LaterVersion string
	// ReplacedArrays are the overlay actions that Source.ReplaceArrays made a difference to.
	ReplacedArrays []fault.Position

	// swagger is set for Swagger 2.0. All versions of OpenAPI 3 are read alike.
	swagger bool
	// kubernetes is set for a CRD and for an API server's own documents.
	kubernetes bool
	calls      []Call
	// items holds each call's path item.
	items map[Call]element
	// byUnnamed groups the calls that differ only in the names of their path parameters.
	byUnnamed map[Call][]Call
	// spelledOut holds the calls that the spec writes with a whole name in one parameter.
	spelledOut map[Call]spelledOut
	// brokenPaths holds the paths whose item is a reference that leads nowhere.
	brokenPaths map[string]error

	// mu guards what is read or decoded on demand.
	mu         sync.Mutex
	files      *files
	operations map[Call]*Operation
	schemas    map[string]*Schema
	// extensions holds the definitions by each $ref in their allOf.
	extensions map[string][]element
}

// Calls lists every operation, sorted by path and method, without decoding any.
func (d *Document) Calls() []Call { return slices.Clone(d.calls) }

// Has reports whether the spec has the operation "METHOD /path".
func (d *Document) Has(call string) bool {
	_, ok := d.inSpec(parseCall(call))
	return ok
}

// inSpec returns a call as the spec writes it. The names of path parameters do
// not matter, so a configuration still works after a vendor renames
// {zone_identifier} to {zone_id}.
func (d *Document) inSpec(call Call) (Call, bool) {
	if _, ok := d.items[call]; ok {
		return call, true
	}
	alike := d.byUnnamed[call.unnamed()]
	if len(alike) != 1 {
		return call, false
	}
	return alike[0], true
}

func parseCall(text string) Call {
	method, path, _ := strings.Cut(strings.TrimSpace(text), " ")
	return Call{Method: strings.ToUpper(method), Path: strings.TrimSpace(path)}
}

// Operation decodes the operation "METHOD /path", whose path parameters get the
// names that the caller uses. The error for one that does not exist has a
// suggestion and no position; see fault.Place.
func (d *Document) Operation(name string) (*Operation, error) {
	call := parseCall(name)
	written, ok := d.inSpec(call)
	if !ok {
		return nil, d.unknown(call)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.operations[call] == nil {
		operation, err := d.decode(written)
		if err != nil {
			return nil, err
		}
		operation.rename(call)
		d.operations[call] = operation
	}
	return d.operations[call], nil
}

func (d *Document) decode(call Call) (*Operation, error) {
	if s, isSpelledOut := d.spelledOut[call]; isSpelledOut {
		return d.decodeSpelledOut(call, s)
	}
	return d.decodeOperation(call, d.items[call])
}

func (d *Document) unknown(call Call) error {
	if err := d.brokenPaths[call.Path]; err != nil {
		return err
	}
	unknown := fault.New("the spec has no operation %q", strings.TrimSpace(call.String()))
	var all, methods []string
	for _, known := range d.calls {
		all = append(all, known.String())
		if known.Path == call.Path {
			methods = append(methods, known.Method)
		}
	}
	if len(methods) > 0 {
		return unknown.WithFix("use a method that the path has: %s", strings.Join(methods, ", "))
	}
	return unknown.WithFix("write the method and the path as the spec has them, such as \"GET /pets/{id}\"").Suggest(call.String(), all)
}

// Schema returns the schema that a reference such as "#/components/schemas/Pet"
// names. Like Operation, it gives no position for one that does not exist.
func (d *Document) Schema(ref string) (*Schema, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	target, err := d.files.resolve(ref, d.files.root)
	var broken *fault.Error
	if errors.As(err, &broken) {
		return nil, &fault.Error{Message: broken.Message, Fix: broken.Fix}
	}
	schema := d.decodeSchema(target)
	return schema, schema.Err
}

// BodyAt returns the schema of a response's JSON body, for a schema that is by mistake
// a reference to that whole response. It returns any other schema as it is.
func (d *Document) BodyAt(s *Schema) *Schema {
	if strings.HasPrefix(s.Pointer, "#/components/responses/") && strings.Count(s.Pointer, "/") == 3 {
		if body, err := d.Schema(s.Pointer + "/content/application~1json/schema"); err == nil {
			return body
		}
	}
	return s
}

// Locate returns the file and line of a Pointer. What an overlay added has the
// line of what it was added to.
func (d *Document) Locate(pointer string) fault.Position {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.files.locate(pointer)
}

// Files returns the spec's own path, then those of all the files that its
// references reach, sorted.
func (d *Document) Files() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return append([]string{d.files.path}, d.files.reachable()...)
}
