package record

import "github.com/providergen/providergen/templates/runtime/value"

// Fact is one way in which the server's object differs from what was written to it.
type Fact struct {
	Kind Kind `json:"kind"`
	// Path is where the fact holds, as [Facts.Path] writes it.
	Path string `json:"path"`
	// Written and Echo are digests of the two values. Each is empty for null.
	Written string `json:"wrote,omitempty"`
	Echo    string `json:"got,omitempty"`
	// Value is what was written, so that state can return to it when someone undoes
	// drift. A value that may be a secret is never kept. For Masked it is a field's name.
	Value value.Value `json:"value,omitzero"`
	// Address is the echo in plain text, if URLs need it to reach the object.
	Address string `json:"address,omitempty"`
}

// Kind is the sort of difference that a fact describes.
type Kind string

const (
	// Respelled means that the server returns Echo when it is given Written: "www" for "WWW".
	Respelled Kind = "respelled"
	// Synonym means that Written and Echo refer to the same other object, such as its id and its name.
	Synonym Kind = "alias"
	// Dropped means that the server leaves out this object or collection when it is empty.
	Dropped Kind = "dropped"
	// Filled means that the server put Echo in an attribute that state must hold as null.
	Filled Kind = "filled"
	// AddedKey means that the server added the key Echo to a map.
	AddedKey Kind = "added-key"
	// AddedItem means that the server added the element Echo to a list.
	AddedItem Kind = "added-item"
	// Reordered means that the echo held a list in another order than was written.
	Reordered Kind = "reordered"
	// Shuffled means that a list's order differs from one read to the next, or the
	// text of a secret that the server encrypts anew each time.
	Shuffled Kind = "shuffled"
	// Refused means that the create-only value Written became Echo. Replacing the
	// object would end the same way.
	Refused Kind = "refused"
	// ShownOnce means that only a write's reply held the output Echo, and reads lack or blank it.
	ShownOnce Kind = "shown-once"
	// WriteOnly means that reads may hold a write-only value here, which must stay out of state.
	WriteOnly Kind = "write-only"
	// Masked means that the last read masked the field of this object or map that
	// Value names. The server holds a secret there that no request can send back.
	Masked Kind = "masked"
)
