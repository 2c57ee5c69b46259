package evidence

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Progress is what a job's status says.
type Progress int

const (
	// Unclear means that the job has no status, or one that the conventions do not list.
	Unclear Progress = iota
	// Running means that the work goes on.
	Running
	// Succeeded means that it is done.
	Succeeded
	// Failed means that it will never be done.
	Failed
)

// JobProgress judges a job whose status the spec does not describe, by the provider's
// conventions. It returns the job too, which may be inside an envelope.
func (o Object) JobProgress(body value.Value) (Progress, value.Value) {
	if o.Shape == nil {
		return Unclear, body
	}
	conventions, jobs := o.Shape.Conventions, o.possibleJobs(body)
	// An envelope's own "status": "success" says only that the job could be read, so success comes last.
	conditions := map[Progress]api.Condition{Failed: conventions.JobFailed, Running: conventions.JobRunning, Succeeded: conventions.JobDone}
	for _, progress := range []Progress{Failed, Running, Succeeded} {
		if i := slices.IndexFunc(jobs, conditions[progress].Holds); i >= 0 {
			return progress, jobs[i]
		}
	}
	return Unclear, body
}

// possibleJobs returns a polled body, and the job inside it if it may be an envelope. One with a single
// object inside it may be, unless it has an id itself or that object is the job's result.
// So {"task": {…}} is looked into, and {"result": {…}}, which OperationResults names, is not.
func (o Object) possibleJobs(body value.Value) []value.Value {
	conventions, jobs := o.Shape.Conventions, []value.Value{body}
	inside := slices.DeleteFunc(body.Keys(), func(name string) bool { return body.Field(name).Kind() != value.KindMap })
	hasID := len(conventions.JobIDFields) > 0 && body.Has(conventions.JobIDFields[0])
	if len(inside) == 1 && !hasID && !isAmong(inside[0], conventions.OperationResults) {
		jobs = append(jobs, body.Field(inside[0]))
	}
	return jobs
}

// IsUnreadableJob reports whether a polled body is not the object, and has nothing at any path
// where the conventions look for a job's status. A job's id alone does not make it the object.
func (o Object) IsUnreadableJob(write api.Operation, body value.Value) bool {
	if o.Shape == nil {
		return false
	}
	conventions, jobs := o.Shape.Conventions, o.possibleJobs(body)
	for _, condition := range []api.Condition{conventions.JobRunning, conventions.JobDone, conventions.JobFailed} {
		for path := range condition {
			if slices.ContainsFunc(jobs, func(job value.Value) bool { return !job.At(path).IsNull() }) {
				return false
			}
		}
	}
	return !slices.ContainsFunc([]value.Value{body, body.At(o.Read.Unwrap), body.At(write.Unwrap)}, func(wire value.Value) bool {
		isForeign := func(name string) bool { return !o.lists(name) }
		return wire.Kind() == value.KindMap && (o.RepeatsAnInput(write, wire) || !slices.ContainsFunc(wire.Keys(), isForeign))
	})
}

// JobStatus returns a job's status, from the field in which the conventions look for a word that means done. It is null if there is none.
func (o Object) JobStatus(job value.Value) value.Value {
	status := value.Null
	if o.Shape != nil {
		for _, path := range slices.Sorted(maps.Keys(o.Shape.Conventions.JobDone)) {
			status = status.Or(job.At(path))
		}
	}
	return status
}

// IsFinishedObject reports whether a polled body is the object that the work has made,
// and no job. Its status is then its own: a server that is "running" is not still being made.
// A wait that follows a link and names no status asks this. If it holds, that wait goes on only while the reply is a 202.
func (o Object) IsFinishedObject(write api.Operation, body value.Value) bool {
	if o.Shape == nil {
		return false
	}
	wire := body.At(o.Read.Unwrap).Or(body)
	hasOwnStatus := slices.ContainsFunc(wire.Keys(), func(name string) bool { return o.Shape.Conventions.JobRunning[name] != nil && o.lists(name) })
	return hasOwnStatus && o.RepeatsAnInput(write, wire)
}

// RepeatsAnInput reports whether a wire value holds any string that a write sent, under the
// same name. If so it is the object and no job. A parent does not count: a job has its project_id too.
func (o Object) RepeatsAnInput(write api.Operation, wire value.Value) bool {
	// Parents are named in the write's URL, or before the last part of the address. The attribute that ends the
	// read's URL is the object's own name, also where the write is PUT /projects/{project_id}/disks/{name}.
	inURL := slices.Concat(api.Placeholders(write.Call), o.Address[:max(0, len(o.Address)-1)])
	return slices.ContainsFunc(o.Shape.Children, func(input *shape.Node) bool {
		isParent := slices.Contains(inURL, input.Name) && !strings.HasSuffix(strings.TrimRight(o.Read.Call, "/"), "{"+input.Name+"}")
		return !input.IsOutput() && !isParent && o.isKnownString(input.Name, o.Shown(wire, input.Name))
	})
}

// isJob reports whether a body is the job that an operation has started.
// The wait judges that by its status, so an error in it is not the call's.
func (o Object) isJob(op api.Operation, body value.Value) bool {
	if !op.StartsJob() {
		return false
	}
	if op.Wait.Status == "" {
		progress, _ := o.JobProgress(body)
		return progress == Running
	}
	return body.Field(op.Wait.Status).IsScalar()
}
