package attributes

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/model"
)

// bind completes an attribute of an object with what package identity decided for it.
func bind(object *model.Attribute, binding *identity.Binding) {
	a := object.Child(binding.Field.Name)
	a.Traits = binding.Traits(a.Traits)
	if parameter := binding.Parameter; parameter != nil {
		// What the bodies say of the field does not hold for the parameter that takes its place.
		a.Reasons = nil
		shareAmongVariants(object, a.Name)
		if binding.Field.Override.Enum != nil {
			parameter = binding.Field.Bodies.Main()
		}
		if fields.KindOf(parameter) == a.Kind {
			a.Rule, a.Format, a.Example = fields.RuleOf(parameter), cmp.Or(parameter.Format, a.Format), cmp.Or(exampleOf(parameter), a.Example)
			a.KnownValues = knownValues(parameter)
		}
	}
	if binding.Mode != "" {
		a.Mode, a.Traits.Default, a.Traits.SendDefault, a.Traits.KeepUnset = binding.Mode, "", false, false
	}
	// What the author wrote outranks what follows from the identity.
	a.Traits.Resend = a.Traits.Resend && binding.Field.MayResend()
	a.Traits.Stable = a.Traits.Stable && !isFalse(binding.Field.Override.Stable)
	a.Append(binding.Reasons...)
}

// decideFromProvider lets the provider block give the attributes that have a setting there.
func (b *builder) decideFromProvider(root *model.Attribute) {
	if b.SettingFor == nil {
		return
	}
	for _, a := range root.Attributes {
		if a.Manual.Setting = b.SettingFor(a); a.Manual.Setting != "" {
			a.Traits.FromProvider = true
			a.Explain("takes the provider's value when it is not set", "provider.parameters lists it", "provider: {parameters: []}")
		}
	}
}

// checkBindings fails if a request names an attribute that the depth limit has
// put inside a JSON string, where the runtime could not find it.
func (b *builder) checkBindings(root *model.Attribute) {
	var missing []string
	for f := range b.bindings {
		if b.maxDepth < fields.MaxDepth && root.Find(f.Path) == nil {
			missing = append(missing, f.Path)
		}
	}
	if missing != nil {
		b.fail(fault.New("a request needs %s, but objects below depth %d are JSON strings", slices.Min(missing), b.maxDepth).
			WithFix("leave out other attributes with `mode: ignore`, until there are at most %d", maxAttributes))
	}
}
