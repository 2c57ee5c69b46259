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
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Update changes an object. If that fails, the result is the prior state, under
// the object's new name if a rename went through, and with any secret that a reply has rotated.
func (r Resource) Update(ctx context.Context, change Change) (Result, error) {
	latest, err := r.LookUp(ctx, change.Prior.State)
	if err != nil {
		return Result{Stored: change.Prior}, stateKept(err)
	}
	// The calls need what the lookups have just found. Terraform rejects a state that differs
	// from the plan, though, so state keeps the planned values until the next refresh.
	shown := change.Planned.Or(latest)
	change.Prior.State, change.Planned = latest, r.withLookedUp(change.Planned, latest)
	result, err := r.updateAfterLookups(ctx, change)
	result.State = r.withLookedUp(result.State, shown)
	return result, err
}

// updateAfterLookups does the work of Update. If it fails, the state that it returns has what
// did go through: rotated secrets, elements that no read shows, and a new name.
func (r Resource) updateAfterLookups(ctx context.Context, change Change) (Result, error) {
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
		// Has tells an attribute that has become null from one that no call has changed.
		if steps := value.SplitPath(u.Path); o.writtenElements.Get(steps[:len(steps)-1]...).Has(steps[len(steps)-1]) {
			kept.State = kept.State.With(u.Path, o.writtenElements.At(u.Path))
		}
	}
	for _, path := range o.addressDifferences(oldAddress) {
		kept.State = kept.State.With(path, o.address.At(path))
	}
	return Result{Stored: o.recordMoves(kept, value.Null)}, stateKept(err)
}

// update is one request that changes an existing object.
type update struct {
	op api.Operation
	// ownCall is empty for the resource's update. For an operation that changes
	// single attributes, it is the Call by which those attributes name it.
	ownCall string
	attempt plan.Attempt
}

// isChangedBy reports whether an attribute is changed by the call for single attributes that ownCall names.
func isChangedBy(ownCall string, node *shape.Node) bool {
	return ownCall != "" && node.UpdatedBy == ownCall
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
	plannedAddress := o.addressAfter(p, u, value.Null)
	if err := o.checkIsFree(ctx, plannedAddress, current); err != nil {
		return err
	}
	o.mayBeAt = value.Null // the fresh read has settled where the object is
	current, err := o.runBeforeSteps(ctx, o.updateCall(p, u, current.wire), current)
	if err != nil {
		return err
	}
	call, response, err := o.sendUntilNoConflict(ctx, current, func(latest value.Value) client.Call {
		current.wire = latest
		if !o.written {
			write.Before = latest // This is the last read before the first write.
		}
		return o.updateCall(p, u, latest)
	})
	if err != nil {
		o.findAfterFailedRename(ctx, plannedAddress, err)
		return err
	}
	o.noteAcceptedWrite(call, current.wire)

	// The update may have changed the object's id, its locators or its name, and the calls that follow need the new ones.
	oldAddress := o.address
	o.putUpdatedValuesInAddress(p, u)
	reply, isRename, mayBeJob := o.objectIn(u.op, response), !o.isAt(plannedAddress), o.describesJob(call, response)
	if !isRename && !mayBeJob {
		o.followNewID(ctx, p, reply, current.wire)
	}
	shown := newstate.UpdateReply{Object: reply, Body: response.Body}
	isOtherAt := func(address value.Value) bool { return o.at(address).pathShowingOtherObject(reply, false) != "" }
	if isOtherAt(o.address) && isOtherAt(o.mayBeAt.Or(plannedAddress)) {
		// The reply is this object under neither its old address nor its new one, so none of its values may enter state.
		reply, shown = value.Null, newstate.UpdateReply{}
	}
	write.UpdateReplies = append(write.UpdateReplies, shown)
	// A name in the reply may be a job's. A call for single attributes may also answer with
	// a related object, such as the owner that it has set, so its reply needs the stable id.
	locatorSource := reply
	if hasSameID, _ := o.compareIDs(reply); mayBeJob || u.ownCall != "" && !hasSameID {
		locatorSource = value.Null
	}
	o.setLocatorsFrom(locatorSource, u)
	if address := o.addressAfter(p, u, reply); !o.isAt(address) {
		o.mayBeAt = address
		if u.op.StartsJob() {
			o.moveIfSeen(ctx) // the job's URL may hold the name
		}
	}

	if err := o.Client.Wait(ctx, call, response, o.poll); err != nil {
		return err
	}
	if isRename {
		if err := o.awaitMove(ctx); err != nil {
			return err
		}
	}
	if err := o.awaitNewLocators(ctx, oldAddress, locatorSource); err != nil {
		return err
	}
	return o.Client.RunSteps(ctx, call, u.op.After)
}

// runBeforeSteps sends the calls that go before an update, and returns the object as they have left it.
func (o *object) runBeforeSteps(ctx context.Context, call client.Call, current snapshot) (snapshot, error) {
	if len(call.Op.Before) == 0 {
		return current, nil
	}
	if err := o.Client.RunSteps(ctx, call, call.Op.Before); err != nil {
		return current, err
	}
	return o.read(ctx)
}

// updateCall builds an update's request, given the wire object as the API now shows it.
//
// A placeholder either finds the object, and gets its present value, or is a value to write, and gets
// the planned one. It can be both: POST /teams/{name}/rename with the body {"to": "{name}"} has the old
// name in its path and the new one in its body. So Locator fills the path, and Values all that it leaves.
func (o *object) updateCall(p *plan.Plan, u update, current value.Value) client.Call {
	call := o.call("update", u.op)
	inPath, locators := api.Placeholders(u.op.Call), o.locators(u.op, u.ownCall)
	o.setLocatorsFrom(current, u)
	// An input of the identity that the path does not name may be a value to write. An output never is.
	findsByIdentity := func(path string) bool {
		return slices.Contains(o.API.Identity, path) && (slices.Contains(inPath, path) || o.Shape.Find(path).IsOutput())
	}
	call.Locator = func(op api.Operation, path string) value.Value {
		if findsByIdentity(path) {
			return o.addressPart(path)
		}
		return o.locatorValue(op, path)
	}
	call.Values = func(path string) value.Value {
		switch {
		case findsByIdentity(path) && !isChangedBy(u.ownCall, o.Shape.Find(path)),
			o.findsByScope(u, path),
			slices.Contains(locators, path) && o.address.At(path).Text() != "":
			return o.addressPart(path)
		}
		return request.PlaceholderValue(p, path, current)
	}
	// The client does not repeat a call that changes its own URL, since the second could hit another object.
	call.Renames = slices.ContainsFunc(slices.Concat(o.API.Address(), locators, o.sharedLocators(u.op)), p.Changes)
	if u.ownCall != "" {
		// This call's body is its template. A null is left out of that, unless it is how the plan clears the attribute.
		call.Changed = request.FieldsUpdatedBy(o.Shape, u.ownCall)
		call.Cleared = slices.DeleteFunc(api.Placeholders(u.op.Body), func(path string) bool {
			step := p.Find(path)
			isClearedBySending := step != nil && step.Source == plan.Cleared && step.Clearing.By == plan.Sending
			return !isClearedBySending
		})
		return call
	}
	call.Body, call.Changed = request.Update(p, current, u.attempt), request.ChangedFields(p)
	// A PATCH that sends the same fields again changes nothing. A JSON Patch could add an element twice.
	call.Repeatable = u.op.Style != api.JSONPatch && strings.HasPrefix(u.op.Call, http.MethodPatch)
	return call
}
