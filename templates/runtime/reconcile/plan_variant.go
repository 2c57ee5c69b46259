package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// variantInDoubt reports whether an unknown value could yet change which variant an object is.
func variantInDoubt(node *shape.Node, config value.Value) bool {
	var possible []*api.Variant
	for i := range node.Variants {
		if shape.Selects(&node.Variants[i], config) {
			possible = append(possible, &node.Variants[i])
		}
	}
	return len(possible) > 1 && slices.ContainsFunc(node.Children, func(child *shape.Node) bool {
		return config.Field(child.Name).IsUnknown() && slices.ContainsFunc(possible, func(variant *api.Variant) bool {
			_, ruled := variant.Rules[child.Name]
			return ruled || variant.When[child.Name] != nil || node.Role(variant, child.Name) != api.Input ||
				slices.Contains(variant.Required, child.Name) != slices.Contains(possible[0].Required, child.Name)
		})
	})
}

// switched reports whether an existing object was another variant than the configured one.
func switched(node *shape.Node, variant *api.Variant, config value.Value, prior past) bool {
	if variant == nil {
		return false
	}
	return slices.ContainsFunc(node.Children, func(child *shape.Node) bool {
		was := prior.attribute(child)
		if texts := variant.When[child.Name]; texts != nil && was.value.IsScalar() {
			return !slices.ContainsFunc(texts, func(text string) bool { return sameLetters(text, was.value.Text()) })
		}
		if node.Role(variant, child.Name) != api.OtherVariant || was.value.IsNull() {
			return false
		}
		// A server may show fields of every variant, so one that was not ours proves nothing alone.
		return was.marks.configured() || !was.value.IsEmpty() && len(variant.When) == 0 && gainsRival(node, child.Name, config, prior.value)
	})
}

// gainsRival reports whether the configuration sets an attribute that the
// object lacks, and that no variant has together with the named one.
func gainsRival(node *shape.Node, name string, config, prior value.Value) bool {
	return slices.ContainsFunc(node.Children, func(rival *shape.Node) bool {
		gained := !isUnreadable(rival) && !config.Field(rival.Name).IsEmpty() && prior.Field(rival.Name).IsEmpty()
		return gained && !slices.ContainsFunc(node.Variants, func(v api.Variant) bool {
			return node.Role(&v, name) != api.OtherVariant && node.Role(&v, rival.Name) != api.OtherVariant
		})
	})
}
