package lifecycle

import (
	"fmt"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// ParseImportID splits an import ID into the identity's parts. The last takes
// whatever remains, slashes included.
func (r Resource) ParseImportID(id string) ([]string, error) {
	identity := r.API.Identity
	parts := strings.SplitN(id, "/", len(identity))
	if len(parts) != len(identity) {
		return nil, fmt.Errorf("the ID %q has too few parts. Write it as <%s>", id, strings.Join(identity, ">/<"))
	}
	return parts, nil
}

// Imported returns a state that holds only an identity, for Read to complete.
func (r Resource) Imported(parts []string) (value.Value, error) {
	state := value.Map(nil)
	for i, path := range r.API.Identity {
		part := r.Shape.Find(path).Convert(value.String(parts[i]))
		switch {
		case parts[i] == "":
			return value.Null, fmt.Errorf("%s is empty. The import ID is <%s>", path, strings.Join(r.API.Identity, ">/<"))
		case part.IsNull():
			return value.Null, fmt.Errorf("%s must be a number, but is %q", path, parts[i])
		}
		state = state.With(path, part)
	}
	return state, nil
}
