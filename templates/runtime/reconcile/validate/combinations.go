package validate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Combinations returns the errors of attributes that conflict, which is all of Config that a data source or an ephemeral resource needs.
func Combinations(root *shape.Node, config value.Value) (found []shape.Notice) {
	root.Visit(config, nil, func(node *shape.Node, v value.Value, at shape.Path) {
		if !v.IsUnknown() {
			found = append(found, combinationErrors(node, v, at)...)
		}
	})
	return found
}

// combinationErrors checks ConflictsWith and ExactlyOneOf among an object's attributes.
func combinationErrors(node *shape.Node, config value.Value, at shape.Path) (found []shape.Notice) {
	// A secret counts as set in either of its forms.
	valueOf := func(name string) value.Value {
		if writeOnly := node.Child(name).WriteOnlyForm; writeOnly != nil {
			return config.Field(name).Or(config.Field(writeOnly.Name))
		}
		return config.Field(name)
	}
	// Each attribute of a pair or a group names the others, so one error is found several times.
	report := func(notice shape.Notice) {
		if !slices.ContainsFunc(found, func(earlier shape.Notice) bool { return earlier.Detail == notice.Detail }) {
			found = append(found, notice)
		}
	}
	for _, child := range node.Children {
		for _, other := range slices.Concat(child.ConflictsWith, child.ExactlyOneOf) {
			if other != child.Name && isGiven(valueOf(child.Name)) && isGiven(valueOf(other)) {
				first, second := min(child.Name, other), max(child.Name, other)
				report(shape.Notice{Path: at.Attribute(second), Summary: "Conflicting arguments",
					Detail: fmt.Sprintf("%s cannot be set together with %s. Set only one.", at.Attribute(second), first)})
			}
		}
		if len(child.ExactlyOneOf) > 0 && !slices.ContainsFunc(child.ExactlyOneOf, func(name string) bool { return !valueOf(name).IsNull() }) {
			report(shape.Notice{Path: at, Summary: "Missing required argument", Detail: fmt.Sprintf("One of %s is required.", strings.Join(child.ExactlyOneOf, ", "))})
		}
	}
	return found
}
