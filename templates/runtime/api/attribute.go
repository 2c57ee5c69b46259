package api

// Attribute holds what the Terraform schema cannot say about one attribute. An
// attribute with nothing to add has no entry: it has the same name on the wire,
// goes in create and update, and comes back in responses.
type Attribute struct {
	// Path is the Terraform path, with * for any key or element, and empty for
	// the resource itself. Below a map or a JSON string it may name one key. A
	// path that is not in the schema is a wire field that users do not see: it
	// is sent only as Const, by Resend, or for NullInCreate and NullInUpdate.
	Path string

	// Wire is the field's name in bodies, where that differs. For a JSON string,
	// Whole means that its fields are those of the object that holds it. Rest
	// is the same for only the fields that the object does not list.
	Wire string
	// Flattened means that Wire is a wire path into an object or a map, such as config.url.
	Flattened bool
	// Group marks an object that only Terraform has. On the wire, its fields are those of the object that holds it.
	Group bool
	// Encoding says how the API writes the value, if that is not as Terraform has it.
	Encoding ValueEncoding
	// Read is the wire path at which responses hold the value, from the object
	// that holds the attribute, where that is not Wire.
	Read string
	// FromCreate is the wire path of the value from the top of the create
	// response, where that is not where reads hold it. "." is the whole response.
	FromCreate string
	// Local marks a value that no request body holds, such as a path or query
	// parameter. It is read only if Read is set.
	Local bool
	// FromProvider marks a required top-level attribute that takes the provider's setting of the
	// same name when it is not set. The schema makes it optional and computed, so that it can.
	FromProvider bool
	// ResourceName marks a value that may be an object's whole path, such as shelves/9.
	// In /shelves/{name} it stands for 9, and is not escaped to /shelves/shelves%2F9.
	ResourceName bool
	// From holds the templates from which the value is derived. The first that has a value gives it, and a
	// boolean says whether any has. The schema makes the attribute computed, and it is sent unless it is Local.
	From []TextTemplate
	// FromHook marks a Local output that only a hand-written hook sets. It is null until one does.
	FromHook bool
	// Const is JSON that is always sent.
	Const string

	// JSON marks a string that holds any JSON value.
	JSON bool
	// AsNumber and AsBool send a string, or the keys of a map with a Key, as the
	// type that it spells.
	AsNumber bool
	AsBool   bool
	// IntegerOnly limits AsNumber to an integer in its plain spelling, so "0.5" and "1e3" stay strings.
	IntegerOnly bool
	// Ref lists the fields that may stand for the object which responses hold
	// in place of this scalar, the preferred one first.
	Ref []string
	// Key is the wire field whose values key this map, which is an array on the wire.
	Key string
	// Match names the attributes that identify an element of this list.
	Match []string
	// NaturalKey names the attribute that probably identifies an element, in a list
	// with no Match. Unlike Match, it lets an element whose key is edited stay the same element.
	NaturalKey string
	// Unordered marks a list whose order means nothing.
	Unordered bool

	// Open marks an object that takes fields which it does not list, inside an update that is Closed.
	Open bool

	// Default is JSON, in wire form, that is planned when the attribute is not set.
	Default string
	// SendDefault means that the provider's author wrote the default. The server
	// does not know it, so it is sent like a configured value.
	SendDefault bool
	// KeepUnset means that the value is never cleared or reset while the configuration
	// does not set it, since other resources may fill it, as with a list of members' ids.
	// If the attribute is not computed, the server's value stays out of state meanwhile.
	KeepUnset bool
	// Format says which other spellings of a string or a number certainly mean the same.
	Format Format
	// Nullable means that an update may send null to clear the value.
	Nullable bool
	// NullInCreate and NullInUpdate mean that the request requires the field and lets it
	// be null. So it is sent as null, and not left out, when it has no value.
	NullInCreate bool
	NullInUpdate bool
	// Enum marks a string with a fixed set of values.
	Enum bool
	// NonEmpty means that the API refuses the empty string or collection, or the number 0.
	NonEmpty bool

	// OnChange is set when no update takes the attribute. It holds for all
	// that the attribute contains.
	OnChange OnChange
	// UpdateOnly is set when create does not take the attribute.
	UpdateOnly bool
	// UpdatedBy is the Call of the one of Resource.AttributeUpdates that changes the attribute.
	UpdatedBy string
	// ByElement means that one of Resource.ElementUpdates does, whose Add has that Call.
	ByElement bool
	// Resend puts the value in every update: the configured one, or else the
	// server's latest. Version tokens and fields that update requires have it.
	Resend bool
	// Send narrows which updates hold the value.
	Send Send

	// Returned says whether responses hold the value.
	Returned Returned
	// Stable marks an output that no update changes, with all that it contains. One that
	// is returned Once and is not Stable takes the value that an update's response holds.
	Stable bool
	// Version names the sibling whose change sends this write-only attribute again.
	Version string
	// Needed means that this write-only attribute, or the plain one with the same Wire, must be set.
	// For a File, it means that one of its sources must be, and for a Block that it must be there.
	Needed bool
	// ConflictsWith names the siblings that cannot be set beside this attribute.
	ConflictsWith []string
	// ExactlyOneOf names siblings, this attribute among them, of which exactly one must be set.
	ExactlyOneOf []string
	// Block says how the schema holds an object or a list of objects, if not as it is.
	Block Block
	// OneElement means that a ListBlock or a SetBlock stands for one object. Paths leave its element out.
	OneElement bool
	// File is set on the attribute that holds a file's hash, and says where users give the file.
	File *FileSource

	// FormerNameOf names the sibling for which this attribute is a former name.
	FormerNameOf string
	// RenamedMode is that sibling's real mode. The schema makes both computed, so
	// that each can mirror the other.
	RenamedMode RenamedMode

	// Variants are the forms that this object may take.
	Variants []Variant
}

