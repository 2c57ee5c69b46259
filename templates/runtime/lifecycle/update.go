package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	// appearWithin is how long a written object may read as missing.
	appearWithin = 30 * time.Second
	// catchUpWithin is how long reads may still show the values from before a write.
	catchUpWithin = 5 * time.Second
	// checkWithin bounds the reads that find out what a failed write did.
	checkWithin = 30 * time.Second
)

// Update changes an object. If that fails, the result is the prior state, under
// the object's new name if the rename went through.
func (r Resource) Update(ctx context.Context, change Change) (Result, error) {
	o, plan := r.begin(change)
	before := o.address
	result, err := o.update(ctx, plan)
	if err == nil {
		return result, nil
	}
	if !o.address.Equal(before) {
		change.Prior.State = o.withIdentity(change.Prior.State)
	}
	return Result{Stored: change.Prior}, err
}

func (o *object) update(ctx context.Context, plan *reconcile.Plan) (Result, error) {
	unlock, err := o.lock(ctx)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	var exchange reconcile.Exchange
	if err := o.write(ctx, plan, &exchange); err != nil {
		return Result{}, err
	}
	return o.settle(ctx, plan, exchange)
}

// write runs the update and the actions that the plan calls for.
func (o *object) write(ctx context.Context, plan *reconcile.Plan, exchange *reconcile.Exchange) error {
	operations := slices.DeleteFunc(slices.Clone(o.API.Actions), func(action api.Operation) bool { return !plan.NeedsAction(action) })
	general := plan.NeedsUpdate()
	if general {
		operations = slices.Insert(operations, 0, o.API.Update)
	}
	for i, op := range operations {
		current, err := o.fetchWritten(ctx)
		if err != nil {
			return err
		}
		if !o.justWritten {
			exchange.Before = current.wire
		}
		isGeneral := general && i == 0
		call, response, err := o.send(ctx, current, func(current value.Value) client.Call { return o.writeCall(plan, op, isGeneral, current) })
		if err != nil {
			o.followIfMoved(ctx, plan, op, isGeneral, err)
			return err
		}
		o.justWritten = true
		reply := o.replyOf(op, response)
		if isGeneral {
			exchange.Reply = exchange.Reply.Or(reply)
		}
		o.follow(plan, op, isGeneral, reply)
		if err := o.Client.Wait(ctx, call, response, o.get); err != nil {
			return err
		}
	}
	return nil
}

func (o *object) writeCall(plan *reconcile.Plan, op api.Operation, isGeneral bool, current value.Value) client.Call {
	call := o.call("update", op)
	inPath := api.Placeholders(op.Call)
	call.Values = func(path string) value.Value {
		if slices.Contains(inPath, path) && slices.Contains(o.API.Identity, path) {
			return o.valueOf(path)
		}
		return plan.WireValue(path, current)
	}
	if !isGeneral {
		return call
	}
	call.Body = plan.UpdateBody(current)
	// Sending the same fields again changes nothing, unless the first attempt renamed the object.
	call.Repeatable = op.Style != api.JSONPatch && !strings.HasPrefix(op.Call, http.MethodPost) &&
		!slices.ContainsFunc(o.API.Identity, plan.Changes)
	if op.Mask != "" {
		call.Query = url.Values{op.Mask: {strings.Join(plan.ChangedFields(), ",")}}
	}
	return call
}

// follow moves the address after a write that renamed the object.
func (o *object) follow(plan *reconcile.Plan, op api.Operation, isGeneral bool, reply value.Value) {
	echo := o.Shape.Decode(reply)
	for _, path := range o.API.Identity {
		action := o.Shape.Find(path).Action
		if !plan.Changes(path) || action != op.Call && (action != "" || !isGeneral) {
			continue
		}
		name := plan.Value.At(path)
		if o.IsAddress(path, name, echo.At(path)) {
			name = echo.At(path)
		}
		if name.IsScalar() {
			o.address = o.address.With(path, name)
		}
	}
}

// followIfMoved moves the address after a rename that failed only in its reply.
// Left under its old name, the object would drop out of state at the next refresh.
func (o *object) followIfMoved(ctx context.Context, plan *reconcile.Plan, op api.Operation, isGeneral bool, writeErr error) {
	moved := *o
	moved.follow(plan, op, isGeneral, value.Null)
	if moved.address.Equal(o.address) || !client.MayHaveWorked(writeErr) {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkWithin)
	defer cancel()
	if _, err := o.fetch(ctx); !errors.Is(err, ErrGone) {
		return
	}
	if _, err := moved.fetch(ctx); err == nil {
		o.address = moved.address
	}
}

// fetchWritten reads an object that may be too new to be seen.
func (o *object) fetchWritten(ctx context.Context) (reading, error) {
	for pace := newPacer(); ; {
		found, err := o.fetch(ctx)
		if !errors.Is(err, ErrGone) || !o.justWritten {
			return found, err
		}
		if !pace.within(appearWithin) || pace.wait(ctx) != nil {
			return found, fmt.Errorf("the write was accepted, but the object cannot be read: %w", err)
		}
	}
}

// settle reads the echo, and again for a while if it looks out of date.
func (o *object) settle(ctx context.Context, plan *reconcile.Plan, exchange reconcile.Exchange) (Result, error) {
	var pace *pacer
	for {
		echo, err := o.fetchWritten(ctx)
		if err != nil {
			return Result{}, err
		}
		if pace == nil {
			pace = newPacer()
		}
		exchange.Echo = echo.wire
		outcome := plan.Settle(exchange)
		if outcome.Lingers {
			plan.Insist()
			if err := o.resend(ctx, plan, echo); err != nil {
				return Result{}, err
			}
			continue
		}
		if !outcome.Stale || !pace.within(catchUpWithin) || pace.wait(ctx) != nil {
			return Result{outcome.Stored, outcome.Warnings}, nil
		}
	}
}

func (o *object) resend(ctx context.Context, plan *reconcile.Plan, current reading) error {
	call, response, err := o.send(ctx, current, func(current value.Value) client.Call { return o.writeCall(plan, o.API.Update, true, current) })
	if err != nil {
		return err
	}
	return o.Client.Wait(ctx, call, response, o.get)
}
