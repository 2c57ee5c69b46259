package lifecycle

import (
	"context"
	"errors"
	"time"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkWithin bounds the reads that find out what a failed write did.
const checkWithin = 30 * time.Second

// addressAfter returns the object's address once an update has gone through. If
// that renames it, the new name is the reply's spelling of it, or else the planned one.
func (o *object) addressAfter(p *plan.Plan, u update, reply value.Value) value.Value {
	address, echo := o.address, o.Shape.Decode(reply)
	for _, path := range o.API.Identity {
		if !p.Changes(path) || o.Shape.Find(path).UpdatedBy != u.ownCall {
			continue
		}
		name := p.Value.At(path)
		if o.IsAddressedByEcho(path, name, echo.At(path)) {
			name = echo.At(path)
		}
		if name.IsScalar() {
			address = address.With(path, name)
		}
	}
	return address
}

// findAfterFailedRename moves the address if a rename worked although its request
// failed, as when the reply is lost. It takes both reads to show that: the old
// name is gone, and the new one exists. Left under its old name, the object would
// drop out of state at the next refresh.
func (o *object) findAfterFailedRename(ctx context.Context, p *plan.Plan, u update, writeErr error) {
	renamed := *o
	renamed.address = o.addressAfter(p, u, value.Null)
	if renamed.address.Equal(o.address) || !client.MayHaveWorked(writeErr) {
		return
	}
	// The write may have failed because the user interrupted it, and these reads must still run.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkWithin)
	defer cancel()
	if _, err := o.read(ctx); !errors.Is(err, ErrGone) {
		return
	}
	if _, err := renamed.read(ctx); err == nil {
		o.address = renamed.address
	}
}
