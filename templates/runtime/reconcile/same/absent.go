package same

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// AsAbsent reports whether a value holds nothing that a server has to show, so
// that a read may leave it out. That is so for "", 0, false and an empty
// collection, and for an object whose returned attributes are all like that.
// A block with no arguments says something just by being there.
func AsAbsent(at *shape.Place, v value.Value) bool {
	at, v = at.EnterIfJSON(v)
	if at.Node.Kind != shape.Object {
		return v.IsEmpty()
	}
	if at.Node.Block != api.NoBlock && len(at.Node.Children) == 0 {
		return v.IsNull()
	}
	return !v.IsUnknown() && !slices.ContainsFunc(at.Node.Children, func(child *shape.Node) bool {
		field := v.Field(child.Name)
		return child.IsReturned() && !field.IsNull() && !AsAbsent(at.Attribute(child), field)
	})
}

// LooksLikeMask reports whether a value looks like a stand-in for a secret, such as
// "****". Looks alone make no mask: a banner may well be "***WARNING".
func LooksLikeMask(node *shape.Node, v value.Value) bool {
	return v.Kind() == value.KindString && node.Conventions.LooksLikeMask(v.Text())
}

// IsMask reports whether a returned value looks like a mask and is in a secret's place, or is
// a URL whose password does. A mask says nothing about the real value, and must never be sent back.
func IsMask(at *shape.Place, v value.Value) bool {
	if v.Kind() != value.KindString {
		return false
	}
	if at.IsSecret() {
		return LooksLikeMask(at.Node, v)
	}
	if !strings.Contains(v.Text(), "@") {
		return false
	}
	password := passwordInURL.FindStringSubmatch(v.Text())
	return password != nil && at.Node.Conventions.LooksLikeMask(password[1])
}

// passwordInURL finds the one place inside a text that is a secret's: db://me:****@host.
var passwordInURL = regexp.MustCompile(`://[^/:@\s]*:([^/@\s]+)@`)

// IsMaskInPair reports whether a field of an object is a mask because another one
// names a secret, as in {"name": "Authorization", "value": "****"}.
func IsMaskInPair(node *shape.Node, object, field value.Value) bool {
	return LooksLikeMask(node, field) && slices.ContainsFunc(slices.Collect(maps.Values(object.Fields())), func(other value.Value) bool {
		// A text with a space, such as "reset the password", is prose and no name.
		return !other.Equal(field) && !strings.Contains(other.Text(), " ") && node.Conventions.IsSecretName(other.Text())
	})
}

// IsBlank reports whether a response omits, empties or masks a value. A false or a 0 is a value like any other.
func IsBlank(at *shape.Place, v value.Value) bool {
	at, v = at.EnterIfJSON(v)
	return v.Equal(v.Emptied()) || IsMask(at, v) // Emptied gives "", [] or {}, and null for any other kind
}

// IsForbiddenZero reports whether an input has a "", a 0 or a [] that its own rules forbid. That is a server's way to say "not set".
func IsForbiddenZero(node *shape.Node, v value.Value) bool {
	return !node.IsOutput() && v.IsEmpty() && (node.NonEmpty || node.Enum && v.Kind() == value.KindString)
}
