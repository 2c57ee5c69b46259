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
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/value"
)

// TimedOut begins the cause of each error from an operation's timeout.
const TimedOut = "timed out after"

// MayExistMessage is in each error after which there may be an object that state lacks.
const MayExistMessage = "The object may have been created"

// Create makes an object. Once the API has accepted it, the result holds its
// id, whatever fails next, so that Terraform taints the object and does not lose it.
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

	o.unseen = true
	if r.API.IsOnlyElements() {
		return o.takeOverElements(ctx, p)
	}
	before, err := o.checkVacancy(ctx)
	if err != nil {
		return Result{}, err
	}
	var write newstate.Write
	call := o.call("create", r.API.Create)
	if call.Body = request.Create(p); o.alwaysExists() {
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

	isPicked := o.isIdentified()
	o.noteAcceptedWrite(call, before.existing)
	o.identify(&write, response, o.describesJob(call, response))
	if !r.Client.HasStartedJob(call, response) {
		o.rememberStableIDs(write.Reply)
	}
	err = r.Client.Wait(ctx, call, response, o.poll)
	if !o.isIdentified() && response.LastPoll != nil {
		o.identify(&write, response.LastPoll, true)
	}
	if !o.isIdentified() {
		return Result{}, errors.Join(err, fmt.Errorf("%s was accepted, but its response does not give the new object's %s%s\n\n%s. Find it, and then: %s",
			r.API.Create.Call, and(r.API.Identity), o.describeReply(call, response), MayExistMessage, o.importCommand()))
	}
	if notNew := o.checkIsNew(before, response, write.Reply, err); notNew != nil {
		return Result{}, errors.Join(err, notNew)
	}
	if err == nil {
		o.takeNewLocators(ctx, write.Reply)
		err = r.Client.RunSteps(ctx, call, call.Op.After)
	}
	if err == nil {
		var result Result
		if result, err = o.updateAndRead(ctx, p, &write); err == nil {
			result.Warnings = append(result.Warnings, o.warnOfDisplacedElements(p, before.existing)...)
			return result, nil
		}
	}
	isUnproven := isPicked && response.Status == http.StatusOK || !isPicked && o.identityInPlainText(response) != nil
	if isUnproven && write.Reply.IsNull() && len(write.UpdateReplies) == 0 && errors.Is(err, errNeverSeen) {
		// Nothing shows that there is an object. Kept in state, its name would lead to whatever someone makes under it.
		return Result{}, fmt.Errorf("%w\n\n%s all the same%s\nIf it exists: %s", err, MayExistMessage, o.describeReply(call, response), o.importCommand())
	}
	write.Echo = write.Reply
	unfinished := newstate.After(p, write).Stored
	unfinished.State = o.withIdentity(unfinished.State)
	unfinished.Record = unfinished.Record.WithoutEcho()
	return Result{Stored: unfinished}, err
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
		return ". It shows an object with another name, " + and(ids) +
			", which may be someone else's. If the API renames objects so, the provider's author can set `returned: rewritten` on the name"
	}
	if response.LastPoll != nil && call.Op.StartsJob() {
		return ". It started a job, whose last reply " + o.Client.DescribeReply(call, response.LastPoll.Body) +
			". The provider's author can add the field that holds the new object to `operation_results` under `provider.conventions`"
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
	shown := slices.DeleteFunc(slices.Clone(o.API.Scope), func(path string) bool { return o.Shape.Find(path).Sensitive })
	id = cmp.Or(id, "only") + api.ScopeSuffix(shown, o.address)
	return fmt.Sprintf("terraform import %s.<name> '%s'", o.Type, strings.ReplaceAll(id, "'", `'\''`))
}
