package attributes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// secretDepth bounds the search of a JSON string's schema, which may have no end.
const secretDepth = 4

// secretSearch remembers its answers. Schemas that all refer to each other would
// otherwise be searched once for each way to reach them.
type secretSearch map[searched]bool

type searched struct {
	schema *normal.Schema
	depth  int
}

// holdsSecret reports whether a property of s would be sensitive if it were an attribute.
func (known secretSearch) holdsSecret(s *normal.Schema, depth int) bool {
	holds, ok := known[searched{s, depth}]
	if !ok {
		holds = known.search(s, depth)
		known[searched{s, depth}] = holds
	}
	return holds
}

func (known secretSearch) search(s *normal.Schema, depth int) bool {
	if depth == 0 {
		return false
	}
	if s.Element != nil {
		return known.holdsSecret(s.Element.Schema(), depth-1)
	}
	for _, name := range s.Names() { // in order, so that the work that it takes is always the same
		inner := s.Property(name)
		isNamedSo := inner.Is(normal.String) && len(inner.Enum) == 0 && convention.IsSecret(name)
		if isNamedSo || inner.WriteOnly || inner.Format == "password" || inner.Marks.Has(convention.Secret) || known.holdsSecret(inner, depth-1) {
			return true
		}
	}
	return slices.ContainsFunc(s.Members, func(member *normal.Schema) bool { return s.Kind == normal.Any && known.holdsSecret(member, depth) })
}

// isSecretItself reports whether a is the content of an object that is named like
// a secret: the value of a `secret`, or the key that the server makes for an
// `api_key`. A key that users choose is only the object's name.
func (b *builder) isSecretItself(a *model.Attribute, f *fields.Field) bool {
	isTopLevel := f.Path == a.Name || f.Path == value.JoinPath(b.Items, model.ElementName, a.Name)
	name := naming.Singular(b.Name)
	isContent := a.Name == "value" || a.Name == "key" && a.Mode == model.Computed && strings.HasSuffix(name, "_key")
	return isTopLevel && isContent && convention.IsSecret(name)
}

// secretMark returns the evidence that a mark makes a secret of a value or of its elements, or "".
func secretMark(bodies fields.Bodies) string {
	because := bodies.Marked(convention.Secret)
	for range secretDepth {
		for body, s := range bodies {
			if bodies[body] = nil; s != nil && s.Element != nil {
				bodies[body] = s.Element.Schema()
			}
		}
		because = cmp.Or(because, bodies.Marked(convention.Secret))
	}
	return because
}

// decideSensitive hides a value from plans and logs, if anything suggests that it is a secret.
func (b *builder) decideSensitive(a *model.Attribute, f *fields.Field) {
	marked := func(test func(*normal.Schema) bool) bool {
		return slices.ContainsFunc(f.Declared[:], func(s *normal.Schema) bool {
			return s != nil && (test(s) || s.Element != nil && test(s.Element.Schema()))
		})
	}
	main := f.Bodies.Main()
	isText := cmp.Or(a.Element, a).Kind == model.String && len(fields.ItemOrSelf(main).Enum) == 0
	because := ""
	switch {
	case f.Override.Sensitive != nil:
		a.Sensitive = *f.Override.Sensitive
		because = model.Configured
	case f.Override.WriteOnly:
		because = "it can also be set as a write-only attribute"
	case secretMark(f.Declared) != "":
		because = secretMark(f.Declared)
	case f.Declared.Input() != nil && f.Declared.Input().WriteOnly:
		because = "it is writeOnly"
	case marked(func(s *normal.Schema) bool { return s.Format == "password" }):
		because = "its format is password"
	case isText && (convention.IsSecret(f.Wire()) || convention.IsSecret(a.Name) || a.Element != nil && convention.IsSecret(naming.Singular(a.Name))):
		because = "it is named like a secret"
	case cmp.Or(a.Element, a).Traits.JSON && b.secrets.holdsSecret(main, secretDepth):
		because = "its JSON can hold a secret"
	case isText && b.isSecretItself(a, f):
		because = "it is the content of " + b.Name
	case isText && a.Traits.Returned == api.Once && convention.SecretContents.Has(a.Name):
		because = "it is a key that is shown once"
	default:
		if because = b.secretByContext(a, f, isText); because == "" {
			return
		}
	}
	if !isFalse(f.Override.Sensitive) {
		a.Sensitive = true
		a.Explain("sensitive", because, f.OverrideWith("sensitive: false"))
	}
}

// hideFlattened makes an attribute sensitive if it was lifted out of a secret, as db is out of the map secrets.
func hideFlattened(a *model.Attribute, object *fields.Object) {
	for _, f := range object.Fields {
		child := a.Child(f.Name)
		if child == nil || !f.Traits.Flattened || child.Sensitive || f.Override.Sensitive != nil {
			continue
		}
		wire := value.SplitPath(f.Wire())[0]
		isSecret := convention.IsSecret(naming.Singular(wire)) && child.Kind == model.String
		for _, holder := range object.Fields {
			if rest := a.Child(holder.Name); rest != nil && holder.Wire() == wire && !holder.Traits.Local {
				isSecret = rest.Sensitive
			}
		}
		if child.Sensitive = isSecret; isSecret {
			child.Explain("sensitive", "it is part of the secret "+wire, f.OverrideWith("sensitive: false"))
		}
	}
}

// admitWriteOnly makes an object that holds a write-only attribute Optional,
// because Terraform refuses a write-only attribute inside a computed one.
func admitWriteOnly(a *model.Attribute) {
	if holdsWriteOnly(a) && a.Mode == model.OptionalComputed {
		a.Mode = model.Optional
		a.ExplainMode(model.Optional, "it holds a write-only attribute", "")
	}
}

func holdsWriteOnly(a *model.Attribute) (holds bool) {
	a.Walk(func(_ string, inner *model.Attribute) { holds = holds || inner.WriteOnly })
	return holds
}
