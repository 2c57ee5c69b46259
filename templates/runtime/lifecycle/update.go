package lifecycle

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Update changes an object. If that fails, the result is the prior state, under
// the object's new name if a rename went through.
func (r Resource) Update(ctx context.Context, change Change) (Result, error) {
	o, p := r.replan(change)
	unlock, err := o.lock(ctx)
	if err != nil {
		return Result{Stored: change.Prior}, err
	}
	defer unlock()

	oldAddress := o.address
	result, err := o.updateAndRead(ctx, p, &newstate.Write{})
	if err == nil {
		return result, nil
	}
	if !o.address.Equal(oldAddress) {
		change.Prior.State = o.withIdentity(change.Prior.State)
	}
	return Result{Stored: change.Prior}, err
}

// update is one request that changes an existing object.
type update struct {
	op api.Operation
	// ownCall is empty for the resource's update. For an operation that changes
	// single attributes, it is the Call by which those attributes name it.
	ownCall string
	attempt plan.Attempt
}

// updates lists the requests that a plan needs, in the order in which they run.
func (o *object) updates(p *plan.Plan) []update {
	var updates []update
	if p.NeedsUpdate() {
		updates = append(updates, update{op: o.API.Update})
	}
	for _, op := range o.API.AttributeUpdates {
		if p.NeedsCall(op) {
			updates = append(updates, update{op: op, ownCall: op.Call})
		}
	}
	return updates
}

// updateAndRead sends each update that the plan needs, and returns the new state.
// Each starts from a fresh read, so that it does not undo what the last one did.
// write gathers what the API shows on the way.
func (o *object) updateAndRead(ctx context.Context, p *plan.Plan, write *newstate.Write) (Result, error) {
	for _, u := range o.updates(p) {
		current, err := o.readAfterWrite(ctx)
		if err != nil {
			return Result{}, err
		}
		if !o.written {
			write.Before = current.wire
		}
		call, response, err := o.sendUpdate(ctx, p, u, current)
		if err != nil {
			o.findAfterFailedRename(ctx, p, u, err)
			return Result{}, err
		}
		o.written = true
		reply := objectIn(u.op, response)
		if u.ownCall == "" {
			write.UpdateReplies = append(write.UpdateReplies, reply)
		}
		o.address = o.addressAfter(p, u, reply)
		if err := o.Client.Wait(ctx, call, response, o.get); err != nil {
			return Result{}, err
		}
	}
	return o.readEcho(ctx, p, *write)
}

func (o *object) sendUpdate(ctx context.Context, p *plan.Plan, u update, current snapshot) (client.Call, *client.Response, error) {
	return o.sendUntilNoConflict(ctx, current, func(current value.Value) client.Call { return o.updateCall(p, u, current) })
}

// updateCall builds an update's request, given the object as the API now shows it.
func (o *object) updateCall(p *plan.Plan, u update, current value.Value) client.Call {
	call := o.call("update", u.op)
	inURL := api.Placeholders(u.op.Call)
	// In a rename, {name} is the old name in the URL and the new one everywhere else.
	call.Values = func(path string) value.Value {
		if slices.Contains(inURL, path) && slices.Contains(o.API.Identity, path) {
			return o.addressPart(path)
		}
		return request.Placeholder(p, path, current)
	}
	if u.ownCall != "" {
		return call
	}
	call.Body = request.Update(p, current, u.attempt)
	// Sending the same fields again changes nothing, unless the first attempt renamed the object.
	call.Repeatable = u.op.Style != api.JSONPatch && !strings.HasPrefix(u.op.Call, http.MethodPost) &&
		!slices.ContainsFunc(o.API.Identity, p.Changes)
	if u.op.Mask != "" {
		call.Query = url.Values{u.op.Mask: {strings.Join(request.ChangedFields(p), ",")}}
	}
	return call
}
