package sample

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Maker makes samples. The zero Maker makes examples for the provider's docs.
type Maker struct {
	// Unique goes into names, in place of the spec's examples, so that objects
	// can be told apart and recognised. It is lower-case letters and digits.
	Unique string
	// Identity holds the paths of further attributes that count as names.
	Identity []string
	// Given holds values by Terraform path. Null keeps an attribute as it is:
	// unset in a new sample, unchanged in Other.
	Given map[string]value.Value
	// Doc, if set, has the rules for what JSON strings hold.
	Doc *spec.Document
}

// Required returns values for the required inputs of root, and for the given ones.
func (m Maker) Required(root *model.Attribute) value.Value {
	return builder{Maker: m}.make(place{Attribute: root}, 0)
}

// All returns a value for every input that one variant of root accepts.
func (m Maker) All(root *model.Attribute) value.Value {
	return builder{Maker: m, all: true}.make(place{Attribute: root}, 0)
}

// Scalar returns the nth value for a scalar attribute, or null if it has too few.
func (m Maker) Scalar(a *model.Attribute, n int) value.Value {
	return m.nth(place{Attribute: a, name: a.Name}, n)
}

const keyPrefix = "key"

var madeUpKey = regexp.MustCompile(`(^|\.)` + keyPrefix + `\d+$`)

// NamesMadeUpKey reports whether a path ends in a map key like those in samples.
func NamesMadeUpKey(path string) bool { return madeUpKey.MatchString(path) }

type builder struct {
	Maker
	all bool
}

// make returns the nth sample of p. Samples differ where the rules let them.
func (b builder) make(p place, n int) value.Value {
	if given, ok := b.Given[p.path]; ok {
		return p.fromGiven(given)
	}
	switch p.Kind {
	case model.Object:
		return b.object(p, n)
	case model.List, model.Set:
		return value.List(b.elements(p, n)...)
	case model.Map:
		if entries := b.documentedEntries(p); len(entries) > 0 {
			return value.Map(entries)
		}
		entries := map[string]value.Value{}
		for i, element := range b.elements(p, n) {
			entries[keyPrefix+strconv.Itoa(i+1)] = element
		}
		return value.Map(entries)
	default:
		return b.nth(p, n).Or(b.nth(p, 0)).Or(p.anyOfKind())
	}
}

// documentedEntries returns a map's entries under the keys of the spec's example, for the provider's docs.
func (b builder) documentedEntries(p place) map[string]value.Value {
	example, rule := p.example(), p.rule()
	if b.Unique != "" || example.Len() < rule.MinLength || rule.MaxLength > 0 && example.Len() > rule.MaxLength {
		return nil
	}
	entries := map[string]value.Value{}
	for key, shown := range example.Fields() {
		element := p.element()
		element.inherited = shown
		entries[key] = b.make(element, 0)
	}
	return entries
}

func (b builder) object(p place, n int) value.Value {
	variant := p.variantFor(func(name string) value.Value { return b.Given[p.child(name)] })
	fields := map[string]value.Value{}
	for _, a := range p.Attributes {
		child := variant.place(a)
		if !variant.accepts(a) || !variant.requires(a) && !b.wants(child) {
			continue
		}
		if v := b.make(child, n); !v.IsNull() {
			fields[a.Name] = v
		}
	}
	return value.Map(fields)
}

// wants reports whether an optional attribute goes into the sample.
func (b builder) wants(p place) bool {
	for path, given := range b.Given {
		if !given.IsNull() && p.holds(path) {
			return true
		}
	}
	return b.all && !p.isSubstitute()
}

// elements returns distinct elements: two scalars in a full sample, so that
// their order can be watched, and otherwise as few as the rule allows.
func (b builder) elements(p place, n int) []value.Value {
	element, rule := p.element(), p.rule()
	count := max(rule.MinLength, 1)
	if b.all && element.isScalar() && rule.MaxLength != 1 {
		count = max(count, 2)
	}
	var elements []value.Value
	for i := range count {
		v := b.make(element, n+i)
		if !v.IsNull() && (len(elements) < rule.MinLength || !slices.ContainsFunc(elements, v.Equal)) {
			elements = append(elements, v)
		}
	}
	return elements
}
