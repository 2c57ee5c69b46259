package lifecycle

import (
	"context"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// An object may be read by its id and written by its name: GET /repositories/7, but PATCH and DELETE
// /repos/acme/web. The name is then no part of the identity, and yet a wrong one leads to another object.

// locators returns those of [api.Resource.Locators] that a read shows. ownCall is as in [update]: what a call changes is no locator.
func (o *object) locators(op api.Operation, ownCall string) []string {
	return slices.DeleteFunc(o.API.Locators(op), func(path string) bool {
		node := o.Shape.Find(path)
		return node == nil || node.Local && node.Read == "" || ownCall != "" && node.UpdatedBy == ownCall
	})
}

// Locate returns a state with the present values of the locators that a hook's call shares with the update or the delete.
func (r Resource) Locate(ctx context.Context, stored record.Stored, call string) (value.Value, error) {
	o, state := r.object(stored), stored.State
	ofWrites := slices.Concat(o.locators(r.API.Update, ""), o.locators(r.API.Delete, ""))
	paths := slices.DeleteFunc(o.locators(api.Operation{Call: call}, ""), func(path string) bool { return !slices.Contains(ofWrites, path) })
	if len(paths) == 0 {
		return state, nil
	}
	found, err := o.read(ctx)
	o.takeLocators(paths, found.wire)
	for _, path := range paths {
		state = state.With(path, o.address.At(path))
	}
	return state, err
}

// takeLocators takes the locators from a wire object, in case someone has renamed the object since the last refresh,
// or the server has picked another name than a write asked for. After a write, the old name may be a stale read's.
func (o *object) takeLocators(paths []string, wire value.Value) {
	for _, path := range paths {
		shown := o.evidence().Shown(wire, path)
		isSame := evidence.IsSpelledAs(o.address.At(path).Text(), shown.Text()) || o.isKnownSpelling(path, shown)
		isOld := shown.Equal(o.prior.State.At(path)) || shown.Equal(o.evidence().Shown(o.beforeWrite, path))
		if shown.Text() != "" && !isSame && (!o.written || !isOld) && len(o.Shape.Find(path).Ref) == 0 {
			o.address = o.address.With(path, shown)
		}
	}
}

// putUpdatedValuesInAddress gives the attributes that an update has changed their new values, for the URLs of the writes that follow.
func (o *object) putUpdatedValuesInAddress(p *plan.Plan, u update) {
	o.Shape.Visit(p.Value, nil, func(node *shape.Node, planned value.Value, at shape.Path) {
		isInObjects := !slices.ContainsFunc(at, func(step shape.Step) bool { return step.Kind != shape.Object })
		if isInObjects && planned.IsScalar() && node.UpdatedBy == u.ownCall && p.Changes(at.String()) && !slices.Contains(o.API.Address(), at.String()) {
			o.address = o.address.With(at.String(), planned)
		}
	})
}
