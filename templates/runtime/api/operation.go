package api

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Operation is one HTTP call.
type Operation struct {
	// Call is a method and a path template: "GET /orgs/{org}/teams/{id}".
	// It may end in a tag that is not sent, which tells apart the calls of one path: "POST /#Action=GetTeam".
	Call  string
	Route Route
	// Query, Headers and Cookies hold templates. One whose attribute is null is left out.
	Query   map[string]string
	Headers map[string]string
	Cookies map[string]string
	// Encodings holds the parameters and form fields that are not written as usual, by [RequestPart.Key].
	Encodings map[string]Encoding
	// Accept is the Accept header. Empty means plain JSON.
	Accept string
	// NeedsIfMatch means that the API refuses the call without an If-Match header.
	NeedsIfMatch bool
	// ETag is the wire path at which a read's object holds its entity tag, for a reply that has no ETag header.
	ETag string

	// Media is the request's content type. Empty means application/json.
	Media string
	// RepeatKeys writes the fields of a form that have no Encoding as JSONItems, not as Brackets.
	RepeatKeys bool
	// Files are the files that the request may hold.
	Files []File
	// Download means that the response is a file. It names the field that takes the file's hash.
	Download string
	// Wrap is the wire path at which a request holds the attributes.
	Wrap string
	// Body is JSON that is merged into the request. Its strings are templates,
	// and one that is a lone placeholder takes the attribute's own type.
	Body string

	// Unwrap is the wire path at which the response holds the object: "pool" for {"pool": {...}}.
	Unwrap string
	// Field is set where the value at Wrap or Unwrap is not the object, but this one field
	// of it, as a bare array is. An array that is read so has Paging, and all its pages are read.
	Field string
	// JSONAPI means that the objects at Wrap and Unwrap keep all their fields but
	// id and relationships under "attributes". Wire paths leave that step out.
	JSONAPI bool
	// Match holds the paths of the attributes that pick the object out when the
	// response holds an array.
	Match []string
	// ListsIDs means that the array holds bare values of the one attribute in Match.
	ListsIDs bool
	// OneField means that Unwrap leads to a flag or an id in a parent. The object
	// is that one field, and exists while it is set.
	OneField bool
	// NoContent means that a read says by its status alone that the object exists.
	NoContent bool
	// Paging says how that array continues.
	Paging *Paging
	// Gone lists the statuses that mean the object does not exist. Empty means
	// 404 and 410.
	Gone []int
	// GoneIf holds for an object that can still be read but is deleted, or for the
	// body of an error that says so. In a success, its paths start at the object.
	GoneIf Condition

	// Style says what an update's body holds.
	Style Style
	// Closed means the API refuses fields that its request schema does not list.
	Closed bool
	// Mask is the query parameter that lists the fields an update changes.
	Mask string
	// MaskInBody means that Mask is a field of the request, beside the object.
	MaskInBody bool
	// Upsert marks a create that would overwrite an existing object.
	Upsert bool
	// Taken lists the statuses with which a create hands back an object that was there before.
	Taken []int
	// AllowsExisting means that a create is sent even if a read finds an object at its address.
	AllowsExisting bool
	// IdempotencyKey is the header that makes the call safe to repeat.
	IdempotencyKey string
	// Retry holds for an error response that is worth retrying.
	Retry Condition
	// Wait says how to tell that the work has finished.
	Wait *Wait
	// Ready says how to tell, after that, that the object is ready.
	Ready *Readiness

	// Before and After are further calls that belong to the operation, and have none of their
	// own. After a read, each adds to the object: its Field, or else all the fields of its response.
	Before, After []Operation
}

// Route says where a call goes and with which credentials. For most calls it is zero:
// they go to the endpoint, with all credentials that are not OnRequest.
type Route struct {
	// Server is the Setting of one of the provider's Servers.
	Server string
	// Credentials holds the Setting of each OnRequest credential that the call needs.
	Credentials []string
	// Anonymous means that the call is sent without credentials.
	Anonymous bool
}

// SaysWhatIsGone reports whether the provider's author has given the operation a gone of its own.
func (o Operation) SaysWhatIsGone() bool { return len(o.Gone)+len(o.GoneIf) > 0 }

// Exists reports whether the API has this operation.
func (o Operation) Exists() bool { return o.Call != "" }

// PlainText is the media type of a reply that is one bare value.
const PlainText = "text/plain"

// AnswersInText reports whether the operation's reply is plain text.
func (o Operation) AnswersInText() bool { return strings.HasPrefix(o.Accept, PlainText) }

// Arguments returns the paths of the attributes that the operation's path needs,
// and of those that its query, headers and cookies can do without.
func (o Operation) Arguments() (required, optional []string) {
	required = Placeholders(o.Call)
	for _, templates := range []map[string]string{o.Query, o.Headers, o.Cookies} {
		for _, template := range templates {
			optional = append(optional, Placeholders(template)...)
		}
	}
	slices.Sort(optional)
	return required, slices.DeleteFunc(slices.Compact(optional), func(path string) bool { return slices.Contains(required, path) })
}

// BodyArguments returns the paths of the attributes that the operation's Body names.
func (o Operation) BodyArguments() []string {
	body, _ := value.Parse([]byte(o.Body)) // It is null if there is none.
	return PlaceholdersIn(body)
}

// AllArguments returns the paths of the attributes that the operation names anywhere. Those
// in its path come first, in the path's order. One that is named twice may be listed twice.
func (o Operation) AllArguments() []string {
	required, optional := o.Arguments()
	return slices.Concat(required, optional, slices.Sorted(slices.Values(o.BodyArguments())))
}

// ArgumentsOutsidePath returns the paths of the attributes that the operation's query, headers, cookies or Body name, even if its path does too.
func (o Operation) ArgumentsOutsidePath() []string {
	o.Call = ""
	return o.AllArguments()
}

// Style is the meaning of an update's body.
type Style int

const (
	// Patch sends every configured field; each replaces the stored one.
	Patch Style = iota
	// Put sends the whole object.
	Put
	// MergePatch sends the change, with null to remove (RFC 7386).
	MergePatch
	// JSONPatch sends the change as a list of operations (RFC 6902).
	JSONPatch
)

// SendsOnlyChanges reports whether an update's body leaves out what stays as it is, at any depth.
func (s Style) SendsOnlyChanges() bool { return s == MergePatch || s == JSONPatch }
