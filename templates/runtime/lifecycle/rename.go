package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkWithin bounds the reads that find out what a failed write did.
const checkWithin = 30 * time.Second

// addressAfter returns the object's address once an update has gone through. If that renames it,
// the new name is the reply's spelling of it, or else the planned one. reply is null before the
// update is sent. An attribute counts only in the update that sends it, and only the first time.
func (o *object) addressAfter(p *plan.Plan, u update, reply value.Value) value.Value {
	address := o.address
	for _, path := range o.API.Address() {
		if !p.Changes(path) || o.Shape.Find(path).UpdatedBy != u.ownCall || u.attempt != plan.FirstAttempt {
			continue
		}
		name, echo := p.Value.At(path), o.evidence().Shown(reply, path)
		// A reply with the old name may be from before the rename, unless the new name is just another spelling of it.
		isOld := echo.Equal(o.address.At(path)) && !evidence.HasSameLetters(name.Text(), echo.Text())
		hasOurID, _ := o.compareIDs(reply)
		if o.IsAddressedByEcho(path, name, echo) && !isOld && (hasOurID || evidence.MayBecome(name.Text(), echo.Text())) {
			name = echo
		}
		if name.IsScalar() {
			address = address.With(path, name)
		}
	}
	return address
}

// differences returns the parts of the identity and the scope in which an address is not the object's.
func (o *object) differences(address value.Value) []string {
	return slices.DeleteFunc(o.API.Address(), func(path string) bool { return address.At(path).Equal(o.address.At(path)) })
}

// checkIsFree fails if a rename would lead to another object. Some APIs would
// overwrite that one, and others ignore the rename, which would leave state pointing at it.
func (o *object) checkIsFree(ctx context.Context, address value.Value, current snapshot) error {
	changed := o.differences(address)
	if len(changed) == 0 {
		return nil
	}
	// A reply that is not about the new address is believed only if it repeats.
	for range 2 {
		there := o.at(address)
		there.written = false
		found, err := there.read(ctx)
		isFormerName := found.response.FromOtherPath && errors.Is(err, errOtherObject) && !o.showsValuesAt(found.wire, address, changed)
		switch {
		case seemsGone(err):
			return nil
		case err != nil && !errors.Is(err, errOtherObject):
			return fmt.Errorf("checking that the new %s is free: %w\nIf the API answers so for an object that does not exist, the provider's author can set `gone` on `read`", and(changed), err)
		case !isFormerName && !o.isSameObject(found, current, address):
			return fmt.Errorf("another object has the new %s already, so the rename was not sent. Choose another, or remove that object", and(changed))
		}
	}
	return nil
}

// isSameObject reports whether the object at a new address is the current one, as it is on a server that ignores case.
func (o *object) isSameObject(found, current snapshot, address value.Value) bool {
	if same, differs := o.compareIDs(found.wire); same || differs != "" {
		return same
	}
	changed := o.differences(address)
	if o.showsValuesAt(found.wire, o.Shape.Decode(current.wire), changed) {
		return true
	}
	return found.wire.Equal(current.wire) && o.readsAlike(address)
}

// readsAlike reports whether a read of another address would ask for
// the same as the object's own, ignoring upper and lower case.
func (o *object) readsAlike(address value.Value) bool {
	required, optional := o.API.Read.Arguments()
	return !slices.ContainsFunc(slices.Concat(required, optional, o.API.Read.BodyArguments(), o.API.Read.Match), func(path string) bool {
		return !strings.EqualFold(address.At(path).Text(), o.address.At(path).Text())
	})
}

// showsValuesAt reports whether a wire object has exactly an address's values at all the paths.
func (o *object) showsValuesAt(wire, address value.Value, paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool {
		shown := o.evidence().Shown(wire, path)
		return !shown.IsScalar() || !shown.Equal(address.At(path))
	})
}

// moveIfSeen moves the address to mayBeAt if the object is there. With no stable
// id to tell by, it must also have left its old address, or the one at the new
// address may be someone else's. stays reports that it was seen at the old one.
func (o *object) moveIfSeen(ctx context.Context) (stays bool) {
	if o.mayBeAt.IsNull() {
		return false
	}
	there, changed := o.at(o.mayBeAt), o.differences(o.mayBeAt)
	there.written = true
	found, err := there.look(ctx)
	isThere := err == nil && (o.readsAlike(o.mayBeAt) || !o.showsValuesAt(found.wire, o.address, changed))
	same, differs := o.compareIDs(found.wire)
	if !isThere || !same && (differs != "" || !o.readsAlike(o.mayBeAt)) {
		old, err := o.at(o.address).look(ctx)
		hasLeft := o.saysGone(err) || old.wire.Len() > 0 && (old.response.FromOtherPath && old.wire.Equal(found.wire) || o.showsValuesAt(old.wire, o.mayBeAt, changed))
		if !isThere || !hasLeft {
			return err == nil && !hasLeft
		}
	}
	o.address, o.mayBeAt = there.address, value.Null
	return false
}

// awaitMove reads until a renamed object is seen at its new address.
func (o *object) awaitMove(ctx context.Context) error {
	for pauses := newBackoff(); ; {
		stays := o.moveIfSeen(ctx)
		switch {
		case o.mayBeAt.IsNull():
			return nil
		case stays && !pauses.waitWithin(ctx, catchUpWithin):
			changed := and(o.differences(o.mayBeAt))
			return fmt.Errorf("the rename did not take: the API accepted it, but the object still has its old %s.%s "+
				"If no update can change that, the provider's author can set `on_change: replace` on it", changed, o.describeCopy(ctx))
		case !stays && !pauses.waitWithin(ctx, appearWithin):
			return fmt.Errorf("the rename was accepted, but the object cannot be read under its old or its new %s. The next refresh looks under both", and(o.differences(o.mayBeAt)))
		}
	}
}

// describeCopy returns a sentence if a rename that did not take has left an object at the new address, which was free before it.
func (o *object) describeCopy(ctx context.Context) string {
	found, err := o.at(o.mayBeAt).look(ctx)
	if err != nil && !errors.Is(err, errOtherObject) || found.response.FromOtherPath || o.readsAlike(o.mayBeAt) {
		return ""
	}
	return " Another object now has the new one. If the update made it, it is a copy that Terraform does not manage, so remove it."
}

// findAfterFailedRename looks for the object at its new address, since a rename
// may work although its request fails, as when the reply is lost.
func (o *object) findAfterFailedRename(ctx context.Context, address value.Value, writeErr error) {
	if len(o.differences(address)) == 0 || !client.MayHaveWorked(writeErr) {
		return
	}
	// The write may have failed because the user interrupted it, and these reads must still run.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkWithin)
	defer cancel()
	o.mayBeAt = address
	o.moveIfSeen(ctx)
}

func and(paths []string) string { return strings.Join(paths, " and ") }
