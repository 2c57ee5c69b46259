package same

import (
	"regexp"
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

var (
	// plainMask matches what can hardly be anything but a mask: ****, sk-***1234, <redacted>.
	plainMask = regexp.MustCompile(`(?i)^[\w-]{0,16}(\*{3,}|•{3,})[\w-]{0,16}$|^[^\w\s]+_*(redacted|masked|filtered|hidden|secret|sensitive|encrypted)_*[^\w\s]+$`)
	// secretMask matches what is a mask only in place of a secret.
	secretMask = regexp.MustCompile(`(?i)\*{3,}|•{3,}|^x{6,}$|^_*(redacted|masked|filtered|hidden)_*$`)
)

// IsMask reports whether a returned value is a stand-in for a secret, such as
// "****". A mask says nothing about the real value, and must never be sent back.
func IsMask(node *shape.Node, v value.Value) bool {
	return v.Kind() == value.KindString && (plainMask.MatchString(v.Text()) || node.Sensitive && secretMask.MatchString(v.Text()))
}

// IsHiddenSecret reports whether a response omits, blanks or masks a sensitive value.
func IsHiddenSecret(node *shape.Node, v value.Value) bool {
	return node.Sensitive && (v.IsEmpty() || IsMask(node, v))
}
