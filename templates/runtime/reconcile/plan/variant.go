package plan

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// variantIsUndecided reports whether an unknown value could yet change which variant a configured object is.
// That takes two variants that the known values still allow, and an unknown attribute that they do not treat
// alike: one has a rule for its value, is selected by it (When), does not take it, or differs in requiring it.
func variantIsUndecided(node *shape.Node, config value.Value) bool {
	var possible []*api.Variant
	for i := range node.Variants {
		if shape.MayBeVariant(&node.Variants[i], config) {
			possible = append(possible, &node.Variants[i])
		}
	}
	return len(possible) > 1 && slices.ContainsFunc(node.Children, func(child *shape.Node) bool {
		return config.Field(child.Name).IsUnknown() && slices.ContainsFunc(possible, func(variant *api.Variant) bool {
			_, hasRule := variant.Rules[child.Name]
			return hasRule || variant.When[child.Name] != nil || node.Role(variant, child.Name) != api.Input ||
				slices.Contains(variant.Required, child.Name) != slices.Contains(possible[0].Required, child.Name)
		})
	})
}

// switchesVariant reports whether an existing object is another variant than the
// configured one, as when a sink of type "s3" becomes one of type "http". The
// old variant's values must then be neither planned nor sent.
func switchesVariant(node *shape.Node, variant *api.Variant, config value.Value, prior record.Prior) bool {
	if variant == nil {
		return false
	}
	return slices.ContainsFunc(node.Children, func(child *shape.Node) bool {
		was := prior.Attribute(child)
		// When lists the values that select the variant, such as "http" for type. If state has that attribute, it decides.
		if selectors := variant.When[child.Name]; selectors != nil && was.Value.IsScalar() {
			return !slices.ContainsFunc(selectors, func(selector string) bool { return same.IgnoringCaseAndSpaces(selector, was.Value.Text()) })
		}
		if node.Role(variant, child.Name) != api.OtherVariant || was.Value.IsNull() {
			return false
		}
		// State has a value of another variant. If the user did not write it, that
		// proves nothing alone, since some servers return the fields of every variant.
		// Where nothing selects the variant, a newly set attribute that cannot go with that value is the proof.
		return was.WasConfigured() || !was.Value.IsEmpty() && len(variant.When) == 0 && addsConflictWith(node, child.Name, config, prior.Value)
	})
}

// addsConflictWith reports whether the configuration sets an attribute that the
// prior object lacks, and that no variant allows together with the named one.
func addsConflictWith(node *shape.Node, name string, config, prior value.Value) bool {
	return slices.ContainsFunc(node.Children, func(other *shape.Node) bool {
		added := !other.ReadMayLack() && !config.Field(other.Name).IsEmpty() && prior.Field(other.Name).IsEmpty()
		return added && !slices.ContainsFunc(node.Variants, func(v api.Variant) bool {
			return node.Role(&v, name) != api.OtherVariant && node.Role(&v, other.Name) != api.OtherVariant
		})
	})
}
