package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile"
	"github.com/providergen/providergen/templates/runtime/value"
)

// MayExist is in each error after which there may be an object that state lacks.
const MayExist = "The object may have been created"

// Create makes an object. Once the API has accepted it, the result holds its
// id, whatever fails next.
func (r Resource) Create(ctx context.Context, change Change) (Result, error) {
	o, plan := r.begin(change)
	unlock, err := o.lock(ctx)
	if err != nil {
		return Result{}, err
	}
	defer unlock()

	call := o.call("create", r.API.Create)
	if call.Body, err = o.createBody(ctx, plan); err != nil {
		return Result{}, err
	}
	response, err := r.Client.Do(ctx, call)
	if client.MayHaveWorked(err) {
		return Result{}, fmt.Errorf("%w\n\n%s all the same. Look for it before you apply again, and if it exists: %s", err, MayExist, o.importCommand())
	}
	if err != nil {
		return Result{}, err
	}

	var exchange reconcile.Exchange
	o.justWritten = true
	o.locate(&exchange, response, startsOperation(r.API.Create, response))
	err = r.Client.Wait(ctx, call, response, o.get)
	if !o.located() && response.Outcome != nil {
		o.locate(&exchange, response.Outcome, true)
	}
	if !o.located() {
		return Result{}, errors.Join(err, fmt.Errorf("%s was accepted, but its response does not give the new object's %s. %s. Find it, and then: %s",
			r.API.Create.Call, strings.Join(r.API.Identity, " and "), MayExist, o.importCommand()))
	}
	if err == nil {
		err = o.write(ctx, plan, &exchange)
	}
	if err == nil {
		var result Result
		if result, err = o.settle(ctx, plan, exchange); err == nil {
			return result, nil
		}
	}
	exchange.Echo = exchange.Reply
	unfinished := plan.Settle(exchange).Stored
	unfinished.State = o.withIdentity(unfinished.State)
	unfinished.Record.Marks, unfinished.Record.Facts = nil, nil // there was no echo to learn from
	return Result{Stored: unfinished}, err
}

func (o *object) createBody(ctx context.Context, plan *reconcile.Plan) (value.Value, error) {
	create, update := o.API.Create, o.API.Update
	// A settings object exists already, and a PUT must not wipe what is not configured.
	overwrites := !create.Upsert && create.Call == update.Call && update.Style == api.Put
	if !o.located() || !create.Upsert && !overwrites {
		return plan.CreateBody(), nil
	}
	existing, err := o.fetch(ctx)
	switch {
	case errors.Is(err, ErrGone):
		return plan.CreateBody(), nil
	case err != nil:
		return value.Null, fmt.Errorf("checking whether the object exists already: %w", err)
	case overwrites:
		return plan.UpdateBody(existing.wire).Merge(plan.CreateBody()), nil
	}
	return value.Null, fmt.Errorf("the object exists already, and creating it would overwrite it. To manage it: %s", o.importCommand())
}

// replyOf returns the object in the answer to a write, or null.
func (o *object) replyOf(op api.Operation, response *client.Response) value.Value {
	if reply := response.Body.At(op.Unwrap); reply.Kind() == value.KindMap {
		return reply
	}
	return value.Null
}

// withIdentity returns a state that leads to where the object is now.
func (o *object) withIdentity(state value.Value) value.Value {
	for _, path := range o.API.Identity {
		state = state.With(path, o.address.At(path))
	}
	return state
}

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
