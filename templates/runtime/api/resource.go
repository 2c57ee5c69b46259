package api

import (
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource lists the operations that manage one kind of object.
type Resource struct {
	Create Operation
	// Read is zero when the API cannot show the object. State then keeps what was written.
	Read Operation
	// Update is zero when the API has no general update.
	Update Operation
	// Delete is zero for a singleton: destroy only forgets it.
	Delete Operation
	// AttributeUpdates change single attributes, which name them in UpdatedBy.
	// They run in this order, after Update.
	AttributeUpdates []Operation
	// ElementUpdates change collections an element at a time. They run after those.
	ElementUpdates []ElementUpdate
	// List finds existing objects for `terraform query`. Its Unwrap is the array.
	List Operation

	// Identity holds the paths of the attributes that address an object, in the
	// order of the import ID. It is empty when there is only one such object.
	Identity []string
	// Scope holds the paths of the attributes, such as a namespace, that address the
	// object too where they are set. An import ID may end in them: db?namespace=team.
	Scope []string
	// Lock is the path of an attribute: one write runs at a time for each value.
	Lock string
	// StaysReadable means that reads still find the object after its delete, as
	// when that only resets it, so the provider does not wait for it to go.
	StaysReadable bool
	// IgnoreUnset leaves alone whatever the configuration does not mention.
	IgnoreUnset bool
}

// ElementUpdate changes an attribute by adding and removing its elements. In the
// templates of its operations, {networks.*} is the element of the attribute networks. An
// attribute that is a single value counts as its own only element, and a boolean as one when it is true.
type ElementUpdate struct {
	Path        string
	Add, Remove Operation
}

// IsOnlyElements reports whether the resource is nothing but a collection that is written an
// element at a time. Its Create is then its Read, and destroy removes the elements.
func (r Resource) IsOnlyElements() bool {
	return r.Create.Call == r.Read.Call && len(r.ElementUpdates) > 0
}

// Address returns the paths of all the attributes that lead to an object: its identity and its scope.
func (r Resource) Address() []string { return slices.Concat(r.Identity, r.Scope) }

// FlatName names an attribute where there is no nesting: in a resource's
// identity, and among a list resource's arguments.
func FlatName(path string) string { return strings.ReplaceAll(path, ".", "_") }

var importEscaper = strings.NewReplacer("%", "%25", "/", "%2F")

// ImportID writes the parts of an identity as an import ID. That is the object's resource
// name if its path has placeholders that span segments. Otherwise the parts are joined by
// slashes, and if one before the last holds a slash, each has its slashes and percent signs escaped.
func (r Resource) ImportID(parts []string) string {
	if name := r.Read.ResourceName(); name.SpansSegments() && slices.Equal(name.Names, r.Identity) {
		return name.Fill(func(i int, _ string) string { return strings.TrimPrefix(LastSegment(name.Literals[i], parts[i]), "/") })
	}
	if !slices.ContainsFunc(parts[:max(0, len(parts)-1)], func(part string) bool { return strings.Contains(part, "/") }) {
		return strings.Join(parts, "/")
	}
	escaped := make([]string, len(parts))
	for i, part := range parts {
		escaped[i] = importEscaper.Replace(part)
	}
	return strings.Join(escaped, "/")
}

// ImportFormat returns an import ID with each part's <path> in place of its value.
func (r Resource) ImportFormat() string {
	parts := make([]string, len(r.Identity))
	for i, path := range r.Identity {
		parts[i] = "<" + path + ">"
	}
	return r.ImportID(parts)
}

// ScopeSuffix returns the end of an import ID for those of a scope's paths that a state sets: ?namespace=team.
func ScopeSuffix(scope []string, state value.Value) string {
	given := url.Values{}
	for _, path := range scope {
		if text := state.At(path).Text(); text != "" {
			given.Set(path, text)
		}
	}
	return strings.TrimSuffix("?"+given.Encode(), "?")
}
