package lifecycle

import (
	"context"
	"fmt"
	"net/url"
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
	id, scope := r.cutScope(id)
	parts := strings.SplitN(id, "/", len(identity))
	if len(parts) != len(identity) {
		return value.Null, fmt.Errorf("the ID %q has too few parts. Write it as <%s>", id, strings.Join(identity, ">/<"))
	}
	literal, err := r.Imported(parts)
	if literal = literal.Merge(scope); err != nil || len(identity) == 0 || !strings.Contains(strings.ToUpper(id), "%2F") {
		return literal, err
	}
	for i, part := range parts {
		if parts[i], err = url.PathUnescape(part); err != nil {
			parts[i] = strings.NewReplacer("%2F", "/", "%2f", "/").Replace(part)
		}
	}
	unescaped, err := r.Imported(parts)
	if unescaped = unescaped.Merge(scope); err != nil {
		return value.Null, err
	}
	o := r.object(record.Stored{State: literal})
	o.unseen = true
	asItIs, err := o.look(ctx)
	if err != nil {
		return unescaped, nil // the read that follows reports whatever is wrong
	}
	// A server that decodes a URL twice has the same object under both.
	if other, err := o.at(unescaped).look(ctx); err == nil && other.wire.Equal(asItIs.wire) && !o.shows(other.wire, literal, o.differences(unescaped)) {
		return unescaped, nil
	}
	return literal, nil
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
