package lifecycle

import (
	"context"
	"net/http"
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
// the object's new name if a rename went through, and with any secret that a reply has rotated.
func (r Resource) Update(ctx context.Context, change Change) (Result, error) {
	latest, err := r.LookUp(ctx, change.Prior.State)
	if err != nil {
		return Result{Stored: change.Prior}, stateKept(err)
	}
	// State must have what the plan showed, and takes the latest values at the next refresh.
	shown := change.Planned.Or(latest)
	change.Prior.State, change.Planned = latest, r.withLookedUp(change.Planned, latest)
	result, err := r.update(ctx, change)
	result.State = r.withLookedUp(result.State, shown)
	return result, err
}

// update is Update after the lookups. If it fails, the state that it returns has what
// did go through: rotated secrets, elements that no read shows, and a new name.
func (r Resource) update(ctx context.Context, change Change) (Result, error) {
	change, err := r.withFiles(change)
	if err != nil {
		return Result{Stored: change.Prior}, err
	}
	o, p := r.replan(change)
	unlock, err := o.lock(ctx)
	if err != nil {
		return Result{Stored: change.Prior}, err
	}
	defer unlock()

	oldAddress, write := o.address, newstate.Write{}
	result, err := o.updateAndRead(ctx, p, &write)
	if err == nil {
		return result, nil
	}
	kept := newstate.AfterFailure(p, write)
	for _, u := range o.API.ElementUpdates {
		if steps := value.SplitPath(u.Path); o.unread.Get(steps[:len(steps)-1]...).Has(steps[len(steps)-1]) {
			kept.State = kept.State.With(u.Path, o.unread.At(u.Path))
		}
	}
	for _, path := range o.differences(oldAddress) {
		kept.State = kept.State.With(path, o.address.At(path))
	}
	return Result{Stored: o.leadingToObject(kept, value.Null)}, stateKept(err)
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
		if err := o.sendUpdate(ctx, p, u, current, write); err != nil {
			return Result{}, err
		}
	}
	for _, u := range o.API.ElementUpdates {
		if err := o.updateElements(ctx, p, u, write); err != nil {
			return Result{}, err
		}
	}
	return o.readEcho(ctx, p, write)
}

// sendUpdate carries out one update, given a fresh read, and finds out where the
// object is then. It adds the reply to write, unless that shows another object.
func (o *object) sendUpdate(ctx context.Context, p *plan.Plan, u update, current snapshot, write *newstate.Write) error {
	planned := o.addressAfter(p, u, value.Null)
	if err := o.checkIsFree(ctx, planned, current); err != nil {
		return err
	}
	o.mayBeAt = value.Null // the fresh read has settled where the object is
	current, err := o.prepare(ctx, o.updateCall(p, u, current.wire), current)
	if err != nil {
		return err
	}
	call, response, err := o.sendUntilNoConflict(ctx, current, func(latest value.Value) client.Call {
		if current.wire = latest; !o.written {
			write.Before = latest
		}
		return o.updateCall(p, u, latest)
	})
	if err != nil {
		o.findAfterFailedRename(ctx, planned, err)
		return err
	}
	o.noteAcceptedWrite(call, current.wire)
	oldAddress := o.address
	o.putUpdatedValuesInAddress(p, u)
	reply, isRename := o.objectIn(u.op, response), len(o.differences(planned)) > 0
	if !isRename && !o.describesJob(call, response) {
		o.followNewID(ctx, p, reply, current.wire)
	}
	shown := newstate.UpdateReply{Object: reply, Body: response.Body}
	if o.pathShowingAnother(reply, false) != "" && o.at(o.mayBeAt.Or(planned)).pathShowingAnother(reply, false) != "" {
		reply, shown = value.Null, newstate.UpdateReply{}
	}
	write.UpdateReplies = append(write.UpdateReplies, shown)
	located := reply
	if hasOurID, _ := o.compareIDs(reply); o.describesJob(call, response) || u.ownCall != "" && !hasOurID {
		located = value.Null // The name may be a job's, or that of the owner whom an action has set.
	}
	o.takeLocators(located, u)
	if address := o.addressAfter(p, u, reply); len(o.differences(address)) > 0 {
		o.mayBeAt = address
		if u.op.StartsJob() {
			o.moveIfSeen(ctx) // the job's URL may hold the name
		}
	}
	if err = o.Client.Wait(ctx, call, response, o.poll); err == nil && isRename {
		err = o.awaitMove(ctx)
	}
	if err == nil {
		err = o.awaitNewLocators(ctx, oldAddress, located)
	}
	if err != nil {
		return err
	}
	return o.Client.RunSteps(ctx, call, u.op.After)
}

// prepare sends the calls that go before an update, and returns the object as they have left it.
func (o *object) prepare(ctx context.Context, call client.Call, current snapshot) (snapshot, error) {
	if len(call.Op.Before) == 0 {
		return current, nil
	}
	if err := o.Client.RunSteps(ctx, call, call.Op.Before); err != nil {
		return current, err
	}
	return o.read(ctx)
}

// updateCall builds an update's request, given the object as the API now shows it.
func (o *object) updateCall(p *plan.Plan, u update, current value.Value) client.Call {
	call := o.call("update", u.op)
	inURL, locators := api.Placeholders(u.op.Call), o.locators(u.op, u.ownCall)
	o.takeLocators(current, u)
	// In a rename, {name} is the old name in the path and the new one in the body of the call that renames.
	isInAddress := func(path string) bool {
		return slices.Contains(o.API.Identity, path) && (slices.Contains(inURL, path) || o.Shape.Find(path).IsOutput())
	}
	call.Locator = func(op api.Operation, path string) value.Value {
		if isInAddress(path) {
			return o.addressPart(path)
		}
		return o.locatorValue(op, path)
	}
	call.Values = func(path string) value.Value {
		if isInAddress(path) && (u.ownCall == "" || o.Shape.Find(path).UpdatedBy != u.ownCall) || o.findsByScope(u, path) {
			return o.addressPart(path)
		}
		if slices.Contains(locators, path) && o.address.At(path).Text() != "" {
			return o.addressPart(path)
		}
		return request.PlaceholderValue(p, path, current)
	}
	call.Renames = slices.ContainsFunc(slices.Concat(o.API.Address(), locators, o.locatorsIn(u.op)), p.Changes)
	if u.ownCall != "" {
		call.Changed = request.FieldsUpdatedBy(o.Shape, u.ownCall)
		call.Cleared = slices.DeleteFunc(api.Placeholders(u.op.Body), func(path string) bool {
			s := p.Find(path)
			return s == nil || s.Source != plan.Cleared || s.Clearing.By != plan.Sending
		})
		return call
	}
	call.Body, call.Changed = request.Update(p, current, u.attempt), request.ChangedFields(p)
	// Sending the same fields again changes nothing.
	call.Repeatable = u.op.Style != api.JSONPatch && strings.HasPrefix(u.op.Call, http.MethodPatch)
	return call
}
