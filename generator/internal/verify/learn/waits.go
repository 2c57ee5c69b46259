package learn

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	// watchTime is how long the first object's status is watched, if it is no word for work in progress.
	watchTime = 1500 * time.Millisecond
	// pendingTime is how long one that may also wait for a person is.
	pendingTime = 10 * time.Second
)

// statusOf returns the wire path and the value of the output that says how an object is doing.
func (x *run) statusOf(object value.Value) (path, status string) {
	rank := len(convention.ProgressFields)
	visit(object, nil, func(at []string, v value.Value) {
		snake := make([]string, len(at))
		for i, step := range at {
			snake[i] = naming.Snake(step)
		}
		if i := slices.Index(convention.ProgressFields, strings.Join(snake, ".")); i >= 0 && i < rank && v.Kind() == value.KindString && !x.isInput(at) {
			rank, path, status = i, value.JoinPath(at...), v.Text()
		}
	})
	return path, status
}

// watch reads an object after a write until its status comes to rest, and returns the last read.
// A status that changed by itself shows that the write needs a wait.
func (x *run) watch(operation string, o *object, seen witness.Seen) witness.Seen {
	path, first := x.statusOf(seen.Object)
	status, changedAt := first, time.Now()
	isAtRest := func() bool {
		switch word := naming.Snake(status); {
		case status == "" || slices.Contains(x.settled, status) || convention.BrokenStatuses.Has(word):
			return true
		case convention.BusyStatuses.With(convention.StartingStatuses...).Has(word):
			return false
		case convention.PendingStatuses.Has(word):
			return time.Since(changedAt) > pendingTime
		}
		return time.Since(changedAt) > watchTime
	}
	witness.Poll(x.API.Timeout, func() bool {
		if x.statuses = append(x.statuses, status); isAtRest() || x.ctx.Err() != nil {
			return true
		}
		if next, err := x.w.Read(o.at); err == nil && next.Exists() {
			next.Written, seen = seen.Written, next
		}
		if _, now := x.statusOf(seen.Object); now != status {
			status, changedAt = now, time.Now()
		}
		return false
	})
	if !isAtRest() || status == "" || convention.BrokenStatuses.Has(naming.Snake(status)) {
		return seen
	}
	if !slices.Contains(x.settled, status) {
		x.settled = append(x.settled, status)
	}
	if status != first {
		top := value.JoinPath(slices.Concat(value.SplitPath(x.w.API.Read.Unwrap), value.SplitPath(path))...)
		if len(x.w.API.Read.Match) > 0 {
			top = path
		}
		reason := fmt.Sprintf("after the reply, %s went from %s to %s by itself", path, first, status)
		x.propose(Always, nil, ofOperation(operation, "wait", "{status: "+quoted(top)+", done: "+listed(x.settled...)+"}", reason))
	}
	return seen
}

// findJob looks in a write's reply for the id of a job that the model does not know of. It waits for
// the job, and proposes that the provider should.
func (x *run) findJob(operation string, op api.Operation, reply witness.Reply) {
	if op.Wait != nil {
		return
	}
	visit(reply.Body, nil, func(at []string, id value.Value) {
		words := naming.Words(strings.Join(at, "_"))
		if !id.IsScalar() || len(words) == 0 || len(words) > 3 || !convention.IDs.With(convention.Jobs...).Has(words[len(words)-1]) {
			return
		}
		for _, call := range x.API.Doc.Calls() {
			collection, last := path.Split(strings.TrimSuffix(call.Path, "/"))
			noun := naming.Singular(naming.Snake(path.Base(collection)))
			if call.Method == http.MethodGet && strings.ContainsAny(last, "{:") && !strings.Contains(collection, "{") && convention.Jobs.Has(noun) && slices.Contains(words, noun) {
				x.followJob(operation, call, collection, value.JoinPath(at...), id)
			}
		}
	})
}

func (x *run) followJob(operation string, call spec.Call, collection, idPath string, id value.Value) {
	var job witness.Reply
	var statusPath, status string
	ended := witness.Poll(x.API.Timeout, func() bool {
		job, _ = x.w.Get(collection+"{id}", value.Null.With("id", id)) // A failure shows no status.
		statusPath, status = "", ""
		visit(job.Body, nil, func(at []string, v value.Value) {
			if len(at) > 0 && len(at) <= 2 && statusPath == "" && convention.StatusFields.Has(naming.Snake(at[len(at)-1])) {
				statusPath, status = value.JoinPath(at...), v.Text()
			}
		})
		return !x.API.Conventions.JobRunning.Holds(value.Null.With("status", value.String(status)))
	})
	if !ended || !job.OK() || !x.API.Conventions.JobDone.Holds(value.Null.With("status", value.String(status))) {
		return
	}
	wait := "call: " + quoted(call.String()) + ", ids: " + listed(idPath)
	if !convention.StatusFields.Has(statusPath) {
		wait += ", status: " + quoted(statusPath) + ", done: " + listed(status)
	}
	x.propose(Always, nil, ofOperation(operation, "wait", "{"+wait+"}", "the reply names a job, which does the work"))
}
