package convention

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Meaning is what a mark says of a field. A mark is something that a spec tells
// other generators and that OpenAPI has no keyword for, such as x-ms-secret.
type Meaning int

// The meanings.
const (
	OutputOnly Meaning = iota
	// InputOnly fields are in no response. Unlike writeOnly, that does not make them secrets.
	InputOnly
	CreateOnly
	UpdateOnly
	Required
	Optional
	// ServerFilled inputs get a value from the server when they are not set.
	ServerFilled
	Secret
	// Ignored fields are not meant for Terraform.
	Ignored
	// Identifier is the resource's name, which the server makes.
	Identifier
	// OpenEnum means that an enum lists the known values, and that others are allowed too.
	OpenEnum
)

// Marks holds the mark that gives a field each meaning, spelled as in the spec. It is never changed.
type Marks map[Meaning]string

// Has reports whether some mark has the meaning.
func (m Marks) Has(meaning Meaning) bool { return m[meaning] != "" }

// With returns the marks of both.
func (m Marks) With(other Marks) Marks {
	if len(m) == 0 {
		return other
	}
	both := maps.Clone(m)
	maps.Copy(both, other)
	return both
}

// extensionMarks are the extensions that have a meaning, if their value passes a test.
var extensionMarks = []struct {
	name    string
	holds   func(value.Value) bool
	meaning Meaning
}{
	{"x-encrypted", isTrue, Secret},
	{"x-sensitive", isTrue, Secret},
	{"x-extensible-enum", func(v value.Value) bool { return !v.IsEmpty() }, OpenEnum},

	{"x-ms-secret", isTrue, Secret},
	{"x-ms-enum", func(v value.Value) bool { return isTrue(v.Field("modelAsString")) }, OpenEnum},
	{"x-ms-mutability", lists("read", "create", "update"), OutputOnly},
	{"x-ms-mutability", lists("create", "update"), CreateOnly},
	{"x-ms-mutability", lists("update", "create"), UpdateOnly},
	{"x-ms-mutability", lists("create", "read"), InputOnly},
	{"x-ms-mutability", lists("update", "read"), InputOnly},

	{"x-speakeasy-param-sensitive", isTrue, Secret},
	{"x-speakeasy-terraform-write-only", isTrue, Secret},
	{"x-speakeasy-param-force-new", isTrue, CreateOnly},
	{"x-speakeasy-param-readonly", isTrue, OutputOnly},
	{"x-speakeasy-param-optional", isTrue, Optional},
	{"x-speakeasy-param-computed", isTrue, ServerFilled},
	{"x-speakeasy-ignore", isTrue, Ignored},
	{"x-speakeasy-terraform-ignore", func(v value.Value) bool { return isTrue(v) || v.Text() == "schema" }, Ignored},
	{"x-speakeasy-unknown-values", func(v value.Value) bool { return v.Text() == "allow" }, OpenEnum},
}

func isTrue(v value.Value) bool { return v.Text() == "true" }

// lists tests for a list that has one word and none of the others.
func lists(word string, without ...string) func(value.Value) bool {
	return func(v value.Value) bool {
		var listed Words
		for _, item := range v.Items() {
			listed = append(listed, item.Text())
		}
		return listed.Has(word) && !listed.HasAny(without)
	}
}

// IsMark reports whether an extension can give a field a meaning.
func IsMark(extension string) bool {
	for _, mark := range extensionMarks {
		if mark.name == extension {
			return true
		}
	}
	return false
}

// ExtensionMarks returns what an extension with this value says.
func ExtensionMarks(extension string, v value.Value) (found Marks) {
	for _, mark := range extensionMarks {
		if mark.name == extension && mark.holds(v) {
			found = found.With(Marks{mark.meaning: extension})
		}
	}
	return found
}

// Specs that are made from protocol buffers start a description with the field's
// behaviours (AIP-203), each as a sentence. plainBehaviours change nothing here.
var (
	behaviours = map[string]Meaning{
		"output only": OutputOnly, "input only": InputOnly, "immutable": CreateOnly, "required": Required, "identifier": Identifier,
	}
	plainBehaviours = []string{"optional", "unordered list", "non empty default", "deprecated"}
)

// DescriptionMarks returns what the first sentences of a description say, as in
// "Optional. Immutable. The zone of the disk."
func DescriptionMarks(description string) (found Marks) {
	for {
		sentence, rest, isEnded := strings.Cut(strings.TrimSpace(description), ".")
		words := strings.ToLower(strings.ReplaceAll(sentence, "-", " "))
		meaning, hasMeaning := behaviours[words]
		if !isEnded || !hasMeaning && !slices.Contains(plainBehaviours, words) {
			return found
		}
		// Many specs describe any id with the one word "Identifier."
		if hasMeaning && (meaning != Identifier || rest != "") {
			found = found.With(Marks{meaning: strconv.Quote(sentence + ".")})
		}
		description = rest
	}
}

// modeMarks matches the behaviours that a page shows by where it lists the attribute.
var modeMarks = regexp.MustCompile(`^(?:(?:Output only|Input only|Optional|Required|Immutable)\.(?:\s+|$)|Identifier\.\s+)+`)

// WithoutModeMarks takes sentences such as "Output only." off the start of a description.
func WithoutModeMarks(description string) string {
	return description[len(modeMarks.FindString(description)):]
}
