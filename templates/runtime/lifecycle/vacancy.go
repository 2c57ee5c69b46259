package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// vacancy is what a read before a create showed of the address that the user picked.
// Without it, a create that the API ignores would put someone else's object in state.
type vacancy struct {
	address value.Value
	// existing is the object that was there, or null.
	existing value.Value
	// failure is why it is not known whether there was one.
	failure error
	// mayMeanMissing means that the failure may be just how this API answers for a missing object:
	// it is a refusal, such as a 403, or the same reply twice.
	mayMeanMissing bool
}

// alwaysExists reports whether the object always exists, as an account's settings do, and create only updates it.
func (o *object) alwaysExists() bool {
	return !o.API.Create.Upsert && o.API.Create.Call == o.API.Update.Call
}

// createTakesOver reports whether create is meant to work on an object that exists. That is so for
// a singleton, which has no identity, and for an object that its delete only resets.
func (o *object) createTakesOver() bool {
	create, identity := o.API.Create, o.API.Identity
	if create.Upsert {
		return false
	}
	// A PUT on the object's own URL writes over whatever is there. Where that must not happen, it is marked as an Upsert.
	isOwnPut := len(identity) > 0 && slices.Contains(api.Placeholders(create.Call), identity[len(identity)-1]) && !strings.HasPrefix(create.Call, http.MethodPost)
	return len(identity) == 0 || isOwnPut || o.alwaysExists() || o.API.StaysReadable
}

// checkVacancy reads the address that the user picked. It refuses to go on if the create would overwrite
// what is there, or if its reply could not tell. Otherwise checkIsNew judges that reply by the result.
func (o *object) checkVacancy(ctx context.Context) (vacancy, error) {
	create := o.API.Create
	canRead := o.isIdentified() && o.API.Read.Exists()
	// An object that always exists is read although create takes it over, since create's body starts from it.
	if !canRead || o.createTakesOver() && !o.alwaysExists() {
		return vacancy{}, nil
	}
	// These reads go to a copy of o, which would otherwise remember an existing object's ids as its own.
	found, err := o.at(o.address).read(ctx)
	mayMeanMissing := client.StatusOf(err) >= http.StatusBadRequest
	if first := err; err != nil && !seemsGone(err) && !mayMeanMissing {
		// An unclear reply, such as {}, may be a brief fault, or how this API always answers for a missing object.
		found, err = o.at(o.address).read(ctx)
		mayMeanMissing = err != nil && err.Error() == first.Error() && !errors.Is(err, errOtherObject)
	}
	refusesExisting := !o.createTakesOver() && !create.AllowsExisting
	// In a replacement, the object that was just deleted may still be on a replica. If it goes within a
	// second, the create is sent. The 404 may be the stale reply, though, so an upsert cannot risk that.
	for pauses := newBackoff(); err == nil && refusesExisting && !create.Upsert && pauses.waitWithin(ctx, time.Second); {
		if _, again := o.at(o.address).readOnce(ctx); o.saysGone(again) && !client.IsWebPage(again) {
			return vacancy{address: o.address, existing: found.wire}, nil
		}
	}
	// Sent blindly, these would overwrite what is there, which no check of their reply could undo.
	overwrites := create.Upsert || o.alwaysExists() && o.API.Update.Style == api.Put
	switch {
	case seemsGone(err):
		return vacancy{}, nil
	case err != nil && overwrites:
		return vacancy{}, fmt.Errorf("checking whether the object exists already: %w", err)
	case err != nil:
		return vacancy{failure: err, mayMeanMissing: mayMeanMissing}, nil
	case create.Upsert, refusesExisting && (create.StartsJob() || o.isOccupiedBy(found.wire)):
		// A create that starts a job is refused whatever the read has shown, since its reply cannot say that the object is new.
		return vacancy{}, fmt.Errorf("the object exists already, and creating it could overwrite it or take it over. To manage it: %s\n"+
			"If the API makes another object all the same, the provider's author can set `upsert: false` on `create`", o.importCommand())
	}
	return vacancy{address: o.address, existing: found.wire}, nil
}

// isOccupiedBy reports whether a wire object at the picked address is certainly in the way. Many
// a POST overwrites such an object without the spec saying so. One that calls itself deleted is not.
func (o *object) isOccupiedBy(wire value.Value) bool {
	own := o.API.Identity[len(o.API.Identity)-1]
	return o.evidence().Shown(wire, own).IsScalar() && !o.Shape.Conventions.Deleted.Holds(wire)
}

// checkIsNew fails unless a create that the API accepted has made the object at its address.
// reply is the object in its response, and waitErr how its wait ended. The signs are a 201, an
// id other than that of the object which was there before, or an address that was free.
func (o *object) checkIsNew(before vacancy, response *client.Response, reply value.Value, waitErr error) error {
	const notKept = "Terraform has not taken it into state. To manage it"
	hasOldID, differingID := o.at(o.Shape.Decode(before.existing)).compareIDs(reply)
	replyShowsNew := !hasOldID && (differingID != "" || response.Status == http.StatusCreated)
	// A server may avoid a name that is taken by making a-2 of a. The object is then new, unless the old one had that name too.
	isAtOldAddress := o.isAt(before.address) || o.showsValuesAt(before.existing, o.address, o.addressDifferences(before.address))
	// A 202 only says that the request is queued. It may still fail because the name is taken.
	isCarriedOut := response.Status != http.StatusAccepted
	hasJobSucceeded := o.API.Create.StartsJob() && response.LastPoll != nil && waitErr == nil
	switch {
	case slices.Contains(o.API.Create.Taken, response.Status):
		return fmt.Errorf("%s answered %d, which means that the object exists already. The request may have changed it. %s: %s",
			o.API.Create.Call, response.Status, notKept, o.importCommand())
	case o.createTakesOver(), replyShowsNew:
		return nil
	case !before.existing.IsNull() && isAtOldAddress:
		return fmt.Errorf("%s was accepted, but the object exists already: it was there before. %s: %s", o.API.Create.Call, notKept, o.importCommand())
	case before.failure == nil:
		return nil // No read has found an object at this address.
	}
	// The read before the create has failed, so something else must show that the address was free.
	switch {
	case isCarriedOut && client.StatusOf(before.failure) == http.StatusBadRequest:
		return nil // some APIs answer 400 for a missing object, and none does for one that exists
	case isCarriedOut && before.mayMeanMissing && o.repeatsAllInputs(reply), hasJobSucceeded:
		return nil
	}
	return fmt.Errorf("%s was accepted, but its response does not show that the object is new, and the read before it failed: %w\n\n%s. %s: %s",
		o.API.Create.Call, before.failure, MayExistMessage, notKept, o.importCommand())
}

// repeatsAllInputs reports whether a reply has the values that create sent. An
// object that was there before, and that the API only hands back, has its own.
func (o *object) repeatsAllInputs(reply value.Value) bool {
	return !reply.IsNull() && !slices.ContainsFunc(o.Shape.Children, func(input *shape.Node) bool {
		sent, shown := o.address.Field(input.Name), o.evidence().Shown(reply, input.Name)
		isComparable := sent.IsScalar() && shown.IsScalar() && !input.Sensitive && !input.IsRewritten() && len(input.Ref) == 0
		return isComparable && !evidence.MayBecome(sent.Text(), shown.Text())
	})
}
