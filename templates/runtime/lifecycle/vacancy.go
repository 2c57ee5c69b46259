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
	// isHabit means that the failure may be just how this API answers for a missing object:
	// it is a refusal, such as a 403, or the same reply twice.
	isHabit bool
}

// alwaysExists reports whether the object always exists, as an account's settings do, and create only updates it.
func (o *object) alwaysExists() bool {
	return !o.API.Create.Upsert && o.API.Create.Call == o.API.Update.Call
}

// createTakesOver reports whether create is meant to work on an object that exists.
func (o *object) createTakesOver() bool {
	create, identity := o.API.Create, o.API.Identity
	if create.Upsert {
		return false
	}
	// A PUT on the object's own URL is an upsert, unless the author has said that it is not.
	isOwnPut := len(identity) > 0 && slices.Contains(api.Placeholders(create.Call), identity[len(identity)-1]) && !strings.HasPrefix(create.Call, http.MethodPost)
	return len(identity) == 0 || isOwnPut || o.alwaysExists() || o.API.StaysReadable
}

// checkVacancy reads the address that the user picked. It refuses to go on if the
// create would overwrite what is there, or if its reply could not tell.
func (o *object) checkVacancy(ctx context.Context) (vacancy, error) {
	create := o.API.Create
	if !o.isIdentified() || !o.API.Read.Exists() || o.createTakesOver() && !o.alwaysExists() {
		return vacancy{}, nil
	}
	found, err := o.at(o.address).read(ctx)
	isHabit := client.StatusOf(err) >= http.StatusBadRequest
	if first := err; err != nil && !seemsGone(err) && !isHabit {
		found, err = o.at(o.address).read(ctx)
		isHabit = err != nil && err.Error() == first.Error() && !errors.Is(err, errOtherObject)
	}
	refusesExisting := !o.createTakesOver() && !create.AllowsExisting
	// In a replacement, the object that was just deleted may still be on a replica.
	for pauses := newBackoff(); err == nil && refusesExisting && !create.Upsert && pauses.waitWithin(ctx, time.Second); {
		if _, again := o.at(o.address).look(ctx); o.saysGone(again) && !client.IsWebPage(again) {
			return vacancy{address: o.address, existing: found.wire}, nil
		}
	}
	replacesSettings := o.alwaysExists() && o.API.Update.Style == api.Put
	switch {
	case seemsGone(err):
		return vacancy{}, nil
	case err != nil && (create.Upsert || replacesSettings):
		return vacancy{}, fmt.Errorf("checking whether the object exists already: %w", err)
	case err != nil:
		return vacancy{failure: err, isHabit: isHabit}, nil
	case create.Upsert, refusesExisting && (create.StartsJob() || o.isOccupiedBy(found.wire)):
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
	same, differs := o.at(o.Shape.Decode(before.existing)).compareIDs(reply)
	const notKept = "Terraform has not taken it into state. To manage it"
	switch {
	case slices.Contains(o.API.Create.Taken, response.Status):
		return fmt.Errorf("%s answered %d, which means that the object exists already. The request may have changed it. %s: %s",
			o.API.Create.Call, response.Status, notKept, o.importCommand())
	case o.createTakesOver() || !same && (differs != "" || response.Status == http.StatusCreated):
		return nil
	case !before.existing.IsNull() && (len(o.differences(before.address)) == 0 || o.showsValuesAt(before.existing, o.address, o.differences(before.address))):
		// The address counts, since a server may avoid a name that is taken by making a-2 of a.
		return fmt.Errorf("%s was accepted, but the object exists already: it was there before. %s: %s", o.API.Create.Call, notKept, o.importCommand())
	case client.StatusOf(before.failure) == http.StatusBadRequest && response.Status != http.StatusAccepted:
		return nil // some APIs answer 400 for a missing object, and none does for one that exists
	case before.failure == nil, before.isHabit && response.Status != http.StatusAccepted && o.repeatsAllInputs(reply), o.API.Create.StartsJob() && response.LastPoll != nil && waitErr == nil:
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
