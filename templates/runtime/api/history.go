package api

// History says how state that earlier releases stored becomes today's.
type History struct {
	// Version is the resource's schema version.
	Version int64
	// Oldest is the first version that Steps start from. It is above 0 only for
	// a resource that was once written by hand.
	Oldest int64
	// IdentityVersion is the version of the resource's identity schema.
	IdentityVersion int64
	// Was lists the resource's former names, without the provider's prefix.
	Was []string
	// Steps run in order, from the first whose Version is above the state's.
	Steps []Step
}

// Step is one change to stored state.
type Step struct {
	// Version is the schema version that the step leads to.
	Version int64
	Do      Conversion
	// Path is the Terraform path of what changes, after the steps before it.
	Path string
	// Field is the name that Mirror, ToMap and ToList work with.
	Field string
	// Names maps each old name to its new one, for Rename.
	Names map[string]string
}

// Conversion is what a Step does. One that would lose part of a value asks the
// resource's hook instead.
type Conversion string

// The conversions. The lock stores them by these names.
const (
	// Rename renames attributes of the object at Path, all at once.
	Rename Conversion = "rename"
	// Mirror gives the attribute the value of its sibling Field.
	Mirror Conversion = "mirror"
	// Remove takes the attribute out, with a warning when it held a value.
	Remove Conversion = "remove"
	// Reread takes out an output that the next refresh brings back.
	Reread Conversion = "reread"
	// EmptyToNull undoes the empty values that stand for "not set" in blocks and in SDKv2.
	EmptyToNull Conversion = "empty_to_null"
	ToString    Conversion = "to_string"
	ToNumber    Conversion = "to_number"
	ToBool      Conversion = "to_bool"
	// ToSet checks that a list has no element twice.
	ToSet Conversion = "to_set"
	// ToMap keys a list of objects by their Field, and takes that field out of them.
	ToMap Conversion = "to_map"
	// ToList undoes ToMap.
	ToList Conversion = "to_list"
	// Unwrap turns a list of at most one element into that element.
	Unwrap Conversion = "unwrap"
	// Wrap undoes Unwrap.
	Wrap Conversion = "wrap"
	// ToJSON writes the value as a JSON string, without its null attributes.
	ToJSON Conversion = "to_json"
	// FromJSON reads a JSON string.
	FromJSON Conversion = "from_json"
	// ByHand always asks the hook.
	ByHand Conversion = "by_hand"
	// Supply asks the hook for an identity attribute that older state lacks.
	Supply Conversion = "supply"
)
