package mock

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// The mock does all work at once, so each job that it shows has succeeded.

// withJob makes a write's reply point to its job, in the way that the write's wait expects.
func (c call) withJob(answer reply, o *object) reply {
	wait := c.Wait
	if wait != nil && wait.Call != "" {
		c.collection.lastWritten = o
	}
	switch {
	case wait == nil:
		return answer
	case wait.Location && answer.status == http.StatusAccepted:
		answer.location = progressPath(c.route)
	case wait.Location:
		if headers := c.collection.conventions.MonitorHeaders; len(headers) > 0 {
			answer.monitor, answer.monitorHeader = progressPath(c.route), strings.ReplaceAll(headers[0], "*", "X")
		}
	case wait.Call == api.FollowLink:
		for _, path := range wait.IDs {
			answer.body = answer.body.With(path, value.String(progressPath(c.route)))
		}
	case wait.Call == "" && wait.Status != "":
		o.lastWait = wait
	case wait.Status == "done" && len(wait.IDs) == 1:
		answer.body = value.Null.With(wait.IDs[0], value.String("operations/"+strconv.Itoa(o.serial)))
	}
	if wait.Status != "" && !answer.body.At(wait.Status).IsNull() {
		answer.body = markDone(answer.body, wait)
	}
	return answer
}

// progress answers a poll. A job's result is the object which was last written, and it has no made-up id that could pass for that.
func (c call) progress() reply {
	body := markDone(c.envelope(0), c.Wait)
	if c.Wait.Call != "" && c.collection.lastWritten != nil {
		body = markDone(value.Map(nil), c.Wait).With("response", c.collection.render(c.collection.lastWritten, c.collection.readSchemas))
	}
	if c.Wait != nil && c.Wait.Status == "" {
		body = markDoneByConvention(body, c.collection.conventions.JobDone)
	}
	return reply{status: http.StatusOK, body: body}
}

// markDoneByConvention gives a job a status that means done. The provider would warn of one that has none.
func markDoneByConvention(job value.Value, done api.Condition) value.Value {
	for _, path := range slices.Sorted(maps.Keys(done)) {
		if len(done[path]) > 0 {
			return put(job, value.SplitPath(path), value.String(done[path][0]))
		}
	}
	return job
}

// markDone gives the status that a wait polls its first value for success, and takes the error away.
func markDone(body value.Value, wait *api.Wait) value.Value {
	if wait == nil {
		return body
	}
	if wait.Error != "" && !body.At(wait.Error).IsNull() {
		body = body.With(wait.Error, value.Null)
	}
	switch {
	case wait.Status == "":
		return withoutStatuses(body)
	case len(wait.Done) == 0:
		return body
	case wait.Done[0] == "true":
		return put(body, value.SplitPath(wait.Status), value.Bool(true))
	}
	return put(body, value.SplitPath(wait.Status), value.String(wait.Done[0]))
}

// withoutStatuses leaves a job that conventions judge no status that could say that it is still running.
func withoutStatuses(body value.Value) value.Value {
	for name, field := range body.Fields() {
		if convention.JobProgressFields.Has(name) {
			body = body.Set([]string{name}, value.Null)
		} else {
			body = body.Set([]string{name}, withoutStatuses(field))
		}
	}
	return body
}

// markReady gives an object the first status of its enum that is no sign of work or of failure.
func markReady(object value.Value, ready *api.Readiness, enum []value.Value) value.Value {
	isUnready := func(status value.Value) bool {
		return slices.ContainsFunc(slices.Concat(ready.Busy, ready.Pending, ready.Failed), func(text string) bool { return strings.EqualFold(text, status.Text()) })
	}
	if ready.Final != nil {
		return object.With(ready.Status, value.String(ready.Final[0]))
	}
	if !isUnready(object.At(ready.Status)) {
		return object
	}
	return object.With(ready.Status, append(slices.DeleteFunc(slices.Clone(enum), isUnready), value.Null)[0])
}

func progressPath(r *route) string {
	return "/.progress/" + r.collection.Name + "/" + strconv.Itoa(int(r.role))
}
