package lifecycle

import (
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// lacksScope reports whether path is a scope that has no value, or none yet. A
// request then goes without it, and so means the scope that the server picks.
func (o *object) lacksScope(path string) bool {
	return slices.Contains(o.API.Scope, path) && o.address.At(path).Text() == ""
}

// setScopeFrom copies the scope that the server has picked, where the user set none, from a create's reply to the address.
func (o *object) setScopeFrom(reply value.Value) {
	for _, path := range o.API.Scope {
		if o.address.At(path).IsUnknown() {
			o.address = o.address.With(path, o.evidence().Shown(reply, path))
		}
	}
}

// findsByScope reports whether an update has a scope in its query or its headers in order to find the object,
// and so needs its old value. With the new one, a move would change what is there already.
func (o *object) findsByScope(u update, path string) bool {
	_, optional := u.op.Arguments()
	return slices.Contains(o.API.Scope, path) && slices.Contains(optional, path) && !isChangedBy(u.ownCall, o.Shape.Find(path))
}

// cutScope takes the scope off the end of an import ID such as db?namespace=team.
// A question mark that anything else follows is part of the name.
func (r Resource) cutScope(id string) (rest string, scope value.Value) {
	scope = value.Map(nil)
	i := strings.LastIndexByte(id, '?')
	given, err := url.ParseQuery(id[i+1:])
	if i < 0 || err != nil || len(given) == 0 {
		return id, scope
	}
	for path := range given {
		if !slices.Contains(r.API.Scope, path) {
			return id, value.Map(nil)
		}
		part := r.Shape.Find(path).Convert(value.String(given.Get(path)))
		if part.IsNull() {
			return id, value.Map(nil)
		}
		scope = scope.With(path, part)
	}
	return id[:i], scope
}
