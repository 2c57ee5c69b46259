package attributes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// secretByContext returns the evidence that an attribute is a secret although its name alone does not
// say so, or "". Without the opt-in the attribute stays as it was released, and is only marked.
func (b *builder) secretByContext(a *model.Attribute, f *fields.Field, isText bool) string {
	if b.bindings[f] != nil || f.Origin == fields.Parameter {
		return "" // What addresses an object is in its URL and its import ID anyway.
	}
	because := b.contextOfSecret(a, f, isText)
	switch {
	case because == "" || convention.DescribesHarmless(f.Description):
		return ""
	case !f.Options.OptIns.Has(config.ContextualSecrets):
		a.IsPrintedSecret = true
		return ""
	}
	return because
}

func (b *builder) contextOfSecret(a *model.Attribute, f *fields.Field, isText bool) string {
	if a.Kind == model.Object && a.Name == "secrets" && len(f.Overrides) == 0 {
		return "it is named like a group of secrets"
	}
	if !isText || len(a.KnownValues) > 0 || cmp.Or(a.Element, a).Traits.AsNumber {
		return ""
	}
	name, holders, beside := naming.Snake(f.Wire()), b.holders(f), f.Parent.Bodies.Main()
	hasCertificate := func(certificate string) bool {
		return slices.ContainsFunc(beside.Names(), func(wire string) bool {
			return naming.Snake(wire) == certificate && beside.Property(wire).Is(normal.String)
		})
	}
	switch {
	case convention.IsSecretName(name):
		return "it is named like a secret"
	case convention.IsSecretBody(name, holders):
		return "it is the content of " + holders[len(holders)-1]
	case name == "key" && convention.HoldsSecretKey(holders[len(holders)-1]) && beside.Property("value") == nil:
		return "it is the key of " + holders[len(holders)-1]
	case name == "value" && a.Mode == model.Computed && len(holders) == 1 && strings.HasSuffix(naming.Singular(b.Name), "_key") && beside.Property("key") == nil:
		return "it is the value that the server makes for " + b.Name
	case slices.ContainsFunc(convention.CertificatesOf(name), hasCertificate):
		return "it is the key beside a certificate"
	case convention.ShowsPassword(f.Bodies.Main().Example.Text()):
		return "its example is a URL with a password"
	case !a.Traits.JSON && a.Element == nil && convention.DescribesSecret(name, f.Description):
		return "its description says that it is a secret"
	}
	return ""
}

// holders names the block, and then each object around a field.
func (b *builder) holders(f *fields.Field) []string {
	steps := value.SplitPath(f.Parent.Path)
	if b.Items != "" && len(steps) > 0 {
		steps = steps[1:]
	}
	return append([]string{b.Name}, slices.DeleteFunc(steps, func(step string) bool { return step == model.ElementName })...)
}
