package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Many APIs serve reads from a replica that lags behind writes.
const (
	// appearWithin is how long a written object may read as missing.
	appearWithin = 30 * time.Second
	// catchUpWithin is how long reads may still show the values from before a write.
	catchUpWithin = 5 * time.Second
)

// readEcho reads the object after its writes, and returns the new state. It reads
// again for a while if the echo has old values, and sends the update a second
// time if leaving a value out did not clear it.
func (o *object) readEcho(ctx context.Context, p *plan.Plan, write *newstate.Write) (Result, error) {
	var pauses *backoff
	for {
		echo, err := o.readAfterWrite(ctx)
		if err != nil {
			return Result{}, err
		}
		if pauses == nil {
			pauses = newBackoff() // the time to catch up starts when the object has appeared
		}
		write.Echo = echo.wire
		switch result := newstate.After(p, *write); {
		case result.Next == newstate.UpdateAgain: // This is asked for only after a first attempt.
			write.Attempt = plan.SecondAttempt
			if err := o.sendUpdate(ctx, p, update{op: o.API.Update, attempt: write.Attempt}, echo, write); err != nil {
				return Result{}, err
			}
		case result.Next == newstate.Nothing || !pauses.waitWithin(ctx, catchUpWithin):
			// The echo shows the write, or has had its time. Then the warnings say which values did not take.
			if result.Next == newstate.Nothing {
				o.mayBeAt = value.Null // the write shows at this address
			}
			return Result{o.recordMoves(result.Stored, echo.wire), result.Warnings}, nil
		}
	}
}

// readAfterWrite is read, but if the object has just been written, it waits for it to appear and to be ready.
func (o *object) readAfterWrite(ctx context.Context) (snapshot, error) {
	if !o.written {
		return o.read(ctx)
	}
	return o.awaitReady(ctx)
}

// awaitVisible reads until the object that has just been written is there. For a while, a replica may
// lack it, answer with something that is no object yet, or still show the object that had its name before.
func (o *object) awaitVisible(ctx context.Context) (snapshot, error) {
	for pauses := newBackoff(); ; {
		o.moveIfSeen(ctx) // After a rename, the object may appear at o.mayBeAt.
		found, err := o.readOnce(ctx)
		switch {
		case o.saysGone(err):
			if !pauses.waitWithin(ctx, appearWithin) {
				return found, fmt.Errorf("the write was accepted, but %w: %s", errNeverSeen, err.Error())
			}
		case errors.Is(err, errNoObject), errors.Is(err, errOtherObject):
			if !pauses.waitWithin(ctx, catchUpWithin) {
				return found, err
			}
		default:
			return found, err
		}
	}
}

// errNeverSeen means that reads still say that a written object is missing, after appearWithin.
var errNeverSeen = errors.New("the object cannot be read")
