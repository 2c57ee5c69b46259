package lifecycle

import (
	"context"
	"fmt"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

// pendingWithin is how long a status such as "pending" is waited out. It may also mean
// that someone must approve the object, and a timeout would get that object replaced.
const pendingWithin = time.Minute

// noteAcceptedWrite notes that the API has accepted a write. before is the wire object as it was until then.
func (o *object) noteAcceptedWrite(call client.Call, before value.Value) {
	o.written, o.lastWrite, o.beforeWrite = true, call, before
}

// awaitReady reads the object until its own status no longer shows the last write
// at work. The write's Ready lists the statuses: a Busy one is waited out until
// the timeout, a Pending one for a while, and a Failed one is an error.
//
// It sets o.beforeWrite to each read that it has judged. So the next read after the same write does not wait
// out "pending" again, and an object that goes from "failed" through "updating" back to "failed" is an error.
func (o *object) awaitReady(ctx context.Context) (snapshot, error) {
	call, ready := o.lastWrite, o.lastWrite.Op.Ready
	found, err := o.awaitVisible(ctx)
	if ready == nil {
		return found, err
	}
	hasStatus := func(wire value.Value, statuses ...string) bool {
		return api.Condition{ready.Status: statuses}.Holds(wire)
	}
	// A status that the object had before the write says nothing about the write.
	hasBecome := func(statuses ...string) bool {
		return hasStatus(found.wire, statuses...) && !hasStatus(o.beforeWrite, statuses...)
	}
	// A status that the plan gives is the write's result, also if it is "failed" or "pending".
	if planned := o.Shape.Encode(o.plan.Value).At(ready.Status); planned.IsScalar() && hasBecome(planned.Text()) {
		o.beforeWrite = found.wire
		return found, err
	}
	for pauses := newBackoff(); err == nil; {
		last := found
		hasBecomePending := ready.IsPending(found.wire) && !ready.IsPending(o.beforeWrite)
		switch {
		case hasBecome(ready.Failed...):
			return found, fmt.Errorf("%s: %w", call.Op.Call, o.Client.FailedWorkError(call, found.wire, ready.Status, ""))
		case hasStatus(found.wire, ready.Busy...):
			o.beforeWrite = found.wire
			_ = pauses.wait(ctx) // If ctx ends, the next read fails.
		case hasBecomePending && pauses.waitWithin(ctx, pendingWithin):
			// It is read again.
		default:
			o.beforeWrite = found.wire
			return found, nil
		}
		if found, err = o.awaitVisible(ctx); err != nil && ctx.Err() != nil {
			if !hasStatus(last.wire, ready.Busy...) {
				return last, nil // The time is up for an object that was only pending, and that is no error.
			}
			return last, fmt.Errorf("%s: %w", call.Op.Call, o.Client.StoppedWaiting(ctx, call, last.wire.At(ready.Status)))
		}
	}
	return found, err
}
