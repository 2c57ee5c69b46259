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

// locators returns the paths of the locators in a call's URL. It leaves out those that no read shows. ownCall is
// empty except for a call that changes single attributes. Those are left out too, since the URL may hold their new values.
func (o *object) locators(op api.Operation, ownCall string) []string {
	return slices.DeleteFunc(o.API.Locators(op), func(path string) bool {
		node := o.Shape.Find(path)
		isRead := node != nil && (!node.Local || node.Read != "")
		return !isRead || isChangedBy(ownCall, node)
	})
}

// updateAndDeleteLocators returns the locators of the two calls that are certain to find the object by them.
// In any other call's URL, an attribute could as well be a value to write.
func (o *object) updateAndDeleteLocators() []string {
	return slices.Concat(o.locators(o.API.Update, ""), o.locators(o.API.Delete, ""))
}

// sharedLocators returns those of updateAndDeleteLocators by which another call finds the object.
func (o *object) sharedLocators(op api.Operation) []string {
	all := o.updateAndDeleteLocators()
	return slices.DeleteFunc(o.locators(op, ""), func(path string) bool { return !slices.Contains(all, path) })
}

// Locate returns a state with the present values of the locators that a hook's call shares with the update or the delete.
func (r Resource) Locate(ctx context.Context, stored record.Stored, call string) (value.Value, error) {
	o, state := r.object(stored), stored.State
	paths := o.sharedLocators(api.Operation{Call: call})
	if len(paths) == 0 {
		return state, nil
	}
	found, err := o.read(ctx)
	o.setLocatorsFrom(found.wire)
	for _, path := range paths {
		state = state.With(path, o.address.At(path))
	}
	return state, err
}

// locatorValue returns the present value for the placeholder {path} in a call's
// path, if it is one of the call's sharedLocators. It returns null for any other.
func (o *object) locatorValue(op api.Operation, path string) value.Value {
	if !slices.Contains(o.sharedLocators(op), path) {
		return value.Null
	}
	if o.Shape.Find(path).UpdatedBy == op.Call && !slices.Contains(op.ArgumentsOutsidePath(), path) {
		return value.Null // This call changes the attribute, and only its path can hold the new value.
	}
	return o.addressPart(path).WithoutUnknowns()
}

// setLocatorsFrom copies the locators of the update, the delete and any other writes from a wire object to the address. Someone may have
// renamed the object since the last refresh, or the server may have picked another name than the user wrote: web-2, since web was taken.
func (o *object) setLocatorsFrom(wire value.Value, others ...update) {
	for _, u := range append(others, update{op: o.API.Update}, update{op: o.API.Delete}) {
		o.setLocatorsOf(u, wire)
	}
}

// setLocatorsAfterCreate is setLocatorsFrom for the reply to a create. If that lacks a locator which the calls after the create need,
// it reads the object. A read that fails is no error, since the object may appear only after those calls.
func (o *object) setLocatorsAfterCreate(ctx context.Context, reply value.Value) {
	o.setLocatorsFrom(reply)
	isMissing := func(path string) bool { return o.evidence().Shown(reply, path).Text() == "" }
	lacksLocator := func(op api.Operation) bool { return slices.ContainsFunc(o.sharedLocators(op), isMissing) }
	if !slices.ContainsFunc(o.API.Create.After, lacksLocator) {
		return
	}
	if found, err := o.readOnce(ctx); err == nil {
		o.setLocatorsFrom(found.wire)
	}
}

// setLocatorsOf is setLocatorsFrom for one write. Each empty case below is a reason to keep the name that the address has.
func (o *object) setLocatorsOf(u update, wire value.Value) {
	paths := o.locators(u.op, u.ownCall)
	for i, path := range paths {
		node, asked, shown := o.Shape.Find(path), o.address.At(path).Text(), o.evidence().Shown(wire, path)
		// A value that differs is the server's form of the user's, and no rename, if the record says so or the user has just written it.
		isJustWritten := o.written && asked != "" && !node.IsOutput()
		isRespelled := isJustWritten || o.isKnownSpelling(path, shown)
		isOldName := shown.Equal(o.prior.State.At(path)) || shown.Equal(o.evidence().Shown(o.beforeWrite, path))
		isParent := i < len(paths)-1 || o.hasIdentityAfter(u.op, path)
		switch {
		case shown.Text() == "" || evidence.IsSpelledAs(asked, shown.Text()):
			// The wire object gives no other name.
		case len(node.Ref) > 0:
			// A reference may come back as the other object's id, where the URL takes its name.
		case o.written && isOldName:
			// After a rename, this may be a replica that lags.
		case isRespelled && isParent:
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
	awaited := slices.DeleteFunc(o.updateAndDeleteLocators(), func(path string) bool {
		old, shown := o.evidence().Shown(o.beforeWrite, path), o.evidence().Shown(reply, path)
		readsLackIt := old.Text() == ""
		isUnchanged := evidence.IsSpelledAs(oldAddress.At(path).Text(), o.address.At(path).Text())
		replyShowsChange := shown.Text() != "" && !shown.Equal(old)
		return readsLackIt || isUnchanged || replyShowsChange
	})
	for pauses := newBackoff(); len(awaited) > 0; {
		found, err := o.awaitVisible(ctx)
		if err != nil {
			return err
		}
		o.setLocatorsFrom(found.wire)
		awaited = slices.DeleteFunc(awaited, func(path string) bool {
			return !o.evidence().Shown(found.wire, path).Equal(o.evidence().Shown(o.beforeWrite, path))
		})
		if len(awaited) > 0 && !pauses.waitWithin(ctx, catchUpWithin) {
			break
		}
	}
	for _, path := range awaited {
		o.address = o.address.With(path, oldAddress.At(path))
	}
	return nil
}

// putUpdatedValuesInAddress gives the attributes that an update has changed their new values, for the URLs of the writes
// that follow. It leaves out the identity and the scope, which move only once the object is seen at its new address.
func (o *object) putUpdatedValuesInAddress(p *plan.Plan, u update) {
	o.Shape.Visit(p.Value, nil, func(node *shape.Node, planned value.Value, at shape.Path) {
		isInCollection := slices.ContainsFunc(at, func(step shape.Step) bool { return step.Kind != shape.Object })
		if isInCollection || !planned.IsScalar() {
			return // No placeholder of a URL names such a value.
		}
		path := at.String()
		if node.UpdatedBy == u.ownCall && p.Changes(path) && !slices.Contains(o.API.Address(), path) {
			o.address = o.address.With(path, planned)
		}
	})
}
