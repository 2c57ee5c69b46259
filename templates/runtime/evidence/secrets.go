package evidence

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// NamedSecrets returns the secrets in a request's body and in what is known of the
// object, for an error to hide. Besides sensitive attributes, those are the values
// under a name like a secret's that no schema lists: a map's key, a key inside JSON or an extra field.
func (o Object) NamedSecrets(body value.Value) []string {
	if o.Shape == nil {
		return nil
	}
	found := o.secretsIn(o.Shape, body, false)
	for _, known := range o.Known {
		found = append(found, o.secretsIn(o.Shape, o.Shape.Encode(known), false)...)
	}
	return found
}

// secretsIn returns the secret strings in a wire value, also those in JSON inside a string. node
// is nil where the schema has ended. isSecret means that something around the value is a secret.
func (o Object) secretsIn(node *shape.Node, wire value.Value, isSecret bool) (found []string) {
	isSecret = isSecret || node != nil && (node.Sensitive || node.WriteOnly)
	if wire.Kind() == value.KindString {
		if isSecret {
			found = append(found, wire.Text())
		}
		if content, err := value.Parse([]byte(wire.Text())); err == nil && content.Len() > 0 {
			found = append(found, o.secretsIn(nil, content, false)...)
		}
		return found
	}
	// A collection's node has an Element, which describes each item or entry. An object's has Children.
	var element *shape.Node
	var children []*shape.Node
	fields, items := wire.Fields(), wire.Items()
	if node != nil {
		element, children = node.Element, node.Children
	}
	if node != nil && node.Kind == shape.Map {
		fields, items = node.Entries(wire), nil // The API may write a map as an array of objects that hold their keys.
	}
	for _, item := range items {
		found = append(found, o.secretsIn(element, item, isSecret)...)
	}
	for name, field := range fields {
		if i := slices.IndexFunc(children, func(child *shape.Node) bool { return child.Wire == name }); i >= 0 {
			found = append(found, o.secretsIn(children[i], field, isSecret)...)
		} else {
			found = append(found, o.secretsIn(element, field, isSecret || o.Shape.Conventions.IsSecretName(name))...)
		}
	}
	return found
}
