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
func (o *object) awaitReady(ctx context.Context) (snapshot, error) {
	call, ready := o.lastWrite, o.lastWrite.Op.Ready
	found, err := o.awaitVisible(ctx)
	if ready == nil {
		return found, err
	}
	is := func(wire value.Value, statuses []string) bool {
		return api.Condition{ready.Status: statuses}.Holds(wire)
	}
	// A status that the plan gives is the write's result, also if it is "failed" or "pending".
	if asked := o.Shape.Encode(o.known[0]).At(ready.Status); asked.IsScalar() && is(found.wire, []string{asked.Text()}) && !is(o.beforeWrite, []string{asked.Text()}) {
		o.beforeWrite = found.wire
		return found, err
	}
	// A status that the object had before the write says nothing about the write.
	hasBecome := func(statuses []string) bool { return is(found.wire, statuses) && !is(o.beforeWrite, statuses) }
	for pauses := newBackoff(); err == nil; {
		last := found
		switch {
		case hasBecome(ready.Failed):
			return found, fmt.Errorf("%s: %w", call.Op.Call, o.Client.FailedWorkError(call, found.wire, ready.Status, ""))
		case is(found.wire, ready.Busy):
			o.beforeWrite = found.wire
			_ = pauses.wait(ctx) // If ctx ends, the next read fails.
		case !ready.IsPending(found.wire) || ready.IsPending(o.beforeWrite) || !pauses.waitWithin(ctx, pendingWithin):
			o.beforeWrite = found.wire
			return found, nil
		}
		if found, err = o.awaitVisible(ctx); err != nil && ctx.Err() != nil {
			if !is(last.wire, ready.Busy) {
				return last, nil
			}
			return last, fmt.Errorf("%s: %w", call.Op.Call, o.Client.StoppedWaiting(ctx, call, last.wire.At(ready.Status)))
		}
	}
	return found, err
}
