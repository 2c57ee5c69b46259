package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/value"
)

// MayExist is in each error after which there may be an object that state lacks.
const MayExist = "The object may have been created"

// Create makes an object. Once the API has accepted it, the result holds its
// id, whatever fails next, so that Terraform taints the object and does not lose it.
func (r Resource) Create(ctx context.Context, change Change) (Result, error) {
	o, p := r.replan(change)
	unlock, err := o.lock(ctx)
	if err != nil {
		return Result{}, err
	}
	defer unlock()

	call := o.call("create", r.API.Create)
	if call.Body, err = o.createBody(ctx, p); err != nil {
		return Result{}, err
	}
	response, err := r.Client.Do(ctx, call)
	if client.MayHaveWorked(err) {
		return Result{}, fmt.Errorf("%w\n\n%s all the same. Look for it before you apply again, and if it exists: %s", err, MayExist, o.importCommand())
	}
	if err != nil {
		return Result{}, err
	}

	var write newstate.Write
	o.written = true
	o.identify(&write, response, startsOperation(r.API.Create, response))
	err = r.Client.Wait(ctx, call, response, o.get)
	if !o.isIdentified() && response.Outcome != nil {
		o.identify(&write, response.Outcome, true)
	}
	if !o.isIdentified() {
		return Result{}, errors.Join(err, fmt.Errorf("%s was accepted, but its response does not give the new object's %s. %s. Find it, and then: %s",
			r.API.Create.Call, strings.Join(r.API.Identity, " and "), MayExist, o.importCommand()))
	}
	if err == nil {
		var result Result
		if result, err = o.updateAndRead(ctx, p, &write); err == nil {
			return result, nil
		}
	}
	write.Echo = write.Reply
	unfinished := newstate.After(p, write).Stored
	unfinished.State = o.withIdentity(unfinished.State)
	unfinished.Record.Origins, unfinished.Record.Facts = nil, nil // there was no echo to learn from
	return Result{Stored: unfinished}, err
}

// createBody returns what create sends. Two kinds of create need a read first.
// An upsert would silently take over an object that exists, so that is refused.
// And a settings object, which always exists, is created by its PUT, which must
// hold the settings that are not configured or it would reset them.
func (o *object) createBody(ctx context.Context, p *plan.Plan) (value.Value, error) {
	create, update := o.API.Create, o.API.Update
	replacesSettings := !create.Upsert && create.Call == update.Call && update.Style == api.Put
	if !o.isIdentified() || !create.Upsert && !replacesSettings {
		return request.Create(p), nil
	}
	existing, err := o.read(ctx)
	switch {
	case errors.Is(err, ErrGone):
		return request.Create(p), nil
	case err != nil:
		return value.Null, fmt.Errorf("checking whether the object exists already: %w", err)
	case replacesSettings:
		return request.Update(p, existing.wire, plan.FirstAttempt).Merge(request.Create(p)), nil
	}
	return value.Null, fmt.Errorf("the object exists already, and creating it would overwrite it. To manage it: %s", o.importCommand())
}

// objectIn returns the object in the response to a write, or null if it holds none.
func objectIn(op api.Operation, response *client.Response) value.Value {
	if reply := response.Body.At(op.Unwrap); reply.Kind() == value.KindMap {
		return reply
	}
	return value.Null
}

// importCommand returns the shell command that imports the object. Parts of the
// ID that are unknown or secret are written as <name>, for the user to fill in.
func (o *object) importCommand() string {
	parts := make([]string, len(o.API.Identity))
	for i, path := range o.API.Identity {
		parts[i] = "<" + path + ">"
		if known := o.address.At(path); known.IsScalar() && !o.Shape.Find(path).Sensitive {
			parts[i] = known.Text()
		}
	}
	id := cmp.Or(strings.Join(parts, "/"), "only")
	return fmt.Sprintf("terraform import %s.<name> '%s'", o.Type, strings.ReplaceAll(id, "'", `'\''`))
}
