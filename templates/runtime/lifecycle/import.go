package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Import returns a state that holds only the identity in an import ID, for Read to complete.
//
// The formats that the provider's author gave come first, and then the identity's own. An ID that fits several is
// taken in the first that leads to an object. If none does, the error is that of the first format that fitted.
func (r Resource) Import(ctx context.Context, id string) (value.Value, error) {
	id, scope := r.cutScope(id)
	var firstGone error
	for _, format := range r.API.Import {
		parts := derive.Split(r.Shape, format, id)
		if parts.IsNull() {
			continue
		}
		state, err := r.LookUp(ctx, r.withDefaults(parts.Merge(scope)))
		if err == nil {
			_, err = r.unconfirmedAt(state).read(ctx)
		}
		if !errors.Is(err, ErrGone) {
			return state, err
		}
		firstGone = cmp.Or(firstGone, err)
	}
	state, err := r.importByIdentity(ctx, id, scope)
	if firstGone != nil && err == nil {
		// Left to Read, a missing object would be reported in this format, which the user probably did not mean.
		_, err = r.unconfirmedAt(state).read(ctx)
	}
	if err != nil {
		return value.Null, cmp.Or(firstGone, err)
	}
	return state, nil
}

// unconfirmedAt returns the object that an imported state leads to. It may
// answer under another name than the user gave.
func (r Resource) unconfirmedAt(state value.Value) *object {
	o := r.object(record.Stored{State: state})
	o.unconfirmed = true
	return o
}

// withDefaults gives an imported state the author's defaults for the attributes that no body
// holds, such as force_delete. No read can fill those, so the first plan would show a change.
func (r Resource) withDefaults(state value.Value) value.Value {
	for _, node := range r.Shape.Children {
		isUnset := node.Local && node.SendDefault && state.Field(node.Name).IsNull()
		// A default must not claim how the object was created, or where it is.
		describesObject := node.IsCreateOnly() || slices.Contains(r.API.Address(), node.Name)
		if isUnset && !describesObject {
			state = state.With(node.Name, node.DecodeDefault(node.Default))
		}
	}
	return state
}

// importByIdentity takes the parts of the identity joined by slashes, or the object's path, such as
// shelves/9/books/2. Where an ID could be either, it is taken as parts if an object has those.
func (r Resource) importByIdentity(ctx context.Context, id string, scope value.Value) (value.Value, error) {
	byPath := r.importByPath(id)
	if byPath.IsNull() || len(r.API.Identity) == 0 {
		return r.importByParts(ctx, id, scope)
	}
	// Where a placeholder spans segments, as {name=shelves/*} does, the path is the usual import ID, so it always wins.
	if byParts, partsErr := r.importByParts(ctx, id, scope); partsErr == nil && !r.API.Read.Path().SpansSegments() {
		if _, readErr := r.unconfirmedAt(byParts).readOnce(ctx); readErr == nil {
			return byParts, nil
		}
	}
	return byPath.Merge(scope), nil
}

// importByPath reads an ID that is an object's path, such as shelves/9/books/2. It returns null for any other.
func (r Resource) importByPath(id string) value.Value {
	values := r.API.Read.MatchName(id)
	parts := make([]string, len(r.API.Identity))
	for i, path := range r.API.Identity {
		if parts[i] = values[path]; parts[i] == "" {
			return value.Null
		}
	}
	if strings.Join(parts, "/") == id {
		return value.Null // The path has no fixed segment, so there is only one way to read the ID.
	}
	if last := len(parts) - 1; last >= 0 && r.Shape.Find(r.API.Identity[last]).ResourceName {
		parts[last] = id // This attribute holds the whole path, and not only its last segment.
	}
	state, _ := r.StateFromIdentity(parts) // It is null if a part has the wrong type.
	return state
}

// importByParts reads an ID that is the identity's parts joined by slashes. The last part
// gets whatever remains, slashes included. In the others, a slash is written %2F. A name
// may also hold those three characters, so an ID is taken as it is if an object has it.
func (r Resource) importByParts(ctx context.Context, id string, scope value.Value) (value.Value, error) {
	identity := r.API.Identity
	parts := strings.SplitN(id, "/", len(identity))
	if len(parts) != len(identity) {
		return value.Null, fmt.Errorf("the ID %q has too few parts. Write it as %s", id, r.API.ImportFormat())
	}
	literal, err := r.StateFromIdentity(parts)
	literal = literal.Merge(scope)
	mayBeEscaped := len(identity) > 0 && strings.Contains(strings.ToUpper(id), "%2F")
	if err != nil || !mayBeEscaped {
		return literal, err
	}
	for i, part := range parts {
		if parts[i], err = url.PathUnescape(part); err != nil {
			// The part has a percent sign that escapes nothing, as in 100%, so only its slashes are taken as escaped.
			parts[i] = strings.NewReplacer("%2F", "/", "%2f", "/").Replace(part)
		}
	}
	unescaped, err := r.StateFromIdentity(parts)
	if err != nil {
		return value.Null, err
	}
	unescaped = unescaped.Merge(scope)
	o := r.unconfirmedAt(literal)
	atLiteral, err := o.readOnce(ctx)
	if err != nil {
		return unescaped, nil // the read that follows reports whatever is wrong
	}
	// A server that decodes a URL twice has the same object under both. Its name then has the slash, unless it shows the %2F itself.
	atUnescaped, err := o.at(unescaped).readOnce(ctx)
	isSameObject := err == nil && atUnescaped.wire.Equal(atLiteral.wire)
	if isSameObject && !o.showsValuesAt(atUnescaped.wire, literal, o.addressDifferences(unescaped)) {
		return unescaped, nil
	}
	return literal, nil
}

// StateFromIdentity returns a state that holds only an identity, for Read to complete.
func (r Resource) StateFromIdentity(parts []string) (value.Value, error) {
	state := value.Map(nil)
	for i, path := range r.API.Identity {
		part := r.Shape.Find(path).Convert(value.String(parts[i]))
		switch {
		case parts[i] == "":
			return value.Null, fmt.Errorf("%s is empty. The import ID is %s", path, r.API.ImportFormat())
		case part.IsNull():
			return value.Null, fmt.Errorf("%s must be a number, but is %q", path, parts[i])
		}
		state = state.With(path, part)
	}
	return r.withDefaults(state), nil
}
