package witness

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Poll calls check until it returns true or the limit has passed, and reports which.
func Poll(limit time.Duration, check func() bool) bool {
	deadline := time.Now().Add(limit)
	for pause := 20 * time.Millisecond; !check(); pause = min(pause*2, 2*time.Second) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// jobsOf returns a request for each job that a write has started.
func (r *Resource) jobsOf(w request, reply Reply) (jobs []request) {
	if !w.StartsJob() {
		return nil
	}
	poll := api.Operation{Call: cmp.Or(w.Wait.Call, api.FollowLink), Query: w.Wait.Query, Route: w.Wait.Route, Accept: w.Wait.Accept}
	for _, path := range w.Wait.IDs {
		for _, id := range slices.DeleteFunc(texts(reply.Body.At(path)), func(id string) bool { return id == "" }) {
			job := request{Operation: poll, at: w.at.Set([]string{value.Any}, value.String(id))}
			if poll.Call == api.FollowLink {
				job.target = id
			}
			jobs = append(jobs, job)
		}
	}
	monitor := api.FirstHeader(reply.Header, r.api.Conventions.MonitorHeaders)
	if reply.Status == http.StatusAccepted {
		monitor = cmp.Or(monitor, reply.Header.Get("Location"))
	}
	if w.Wait.Location && monitor != "" {
		jobs = append(jobs, request{Operation: poll, target: monitor})
	}
	return jobs
}

// await polls a job until it ends. A job that fails is a [*Refused].
func (a *API) await(job request, wait *api.Wait) (err error) {
	running, failed := a.Conventions.JobRunning.Holds, a.Conventions.JobFailed.Holds
	if wait.Status != "" {
		failed = api.Condition{wait.Status: wait.Failed}.Holds
		running = func(body value.Value) bool { return !api.Condition{wait.Status: wait.Done}.Holds(body) }
	}
	var reply Reply
	hasFailed := func() bool { return failed(reply.Body) || wait.Error != "" && api.IsSet(reply.Body.At(wait.Error)) }
	ended := Poll(a.Timeout, func() bool {
		reply, err = a.send(job)
		return err != nil || !reply.OK() || hasFailed() || reply.Status != http.StatusAccepted && !running(reply.Body)
	})
	switch {
	case !ended:
		return fmt.Errorf("%s: the job did not end within %s", job.Call, a.Timeout)
	case err == nil && reply.OK() && hasFailed():
		return &Refused{job.Call, Reply{http.StatusUnprocessableEntity, reply.Header, reply.Body.At(wait.Message)}}
	}
	return err
}

// queuedLimit is how long a write that the API only accepted, with no job to follow, may take to show.
const queuedLimit = 5 * time.Second

// Settle reads an object after a write, once it is no longer busy. If the API has only queued
// the write, it waits a little for the object to show it.
func (r *Resource) Settle(op api.Operation, written Reply, at value.Value, shows func(Seen) bool) (seen Seen, err error) {
	isBusy := func() bool {
		if wait := op.Wait; wait != nil && !op.StartsJob() && wait.Status != "" {
			return seen.Exists() && !api.Condition{wait.Status: slices.Concat(wait.Done, wait.Failed)}.Holds(seen.Body)
		}
		return op.Ready != nil && api.Condition{op.Ready.Status: op.Ready.Busy}.Holds(seen.Object)
	}
	queuedUntil := time.Now()
	if written.Status == http.StatusAccepted && !op.StartsJob() {
		queuedUntil = queuedUntil.Add(queuedLimit)
	}
	Poll(r.api.Timeout, func() bool {
		seen, err = r.Read(at)
		return err != nil || !isBusy() && (shows(seen) || !time.Now().Before(queuedUntil))
	})
	seen.Written = written.Body
	return seen, err
}
