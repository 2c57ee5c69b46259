package runtime

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// This file turns what a Create or an Update hook has left in State into a state that is true, and that Terraform accepts.

// create runs a Create hook, or the generated create if there is none.
func (o *Operation) create(ctx context.Context, hook func(context.Context, *Operation) error) error {
	o.generated = func(ctx context.Context, o *Operation) (lifecycle.Result, error) {
		// A second create would take the place of the first object in State, and that one would be lost.
		if !o.result.State.IsNull() && !o.State.IsNull() {
			return o.result, errors.New("the provider's hook ran the create again, although the first run has made the object")
		}
		return o.objects.Create(ctx, o.change())
	}
	err := o.runHookOrGenerated(ctx, hook)
	switch {
	case hook == nil || o.runSucceeded:
		return err // The generated create has left a complete state.
	case err != nil && o.State.IsNull():
		return err // The hook has failed, and has made nothing.
	case err != nil:
		// Terraform will destroy the tainted object, and needs its whole address for that.
		o.State = fillNulls(o.State, o.Plan.WithoutUnknowns())
	default:
		// The hook has made the object by itself, and need only have set what the plan left unknown.
		o.State = fillUnknowns(o.Plan, o.State)
	}
	isMissing := func(path string) bool { return o.State.At(path).IsNull() && !o.objects.IsLookedUp(path) }
	if i := slices.IndexFunc(o.objects.API.Identity, isMissing); i >= 0 {
		o.State = value.Null // No refresh or destroy could ever work with it.
		return errors.Join(err, fmt.Errorf("the provider's hook did not put %s in State, so the object cannot be found. %s", o.objects.API.Identity[i], lifecycle.MayExistMessage))
	}
	if err == nil {
		err = o.readWritten(ctx)
	}
	o.result.Record.Created = true // Otherwise later plans would treat the object as an imported one.
	return err
}

// update runs an Update hook, or the generated update if there is none.
func (o *Operation) update(ctx context.Context, hook func(context.Context, *Operation) error) error {
	o.generated = func(ctx context.Context, o *Operation) (lifecycle.Result, error) {
		return o.objects.Update(ctx, o.change())
	}
	err := o.runHookOrGenerated(ctx, hook)
	o.State = o.State.Or(o.prior) // An update never takes an object out of state.
	switch {
	case err == nil && !o.runSucceeded: // The hook has updated the object by itself.
		o.State = fillUnknowns(o.Plan, o.State)
		return o.readWritten(ctx)
	case err != nil && o.runSucceeded: // State has the whole plan, but the hook's own part has failed.
		o.undoUnsent(o.objects.Shape, nil)
	}
	return err
}

// undoUnsent gives the inputs that no request holds their prior values, after a hook has failed. Only the hook
// acts on those, and no refresh would show that it has not, so the next plan must show their change again.
func (o *Operation) undoUnsent(object *shape.Node, steps []string) {
	if o.State.Get(steps...).Kind() != value.KindMap {
		return
	}
	for _, child := range object.Children {
		path := append(slices.Clip(steps), child.Name)
		// Although no body holds it, a Local attribute may be read back, have a call of its own, or be in the object's URL.
		isKnownToAPI := child.Read != "" || child.UpdatedBy != "" || slices.Contains(o.objects.API.Address(), value.JoinPath(path...))
		switch {
		case !child.Local:
			o.undoUnsent(child, path)
		case !child.IsOutput() && !isKnownToAPI:
			o.State = o.State.Set(path, o.prior.Get(path...))
		}
	}
}

// readWritten completes the state after a hook has written the object by itself.
// Terraform insists on every value that the plan showed, and a read gives the rest.
func (o *Operation) readWritten(ctx context.Context) error {
	// The context takes o to the Request and Response hooks. A read that fails returns what it was given, so the hook's values stay.
	read, err := o.objects.Read(o.addTo(ctx), o.stored())
	o.State, o.result = fillUnknowns(o.Plan, read.State), read
	return err
}

// fillNulls returns an object that has, in place of each null at any depth of objects, what the fallback has there.
func fillNulls(object, fallback Value) Value {
	if object.Kind() == value.KindMap {
		for name, field := range fallback.Fields() {
			object = object.Set([]string{name}, fillNulls(object.Field(name), field))
		}
	}
	return object.Or(fallback)
}

// fillUnknowns returns a plan with each of its unknowns taken from a state.
func fillUnknowns(plan, state Value) Value {
	switch {
	case plan.IsUnknown():
		return state.WithoutUnknowns()
	case !plan.HasUnknown():
		return plan
	case plan.Kind() == value.KindList:
		items := pairElements(plan.Items(), state.Items())
		for i, item := range plan.Items() {
			items[i] = fillUnknowns(item, items[i])
		}
		return value.List(items...)
	}
	for name, field := range plan.Fields() {
		plan = plan.Set([]string{name}, fillUnknowns(field, state.Field(name)))
	}
	return plan
}

// pairElements returns, for each planned element, the stored one that has all of its known values, else the one at its index if
// that is still free, else null. Pairing by index alone would give one rule another's id after an insert.
func pairElements(planned, stored []Value) []Value {
	found, free := make([]Value, len(planned)), slices.Clone(stored)
	for i, item := range planned {
		hasKnownValues := func(other Value) bool { return !other.IsNull() && fillUnknowns(item, other).Equal(other) }
		if j := slices.IndexFunc(free, hasKnownValues); j >= 0 {
			found[i], free[j] = free[j], value.Null
		}
	}
	for i := range min(len(found), len(free)) {
		found[i] = found[i].Or(free[i])
	}
	return found
}
