package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/value"
)

// TimedOut begins the cause of each error from an operation's timeout.
const TimedOut = "timed out after"

// MayExistMessage is in each error after which there may be an object that state lacks.
const MayExistMessage = "The object may have been created"

// Create makes an object. Once the API has accepted it, the result holds its
// id, whatever fails next, so that Terraform taints the object and does not lose it.
//
// The result stays empty only if the id may be wrong or someone else's, since
// Terraform would then destroy that object. The error says how to import it.
func (r Resource) Create(ctx context.Context, change Change) (Result, error) {
	change, err := r.withFiles(change)
	if err != nil {
		return Result{}, err
	}
	if change.Planned, err = r.LookUp(ctx, change.Planned); err != nil {
		return Result{}, err
	}
	o, p := r.replan(change)
	unlock, err := o.lock(ctx)
	if err != nil {
		return Result{}, err
	}
	defer unlock()

	o.unconfirmed = true
	if r.API.IsOnlyElements() {
		return o.takeOverElements(ctx, p)
	}
	before, err := o.checkVacancy(ctx)
	if err != nil {
		return Result{}, err
	}
	var write newstate.Write
	call := o.call("create", r.API.Create)
	call.Body = request.Create(p)
	if o.alwaysExists() {
		// This create is really an update, as of an account's settings, so its body starts from what is there.
		write.Before, call.Body = before.existing, request.TakeOver(p, before.existing)
	}
	if err := r.Client.RunSteps(ctx, call, call.Op.Before); err != nil {
		return Result{}, err
	}
	call.Changed, call.IfMatch = call.Body.Keys(), o.ifMatchForCreate(ctx)
	response, err := r.Client.Do(ctx, call)
	if client.MayHaveWorked(err) {
		return Result{}, fmt.Errorf("%w\n\n%s all the same. Look for it before you apply again, and if it exists: %s", err, MayExistMessage, o.importCommand())
	}
	if err != nil {
		return Result{}, err
	}

	userPickedAddress := o.isIdentified() // No reply has added to the address yet.
	o.noteAcceptedWrite(call, before.existing)
	o.identify(&write, response, o.describesJob(call, response))
	if !r.Client.HasStartedJob(call, response) {
		o.rememberStableIDs(write.Reply) // Beside a job, an id in the reply may be the job's.
	}
	// A job that fails may have made the object all the same, so its error waits until the object is identified.
	err = r.Client.Wait(ctx, call, response, o.poll)
	if !o.isIdentified() && response.LastPoll != nil {
		o.identify(&write, response.LastPoll, true)
	}
	if !o.isIdentified() {
		return Result{}, errors.Join(err, fmt.Errorf("%s was accepted, but its response does not give the new object's %s%s\n\n%s. Find it, and then: %s",
			r.API.Create.Call, joinWithAnd(r.API.Identity), o.describeReply(call, response), MayExistMessage, o.importCommand()))
	}
	if notNew := o.checkIsNew(before, response, write.Reply, err); notNew != nil {
		return Result{}, errors.Join(err, notNew)
	}
	if err == nil {
		o.setLocatorsAfterCreate(ctx, write.Reply)
		err = r.Client.RunSteps(ctx, call, call.Op.After)
	}
	if err == nil {
		// This sends the attributes that only an update takes, and reads the echo.
		var result Result
		if result, err = o.updateAndRead(ctx, p, &write); err == nil {
			result.Warnings = append(result.Warnings, o.warnOfDisplacedElements(p, before.existing)...)
			return result, nil
		}
	}
	wasNeverSeen := write.Reply.IsNull() && len(write.UpdateReplies) == 0 && errors.Is(err, errNeverSeen)
	if wasNeverSeen && o.mayHaveMadeNothing(response, userPickedAddress) {
		// Nothing shows that there is an object. Kept in state, its name would lead to whatever someone makes under it.
		return Result{}, fmt.Errorf("%w\n\n%s all the same%s\nIf it exists: %s", err, MayExistMessage, o.describeReply(call, response), o.importCommand())
	}
	return o.unfinishedResult(p, write), err
}

// mayHaveMadeNothing reports whether a create's response, which did not hold the object, may be no success
// at all. Under an address that the user picked, a plain 200 may carry {"message": "over quota"}. And
// a word in plain text that was taken for the new id may only be "success".
func (o *object) mayHaveMadeNothing(response *client.Response, userPickedAddress bool) bool {
	if userPickedAddress {
		return response.Status == http.StatusOK
	}
	return o.identityInPlainText(response) != nil
}

// unfinishedResult returns what to store for an object whose create failed after the API had made it. With no
// echo, create's reply stands in for one in state, and the record learns nothing from it about the server's spellings.
func (o *object) unfinishedResult(p *plan.Plan, write newstate.Write) Result {
	write.Echo = write.Reply
	stored := newstate.After(p, write).Stored
	stored.State = o.withIdentity(stored.State)
	stored.Record = stored.Record.WithoutEcho()
	return Result{Stored: stored}
}

// describeReply ends an error's sentence about a create's response that was not
// the new object. It says what the response held, and which override would help.
func (o *object) describeReply(call client.Call, response *client.Response) string {
	if reply := o.objectIn(call.Op, response); o.evidence().Contradicts(reply, o.address) {
		var ids []string
		for _, path := range o.API.Identity {
			if shown := o.evidence().Shown(reply, path); shown.IsScalar() && !o.Shape.Find(path).Sensitive {
				ids = append(ids, path+" "+o.quote(shown))
			}
		}
		return ". It shows an object with another name, " + joinWithAnd(ids) +
			", which may be someone else's. If the API renames objects so, the provider's author can set `returned: rewritten` on the name"
	}
	if response.LastPoll != nil && call.Op.StartsJob() {
		return ". It started a job, whose last reply " + o.Client.DescribeReply(call, response.LastPoll.Body) +
			". The provider's author can add the field that holds the new object to `operation_results` under `provider.conventions.add`"
	}
	return ". Its response " + o.Client.DescribeReply(call, response.Body)
}

// objectIn returns the object of this type in the response to a write, or null if it holds none.
func (o *object) objectIn(op api.Operation, response *client.Response) value.Value {
	if reply := response.Body.At(op.Unwrap); reply.Kind() == value.KindMap && o.evidence().IsOfThisType(reply) {
		return reply
	}
	return value.Null
}

// importCommand returns the shell command that imports the object. Parts of the
// ID that are unknown or secret are written as <name>, for the user to fill in.
func (o *object) importCommand() string {
	id := o.API.ImportIDOf(func(path string) (string, bool) {
		return o.address.At(path).Text(), o.address.At(path).IsScalar() && !o.Shape.Find(path).Sensitive
	})
	id = cmp.Or(id, "only") // A resource with no identity takes any ID, but Terraform wants one.
	publicScope := slices.DeleteFunc(slices.Clone(o.API.Scope), func(path string) bool { return o.Shape.Find(path).Sensitive })
	id += api.ScopeSuffix(publicScope, o.address)
	return fmt.Sprintf("terraform import %s.<name> '%s'", o.Type, strings.ReplaceAll(id, "'", `'\''`))
}
