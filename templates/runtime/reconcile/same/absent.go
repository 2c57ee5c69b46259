package same

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// AsAbsent reports whether a value holds nothing that a server has to show, so
// that a read may leave it out. That is so for "", 0, false and an empty
// collection, and for an object whose returned attributes are all like that.
func AsAbsent(at *shape.Place, v value.Value) bool {
	at, v = at.Content(v)
	if at.Node.Kind != shape.Object {
		return v.IsEmpty()
	}
	return !v.IsUnknown() && !slices.ContainsFunc(at.Node.Children, func(child *shape.Node) bool {
		field := v.Field(child.Name)
		return child.IsReturned() && !field.IsNull() && !AsAbsent(at.Attribute(child), field)
	})
}

// IsMask reports whether a returned value is a stand-in for a secret, such as
// "****". A mask says nothing about the real value, and must never be sent back.
func IsMask(node *shape.Node, v value.Value) bool {
	return v.Kind() == value.KindString && node.Conventions.LooksLikeMask(v.Text())
}

// IsHiddenSecret reports whether a response omits, blanks or masks a sensitive value.
func IsHiddenSecret(node *shape.Node, v value.Value) bool {
	return node.Sensitive && (v.IsEmpty() || IsMask(node, v))
}
