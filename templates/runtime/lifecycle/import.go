package lifecycle

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Import returns a state that holds only the identity in an import ID, for Read to complete.
//
// The last part takes whatever remains, slashes included. In the others, a slash
// is written %2F. A name may also hold those three characters, so an ID is taken
// as it is if an object has it.
func (r Resource) Import(ctx context.Context, id string) (value.Value, error) {
	identity := r.API.Identity
	parts := strings.SplitN(id, "/", len(identity))
	if len(parts) != len(identity) {
		return value.Null, fmt.Errorf("the ID %q has too few parts. Write it as <%s>", id, strings.Join(identity, ">/<"))
	}
	literal, err := r.Imported(parts)
	if err != nil || len(identity) == 0 || !strings.Contains(strings.ToUpper(id), "%2F") {
		return literal, err
	}
	o := r.object(record.Stored{State: literal})
	o.unseen = true
	// A server that decodes a URL twice answers for a%2Fb with a/b, so the object must show the name itself.
	found, err := o.read(ctx)
	isOther := func(path string) bool {
		return strings.Contains(o.evidence().Shown(found.wire, path).Text(), "/") && !strings.Contains(literal.At(path).Text(), "/")
	}
	if err == nil && !slices.ContainsFunc(identity, isOther) {
		return literal, nil
	}
	for i, part := range parts {
		if plain, err := url.PathUnescape(part); err == nil {
			parts[i] = plain
		} else {
			parts[i] = strings.NewReplacer("%2F", "/", "%2f", "/").Replace(part)
		}
	}
	return r.Imported(parts)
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
