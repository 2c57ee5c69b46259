package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// hasEnded reports whether a polled reply shows that the work has
// ended, and why if it failed. started is the write that began it.
func (c *Client) hasEnded(started Call, kind trackerKind, polled *Response) (done bool, err error) {
	wait, body := started.Op.Wait, polled.Body
	status := body.At(wait.Status)
	isStatus := func(text string) bool { return strings.EqualFold(text, status.Text()) }
	switch {
	case wait.Status == "":
		done, err = c.hasEndedByConvention(started, kind, polled)
	case slices.ContainsFunc(wait.Failed, isStatus):
		return true, c.FailedWorkError(started, body, wait.Status, wait.Message)
	default:
		// An operation that redirects to its result is over, whatever the result's own status.
		done = slices.ContainsFunc(wait.Done, isStatus) || wait.Location && polled.redirected
	}
	if problem := body.At(wait.Error); done && err == nil && wait.Error != "" && api.IsSet(problem) {
		err = errors.New(c.TextForMessage(started, "it ended with an error: "+explanation(body.At(cmp.Or(wait.Message, wait.Error)).Or(problem), &c.config.Conventions)))
	}
	return done, err
}

// hasEndedByConvention is hasEnded for a wait that names no status, so
// that the provider's conventions judge the reply.
//
// Where no status decides, only a 202 means that the work goes on.
func (c *Client) hasEndedByConvention(started Call, kind trackerKind, polled *Response) (done bool, err error) {
	progress, job := started.Object.JobProgress(polled.Body)
	// What is polled may be the object itself. A job may redirect to what it has made, and a link may answer with it.
	isNoJob := kind == theObject || polled.FromOtherPath && kind != aMonitor || kind == aLink && started.Object.IsFinishedObject(started.Op, polled.Body)
	// A monitor's status that the conventions do not list, such as "Copying", is taken for a stage of the work.
	status, _ := started.Object.JobStatus(job)
	isUnlistedStage := progress == evidence.Unclear && kind == aMonitor && !polled.FromOtherPath && status.Kind() == value.KindString
	switch {
	case isNoJob:
		// An object that is "running" or "failed" says nothing of the write.
	case progress == evidence.Failed:
		return true, c.FailedWorkError(started, job, pathThatHolds(started.Object.Shape.Conventions.JobFailed, job), "")
	case progress == evidence.Running, isUnlistedStage:
		return false, nil
	}
	return polled.Status != http.StatusAccepted, nil
}

// warnOfUnreadableJob warns if a wait has ended only because nothing in the reply could be read as a status.
// The work may be done, so this is no error. An empty reply, the object and a redirect are all usual ways to say that it is.
func (c *Client) warnOfUnreadableJob(ctx context.Context, started Call, t tracker, polled *Response) {
	isEmpty := polled.Body.Len() == 0 && polled.Body.Text() == ""
	mayBeActionsResult := started.Kind == "invoke" && t.isOptional // The Location of a 202 answers with the result, which may be anything.
	if started.Op.Wait.Status != "" || t.kind == theObject || polled.FromOtherPath || isEmpty || mayBeActionsResult ||
		!started.Object.IsUnreadableJob(started.Op, polled.Body) {
		return
	}
	// A message is not quoted, since it could hold a secret that the job has just made.
	reply := "is no JSON object"
	if polled.Body.Kind() == value.KindMap {
		reply = "has the fields " + c.TextForMessage(started, strings.Join(polled.Body.Keys(), ", "))
	}
	warn(ctx, shape.Notice{Summary: "The job's status could not be read", Detail: fmt.Sprintf(
		"%s started a job, whose reply %s. The provider finds no status there and has not waited, so the work may still be going on, or may fail.\n\n"+
			"The provider's author can say where the status is, with `job_running`, `job_done` and `job_failed` under `provider.conventions.add`, "+
			"or with `status`, `done` and `failed` in the operation's `wait`.", started.Op.Call, reply)})
}

// pathThatHolds returns a path by which a condition holds for a body.
func pathThatHolds(condition api.Condition, body value.Value) string {
	for _, path := range slices.Sorted(maps.Keys(condition)) {
		if (api.Condition{path: condition[path]}).Holds(body) {
			return path
		}
	}
	return ""
}

// FailedWorkError returns the error for a job or an object whose status says that the work has
// failed. status and message are wire paths in body, and message may be empty.
func (c *Client) FailedWorkError(started Call, body value.Value, status, message string) error {
	text := "it ended with an error"
	if word := body.At(status); word.IsScalar() {
		text = fmt.Sprintf("it ended with the status %q", word.Text())
	}
	// Unless message names it, the reason is beside the status: at job.error for job.status.
	steps := value.SplitPath(status)
	reason := firstText(body.Get(steps[:max(0, len(steps)-1)]...), c.config.Conventions.JobMessageFields)
	if named := body.At(message); message != "" && !named.IsNull() {
		reason = explanation(named, &c.config.Conventions)
	}
	if reason != "" {
		text += ": " + reason
	}
	return errors.New(c.TextForMessage(started, text))
}
