package spec

import (
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Dialect is the kind of file that a Document came from.
type Dialect string

// The dialects.
const (
	OpenAPI30 Dialect = "OpenAPI 3.0"
	OpenAPI31 Dialect = "OpenAPI 3.1"
	Swagger2  Dialect = "Swagger 2.0"
	CRD       Dialect = "Kubernetes CRD"
)

// Document is a loaded API description.
type Document struct {
	Dialect     Dialect
	Title       string
	Description string
	// Servers are base URLs, with the base path and the variables' defaults
	// filled in. One may be relative ("/api/v1"), or keep a {variable} that has no default.
	Servers []string
	// SecuritySchemes are sorted by name.
	SecuritySchemes []SecurityScheme
	Security        []Requirement
}

var errPending = fault.New("loading is not written yet")

// Load reads the spec at path and applies the overlay files to it, in order.
func Load(path string, overlays ...string) (*Document, error) { return nil, errPending }

// Calls lists every operation, sorted by path and method, without decoding any.
func (d *Document) Calls() []Call { return nil }

// Has reports whether the spec has the operation "METHOD /path".
func (d *Document) Has(call string) bool { return false }

// Operation decodes the operation "METHOD /path". The error for one that does
// not exist has a suggestion and no position; see fault.Place.
func (d *Document) Operation(call string) (*Operation, error) { return nil, errPending }

// Schema returns the schema that a reference such as "#/components/schemas/Pet" names.
func (d *Document) Schema(ref string) (*Schema, error) { return nil, errPending }

// Locate returns the file and line of a Pointer. It reads the file again, so
// it is for errors and explanations.
func (d *Document) Locate(pointer string) fault.Position { return fault.Position{} }

// Files returns the spec's own path, then those of all the files that its
// references reach, sorted.
func (d *Document) Files() []string { return nil }

// ValidateRequest returns what is wrong with v as a request body, or nil.
func (s *Schema) ValidateRequest(v value.Value) error { return errPending }
