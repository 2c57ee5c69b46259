package attributes

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
)

// addCombinations says which attributes of an object cannot be set together, and of which one must be.
func (b *builder) addCombinations(a *model.Attribute, object *fields.Object) {
	for _, f := range object.Fields {
		child := a.Child(f.Name)
		if child == nil || f.Origin == fields.WriteOnly || !isOptional(child) {
			continue
		}
		if names := f.Override.ConflictsWith; len(names) > 0 {
			child.Traits.ConflictsWith = b.siblings(a, f, "conflicts_with", names)
			child.Explain("conflicts with "+strings.Join(child.Traits.ConflictsWith, " and "), model.Configured, "")
		}
		if names := f.Override.ExactlyOneOf; len(names) > 0 {
			child.Traits.ExactlyOneOf = slices.Sorted(slices.Values(append(b.siblings(a, f, "exactly_one_of", names), f.Name)))
			child.Explain("one of "+strings.Join(child.Traits.ExactlyOneOf, ", ")+" must be set", model.Configured, "")
		}
	}
}

func isOptional(a *model.Attribute) bool {
	return a.Mode == model.Optional || a.Mode == model.OptionalComputed
}

// siblings checks the names under one of a field's keys, and returns them in order, without the field's own.
func (b *builder) siblings(object *model.Attribute, f *fields.Field, key string, names []string) []string {
	names = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(name string) bool { return name == f.Name })
	at := f.Override.At(key)
	if len(names) == 0 {
		b.fail(at.Errorf("%s names only %s itself", key, f.Name).WithFix("name the attributes beside it"))
	}
	for _, name := range names {
		switch sibling := object.Child(name); {
		case sibling == nil:
			b.fail(at.Errorf("there is no attribute %q beside %s", name, f.Path).WithFix("name attributes of the same object").Suggest(name, object.Names()))
		case !isOptional(sibling):
			b.fail(at.Errorf("%s is %s, so users have no choice whether to set it", name, sibling.Mode).WithFix("give it `mode: optional`"))
		}
	}
	return names
}
