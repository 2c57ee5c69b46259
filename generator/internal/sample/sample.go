package sample

import (
	"maps"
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
	// Example, if it has inputs, is what samples start from. Given wins over it.
	Example Example
	// Choice, if set, picks the variants of unions, in spite of the example.
	Choice Choice
	// Wanted, if set, is the path of an optional input that each sample has.
	Wanted string
	// Doc, if set, has the rules for what JSON strings hold.
	Doc *spec.Document
}

// Required returns values for the required inputs of root, or else those of the example,
// and for the given ones.
func (m Maker) Required(root *model.Attribute) value.Value {
	return builder{chooser: m.chooser(m.Example.Inputs)}.make(m.root(root), 0)
}

// All returns a value for every input that one variant of root accepts.
func (m Maker) All(root *model.Attribute) value.Value {
	return builder{chooser: m.chooser(m.Example.Inputs), all: true}.make(m.root(root), 0)
}

func (m Maker) root(root *model.Attribute) place {
	return place{Attribute: root, authored: m.Example.Inputs}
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
	chooser
	all bool
}

// make returns the nth sample of p. Samples differ where the rules let them.
func (b builder) make(p place, n int) value.Value {
	if given, ok := b.Given[p.path]; ok {
		return p.fromGiven(given)
	}
	switch {
	case p.Kind == model.Object:
		return b.object(p, n)
	case p.isAuthored() && p.isScalar():
		return b.fromExample(p)
	case p.isAuthored() && (p.authored.Len() > 0 || !b.Choice.isWithin(p)):
		return p.authored.Each(func(written value.Value) value.Value {
			element := p.element()
			if element.authored = written; written.IsNull() {
				return written
			}
			return b.make(element, 0)
		})
	case p.Kind == model.List || p.Kind == model.Set:
		return value.List(b.elements(p, n)...)
	case p.Kind == model.Map:
		if entries := b.documentedEntries(p); len(entries) > 0 {
			return value.Map(entries)
		}
		entries := map[string]value.Value{}
		for i, element := range b.elements(p, n) {
			entries[keyPrefix+strconv.Itoa(i+1)] = element
		}
		return value.Map(entries)
	case b.Unique == "":
		return b.nth(p, n).Or(b.nth(p, 0)).Or(p.anyOfKind())
	default:
		return b.scalar(p, n)
	}
}

// scalar makes up a value for a test. It leaves a free value between itself and its
// limits, for an update to take.
func (b builder) scalar(p place, n int) value.Value {
	const gap = 2
	var earlier []value.Value
	if p.isClosed() {
		for i := range n {
			earlier = append(earlier, b.nth(p, i))
		}
	}
	v := b.choose(p, nil, gap, earlier...).Or(b.nth(p, 0)).Or(p.anyOfKind())
	for _, low := range p.limits.lower {
		if above := slices.Concat(nearNumbers(low.Text()), nearTexts(low.Text())); magnitude(low.Text()) != nil {
			b.used[above[0]] = true
		}
	}
	return v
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
	chosen := func(name string) value.Value {
		if given, ok := b.Given[p.child(name)]; ok {
			return given
		}
		return p.authored.Field(name).WithoutUnknowns()
	}
	variant, fields := p.variantFor(chosen), map[string]value.Value{}
	i, isChosen := b.Choice[p.path]
	if isChosen {
		variant = p.variant(i).withFittingExample()
		p.authored = variant.object.authored
	}
	for _, a := range p.Attributes {
		fields[a.Name] = chosen(a.Name) // for now, as limits of the values that are made up
	}
	// An example that lacks a required input is wrong, and a made-up value would hide that.
	isOpen := !p.isAuthored() || isChosen
	others := b.combine(variant, chosen, isOpen || b.Wanted != "")
	for _, a := range inOrder(p.Attribute) {
		child := variant.place(a)
		isNeeded := variant.requires(a) && (isOpen || a.Traits.FromProvider) || isChosen && variant.selectsVariant(a) || slices.Contains(others.picked, a.Name)
		fields[a.Name] = value.Null
		if !child.authored.IsNull() || variant.accepts(a) && (isNeeded || b.wants(child)) && !variant.isDisplaced(a, chosen) && others.allows(a.Name) {
			child.limits = limitsOf(p.Attribute, a, value.Map(fields))
			if fields[a.Name] = b.make(child, n); !fields[a.Name].IsNull() {
				others.set = append(others.set, a.Name)
			}
		}
	}
	maps.DeleteFunc(fields, func(_ string, v value.Value) bool { return v.IsNull() })
	return value.Map(fields)
}

// wants reports whether an optional attribute goes into the sample.
func (b builder) wants(p place) bool {
	for path, given := range b.Given {
		if !given.IsNull() && p.holds(path) {
			return true
		}
	}
	return p.holds(b.Wanted) || b.Choice.isWithin(p) || b.all && !p.isSubstitute() && !slices.Contains(b.Example.Unset, p.path) && !b.Example.isFixed(p) && (p.Element == nil || !b.Example.isFixed(p.element()))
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
