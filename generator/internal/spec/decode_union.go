package spec

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

func (d *Document) decodeCombinations(s *Schema, e element) error {
	if ref, ok := e.ref(); ok {
		if _, err := d.files.follow(e); err != nil {
			return err
		}
		target, _ := d.files.resolve(ref, e) // the first step of what was just followed
		s.AllOf = []*Schema{d.schema(target)}
	}
	for _, combination := range []struct {
		keyword string
		members *[]*Schema
	}{{"allOf", &s.AllOf}, {"oneOf", &s.OneOf}, {"anyOf", &s.AnyOf}} {
		if e.Get(combination.keyword).Kind == jsontree.Null {
			continue
		}
		list := e.child(combination.keyword)
		if list.Kind != jsontree.Array {
			return d.files.errorAt(list, "%s is not a list", list.Key).WithFix("write its schemas as a list")
		}
		for _, member := range list.children() {
			if d.isOnlyNull(member) {
				s.Nullable = true
			} else if !allowsNothing(member.Node) {
				*combination.members = append(*combination.members, d.schema(member))
			}
		}
	}
	if property := discriminatorProperty(e.Node); property != "" {
		if len(s.OneOf)+len(s.AnyOf) == 0 {
			s.OneOf = d.subtypes(e)
		}
		s.Discriminator = &Discriminator{Property: property, Mapping: d.mapping(e, slices.Concat(s.OneOf, s.AnyOf))}
	}
	return nil
}

func (d *Document) isOnlyNull(e element) bool {
	e, _ = d.files.follow(e) // a broken reference is reported when it is decoded
	isNull := func(keyword string) bool {
		written, ok := e.Child(keyword)
		return ok && written.Kind == jsontree.Null
	}
	enum := e.Get("enum")
	return isNull("type") || isNull("const") || len(enum.Children) == 1 && hasNull(enum) || slices.Equal(e.Get("type").Texts(), []string{"null"})
}

// allowsNothing finds false and {not: {}}, which is how some tools spell "absent" in a union.
func allowsNothing(n jsontree.Node) bool {
	not := n.Get("not")
	return n.Kind == jsontree.Bool && !n.IsTrue() || not.Kind == jsontree.Object && len(not.Children) == 0
}
