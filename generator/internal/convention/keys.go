package convention

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/naming"
)

// These guess the field by which a call means one object, where the spec does not say.

// ListedKeys ranks the fields by which a list of some noun is searched for an item's path parameter, when no GET returns the one object.
func ListedKeys(parameter, noun string) Words {
	switch last := naming.LastWord(parameter); {
	case StringIDs.With("sid").Has(last):
		return Words{parameter, last, "id", "_id", noun + "_id", "uuid", "uid"}
	case UserParameters.Has(parameter):
		return Words{parameter, "username", "login", "name"}
	case IsName(parameter):
		return Words{parameter, "name"}
	case parameter == noun:
		return Words{parameter, "id", "name"}
	default:
		return Words{parameter, last, "_" + last}
	}
}

// DeletedIDs ranks the fields, in the singular, in which a call such as POST /things/delete takes an item's path parameter.
func DeletedIDs(parameter, noun string) Words { return Words{parameter, noun + "_id", "id"} }

// ProcedureKeys ranks the fields by which an RPC call names an object of some noun, when it requires none.
func ProcedureKeys(noun string) Words {
	return IDs.With(noun + "_id").With(Names...).With(noun + "_name")
}

// LabelFields rank the fields that hold the name of an object which has no id.
var LabelFields = Words{"name", "label"}

// IsName reports whether a parameter takes a name that users pick, as {name} and {username} do.
func IsName(parameter string) bool { return strings.HasSuffix(parameter, "name") }

// IsDescribedAsName reports whether the words of a parameter's description open with "The name of the tag" or "The tag name".
func IsDescribedAsName(described []string, noun string) bool {
	text, noun := strings.TrimPrefix(strings.Join(described, "_")+"_", "the_"), noun+"_"
	return strings.HasPrefix(text, "name_of_the_"+noun) || strings.HasPrefix(text, noun+"name_")
}

// IsKeyFormat reports whether a spec's format is so rare that a parameter which has it stands for the field that has it too.
func IsKeyFormat(format string) bool { return strings.HasPrefix(format, "ip") }

// Stem returns the kind of object that an attribute names: user for user_id and username.
func Stem(attribute string) string {
	if UserParameters.Has(attribute) {
		return "user"
	}
	if before, last := naming.CutLastWord(attribute); before != "" && GenericParameters.Has(last) {
		return before
	}
	return attribute
}
