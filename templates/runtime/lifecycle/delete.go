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
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Delete removes an object and waits until it is gone. An object that is gone
// already is no error.
func (r Resource) Delete(ctx context.Context, prior record.Stored) ([]shape.Notice, error) {
	if !r.API.Delete.Exists() && !r.API.IsOnlyElements() {
		return []shape.Notice{{
			Summary: "The object is left as it is",
			Detail:  fmt.Sprintf("This provider does not delete a %s. Terraform has forgotten it, and it keeps its current values.", r.Type),
		}}, nil
	}
	var err error
	if prior.State, err = r.LookUp(ctx, prior.State); errors.Is(err, ErrGone) {
		return nil, nil
	} else if err != nil {
		return nil, stateKept(err)
	}
	o := r.object(prior)
	unlock, err := o.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()

	if r.API.IsOnlyElements() {
		return nil, stateKept(o.removeElements(ctx))
	}
	var warnings []shape.Notice
	after := r.API.Delete.After
	switch err = o.checkDeleteAddress(ctx); {
	case err == nil:
		warnings, err = o.delete(ctx)
	case errors.Is(err, ErrGone):
		err = nil
		after, warnings = o.stepsAfterGone()
	}
	if err == nil {
		err = o.Client.RunSteps(ctx, o.call("delete", r.API.Delete), after)
	}
	return warnings, stateKept(err)
}

// stepsAfterGone returns the calls under `after` that are safe for an object which was gone before its delete, and a warning about the rest.
// Its name may be another object's by now. A name is any locator by which the update, the delete or a call before the delete finds the object.
func (o *object) stepsAfterGone() (safe []api.Operation, warnings []shape.Notice) {
	names := o.updateAndDeleteLocators()
	for _, step := range o.API.Delete.Before {
		names = append(names, slices.DeleteFunc(o.locators(step, ""), o.isIDOrReference)...)
	}
	for _, step := range o.API.Delete.After {
		inURL := o.locators(step, "")
		i := slices.IndexFunc(inURL, func(path string) bool { return slices.Contains(names, path) })
		if i < 0 {
			safe = append(safe, step)
			continue
		}
		warnings = append(warnings, shape.Notice{
			Summary: "A call after the delete was not made",
			Detail: fmt.Sprintf("The object was gone already, so its %s may be another object's by now, and %s was not sent. Check whether that leaves something behind.",
				inURL[i], step.Call),
		})
	}
	return safe, warnings
}

// isIDOrReference reports whether an attribute cannot be the object's name: it refers to another object, or holds an
// id that the server made. The {disk_id} in a call that detaches a disk is one, and the disk is still to be deleted after
// its server has gone. An input does not count for looking like an id, since a user may name an object 2024.
func (o *object) isIDOrReference(path string) bool {
	node := o.Shape.Find(path)
	return len(node.Ref) > 0 || node.IsOutput() && api.MatchesAny(o.Shape.Conventions.OpaqueIDs, o.address.At(path).Text())
}

var errUnclearDelete = errors.New("the delete was answered from another URL or with text, which may be a login page's, and no read shows that the object is gone. " +
	"Check the provider's endpoint and credentials")

// delete sends the delete, and waits for its job and then for the object to go. For an object that
// stays readable no read can confirm the delete, so a reply that may be a login page's is an error.
func (o *object) delete(ctx context.Context) ([]shape.Notice, error) {
	if err := o.Client.RunSteps(ctx, o.call("delete", o.API.Delete), o.API.Delete.Before); err != nil {
		// A call such as "stop the server" also fails if the object is gone already.
		if _, readErr := o.read(ctx); errors.Is(readErr, ErrGone) {
			return nil, nil
		}
		return nil, err
	}
	call, response, err := o.sendUntilNoConflict(ctx, snapshot{}, func(value.Value) client.Call { return o.call("delete", o.API.Delete) })
	if err != nil {
		if o.wasGone(ctx, err) {
			return nil, nil
		}
		return nil, err
	}
	if err := o.Client.Wait(ctx, call, response, o.poll); err != nil && !o.saysGone(err) {
		return nil, err
	}
	if !o.API.StaysReadable {
		return o.awaitGone(ctx, response)
	}
	// A word such as "OK" is a usual answer. "Please sign in" is not, unless the spec says that the delete answers in text.
	isSentence := response.Body.Kind() == value.KindString && len(strings.Fields(response.Body.Text())) > 1
	isUnexpectedText := isSentence && !o.API.Delete.AnswersInText()
	if response.FromOtherPath || isUnexpectedText && !o.API.Read.Exists() {
		return nil, errUnclearDelete
	}
	return nil, nil
}

