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
		isRenamedHere := p.Changes(path) && o.Shape.Find(path).UpdatedBy == u.ownCall && u.attempt == plan.FirstAttempt
		if !isRenamedHere {
			continue
		}
		name, shown := p.Value.At(path), o.evidence().Shown(reply, path)
		// A reply with the old name may be from before the rename, unless the new name is just another spelling of it.
		isOld := shown.Equal(o.address.At(path)) && !evidence.HasSameLetters(name.Text(), shown.Text())
		// An unrelated name may be another object's, unless the stable id beside it is this one's.
		hasSameID, _ := o.compareIDs(reply)
		isThisObject := hasSameID || evidence.MayBecome(name.Text(), shown.Text())
		if o.IsAddressedByEcho(path, name, shown) && isThisObject && !isOld {
			name = shown
		}
		if name.IsScalar() {
			address = address.With(path, name)
		}
	}
	return address
}

// checkIsFree fails if a rename would lead to another object. Some APIs would
// overwrite that one, and others ignore the rename, which would leave state pointing at it.
func (o *object) checkIsFree(ctx context.Context, address value.Value, current snapshot) error {
	changed := o.addressDifferences(address)
	if len(changed) == 0 {
		return nil
	}
	// The address is free if nothing is there. It is also free if it leads to this very object, or only redirects
	// to one that had the name once. A reply like those may be a stray one, so it is believed only if it repeats.
	for range 2 {
		there := o.at(address)
		there.written = false // The new name has not been sent yet, so the server cannot have respelled it.
		found, err := there.read(ctx)
		isFormerName := found.response.FromOtherPath && errors.Is(err, errOtherObject) && !o.showsValuesAt(found.wire, address, changed)
		switch {
		case seemsGone(err):
			return nil
		case err != nil && !errors.Is(err, errOtherObject):
			return fmt.Errorf("checking that the new %s is free: %w\nIf the API answers so for an object that does not exist, the provider's author can set `gone` on `read`", joinWithAnd(changed), err)
		case !isFormerName && !o.isSameObject(found, current, address):
			return fmt.Errorf("another object has the new %s already, so the rename was not sent. Choose another, or remove that object", joinWithAnd(changed))
		}
	}
	return nil
}

// isSameObject reports whether the object at a new address is the current one, as it is on a server that ignores case.
func (o *object) isSameObject(found, current snapshot, address value.Value) bool {
	if hasSameID, differingID := o.compareIDs(found.wire); hasSameID || differingID != "" {
		return hasSameID
	}
	// With no stable id, it is this object if it answers with the name that this one has now.
	if o.showsValuesAt(found.wire, o.Shape.Decode(current.wire), o.addressDifferences(address)) {
		return true
	}
	// The replies may hold no name. Two objects can then look the same, so the URLs must be alike too.
	return found.wire.Equal(current.wire) && o.isSameReadButForCase(address)
}

// isSameReadButForCase reports whether a read of another address would ask for
// the same as the object's own, ignoring upper and lower case.
func (o *object) isSameReadButForCase(address value.Value) bool {
	return !slices.ContainsFunc(o.readArguments(), func(path string) bool {
		return !strings.EqualFold(address.At(path).Text(), o.address.At(path).Text())
	})
}

// moveIfSeen moves the address to mayBeAt if the object is there. With no stable
// id to tell by, it must also have left its old address, or the one at the new
// address may be someone else's. The result is true only if it was seen at the old one.
func (o *object) moveIfSeen(ctx context.Context) (isAtOldAddress bool) {
	if o.mayBeAt.IsNull() {
		return false
	}
	there, changed := o.at(o.mayBeAt), o.addressDifferences(o.mayBeAt)
	there.written = true // The server may have respelled the new name.
	atNew, err := there.readOnce(ctx)
	// If the two addresses differ only in case, the server may take them for one, and the object will never leave the old.
	isSameRead := o.isSameReadButForCase(o.mayBeAt)
	// Otherwise a reply that still has the old name does not show that the rename has happened.
	answersAtNew := err == nil && (isSameRead || !o.showsValuesAt(atNew.wire, o.address, changed))
	hasSameID, differingID := o.compareIDs(atNew.wire)
	isThisObject := hasSameID || differingID == "" && isSameRead
	if !answersAtNew || !isThisObject {
		atOld, err := o.at(o.address).readOnce(ctx)
		// Many APIs keep the old URL working after a rename, by a redirect or by answering under the new name.
		redirectsToNew := atOld.response.FromOtherPath && atOld.wire.Equal(atNew.wire)
		leadsToNew := atOld.wire.Len() > 0 && (redirectsToNew || o.showsValuesAt(atOld.wire, o.mayBeAt, changed))
		hasLeft := o.saysGone(err) || leadsToNew
		if !answersAtNew || !hasLeft {
			return err == nil && !hasLeft
		}
	}
	o.address, o.mayBeAt = there.address, value.Null
	return false
}

// awaitMove reads until a renamed object is seen at its new address.
func (o *object) awaitMove(ctx context.Context) error {
	for pauses := newBackoff(); ; {
		isAtOldAddress := o.moveIfSeen(ctx)
		switch {
		case o.mayBeAt.IsNull():
			return nil
		case isAtOldAddress && !pauses.waitWithin(ctx, catchUpWithin):
			changed := joinWithAnd(o.addressDifferences(o.mayBeAt))
			return fmt.Errorf("the rename did not take: the API accepted it, but the object still has its old %s.%s "+
				"If no update can change that, the provider's author can set `on_change: replace` on it", changed, o.describeCopy(ctx))
		case !isAtOldAddress && !pauses.waitWithin(ctx, appearWithin):
			return fmt.Errorf("the rename was accepted, but the object cannot be read under its old or its new %s. The next refresh looks under both", joinWithAnd(o.addressDifferences(o.mayBeAt)))
		}
	}
}

// describeCopy returns a sentence if a rename that did not take has left an object at the new address, which was free before it.
func (o *object) describeCopy(ctx context.Context) string {
	found, err := o.at(o.mayBeAt).readOnce(ctx)
	hasObject := err == nil || errors.Is(err, errOtherObject)
	mayBeOriginal := found.response.FromOtherPath || o.isSameReadButForCase(o.mayBeAt)
	if !hasObject || mayBeOriginal {
		return ""
	}
	return " Another object now has the new one. If the update made it, it is a copy that Terraform does not manage, so remove it."
}

// findAfterFailedRename looks for the object at its new address, since a rename
// may work although its request fails, as when the reply is lost.
func (o *object) findAfterFailedRename(ctx context.Context, address value.Value, writeErr error) {
	if o.isAt(address) || !client.MayHaveWorked(writeErr) {
		return
	}
	// The write may have failed because the user interrupted it, and these reads must still run.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkWithin)
	defer cancel()
	o.mayBeAt = address
	o.moveIfSeen(ctx)
}

func joinWithAnd(paths []string) string { return strings.Join(paths, " and ") }
