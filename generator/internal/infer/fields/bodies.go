package fields

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/infer/normal"
)

// Body is one of the four bodies in which an object appears.
type Body int

// The bodies, in the order in which they decide a field's type.
const (
	CreateRequest Body = iota
	UpdateRequest
	ReadResponse
	CreateResponse
)

func (b Body) isRequest() bool { return b <= UpdateRequest }

// Bodies holds a value's schema in each body, or nil where a body lacks the value.
type Bodies [CreateResponse + 1]*normal.Schema

// Input returns the schema in requests, or nil for an output.
func (b Bodies) Input() *normal.Schema { return cmp.Or(b[CreateRequest], b[UpdateRequest]) }

// Output returns the schema in responses, or nil for a value that is never returned.
func (b Bodies) Output() *normal.Schema { return cmp.Or(b[ReadResponse], b[CreateResponse]) }

// Main returns the schema that decides the type: that of the first body which has the value.
func (b Bodies) Main() *normal.Schema { return b[b.main()] }

func (b Bodies) main() Body {
	for body, schema := range b {
		if schema != nil {
			return Body(body)
		}
	}
	return ReadResponse
}

// Err returns the error of the first schema that is broken in the spec, or nil.
func (b Bodies) Err() error {
	for _, schema := range b {
		if schema != nil && schema.Err != nil {
			return schema.Err
		}
	}
	return nil
}
