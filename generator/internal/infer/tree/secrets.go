package tree

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// secretDepth bounds the search of a JSON string's schema, which may have no end.
const secretDepth = 4

// holdsSecret reports whether a property of s would be sensitive if it were an attribute.
func holdsSecret(s *normal.Schema, depth int) bool {
	if depth == 0 {
		return false
	}
	if s.Element != nil {
		return holdsSecret(s.Element.Schema(), depth-1)
	}
	for name, child := range s.Properties {
		inner := child.Schema()
		isNamedSo := inner.Is(normal.String) && len(inner.Enum) == 0 && convention.IsSecret(name)
		if isNamedSo || inner.WriteOnly || inner.Format == "password" || holdsSecret(inner, depth-1) {
			return true
		}
	}
	return slices.ContainsFunc(s.Members, func(member *normal.Schema) bool { return s.Kind == normal.Any && holdsSecret(member, depth) })
}

// isSecretItself reports whether a is the content of a block that is named like
// a secret. A key that users choose is only its name.
func (t *Tree) isSecretItself(a *model.Attribute, f *field) bool {
	isOwn := f.path == a.Name || f.path == value.JoinPath(t.Under, model.ElementName, a.Name)
	name := naming.Singular(t.Name)
	isContent := a.Name == "value" || a.Name == "key" && a.Mode == model.Computed && strings.HasSuffix(name, "_key")
	return isOwn && isContent && convention.IsSecret(name)
}

func (t *Tree) decideSensitive(a *model.Attribute, f *field, declared Sides) {
	marked := func(test func(*normal.Schema) bool) bool {
		return slices.ContainsFunc(declared[:], func(s *normal.Schema) bool {
			return s != nil && (test(s) || s.Element != nil && test(s.Element.Schema()))
		})
	}
	_, lead := f.sides.lead()
	isText := cmp.Or(a.Element, a).Kind == model.String && len(innermost(lead).Enum) == 0
	because := ""
	switch {
	case f.config.Sensitive != nil:
		a.Sensitive = *f.config.Sensitive
		because = Configured
	case f.config.WriteOnly:
		because = "it has a write-only twin"
	case declared.input() != nil && declared.input().WriteOnly:
		because = "it is writeOnly"
	case marked(func(s *normal.Schema) bool { return s.Format == "password" }):
		because = "its format is password"
	case isText && (convention.IsSecret(f.wire()) || convention.IsSecret(a.Name) || a.Element != nil && convention.IsSecret(naming.Singular(a.Name))):
		because = "it is named like a secret"
	case cmp.Or(a.Element, a).Traits.JSON && holdsSecret(lead, secretDepth):
		because = "its JSON can hold a secret"
	case isText && t.isSecretItself(a, f):
		because = "it is the content of " + t.Name
	case isText && a.Traits.Returned == api.Once && convention.SecretContents.Has(a.Name):
		because = "it is a key that is shown once"
	default:
		return
	}
	if !isFalse(f.config.Sensitive) {
		a.Sensitive = true
		a.Explain("sensitive", because, setting(f.path, "sensitive: false"))
	}
}

// addWriteOnly adds the pair of attributes that keep the value of secret out of state.
func (t *Tree) addWriteOnly(parent, secret *model.Attribute, f *field) {
	at := f.config.At("write_only")
	if !t.Managed || f.inCollection || secret.Mode == model.Computed || secret.Kind == model.Object || secret.Element != nil {
		t.fail(at.Errorf("%s cannot be write-only", f.path).
			WithFix("write_only is for a resource's inputs that are scalars or JSON, outside collections"))
		return
	}
	name, versionName := secret.Name+"_wo", secret.Name+"_wo_version"
	if parent.Child(name) != nil || parent.Child(versionName) != nil {
		t.fail(at.Errorf("the name %s or %s is taken", name, versionName).WithFix("give %s another `name`", f.path))
		return
	}
	twin := *secret
	twin.Name, twin.Mode, twin.WriteOnly, twin.Sensitive, twin.Reasons = name, model.Optional, true, true, nil
	twin.Description = strings.TrimSpace(secret.Description + " It is kept out of state; change `" + versionName + "` to send it again.")
	twin.Traits.Wire, twin.Traits.Read, twin.Traits.Default, twin.Traits.Ref = f.wire(), "", "", nil
	twin.Traits.Returned, twin.Traits.Version = api.Never, versionName
	twin.Traits.Needed = secret.Mode == model.Required
	twin.Explain("write-only", Configured, setting(f.path, "write_only: false"))
	version := &model.Attribute{
		Name: versionName, Kind: model.Int64, Mode: model.Optional, Source: secret.Source,
		Description: "Change this to send `" + name + "` again.",
		Traits:      api.Attribute{Local: true, OnChange: secret.Traits.OnChange},
	}
	version.Explain(string(model.Optional), "Terraform cannot see a change of "+name, "")
	if secret.Mode == model.Required {
		secret.Mode = model.Optional
		secret.Explain(string(model.Optional), name+" can be set instead", "")
	}
	parent.Add(&twin)
	parent.Add(version)
}

// admitWriteOnly makes an object that holds a write-only attribute plainly
// optional, as Terraform demands.
func admitWriteOnly(a *model.Attribute) {
	holds := false
	a.Walk(func(_ string, inner *model.Attribute) { holds = holds || inner.WriteOnly })
	if holds && a.Mode == model.OptionalComputed {
		a.Mode = model.Optional
		a.Explain(string(model.Optional), "it holds a write-only attribute", "")
	}
}
