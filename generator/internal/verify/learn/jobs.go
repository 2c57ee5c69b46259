package learn

import (
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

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

// followJob polls a job until it ends. If it succeeds, it proposes a wait that does the same.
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
