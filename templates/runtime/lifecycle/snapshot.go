package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

// ErrGone means that the API has shown that the object does not exist.
var ErrGone = client.ErrGone

// errNoObject means that a read has succeeded with a body that is no object of this type, such as {}.
var errNoObject = errors.New("the response holds no object")

// snapshot is the object as one read showed it.
type snapshot struct {
	wire value.Value
	// response is the whole reply. For an object that is read from a list, its body is the element.
	response client.Response
}

// read returns the object, taken out of its envelope. The error is ErrGone only if there is proof of that.
func (o *object) read(ctx context.Context) (found snapshot, err error) {
	err = o.Client.ProveGone(ctx, o.call("read", o.API.Read), o.API.List, func() (err error) {
		found, err = o.readOnce(ctx)
		return err
	})
	hasLeft := errors.Is(err, ErrGone) || errors.Is(err, errOtherObject)
	if !hasLeft || o.mayBeAt.IsNull() {
		return found, err
	}
	// The object has left its address, so a write whose outcome was not seen may have moved it.
	there := o.at(o.mayBeAt)
	moved, thereErr := there.read(ctx)
	switch {
	case errors.Is(thereErr, ErrGone):
		return found, err
	case thereErr == nil:
		o.address, o.mayBeAt = there.address, value.Null
	}
	return moved, thereErr
}

// readOnce is one read, for callers that need no proof that an object is gone, as those that only
// wait do. [object.saysGone] tells whether its error claims that there is no object. If the reply
// is not the object, the result holds it all the same. A resource with no read gives an empty object.
func (o *object) readOnce(ctx context.Context) (snapshot, error) {
	op := o.API.Read
	if !op.Exists() {
		return snapshot{wire: value.Map(nil)}, nil
	}
	response, err := o.sendRead(ctx)
	if err != nil {
		return snapshot{}, err
	}
	found := snapshot{response.Body, *response}
	if len(op.Match) == 0 && !op.OneField { // For those, sendRead has taken the object out already.
		found.wire = found.wire.At(op.Unwrap)
	}
	// That another object is marked as deleted says nothing of this one, so its id is checked first.
	if err := o.checkIsThis(found); err != nil {
		return found, err
	}
	// A NoContent read answers by its status alone. A body that says more may be a gateway's "please sign in".
	isObject := saysOnlyYes(found.wire)
	if !op.NoContent {
		isObject = o.evidence().IsOfThisType(found.wire)
	}
	// A redirect may have led to a login service. Its reply counts only if it is an object of this type, and not an empty one.
	switch isRedirected := response.FromOtherPath; {
	case op.GoneIf.Holds(found.wire.Or(response.Body)) && (isObject || !isRedirected):
		return found, fmt.Errorf("%w: %s shows it as deleted", ErrGone, op.Call)
	case !isObject || isRedirected && found.wire.Len() == 0:
		return found, o.noObjectError(response)
	case found.wire.Kind() != value.KindMap:
		found.wire = value.Map(nil) // A 204 or a bare true stands for an object with no fields.
	}
	o.rememberStableIDs(found.wire)
	// The calls that read the rest of the object may go by its name, which this reply has at its latest.
	located := o.at(o.address)
	if len(op.After) > 0 {
		located.setLocatorsFrom(found.wire)
	}
	found.wire, err = o.Client.AddAfterReads(ctx, located.call("read", op), found.wire)
	return found, err
}

// noObjectError returns the error for a read whose reply is not the object.
func (o *object) noObjectError(response *client.Response) error {
	op := o.API.Read
	return fmt.Errorf("%s: %w%s. It %s\nCheck the provider's endpoint. If that is the object, the provider's author can set `unwrap` on `read`, or `generic_fields` under `provider.conventions`",
		op.Call, errNoObject, describeUnwrap(op.Unwrap), o.Client.DescribeReply(o.call("read", op), response.Body))
}

// saysGone reports whether a read's error claims that there is no
// object. That is no proof: the reply may be a proxy's.
func (o *object) saysGone(err error) bool { return client.SaysGone(o.API.Read, err) }

// seemsGone reports whether a read proved the object gone, or twice got a 404 in plain text. That
// is enough where the object is expected to be missing, and nothing leaves state because of it.
func seemsGone(err error) bool { return errors.Is(err, ErrGone) || errors.Is(err, client.ErrMayBeGone) }

// poll reads the object for a wait on its own status, at its new address if a rename has moved it. While
// work goes on, a reply may hold only a status, so any reply is accepted unless it is another object's.
func (o *object) poll(ctx context.Context) (*client.Response, error) {
	o.moveIfSeen(ctx)
	found, err := o.readOnce(ctx)
	if err != nil && !errors.Is(err, errNoObject) {
		return nil, err
	}
	return &found.response, nil
}

// describeUnwrap says, for an error, where in a response the object
// was looked for: ` at "pool"`. It is empty for the top of the body.
func describeUnwrap(unwrap string) string {
	if len(value.SplitPath(unwrap)) == 0 {
		return ""
	}
	return fmt.Sprintf(" at %q", unwrap)
}

// sendRead makes the read's request. If the API can only list objects, the body of the result is this object's element.
func (o *object) sendRead(ctx context.Context) (*client.Response, error) {
	call := o.call("read", o.API.Read)
	call.Repeatable = true
	if o.API.Read.OneField {
		return o.readFieldOfParent(ctx, call)
	}
	if len(o.API.Read.Match) == 0 {
		return o.Client.Read(ctx, call)
	}
	// A list that is incomplete comes with an error. That matters only if the object is not among its items.
	items, err := o.Client.List(ctx, call)
	items = value.List(items...).Each(o.bareIDAsObject).Items()
	found := o.matching(items, func(a, b string) bool { return a == b })
	// A write may have changed the name's case. At any other time, an object under another case is another object.
	if len(found) == 0 && o.written {
		found = o.matching(items, strings.EqualFold)
	}
	switch {
	case len(found) == 1:
		return &client.Response{Body: found[0]}, nil
	case len(found) > 1:
		return nil, fmt.Errorf("%s: %d objects have this %s, so it cannot be told which one is meant. Remove the others",
			o.API.Read.Call, len(found), strings.Join(o.API.Read.Match, " and "))
	case err != nil:
		return nil, err
	case len(items) > 0 && !slices.ContainsFunc(items, o.evidence().IsOfThisType):
		// This is the wrong array, and the object must not count as gone because that lacks it.
		return nil, fmt.Errorf("%s: the response lists no object of this type%s. The provider's author can set `unwrap` on `read`", o.API.Read.Call, describeUnwrap(o.API.Read.Unwrap))
	}
	return nil, client.ErrNotListed
}

// matching returns the listed items whose Match attributes all equal those of the address.
func (o *object) matching(items []value.Value, equal func(a, b string) bool) []value.Value {
	return slices.DeleteFunc(slices.Clone(items), func(item value.Value) bool {
		decoded := o.Shape.Decode(item)
		return slices.ContainsFunc(o.API.Read.Match, func(path string) bool {
			return !equal(decoded.At(path).Text(), o.address.At(path).Text())
		})
	})
}
