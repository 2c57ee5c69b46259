package api

import (
	"slices"
	"strings"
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
