package attributes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// decideUnset protects a list that other resources may fill. If a rack cleared its
// unset blade_ids, it would detach each blade that names the rack as its own.
func decideUnset(a *model.Attribute, f *fields.Field) {
	mayKeep := a.Mode == model.OptionalComputed || a.Mode == model.Optional && f.Override.Unset == config.UnsetAttributeKeep
	if !f.Options.Managed || !mayKeep || a.Traits.OnChange != api.Update {
		return
	}
	because := model.Configured
	switch {
	case f.Override.Unset != "":
	case f.Override.Add != nil && a.Kind != model.Bool:
		because = "the API adds to it by another call, so other resources may fill it"
	default:
		because = whyReferences(a, f)
	}
	if a.Traits.KeepUnset = because != "" && cmp.Or(f.Override.Unset, config.UnsetAttributeKeep) == config.UnsetAttributeKeep; a.Traits.KeepUnset {
		a.Explain("left alone while it is unset", because, f.OverrideWith("unset: clear"))
	}
}

// whyReferences returns the evidence that a is a list of references to other objects, or "".
func whyReferences(a *model.Attribute, f *fields.Field) string {
	items := f.Retyped().Bodies.Main().Items()
	if items == nil || a.Element == nil || len(items.Enum) > 0 || f.HasConfiguredDefault() || convention.UserText.Has(a.Name) {
		return ""
	}
	name, element := naming.Singular(naming.Snake(f.Wire())), a.Element
	isObject := element.Kind == model.Object
	switch {
	case convention.Pointers.Ends(name), convention.Pointers.Ends(strings.TrimSuffix(name, "_list")):
		return "it is named like a list of ids, which other resources may fill"
	case items.Format == "uuid", len(element.Traits.Ref) > 0, isObject && isReference(element, name):
		return "its elements refer to other objects, so other resources may fill it"
	case convention.DescribesReferences(f.Description) && !isObject:
		return "it is described as a list of ids, which other resources may fill"
	case f.Options.Collections.HasBelow(name):
		return "the API adds to it by another call, so other resources may fill it"
	case element.Traits.Format != "" || convention.PlainValues.Ends(name):
		return ""
	case convention.Members.Ends(strings.TrimSuffix(name, "_name")):
		return "it is named like a list of members, which other resources may fill"
	case items.IsScalar() && f.Options.Collections.Has(strings.TrimSuffix(name, "_name")):
		return "it is named after a collection of the API, so other resources may fill it"
	}
	return ""
}

// isReference reports whether all that users say of an element is which object it is.
func isReference(element *model.Attribute, name string) bool {
	inputs := slices.DeleteFunc(slices.Clone(element.Attributes), func(a *model.Attribute) bool { return a.Mode == model.Computed })
	// An optional id beside other inputs is the element's own, which the server makes.
	points := func(a *model.Attribute) bool {
		return (convention.Pointers.Ends(a.Name) || a.Name == name) && (a.Mode == model.Required || len(inputs) == 1 || a.Name != "id")
	}
	return slices.ContainsFunc(inputs, points) &&
		!slices.ContainsFunc(inputs, func(a *model.Attribute) bool { return !points(a) && !convention.ReferenceDetails.Has(a.Name) })
}
