package lifecycle

import (
	"context"
	"slices"
	"strings"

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

// allLocators returns the locators of the update and the delete.
func (o *object) allLocators() []string {
	return slices.Concat(o.locators(o.API.Update, ""), o.locators(o.API.Delete, ""))
}

// locatorsIn returns those of allLocators by which another call finds the object.
func (o *object) locatorsIn(op api.Operation) []string {
	all := o.allLocators()
	return slices.DeleteFunc(o.locators(op, ""), func(path string) bool { return !slices.Contains(all, path) })
}

// Locate returns a state with the present values of the locators that a hook's call shares with the update or the delete.
func (r Resource) Locate(ctx context.Context, stored record.Stored, call string) (value.Value, error) {
	o, state := r.object(stored), stored.State
	paths := o.locatorsIn(api.Operation{Call: call})
	if len(paths) == 0 {
		return state, nil
	}
	found, err := o.read(ctx)
	o.takeLocators(found.wire)
	for _, path := range paths {
		state = state.With(path, o.address.At(path))
	}
	return state, err
}

// locatorValue returns the present value of a locator in a call's URL, or null for any other placeholder.
func (o *object) locatorValue(op api.Operation, path string) value.Value {
	if !slices.Contains(o.locatorsIn(op), path) {
		return value.Null
	}
	if o.Shape.Find(path).UpdatedBy == op.Call && !slices.Contains(op.ArgumentsOutsidePath(), path) {
		return value.Null // Only the path can give this action the new value.
	}
	return o.addressPart(path).WithoutUnknowns()
}

// takeLocators takes the locators of the update, the delete and any other writes from a wire object. Someone may have renamed
// the object since the last refresh, or the server may have picked another name than the user wrote: web-2, since web was taken.
func (o *object) takeLocators(wire value.Value, others ...update) {
	for _, u := range append(others, update{op: o.API.Update}, update{op: o.API.Delete}) {
		o.takeLocatorsOf(u, wire)
	}
}

// takeNewLocators is takeLocators for the reply to a create. If that lacks a locator which the calls after the create need,
// it reads the object. A read that fails is no error, since the object may appear only after those calls.
func (o *object) takeNewLocators(ctx context.Context, reply value.Value) {
	o.takeLocators(reply)
	isUnconfirmed := func(path string) bool { return o.evidence().Shown(reply, path).Text() == "" }
	if !slices.ContainsFunc(o.API.Create.After, func(op api.Operation) bool { return slices.ContainsFunc(o.locatorsIn(op), isUnconfirmed) }) {
		return
	}
	if found, err := o.look(ctx); err == nil {
		o.takeLocators(found.wire)
	}
}

// takeLocatorsOf is takeLocators for one write. Each empty case below is a reason to keep the name that the address has.
func (o *object) takeLocatorsOf(u update, wire value.Value) {
	paths := o.locators(u.op, u.ownCall)
	for i, path := range paths {
		node, asked, shown := o.Shape.Find(path), o.address.At(path).Text(), o.evidence().Shown(wire, path)
		isRespelled := o.isKnownSpelling(path, shown) || o.written && asked != "" && !node.IsOutput()
		switch {
		case shown.Text() == "" || len(node.Ref) > 0 || evidence.IsSpelledAs(asked, shown.Text()):
		case o.written && (shown.Equal(o.prior.State.At(path)) || shown.Equal(o.evidence().Shown(o.beforeWrite, path))):
			// The old name may be a stale read's.
		case isRespelled && (i < len(paths)-1 || o.hasIdentityAfter(u.op, path)):
			// A parent that was given by name may come back as its id.
		case isRespelled && strings.Count(shown.Text(), "/") > strings.Count(asked, "/"):
			// A whole path would not fit in the URL.
		default:
			o.address = o.address.With(path, shown)
		}
	}
}

// hasIdentityAfter reports whether a part of the identity follows an attribute in an operation's URL.
func (o *object) hasIdentityAfter(op api.Operation, path string) bool {
	paths := api.Placeholders(op.Call)
	return slices.ContainsFunc(paths[slices.Index(paths, path):], func(later string) bool { return slices.Contains(o.API.Identity, later) })
}

// awaitNewLocators reads until the object shows that an update has changed its locators, unless the update's reply has. If
// it keeps its old ones, the address gets those back: the server may have ignored the rename because another object has the new name.
func (o *object) awaitNewLocators(ctx context.Context, oldAddress, reply value.Value) error {
	unconfirmed := slices.DeleteFunc(o.allLocators(), func(path string) bool {
		old, shown := o.evidence().Shown(o.beforeWrite, path), o.evidence().Shown(reply, path)
		return old.Text() == "" || evidence.IsSpelledAs(oldAddress.At(path).Text(), o.address.At(path).Text()) || shown.Text() != "" && !shown.Equal(old)
	})
	for pauses := newBackoff(); len(unconfirmed) > 0; {
		found, err := o.awaitVisible(ctx)
		if err != nil {
			return err
		}
		o.takeLocators(found.wire)
		unconfirmed = slices.DeleteFunc(unconfirmed, func(path string) bool {
			return !o.evidence().Shown(found.wire, path).Equal(o.evidence().Shown(o.beforeWrite, path))
		})
		if len(unconfirmed) > 0 && !pauses.waitWithin(ctx, catchUpWithin) {
			break
		}
	}
	for _, path := range unconfirmed {
		o.address = o.address.With(path, oldAddress.At(path))
	}
	return nil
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
