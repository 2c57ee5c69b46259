package attributes

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// keepInputs fits an attribute to an action's schema, in which nothing is computed or write-only.
// Only an attribute without nested ones can be sensitive there, and it then has no validators.
func keepInputs(a *model.Attribute, isInSecret bool) {
	a.Attributes = slices.DeleteFunc(a.Attributes, func(child *model.Attribute) bool { return child.Mode == model.Computed })
	if a.Mode == model.OptionalComputed {
		a.Mode = model.Optional
	}
	isSecret := isInSecret || a.Sensitive || a.WriteOnly
	isNested := a.Kind == model.Object || a.Element != nil && a.Element.Kind == model.Object
	if a.Sensitive, a.WriteOnly = isSecret && !isNested, false; a.Sensitive {
		a.Rule = api.Rule{}
	}
	for _, child := range a.Attributes {
		keepInputs(child, isSecret)
	}
	if a.Element != nil {
		keepInputs(a.Element, isSecret)
	}
}
