package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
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
	if !o.Disappears() {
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
	return errors.Is(err, ErrGone) || saysGone && (err != nil || !o.Disappears() || IsTombstone(found.wire))
}

// Disappears reports whether reads can be expected to stop finding a deleted
// object. A settings object only returns to its defaults, and a wait on the
// object's own status has already said what deleted means.
func (r Resource) Disappears() bool {
	read, wait := r.API.Read, r.API.Delete.Wait
	if wait != nil && wait.Call == "" && !wait.Location {
		return false
	}
	path := strings.TrimSuffix(read.Call, "/")
	ownSegment := len(api.Placeholders(path[strings.LastIndex(path, "/")+1:])) > 0
	return ownSegment || len(read.Match) > 0 || r.API.Create.Upsert || slices.ContainsFunc(r.API.Identity, func(attribute string) bool {
		return !slices.Contains(api.Placeholders(r.API.Create.Call), attribute)
	})
}

func (o *object) awaitGone(ctx context.Context) ([]shape.Notice, error) {
	for pauses := newBackoff(); ; {
		found, err := o.read(ctx)
		switch {
		case errors.Is(err, ErrGone), err == nil && IsTombstone(found.wire):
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

// IsTombstone reports whether an object says of itself that it has been deleted.
func IsTombstone(wire value.Value) bool {
	flagged := slices.ContainsFunc([]string{"deleted", "is_deleted", "isDeleted", "archived"}, func(name string) bool {
		return wire.Field(name).Equal(value.Bool(true))
	})
	return flagged || slices.ContainsFunc([]string{"status", "state"}, func(name string) bool {
		return strings.EqualFold(wire.Field(name).Text(), "deleted")
	})
}
