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
	// Import holds the formats of import IDs. They are tried in order, before the one that Identity gives.
	Import []TextTemplate
	// Lookups fill in the parts of the address that other calls know.
	Lookups []Lookup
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
	// TimeoutsBlock makes timeouts a block, which also takes a default.
	TimeoutsBlock bool
}

// Lookup finds the value of an attribute by a call. For a Local output, it runs before each operation,
// since the value may have changed: a repository's name, say, that is found by its id. For any other
// attribute, it runs only while state lacks the value, as after an import by another id.
type Lookup struct {
	Path string
	By   Operation
	// Where is set if the response holds an array. It gives a template for each wire path that picks the element.
	Where map[string]TextTemplate
	// Take is the wire path of the value, in the object or the element.
	Take string
}

// Arguments returns the paths of the attributes without which the lookup cannot run.
func (l Lookup) Arguments() []string {
	paths := l.By.AllArguments()
	for _, template := range l.Where {
		paths = append(paths, template.Paths()...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// IsDue reports whether the lookup runs for an object that has some values: its value is wanted, and its
// arguments are there. The value is wanted while it is null, and always if only the lookup gives it.
func (l Lookup) IsDue(values value.Value, isAlwaysWanted bool) bool {
	isLacking := func(path string) bool { return !values.At(path).IsScalar() }
	return (isAlwaysWanted || values.At(l.Path).IsNull()) && !slices.ContainsFunc(l.Arguments(), isLacking)
}

// ElementUpdate changes an attribute by adding and removing its elements. In the
// templates of its operations, {networks.*} is the element of the attribute networks. An
// attribute that is a single value counts as its own only element, and a boolean as one when it is true.
type ElementUpdate struct {
	Path        string
	Add, Remove Operation
}

// IsOnlyElements reports whether the resource is only a collection that is written an element at a
// time, such as a team's members. Its Create is then its Read, and destroy removes the elements.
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

// ImportIDOf writes an import ID in the resource's first format. part gives the text for an
// attribute, and reports false for one that is to stand as <path>.
func (r Resource) ImportIDOf(part func(path string) (string, bool)) string {
	if len(r.Import) > 0 {
		return r.Import[0].Describe(part)
	}
	parts := make([]string, len(r.Identity))
	for i, path := range r.Identity {
		parts[i] = TextTemplate("{" + path + "}").Describe(part)
	}
	return r.ImportID(parts)
}

// ImportFormat returns an import ID with each part's <path> in place of its value.
func (r Resource) ImportFormat() string {
	return r.ImportIDOf(func(string) (string, bool) { return "", false })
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
