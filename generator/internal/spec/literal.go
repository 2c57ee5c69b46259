package spec

import (
	"math/big"
	"slices"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// setLiterals reads the keywords that hold data straight from the spec, because
// kin-openapi keeps numbers as float64. It would turn the maximum
// 9223372036854775807 into 9223372036854775808, and "enum: [1.10]" into 1.1.
func (s *Schema) setLiterals(n jsontree.Node) {
	s.Default = s.literal(n.Get("default"))
	allowed := n.Get("enum")
	if constant, ok := n.Child("const"); ok {
		allowed = jsontree.Node{Kind: jsontree.Array, Children: []jsontree.Node{constant}}
	}
	if allowed.Kind == jsontree.Array {
		s.Enum = s.literals(allowed.Children...)
		s.Nullable = s.Nullable || hasNull(allowed)
	}
	s.Examples = s.literals(n.Get("example"), n.Get("x-example"))
	if examples := n.Get("examples"); examples.Kind == jsontree.Array {
		s.Examples = append(s.Examples, s.literals(examples.Children...)...)
	}
	s.MultipleOf = number(n.Get("multipleOf"))
	s.Minimum, s.Maximum = number(n.Get("minimum")), number(n.Get("maximum"))
	if bound := number(n.Get("exclusiveMinimum")); !bound.IsNull() && (s.Minimum.IsNull() || compareNumbers(bound, s.Minimum) >= 0) {
		s.Minimum, s.ExclusiveMinimum = bound, true
	}
	if bound := number(n.Get("exclusiveMaximum")); !bound.IsNull() && (s.Maximum.IsNull() || compareNumbers(bound, s.Maximum) <= 0) {
		s.Maximum, s.ExclusiveMaximum = bound, true
	}
}

func (s *Schema) literals(nodes ...jsontree.Node) []value.Value {
	var values []value.Value
	for _, n := range nodes {
		if v := s.literal(n); !v.IsNull() {
			values = append(values, v)
		}
	}
	return values
}

// literal reads a scalar as the schema's one type where it spells one: quotes
// are easily forgotten in YAML (enum: [1.10] for a string) or added (default: "5").
func (s *Schema) literal(n jsontree.Node) value.Value {
	if !n.IsScalar() || len(s.Types) != 1 {
		return n.Value()
	}
	switch s.Types[0] {
	case String:
		return value.String(n.Text)
	case Integer, Number:
		return n.Number().Or(n.Value())
	case Boolean:
		return asFlag(n).Or(n.Value())
	}
	return n.Value()
}

func number(n jsontree.Node) value.Value {
	if n.Kind != jsontree.Number && n.Kind != jsontree.String {
		return value.Null
	}
	return n.Number()
}

func rational(v value.Value) *big.Rat {
	if r, ok := new(big.Rat).SetString(v.Text()); ok {
		return r
	}
	return new(big.Rat)
}

func compareNumbers(a, b value.Value) int { return rational(a).Cmp(rational(b)) }

// withExamples returns s with the examples of the parameter that it describes.
func (d *Document) withExamples(s *Schema, owner element) *Schema {
	examples := s.literals(owner.Get("example"))
	for _, example := range owner.child("examples").children() {
		if target, err := d.files.follow(example); err == nil {
			examples = append(examples, s.literals(target.Get("value"), target.Get("dataValue"))...)
		}
	}
	if len(examples) == 0 {
		return s
	}
	illustrated := *s
	illustrated.Examples = slices.Concat(examples, s.Examples)
	return &illustrated
}

func (d *Document) requestExample(operation element) value.Value {
	body, err := d.files.follow(operation.child("requestBody"))
	if err != nil {
		return value.Null
	}
	for _, media := range body.child("content").children() {
		if examples := d.withExamples(&Schema{}, media).Examples; len(examples) > 0 {
			return examples[0]
		}
	}
	return value.Null
}
