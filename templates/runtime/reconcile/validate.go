package reconcile

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Validate returns the errors in a configuration that the schema cannot catch.
func (r Resource) Validate(config value.Value) []Notice {
	var found []Notice
	r.Shape.Visit(config, nil, func(node *shape.Node, v value.Value, at shape.Path) {
		switch {
		case v.IsUnknown():
		case node.JSON:
			if _, err := value.Parse([]byte(v.Text())); err != nil {
				found = append(found, Notice{at, "Invalid JSON", fmt.Sprintf("%s takes JSON, and its value is %v. Write it with jsonencode().", at, err)})
			}
		case node.Kind == shape.Object:
			found = append(found, aliasErrors(node, v, at)...)
			found = append(found, writeOnlyErrors(node, withoutAliases(node, v), at)...)
			found = append(found, variantErrors(node, withoutAliases(node, v), at)...)
		}
	})
	return found
}

func aliasErrors(node *shape.Node, config value.Value, at shape.Path) (found []Notice) {
	for _, child := range node.Children {
		if child.AliasOf == "" {
			continue
		}
		old, current := config.Field(child.Name), config.Field(child.AliasOf)
		target := at.Attribute(child.AliasOf)
		switch {
		case old.IsNull() && current.IsNull() && child.AliasMode == api.AliasRequired:
			found = append(found, Notice{at, "Missing required argument", fmt.Sprintf("%s is required.", target)})
		case isGiven(old) && isGiven(current):
			found = append(found, Notice{at.Attribute(child.Name), "Conflicting arguments",
				fmt.Sprintf("%s is the former name of %s. Set only %[2]s.", child.Name, target)})
		}
	}
	return found
}

func writeOnlyErrors(node *shape.Node, config value.Value, at shape.Path) (found []Notice) {
	for _, child := range node.Children {
		i := slices.IndexFunc(node.Children, func(plain *shape.Node) bool { return isWriteOnlyFor(child, plain) })
		if i < 0 {
			continue
		}
		name := node.Children[i].Name
		switch plain, writeOnly := config.Field(name), config.Field(child.Name); {
		case plain.IsNull() && writeOnly.IsNull() && child.Needed:
			found = append(found, Notice{at, "Missing required argument", fmt.Sprintf("Either %s or %s is required.", at.Attribute(name), child.Name)})
		case isGiven(plain) && isGiven(writeOnly):
			found = append(found, Notice{at.Attribute(child.Name), "Conflicting arguments",
				fmt.Sprintf("%s and %s set the same value. Set only one.", at.Attribute(name), child.Name)})
		}
	}
	return found
}

// isGiven is false for an unknown, which may turn out to be null.
func isGiven(v value.Value) bool { return !v.IsNull() && !v.IsUnknown() }

func variantErrors(node *shape.Node, config value.Value, at shape.Path) (found []Notice) {
	variant, misfits := node.Choose(config)
	for _, misfit := range misfits {
		found = append(found, Notice{at, "Invalid combination of arguments",
			fmt.Sprintf("%s %s when this is %s.", at.Attribute(misfit.Attribute), misfit.Problem, describe(variant))})
	}
	return found
}

func describe(variant *api.Variant) string {
	if variant.Name == "" {
		return "the nearest variant"
	}
	return fmt.Sprintf("the %q variant", variant.Name)
}

// withoutAliases moves what an object sets under former names to the current ones.
func withoutAliases(node *shape.Node, config value.Value) value.Value {
	for _, child := range node.Children {
		if old := config.Field(child.Name); child.AliasOf != "" && !old.IsNull() {
			config = config.With(child.AliasOf, config.Field(child.AliasOf).Or(old)).With(child.Name, value.Null)
		}
	}
	return config
}
