package convention

import (
	"regexp"
	"strings"
)

// In the style of Google's AIP-122, and of AEP-122 after it, an object's name is its
// whole path, such as shelves/9/books/2.
var (
	// ResourceNameFields ranks the fields that may hold such a name.
	ResourceNameFields = Words{"name", "path"}
	// RequestFields lie beside the object in a request, and are about the call.
	RequestFields = MaskParameters.With("parent", "request_id", "validate_only", "allow_missing")

	serverNames = regexp.MustCompile(`(?i)ignored|output[ -]only|read[ -]only|(assigned|generated|set|provided|populated) by the (server|service|system|api)|(server|system)[ -](assigned|generated)`)
	callerNames = regexp.MustCompile(`(?i)(caller|user|client)[ -](specified|provided|defined|supplied|assigned)`)
	optionalID  = regexp.MustCompile(`(?i)^optional|if (this|the|it|an?|no|one|not|left|un|empty|omitted)[^.]*(generate|assign|random|automatic)`)

	describedName = regexp.MustCompile(`\b[a-z]\w*/(?:[{\[<][\w -]+[}\]>]|\*)(?:/[a-z]\w*/(?:[{\[<][\w -]+[}\]>]|\*))*`)
	describedID   = regexp.MustCompile(`[{\[<][\w -]+[}\]>]`)
)

// DescribedForm returns the form of the first resource name in a description, or "". That of shelves/{shelf} is shelves/*.
func DescribedForm(description string) string {
	return describedID.ReplaceAllString(describedName.FindString(description), "*")
}

// SaysServerNames reports whether the description of a resource name says that only the server gives it.
func SaysServerNames(description string) bool {
	return serverNames.MatchString(description) && !callerNames.MatchString(description)
}

// SaysIDIsOptional reports whether the description of a create's id says that the server can make one up.
func SaysIDIsOptional(description string) bool { return optionalID.MatchString(description) }

// IsStandardMethod reports whether the last part of an operation's id, as in
// projects.topics.get, is about one object of the collection, and not about a part of it.
func IsStandardMethod(method, noun string) bool {
	return Words{"get", "create", "patch", "update", "delete"}.Has(method) || strings.EqualFold(method, "drop"+noun)
}
