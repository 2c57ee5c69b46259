package spec

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/providergen/providergen/templates/runtime/value"
)

// ValidateRequest returns what is wrong with v as a request body, or nil. The
// error names the place and the rule, and quotes no value.
//
// It is as lenient as servers are: a read-only property is neither required
// nor refused, and matching several members of a oneOf is fine.
func (s *Schema) ValidateRequest(v value.Value) error { return check{}.schema(s, v) }

// Validate is ValidateRequest by the rules of the body's format: in a merge
// patch, any property may be absent or null.
func (b Body) Validate(v value.Value) error {
	return check{partial: b.Format == MergePatch}.schema(b.Schema, v)
}

// check is the validation of one value in a body.
type check struct {
	path    []string
	partial bool
	// enclosing are the schemas that the value is already being checked against.
	enclosing []*Schema
}

func (c check) fail(format string, args ...any) error {
	place := "the value"
	if len(c.path) > 0 {
		place = value.JoinPath(c.path...)
	}
	return fmt.Errorf("%s %s", place, fmt.Sprintf(format, args...))
}

func (c check) at(step string) check {
	return check{path: append(slices.Clip(c.path), step), partial: c.partial}
}

func (c check) schema(s *Schema, v value.Value) error {
	if s == nil || slices.Contains(c.enclosing, s) || v.IsNull() && (s.Nullable || c.partial) {
		return nil
	}
	c.enclosing = append(slices.Clip(c.enclosing), s)
	if len(s.Types) > 0 && !slices.ContainsFunc(s.Types, func(t Type) bool { return t.holds(v) }) {
		return c.fail("must be of type %s", strings.Trim(fmt.Sprint(s.Types), "[]"))
	}
	if len(s.Enum) > 0 && !slices.ContainsFunc(s.Enum, v.Equal) {
		return c.fail("must be one of %s", value.List(s.Enum...))
	}
	problems := []error{c.content(s, v), c.union(s.OneOf, v), c.union(s.AnyOf, v)}
	for _, member := range s.AllOf {
		problems = append(problems, c.schema(member, v))
	}
	return errors.Join(problems...)
}

func (t Type) holds(v value.Value) bool {
	switch v.Kind() {
	case value.KindString:
		return t == String
	case value.KindBool:
		return t == Boolean
	case value.KindNumber:
		return t == Number || t == Integer && !strings.Contains(v.Text(), ".")
	case value.KindList:
		return t == Array
	case value.KindMap:
		return t == Object
	}
	return false
}

// union reports the problems of the member that came closest.
func (c check) union(members []*Schema, v value.Value) error {
	var closest error
	for _, member := range members {
		err := c.schema(member, v)
		if err == nil {
			return nil
		}
		if closest == nil || strings.Count(err.Error(), "\n") < strings.Count(closest.Error(), "\n") {
			closest = err
		}
	}
	if closest == nil {
		return nil
	}
	return c.fail("matches no variant; in the closest, %v", closest)
}

func (c check) content(s *Schema, v value.Value) error {
	switch v.Kind() {
	case value.KindString:
		if s.Pattern != "" && !matches(s.Pattern, v.Text()) {
			return c.fail("must match %s", s.Pattern)
		}
		return c.count(s.Length, utf8.RuneCountInString(v.Text()), "characters")
	case value.KindNumber:
		return c.number(s, v)
	case value.KindList:
		return c.list(s, v.Items())
	case value.KindMap:
		return c.object(s, v)
	}
	return nil
}

// matches gives the benefit of the doubt to a pattern that Go cannot compile.
func matches(pattern, text string) bool {
	matched, err := regexp.MatchString(pattern, text)
	return matched || err != nil
}

func (c check) count(limits Range, n int, unit string) error {
	if uint64(n) < limits.Min {
		return c.fail("must have at least %d %s", limits.Min, unit)
	}
	if limits.Max != nil && uint64(n) > *limits.Max {
		return c.fail("must have at most %d %s", *limits.Max, unit)
	}
	return nil
}

func (c check) number(s *Schema, v value.Value) error {
	if order := compareNumbers(v, s.Minimum); !s.Minimum.IsNull() && (order < 0 || order == 0 && s.ExclusiveMinimum) {
		return c.fail("is too small for the minimum %s", s.Minimum)
	}
	if order := compareNumbers(v, s.Maximum); !s.Maximum.IsNull() && (order > 0 || order == 0 && s.ExclusiveMaximum) {
		return c.fail("is too large for the maximum %s", s.Maximum)
	}
	if !s.MultipleOf.IsEmpty() && !new(big.Rat).Quo(rational(v), rational(s.MultipleOf)).IsInt() {
		return c.fail("must be a multiple of %s", s.MultipleOf)
	}
	return nil
}

func (c check) list(s *Schema, items []value.Value) error {
	c.partial = false // a merge patch replaces a list whole
	problems := []error{c.count(s.ItemCount, len(items), "elements")}
	for i, item := range items {
		element := c.at(strconv.Itoa(i))
		if s.UniqueItems && slices.ContainsFunc(items[:i], item.Equal) {
			problems = append(problems, element.fail("repeats an earlier element"))
		}
		problems = append(problems, element.schema(s.Items, item))
	}
	return errors.Join(problems...)
}

func (c check) object(s *Schema, v value.Value) error {
	var problems []error
	if !c.partial {
		problems = append(problems, c.count(s.PropertyCount, v.Len(), "properties"))
		for _, name := range s.Required {
			if !v.Has(name) && !c.isReadOnly(name) {
				problems = append(problems, c.at(name).fail("is required"))
			}
		}
	}
	for _, name := range v.Keys() {
		// Specs close an object and then extend it with allOf, meaning the sum.
		if s.Closed && s.property(name) == nil && !c.declares(s, name) {
			problems = append(problems, c.at(name).fail("is not a known property"))
		}
		problems = append(problems, c.at(name).schema(s.property(name), v.Field(name)))
	}
	return errors.Join(problems...)
}

// declares reports whether a schema that applies together with s has the property.
func (c check) declares(s *Schema, name string) bool {
	return anywhere(slices.Concat(c.enclosing, s.OneOf, s.AnyOf), parts, func(m *Schema) bool { return m.Properties[name] != nil })
}

func (s *Schema) property(name string) *Schema {
	if declared := s.Properties[name]; declared != nil {
		return declared
	}
	for _, pattern := range slices.Sorted(maps.Keys(s.PatternProperties)) {
		if matches(pattern, name) {
			return s.PatternProperties[pattern]
		}
	}
	return s.AdditionalProperties
}

// isReadOnly looks in variants too: a union's base may require what only they declare.
func (c check) isReadOnly(name string) bool {
	return anywhere(c.enclosing, partsAndVariants, func(owner *Schema) bool {
		property := owner.Properties[name]
		return property != nil && anywhere([]*Schema{property}, parts, func(s *Schema) bool { return s.ReadOnly })
	})
}

func parts(s *Schema) []*Schema { return s.AllOf }

func partsAndVariants(s *Schema) []*Schema { return slices.Concat(s.AllOf, s.OneOf, s.AnyOf) }

// anywhere reports whether a test passes for one of the schemas, or for one that they lead to.
func anywhere(schemas []*Schema, next func(*Schema) []*Schema, test func(*Schema) bool) bool {
	reached := slices.Clip(schemas)
	for i := 0; i < len(reached); i++ {
		if test(reached[i]) {
			return true
		}
		for _, s := range next(reached[i]) {
			if !slices.Contains(reached, s) {
				reached = append(reached, s)
			}
		}
	}
	return false
}
