package spec

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// MethodQuery is a safe method like GET, with the question in the body.
const MethodQuery = "QUERY"

// Call names an operation.
type Call struct {
	// Method is in upper case.
	Method string
	Path   string
}

// String returns "METHOD /path", which Document.Operation takes.
func (c Call) String() string { return c.Method + " " + c.Path }

// unnamed returns the call without the names of its path parameters.
func (c Call) unnamed() Call { return Call{c.Method, api.ParseTemplate(c.Path).Unnamed()} }

// Operation is one call of the API.
type Operation struct {
	Call
	// Pointer is where the operation is written. Document.Locate takes it.
	Pointer     string
	ID          string
	Summary     string
	Description string
	Deprecated  bool
	// Parameters include those of the path item. Path parameters come first, in
	// the path's order, declared or not; the rest are sorted by place and name.
	// A place may be none of the four that OpenAPI 3.1 has.
	Parameters []*Parameter
	// Request holds the request body in each media type, the easiest to send
	// first: JSON, merge patch, JSON Patch, a form, the rest.
	Request         []Body
	RequestRequired bool
	// RequestExample is the first example that the request body has beside its schema, or null.
	RequestExample value.Value
	// Responses are sorted by status.
	Responses []*Response
	// Servers are like the document's. They are nil unless the operation or its path has its own.
	Servers []string
	// Security is the operation's own, or else the document's. It is nil if neither has any,
	// and empty if the operation needs no credentials.
	Security     []Requirement
	HasCallbacks bool
	// IsLongRunning and Pageable are the marks x-ms-long-running-operation and x-ms-pageable.
	IsLongRunning bool
	Pageable      *Pageable
	// Source is the call as the spec has it, if that takes a whole name where this one has a
	// parent and an id. IsBorrowed means that the spec describes it only for another kind of object.
	Source     Call
	IsBorrowed bool
}

// Pageable names the properties of a list's response. Either may be empty.
type Pageable struct{ Items, NextLink string }

// Place is where a parameter or a credential goes.
type Place string

// The places.
const (
	InPath   Place = "path"
	InQuery  Place = "query"
	InHeader Place = "header"
	InCookie Place = "cookie"
)

// Parameter is an input outside the body.
type Parameter struct {
	Pointer     string
	Name        string
	In          Place
	Description string
	Required    bool
	Deprecated  bool
	Encoding
	// Form is set for a path parameter whose value spans several segments.
	Form api.Form
	// Schema is never nil. Its Examples include the parameter's.
	Schema *Schema
}

// MemberName returns the name under which a query holds a property of an object parameter: page[size], or just size.
func (p *Parameter) MemberName(property string) string {
	if p.Explode && (p.Style == "" || p.Style == "form") {
		return property
	}
	return p.Name + "[" + property + "]"
}

// Encoding is what the spec says of how a parameter or a form's field is written.
type Encoding struct {
	// Style is OpenAPI 3's word, also for Swagger's collectionFormat. It is empty for
	// the place's default, which is simple in a path or a header, and form elsewhere.
	Style string
	// Explode means that a list is sent as tag=a&tag=b, and not as tag=a,b.
	Explode bool
	// AllowReserved means that characters such as / and : are sent unescaped.
	AllowReserved bool
	// Media is the media type in which the value is written. It takes the place of a style.
	Media string
}

// TabDelimited is the Style of Swagger's tsv, which OpenAPI 3 has no word for.
const TabDelimited = "tabDelimited"

// Body is a request or response body in one media type.
type Body struct {
	// MediaType is spelled as in the spec, and may be a range such as */*.
	MediaType string
	Format    Format
	// Schema is never nil.
	Schema *Schema
	// Encodings holds the fields of a form for which the spec gives one.
	Encodings map[string]Encoding
}

// Format is how a media type is encoded.
type Format int

// The formats, in order of preference. A range that admits JSON is JSON.
const (
	JSON Format = iota
	MergePatch
	JSONPatch
	Form
	Multipart
	OtherFormat
)

// Response is one documented answer.
type Response struct {
	// Status is a code, a range such as "2XX", or "default".
	Status string
	// Headers are the names of the documented headers, canonical and sorted.
	Headers []string
	// Bodies are ordered like Operation.Request. Only successes have them.
	Bodies []Body
}

// Parameter returns the parameter with a name in a place, or nil. The case of
// a header's name does not matter.
func (o *Operation) Parameter(in Place, name string) *Parameter {
	for _, p := range o.Parameters {
		if p.In == in && (p.Name == name || in == InHeader && strings.EqualFold(p.Name, name)) {
			return p
		}
	}
	return nil
}

// Successes returns the 2xx responses, or the default one if there are none.
func (o *Operation) Successes() []*Response {
	var successes []*Response
	for _, r := range o.Responses {
		if strings.HasPrefix(r.Status, "2") || r.Status == "default" && successes == nil {
			successes = append(successes, r)
		}
	}
	return successes
}

// Result returns the schema of the first success with a JSON body, or nil.
func (o *Operation) Result() *Schema {
	for _, r := range o.Successes() {
		if len(r.Bodies) > 0 && r.Bodies[0].Format == JSON {
			return r.Bodies[0].Schema
		}
	}
	return nil
}