// checkDeleteAddress fails if a delete might hit another object. Say that state has the team web with the uid 1, and someone has
// made a new team of that name. A read compares the uids and fails with errOtherObject, so the user gets an error, and nothing is deleted.
//
// If the object is gone and the delete or a call before it finds it by locators, the error is ErrGone, since those may be another's by now.
// Without locators the delete goes on even then: it can hit nothing, and the read's 404 may have meant a missing permission.
func (o *object) checkDeleteAddress(ctx context.Context) error {
	hasStableID := slices.ContainsFunc(o.stableIDs(), func(path string) bool { return o.address.At(path).IsScalar() })
	isByID := slices.ContainsFunc(o.API.Identity, func(path string) bool { return o.Shape.Find(path).IsOutput() })
	calls := []update{{op: o.API.Delete}}
	for _, step := range o.API.Delete.Before {
		calls = append(calls, update{op: step})
	}
	hasLocators := slices.ContainsFunc(calls, func(call update) bool { return len(o.locators(call.op, "")) > 0 })
	// Only a read can give the delete's URL if that has locators, or if an earlier rename may or may not have worked.
	needsRead := hasLocators || !o.mayBeAt.IsNull()
	if !needsRead && (isByID || !hasStableID) {
		return nil // The URL has an id that no other object gets, or a read would have none to compare.
	}
	// A 4xx may only mean that these credentials cannot read. Any other failure may be brief, and gets a second read.
	mayGoOn := func(err error) bool {
		isMissingOrRefused := seemsGone(err) || client.StatusOf(err)/100 == 4
		return err == nil || errors.Is(err, ErrGone) || isMissingOrRefused && !needsRead
	}
	found, err := o.read(ctx) // This tries mayBeAt too, and moves the address if the object is there.
	if !mayGoOn(err) && !errors.Is(err, errOtherObject) {
		found, err = o.read(ctx)
	}
	if !mayGoOn(err) || errors.Is(err, ErrGone) && hasLocators {
		return err
	}
	o.setLocatorsFrom(found.wire, calls...)
	o.mayBeAt = value.Null
	return nil
}

// wasGone reports whether a failed delete had nothing to do. That takes a read:
// a delete's 404 may also mean a wrong URL or a missing permission. Only a `gone`
// that the provider's author gave the delete stands without one.
func (o *object) wasGone(ctx context.Context, deleteErr error) bool {
	op := o.API.Delete
	if client.StatusOf(deleteErr) == 0 {
		return false // the API has not answered
	}
	if client.MeetsGoneIf(op, deleteErr) {
		return true
	}
	found, err := o.read(ctx)
	readCannotTell := err != nil || o.API.StaysReadable
	switch {
	case errors.Is(err, ErrGone):
		return true
	case !client.SaysGone(op, deleteErr):
		return false // The delete has failed for another reason, such as an object that is in use.
	case client.AuthorVouchesFor(op, deleteErr) && readCannotTell:
		return true
	}
	// The object may already have the status that the delete would wait for, such as "terminated".
	waitsForOwnStatus := op.Wait != nil && !op.StartsJob()
	return waitsForOwnStatus && !errors.Is(err, errOtherObject) && api.Condition{op.Wait.Status: op.Wait.Done}.Holds(found.response.Body)
}

// awaitGone reads until the object is missing or says that it is deleted. Without
// this wait, replacing an object could fail because its name is still taken.
// If the reads keep failing, the delete's own reply decides.
func (o *object) awaitGone(ctx context.Context, reply *client.Response) ([]shape.Notice, error) {
	var failingSince time.Time
	for pauses := newBackoff(); ; {
		found, err := o.read(ctx)
		// A deleted object may still be readable, with a status that says so. That ends the wait.
		isDeleted := o.Shape.Conventions.Deleted.Holds(found.wire) || o.API.Delete.GoneIf.Holds(found.wire)
		isRefused := client.StatusOf(err) == http.StatusUnauthorized || client.StatusOf(err) == http.StatusForbidden
		keepsFailing := !failingSince.IsZero() && time.Since(failingSince) > catchUpWithin
		switch {
		case seemsGone(err), isDeleted && !errors.Is(err, errOtherObject):
			return nil, nil
		case err == nil || ctx.Err() != nil:
			failingSince = time.Time{} // The object is still there, or the time is up, which the pause below reports.
		case isRefused || keepsFailing:
			// Text such as "OK" is believed beside a 401 or a 403. Beside other failures, it may be "Please sign in".
			mayBeLoginPage := reply.FromOtherPath || !isRefused && reply.Body.Kind() == value.KindString
			if mayBeLoginPage {
				return nil, fmt.Errorf("%w\n%s", errUnclearDelete, err.Error())
			}
			// Deleting an object can take the right to read it along.
			return []shape.Notice{{Summary: "The deletion could not be confirmed", Detail: "The API accepted the delete, but then: " + err.Error()}}, nil
		case failingSince.IsZero():
			failingSince = time.Now()
		}
		if err := pauses.wait(ctx); err != nil {
			return nil, fmt.Errorf("the delete was accepted, but the object is still there: %w", err)
		}
	}
}
