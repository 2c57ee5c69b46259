package lifecycle

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/block"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource manages the objects of one type.
type Resource struct {
	shape.Resource
	// Type is the resource's name in Terraform, for messages.
	Type   string
	Client *client.Client
}

// Change is a planned write.
type Change struct {
	Config value.Value
	Prior  record.Stored
	// Planned is what Terraform showed. Null means that it is what Config plans to.
	Planned value.Value

	files client.Files
}

// Result is what Terraform must store after a read or a write, also after one
// that failed. Its State is null when there is no object.
type Result struct {
	record.Stored
	Warnings []shape.Notice
}

// object is one object in the course of one create, read, update or delete.
type object struct {
	Resource
	// address is a state whose identity attributes lead to the object. A create
	// completes it, and a rename changes it.
	address value.Value
	// mayBeAt is the address that a write has given the object, until it is seen there. It is null at any other time.
	mayBeAt value.Value
	// prior is what was stored before this operation.
	prior record.Stored
	// plan is nil except in a create or an update.
	plan *plan.Plan
	// secrets are hidden in any message that quotes the API.
	secrets []string
	// files are those that a write may send.
	files client.Files
	// written means that the API has accepted a write in this operation. The object
	// may then take a moment to appear, under a name that the server has respelled.
	written bool
	// lastWrite is that write, and beforeWrite the wire object as it was until then.
	lastWrite   client.Call
	beforeWrite value.Value
	// writtenElements holds each collection that no read shows, with the elements that have been added
	// and removed so far. If a later call fails, nothing else could tell state how far the update got.
	writtenElements value.Value
	// unconfirmed means that the address is not from a reply that held the object, as in
	// an import. The object may then call itself by another name.
	unconfirmed bool
}

// object returns the object that a stored state leads to. If the
// record says that an update may have moved it, reads look there too.
func (r Resource) object(stored record.Stored) *object {
	o := &object{Resource: r, address: stored.Address(r.Resource), prior: stored, secrets: r.Shape.Secrets(stored.State)}
	if ids := stored.Record.MayHaveMoved; len(ids) > 0 {
		o.mayBeAt = ids.AppliedTo(r.Resource, o.address)
	}
	return o
}

// at returns the object as if it were at an address. Reading that one leaves o as it is.
func (o *object) at(address value.Value) *object {
	there := *o
	there.address, there.mayBeAt = address, value.Null
	return &there
}

// addressDifferences returns the paths of the identity and the scope at which an address differs from the object's.
func (o *object) addressDifferences(address value.Value) []string {
	return slices.DeleteFunc(o.API.Address(), func(path string) bool { return address.At(path).Equal(o.address.At(path)) })
}

// isAt reports whether an address has the same identity and scope as the object's.
func (o *object) isAt(address value.Value) bool { return len(o.addressDifferences(address)) == 0 }

// replan makes the plan for a change again, and returns it with the object that it is for. Terraform hands apply only the
// planned value, which does not say what to send or to clear.
func (r Resource) replan(change Change) (*object, *plan.Plan) {
	p := plan.New(r.Resource, change.Config, withSalt(change.Prior))
	// Apply must do what the user saw, also where a plan hook changed it or Terraform reordered a set block.
	p = p.AsShown(block.Aligned(r.Shape, change.Planned.Or(p.Value), p.Value))
	o := r.object(change.Prior)
	o.files = change.files
	o.secrets = append(o.secrets, r.Shape.Secrets(change.Config)...)
	o.plan = p
	o.address = o.address.Or(p.Value) // A new object has no prior state, so its address starts as its plan.
	return o, p
}

// withSalt gives a new or imported object's record its salt. The record
// holds values as salted digests, so that it gives no secret away.
func withSalt(stored record.Stored) record.Stored {
	if stored.Record.Salt == "" {
		stored.Record.Salt = rand.Text()
	}
	return stored
}

// priorFacts returns what the record has learned from earlier echoes, such as the server's spellings.
func (o *object) priorFacts() *record.Facts {
	return record.NewFacts(o.prior.Record.Salt, o.prior.Record.Facts)
}

// call prepares a request about this object. kind names the step for hooks and logs.
func (o *object) call(kind string, op api.Operation) client.Call {
	return client.Call{Kind: kind, Op: op, Values: o.addressPart, Object: o.evidence(), Secrets: o.secrets, Files: o.files}
}

// addressPart returns the value for the placeholder {path} in a URL, as the API spells it.
// It is null for a scope that has no value, so that the request goes without it.
func (o *object) addressPart(path string) value.Value {
	node := o.Shape.Find(path)
	if node == nil || o.lacksScope(path) {
		return value.Null
	}
	return node.Encode(o.address.At(path))
}

// withIdentity returns a state whose identity leads to where the object is now.
func (o *object) withIdentity(state value.Value) value.Value {
	for _, path := range o.API.Identity {
		state = state.With(path, o.address.At(path))
	}
	return state
}

// stateKept adds to an error that the resource is still in state, so that the user knows that
// nothing is lost. It leaves ErrGone as it is, since an object that is gone does not stay in state.
func stateKept(err error) error {
	if err == nil || errors.Is(err, ErrGone) {
		return err
	}
	return fmt.Errorf("%w\n\nThe resource is kept in state", err)
}

// lock waits until no other write with the same value of the Lock attribute is
// running. Terraform applies ten resources at once, and some APIs lose one of
// two writes to the same parent.
func (o *object) lock(ctx context.Context) (unlock func(), err error) {
	if err := o.Client.CheckUsable(); err != nil {
		return nil, err
	}
	key := o.address.At(o.API.Lock)
	if o.API.Lock == "" || !key.IsScalar() {
		return func() {}, nil
	}
	// The key leaves out the type: subnets and routes of one network must take turns too.
	return o.Client.Lock(ctx, key.Text())
}
