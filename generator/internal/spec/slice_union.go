package spec

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// addCombinations slices allOf, oneOf and anyOf. The target of a $ref with
// siblings becomes the first member of allOf, because kin-openapi would drop
// the readOnly from {$ref: Owner, readOnly: true} in OpenAPI 3.0.
func (s *slice) addCombinations(sliced fields, e element) error {
	members := map[string][]value.Value{}
	if ref, ok := e.ref(); ok {
		if _, err := s.files.follow(e); err != nil {
			return err
		}
		target, _ := s.files.resolve(ref, e) // the first step of what was just followed
		members["allOf"] = []value.Value{s.reference(target)}
	}
	for _, keyword := range []string{"allOf", "oneOf", "anyOf"} {
		if e.Get(keyword).Kind == jsontree.Null {
			continue
		}
		list := e.child(keyword)
		if list.Kind != jsontree.Array {
			return s.files.errorAt(list, "%s is not a list", keyword).WithFix("write its schemas as a list")
		}
		for _, member := range list.children() {
			if s.allowsOnlyNull(member) {
				sliced["nullable"] = value.Bool(true)
			} else if !allowsNothing(member.Node) {
				members[keyword] = append(members[keyword], s.schema(member))
			}
		}
	}
	if property := discriminatorProperty(e.Node); property != "" {
		sliced["discriminator"] = value.Map(fields{"propertyName": value.String(property)})
		if members["oneOf"] == nil && members["anyOf"] == nil {
			for _, subtype := range s.subtypes(e) {
				members["oneOf"] = append(members["oneOf"], s.reference(subtype))
			}
		}
	}
	for keyword, list := range members {
		sliced[keyword] = value.List(list...)
	}
	return nil
}

func (s *slice) allowsOnlyNull(e element) bool {
	e, _ = s.files.follow(e) // a broken reference is reported when the member is sliced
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
	return isFalse(n) || not.Kind == jsontree.Object && len(not.Children) == 0
}
