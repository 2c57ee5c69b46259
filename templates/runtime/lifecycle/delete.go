package lifecycle

import (
	"context"
	"errors"
	"fmt"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Delete removes an object and waits until it is gone. An object that is gone
// already is no error.
func (r Resource) Delete(ctx context.Context, prior record.Stored) ([]shape.Notice, error) {
	if !r.API.Delete.Exists() {
		return []shape.Notice{{
			Summary: "The object is left as it is",
			Detail:  fmt.Sprintf("The API cannot delete a %s. Terraform has forgotten it, and it keeps its current values.", r.Type),
		}}, nil
	}
	o := r.object(prior)
	unlock, err := o.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()

	call, response, err := o.sendUntilNoConflict(ctx, snapshot{}, func(value.Value) client.Call { return o.call("delete", r.API.Delete) })
	if err != nil {
		if o.wasGone(ctx, err) {
			return nil, nil
		}
		return nil, err
	}
	if err := r.Client.Wait(ctx, call, response, o.get); err != nil && !errors.Is(err, ErrGone) {
		return nil, err
	}
	if o.API.StaysReadable {
		return nil, nil
	}
	return o.awaitGone(ctx)
}

// wasGone reports whether a failed delete had nothing to do. The read decides
// if it can: a delete's 404 may also mean a wrong URL or a missing permission.
func (o *object) wasGone(ctx context.Context, deleteErr error) bool {
	if statusOf(deleteErr) == 0 {
		return false
	}
	found, err := o.read(ctx)
	saysGone := client.IsGone(o.API.Delete, deleteErr)
	return errors.Is(err, ErrGone) || saysGone && (err != nil || o.API.StaysReadable || o.Shape.Conventions.Deleted.Holds(found.wire))
}

// awaitGone reads until the object is missing or says that it is deleted. Without
// this wait, replacing an object could fail because its name is still taken.
func (o *object) awaitGone(ctx context.Context) ([]shape.Notice, error) {
	for pauses := newBackoff(); ; {
		found, err := o.read(ctx)
		switch {
		case errors.Is(err, ErrGone), err == nil && o.Shape.Conventions.Deleted.Holds(found.wire):
			return nil, nil
		case err != nil && ctx.Err() == nil:
			// Deleting an object can take the right to read it along.
			return []shape.Notice{{Summary: "The deletion could not be confirmed", Detail: "The API accepted the delete, but then: " + err.Error()}}, nil
		}
		if err := pauses.wait(ctx); err != nil {
			return nil, fmt.Errorf("the delete was accepted, but the object is still there: %w", err)
		}
	}
}
