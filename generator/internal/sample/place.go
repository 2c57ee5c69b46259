package sample

import (
	"math/big"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// place is an attribute, with what the objects around it say about it.
type place struct {
	*model.Attribute
	path string
	// name is the attribute's, or for an element its collection's.
	name string
	// rules holds the rules of the enclosing objects' variants, by path from the root.
	rules              map[string]api.Rule
	isWriteOnlyVersion bool
	// file is set if the attribute is one of the sources of a file.
	file *api.FileSource
	// inherited is this value's part of the example of an object or a collection around it, in wire form.
	inherited value.Value
	// authored is this value's part of the author's example.
	authored value.Value
	limits   limits
	// multipleOf is what the spec wants a number to be a multiple of, or nil. A provider leaves that to the API, so no rule has it.
	multipleOf *big.Rat
	// variants are those of a union that go with the variant of the object around it. Nil means all.
	variants []int
	// spare is how many candidates to make beyond the usual, since that many may be in use.
	spare int
}

// example returns the spec's example for the provider's docs.
func (p place) example() value.Value { return p.Manual.Example.Or(p.inherited) }

// exampleOf returns an attribute's part of an object's example. It is of no use where the API has the value in an encoding.
func (p place) exampleOf(a *model.Attribute) value.Value {
	if a.Traits.Encoding != "" || a.Traits.Wire == api.Whole || a.Traits.Wire == api.Rest {
		return value.Null
	}
	return p.example().Get(a.WirePath()...)
}

func (p place) child(name string) string { return strings.TrimPrefix(p.path+"."+name, ".") }

func (p place) holds(path string) bool { return path == p.path || strings.HasPrefix(path, p.path+".") }

func (p place) element() place {
	element := place{Attribute: p.Element, path: p.child(model.ElementName), name: p.name, rules: p.rules}
	if example := p.example(); len(example.Items()) > 0 {
		element.inherited = example.Items()[0]
	} else if len(example.Keys()) > 0 {
		element.inherited = example.Field(example.Keys()[0])
	}
	return element
}

func (p place) isScalar() bool { return p.Kind != model.Object && p.Element == nil }

// isClosed reports whether p has only a few values to choose from.
func (p place) isClosed() bool {
	return p.Kind == model.Bool || p.Traits.AsBool || len(p.rule().OneOf)+len(p.KnownValues) > 0
}

// isSubstitute reports whether p is set in the place of another attribute: a
// former name, or password_wo and password_wo_version for password. A sample with
// both would be refused. A sample gives a file by its content alone.
func (p place) isSubstitute() bool {
	if p.file != nil {
		return p.Name != p.file.Content
	}
	return p.Traits.File != nil || p.Traits.FormerNameOf != "" || p.WriteOnly || p.isWriteOnlyVersion
}

// rule returns the tightest rule that is known for p.
func (p place) rule() api.Rule {
	if rule, ok := p.rules[p.path]; ok {
		return rule
	}
	return p.Rule
}

// fromGiven returns a given value as the attribute holds it. A JSON attribute may
// be given as a structure, and holds a string.
func (p place) fromGiven(given value.Value) value.Value {
	if p.Traits.JSON && !given.IsNull() && given.Kind() != value.KindString {
		return value.String(given.String())
	}
	return given
}
