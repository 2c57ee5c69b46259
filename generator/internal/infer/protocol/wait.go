package protocol

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Poll is a wait, with the operation that it calls, if any.
type Poll struct {
	api.Wait
	// Operation's last path parameter takes the IDs.
	Operation *spec.Operation
}

// Wait returns how to tell that an operation's work has finished, or nil. The
// spec must show it: a 202 with a Location, or a response that holds a job which
// has an id, a GET by that id, and a status with values for done and failed. object is the wire
// path of the object itself, which is no job whatever its name.
func Wait(doc *spec.Document, reducer *normal.Reducer, op *spec.Operation, object string) *Poll {
	response := Objects(reducer.Reduce(op.Result()))
	var poll *Poll
	for _, name := range response.Names() {
		words := naming.Words(naming.Singular(naming.Snake(name)))
		if len(words) == 0 || !convention.Jobs.Has(words[len(words)-1]) || value.JoinPath(name) == object || isIdentified(response) {
			continue
		}
		job, ids := response.Property(name), value.JoinPath(name, "id")
		if job.Is(normal.Array) {
			job, ids = job.Items(), value.JoinPath(name, value.Any, "id")
		}
		if poll == nil && job.Property("id") != nil {
			poll = pollOf(doc, reducer, words[len(words)-1])
		}
		if poll != nil && job.Property("id") != nil {
			poll.IDs = append(poll.IDs, ids)
		}
	}
	if poll == nil && SendsLocation(op, "202") {
		return &Poll{Wait: api.Wait{Location: true}}
	}
	return poll
}

// pollOf finds the GET of one job, the one with the shortest path.
func pollOf(doc *spec.Document, reducer *normal.Reducer, job string) *Poll {
	var best spec.Call
	for _, call := range doc.Calls() {
		before, _, ok := strings.Cut(call.Path, "/"+naming.Plural(job)+"/{")
		isItem := ok && !strings.Contains(before, "{") && strings.Count(call.Path, "/") == strings.Count(before, "/")+2
		if call.Method == http.MethodGet && isItem && (best.Path == "" || len(call.Path) < len(best.Path)) {
			best = call
		}
	}
	if best.Path == "" {
		return nil
	}
	op, err := doc.Operation(best.String())
	if err != nil {
		return nil
	}
	response := reducer.Reduce(op.Result())
	at := Unwrap(response, nil)
	poll := &Poll{Operation: op}
	if !poll.readStatus(response.At(at), value.SplitPath(at)) {
		return nil
	}
	return poll
}

// readStatus finds a job's status and message. It reports false unless the status
// can say both done and failed, since a wait could otherwise last for ever.
func (p *Poll) readStatus(job *normal.Schema, at []string) bool {
	for _, name := range convention.StatusFields {
		if status := job.Property(name); status != nil && p.Done == nil {
			p.Status, p.Done, p.Failed = value.JoinPath(append(at, name)...), among(status, convention.DoneStatuses), among(status, convention.FailedStatuses)
		}
	}
	for _, path := range convention.FailureMessages {
		if job.At(path).Is(normal.String) {
			p.Message = cmp.Or(p.Message, value.JoinPath(slices.Concat(at, value.SplitPath(path))...))
		}
	}
	return p.Done != nil && p.Failed != nil
}

// among returns the values of the status that are in states, as the spec spells them.
func among(status *normal.Schema, states []string) []string {
	var found []string
	for _, v := range status.Enum {
		if slices.Contains(states, strings.ToLower(v.Text())) {
			found = append(found, v.Text())
		}
	}
	return found
}

// NamesJob reports whether a response is a job or points to one, as {taskUid} and {job: {id}} do.
func NamesJob(response *normal.Schema) bool {
	response = Objects(response)
	return response != nil && slices.ContainsFunc(append(response.Names(), response.Name), func(name string) bool {
		return convention.Jobs.HasAny(naming.Words(naming.Singular(naming.Snake(name))))
	})
}
