package lifecycle

import (
	"cmp"
	"context"
	"fmt"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/value"
)

// A membership or a switch has no body of its own. The functions here make one of
// what its read does show, so that the rest of the package can treat it as any object.

// readFieldOfParent reads an object that is one field of its parent, such as the server of a
// volume. The result's body holds that field alone.
func (o *object) readFieldOfParent(ctx context.Context, call client.Call) (*client.Response, error) {
	response, err := o.Client.Do(ctx, call)
	if err != nil {
		return nil, err
	}
	steps := value.SplitPath(call.Op.Unwrap)
	field := response.Body.Get(steps...)
	switch isParent := o.isParent(response, steps); {
	case isParent && !api.IsSet(field):
		return nil, fmt.Errorf("%w: %s shows no %s", ErrGone, call.Op.Call, call.Op.Unwrap)
	case isParent && field.IsScalar():
		return &client.Response{Body: value.Null.Set(steps[len(steps)-1:], field)}, nil
	}
	return nil, o.noObjectError(response)
}

// isParent reports whether a reply is the object that should hold the field at steps. A server
// may leave out a field that is not set, but so does a login service, and that must not read as a detach.
// So the reply must have the parent's id, or show the field and come from the URL that was asked.
func (o *object) isParent(response *client.Response, steps []string) bool {
	id := o.address.At(evidence.OwnNamePath(o.API.Read)).Text()
	for depth, step := range steps {
		holder := response.Body.Get(steps[:depth]...)
		// The reply has the field itself, or null for an object on the way to it. A null at the top
		// does not count, since it may be an envelope's, beside an error.
		isField, isNullAboveField := depth == len(steps)-1, depth > 0 && holder.Field(step).IsNull()
		showsField := holder.Has(step) && (isField || isNullAboveField)
		if evidence.Mentions(holder, id) || showsField && !response.FromOtherPath {
			return true
		}
	}
	return false
}

// bareIDAsObject turns an element of a list of bare ids into an object with the attribute that is matched.
func (o *object) bareIDAsObject(item value.Value) value.Value {
	if !item.IsScalar() || !o.API.Read.ListsIDs {
		return item
	}
	// The id goes where a wire object would have it: at the attribute's Read path, or else under its name on the wire.
	node := o.Shape.Find(o.API.Read.Match[0])
	return value.Null.With(cmp.Or(node.Read, value.JoinPath(node.Wire)), item)
}

// saysOnlyYes reports whether a body adds nothing to its success status. Any other may
// be a gateway's "please sign in", which would hide that a membership is gone.
func saysOnlyYes(body value.Value) bool {
	return body.IsNull() || body.Equal(value.Bool(true)) || body.Kind() == value.KindMap && body.Len() == 0
}
