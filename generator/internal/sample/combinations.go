package sample

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// hasRival reports whether an attribute that cannot be set together with a has a value.
func hasRival(object, a *model.Attribute, valueOf func(name string) value.Value) bool {
	return slices.ContainsFunc(object.Attributes, func(other *model.Attribute) bool {
		return other != a && !valueOf(other.Name).IsNull() &&
			(slices.Contains(a.Traits.ConflictsWith, other.Name) || slices.Contains(other.Traits.ConflictsWith, a.Name) || slices.Contains(choiceOf(object, a), other.Name))
	})
}

// choiceOf returns the attributes, a among them, of which exactly one must be set. It is nil if a is in no such group.
func choiceOf(object, a *model.Attribute) []string {
	for _, other := range object.Attributes {
		if slices.Contains(other.Traits.ExactlyOneOf, a.Name) {
			return other.Traits.ExactlyOneOf
		}
	}
	return nil
}
