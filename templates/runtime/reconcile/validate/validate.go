package validate

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Config returns the errors in a resource's configuration.
func Config(root *shape.Node, config value.Value) []shape.Notice {
	var found []shape.Notice
	root.Visit(config, nil, func(node *shape.Node, v value.Value, at shape.Path) {
		if node.IsRest() && !v.IsUnknown() {
			found = append(found, restErrors(node, node.ParseIfJSON(v), at)...)
		}
		switch {
		case v.IsUnknown():
		case node.Encoding == api.CommaSeparated && !node.Decode(node.Encode(v)).Equal(v) && !v.HasUnknown():
			// The list does not survive being joined and split again: ["a,b"] would come back as ["a", "b"].
			found = append(found, shape.Notice{Path: at, Summary: "Invalid attribute value",
				Detail: fmt.Sprintf("The API takes %s as one string with commas, so no element can be empty, hold a comma, or start or end with a space.", at)})
		case node.JSON:
			if _, err := value.Parse([]byte(v.Text())); err != nil {
				found = append(found, shape.Notice{Path: at, Summary: "Invalid JSON", Detail: fmt.Sprintf("%s takes JSON, and its value is %v. Write it with jsonencode().", at, err)})
			}
		case node.Kind == shape.Object:
			found = append(found, formerNameErrors(node, v, at)...)
			found = append(found, writeOnlyErrors(node, node.WithCurrentNames(v), at)...)
			found = append(found, fileErrors(node, node.WithCurrentNames(v), at)...)
			found = append(found, combinationErrors(node, node.WithCurrentNames(v), at)...)
			found = append(found, variantErrors(node, node.WithCurrentNames(v), at)...)
		}
	})
	return found
}

// restErrors checks that an object's additional properties are not among those it lists.
// On the wire, one would overwrite the other.
func restErrors(node *shape.Node, config value.Value, at shape.Path) (found []shape.Notice) {
	if config.Kind() != value.KindMap {
		return []shape.Notice{{Path: at, Summary: "Invalid JSON", Detail: fmt.Sprintf("%s takes a JSON object. Write it with jsonencode({...}).", at)}}
	}
	for _, key := range config.Keys() {
		if node.IsSiblingField(key) {
			found = append(found, shape.Notice{Path: at, Summary: "Conflicting arguments",
				Detail: fmt.Sprintf("%s cannot have the key %q, since the object lists that field. Remove the key, and set the field's own attribute if it has one.", at, key)})
		}
	}
	return found
}

// formerNameErrors checks the attributes that have been renamed. The schema makes
// both names optional, so only this can see that neither is set, or both.
func formerNameErrors(node *shape.Node, config value.Value, at shape.Path) (found []shape.Notice) {
	for _, child := range node.Children {
		if child.FormerNameOf == "" {
			continue
		}
		old, current := config.Field(child.Name), config.Field(child.FormerNameOf)
		target := at.Attribute(child.FormerNameOf)
		switch {
		case old.IsNull() && current.IsNull() && child.RenamedMode == api.RenamedRequired:
			found = append(found, shape.Notice{Path: at, Summary: "Missing required argument", Detail: fmt.Sprintf("%s is required.", target)})
		case isGiven(old) && isGiven(current):
			found = append(found, shape.Notice{Path: at.Attribute(child.Name), Summary: "Conflicting arguments",
				Detail: fmt.Sprintf("%s is the former name of %s. Set only %[2]s.", child.Name, target)})
		}
	}
	return found
}

// writeOnlyErrors checks that a secret is not set both in plain and in write-only
// form, and that a required one is set in either.
func writeOnlyErrors(node *shape.Node, config value.Value, at shape.Path) (found []shape.Notice) {
	for _, child := range node.Children {
		i := slices.IndexFunc(node.Children, func(plain *shape.Node) bool { return child.WriteOnly && plain.WriteOnlyForm == child })
		if i < 0 { // child is no other attribute's write-only form
			continue
		}
		name := node.Children[i].Name
		switch plain, writeOnly := config.Field(name), config.Field(child.Name); {
		case plain.IsNull() && writeOnly.IsNull() && child.Needed:
			found = append(found, shape.Notice{Path: at, Summary: "Missing required argument", Detail: fmt.Sprintf("Either %s or %s is required.", at.Attribute(name), child.Name)})
		case isGiven(plain) && isGiven(writeOnly):
			found = append(found, shape.Notice{Path: at.Attribute(child.Name), Summary: "Conflicting arguments",
				Detail: fmt.Sprintf("%s and %s set the same value. Set only one.", at.Attribute(name), child.Name)})
		}
	}
	return found
}

// isGiven reports whether a value is certainly set. An unknown may turn out to be null.
func isGiven(v value.Value) bool { return !v.IsNull() && !v.IsUnknown() }

// variantErrors says why an object is none of its variants, by comparing it with the nearest one.
func variantErrors(node *shape.Node, config value.Value, at shape.Path) (found []shape.Notice) {
	variant, misfits := node.ChooseVariant(config)
	for _, misfit := range misfits {
		found = append(found, shape.Notice{Path: at, Summary: "Invalid combination of arguments",
			Detail: fmt.Sprintf("%s %s when this is %s.", at.Attribute(misfit.Attribute), misfit.Problem, describe(variant))})
	}
	return found
}

// describe names a variant for a message. A spec need not give it a name.
func describe(variant *api.Variant) string {
	if variant.Name == "" {
		return "the nearest variant"
	}
	return fmt.Sprintf("the %q variant", variant.Name)
}