// Whole is the Wire of a JSON string that stands for a body with no schema.
const Whole = "."

// Rest is the Wire of a map or a JSON string that holds the fields which its object
// allows beside those it lists. On the wire they are fields of that object.
const Rest = "..."

// OnChange says what a plan does when an attribute changes.
type OnChange int

const (
	// Update changes the object in place.
	Update OnChange = iota
	// Replace destroys the object and creates a new one.
	Replace
	// Refuse fails the plan.
	Refuse
	// Ignore leaves the object as it is.
	Ignore
)

// Send says when an update holds an attribute.
type Send int

const (
	// AsNeeded leaves it to the update's Style.
	AsNeeded Send = iota
	// WhenConfigured never sends the server's own value back.
	WhenConfigured
	// WhenChanged sends the value only in the update that changes it.
	WhenChanged
)

// Returned says whether responses hold an attribute's value.
type Returned int

const (
	// Always is the usual case.
	Always Returned = iota
	// Never means that only state knows the value.
	Never
	// Once means that only the response to a write holds it.
	Once
	// Rewritten means that it comes back in a form unrelated to what was sent.
	Rewritten
)

// RenamedMode is the mode of an attribute whose former name still works.
type RenamedMode int

const (
	// RenamedAsDeclared means that the schema tells the truth.
	RenamedAsDeclared RenamedMode = iota
	// RenamedRequired means that one of the two names must be set.
	RenamedRequired
	// RenamedOptional means that both are null when neither is set.
	RenamedOptional
)

// Block is a kind of Terraform block. An output cannot be a block, and only takes its type.
type Block int

const (
	// NoBlock is a nested attribute.
	NoBlock Block = iota
	// SingleBlock is an object.
	SingleBlock
	// ListBlock is a list of objects.
	ListBlock
	// SetBlock is a set of objects.
	SetBlock
)

// ValueEncoding is a way to write a value as a string.
type ValueEncoding string

const (
	// Base64 is for a string.
	Base64 ValueEncoding = "base64"
	// CommaSeparated is for a list or a set of single values.
	CommaSeparated ValueEncoding = "comma_separated"
)
