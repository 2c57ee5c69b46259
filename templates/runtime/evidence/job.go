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
	inside := fieldsWithObjects(body)
	// Only "id" counts. A body with a uid or a name often has its status one level down, as in {"uid": …, "status": {"state": …}}.
	if len(inside) == 1 && !body.Has("id") && !isAmong(inside[0], conventions.OperationResults) {
		jobs = append(jobs, body.Field(inside[0]))
	}
	return jobs
}

// IsUnreadableJob reports whether a polled body says nothing that the provider understands: it
// has no status where the conventions look for one, and it neither is nor holds the object.
func (o Object) IsUnreadableJob(write api.Operation, body value.Value) bool {
	if o.Shape == nil || slices.ContainsFunc(o.possibleJobs(body), o.hasStatus) {
		return false
	}
	places := []value.Value{body, body.At(o.Read.Unwrap), body.At(write.Unwrap)}
	for name, field := range body.Fields() {
		if isAmong(name, o.Shape.Conventions.OperationResults) {
			places = append(places, field)
		}
	}
	return !slices.ContainsFunc(places, func(wire value.Value) bool { return o.resembles(write, wire) })
}

// hasStatus reports whether a job meets one of the conventions that say how work stands, or has a word or a boolean where
// one looks. "status": "unheard of" counts. "status": 200 is an envelope's, and so is "success": true beside an object.
func (o Object) hasStatus(job value.Value) bool {
	c := o.Shape.Conventions
	conditions := []api.Condition{c.JobRunning, c.JobDone, c.JobFailed}
	if len(fieldsWithObjects(job)) == 0 {
		conditions = append(conditions, c.Failed)
	}
	for _, condition := range conditions {
		if condition.Holds(job) {
			return true
		}
		for path := range condition {
			if kind := job.At(path).Kind(); kind == value.KindString || kind == value.KindBool {
				return true
			}
		}
	}
	return c.Deleted.Holds(job)
}

func fieldsWithObjects(body value.Value) []string {
	return slices.DeleteFunc(body.Keys(), func(name string) bool { return body.Field(name).Kind() != value.KindMap })
}

// resembles reports whether a wire value looks more like the object than like a job. It does if it has an input or a secret that
// a job would not have, an id or a name that the object is known by, or no field that the schema lacks and more than a job's id.
func (o Object) resembles(write api.Operation, wire value.Value) bool {
	isJobsID := func(name string) bool { return isAmong(name, o.Shape.Conventions.JobIDFields) }
	isTelling := func(child *shape.Node) bool {
		shown := o.Shown(wire, child.Name)
		switch {
		case shown.IsNull() || o.isParent(write, child):
			return false
		case child.Group: // Its members are fields of the body itself.
			return !child.IsOutput() && slices.ContainsFunc(wire.Keys(), func(name string) bool { return hasField(child, name) })
		case isJobsID(child.Wire) || o.isGeneric(child.Wire):
			return slices.ContainsFunc(o.Known, func(known value.Value) bool {
				own := known.Field(child.Name).Text()
				return own != "" && (own == shown.Text() || !child.IsOutput() && MayBecome(own, shown.Text()))
			})
		}
		return !child.IsOutput() || child.Sensitive
	}
	isUnlisted := func(name string) bool { return !o.lists(name) }
	hasOnlyListed := !slices.ContainsFunc(wire.Keys(), isUnlisted) && len(slices.DeleteFunc(wire.Keys(), isJobsID)) > 0
	return hasOnlyListed || slices.ContainsFunc(o.Shape.Children, isTelling)
}

// JobStatus returns a job's status, from the fields in which the conventions look for a sign that it is done. It is null if
// there is none. forUsers passes over a field that only has to be set, since result_url may be a signed URL.
func (o Object) JobStatus(job value.Value) (status, forUsers value.Value) {
	if o.Shape == nil {
		return value.Null, value.Null
	}
	done := o.Shape.Conventions.JobDone
	for _, path := range slices.Sorted(maps.Keys(done)) {
		status = status.Or(job.At(path))
		if !slices.Contains(done[path], api.AnyValue) {
			forUsers = forUsers.Or(job.At(path))
		}
	}
	return status, forUsers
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
	return slices.ContainsFunc(o.Shape.Children, func(input *shape.Node) bool {
		return !input.IsOutput() && !o.isParent(write, input) && o.isKnownString(input.Name, o.Shown(wire, input.Name))
	})
}

// isParent reports whether an attribute names a parent, in the write's URL or before the last part of the address. The attribute
// that ends the read's URL is the object's own name, also where the write is PUT /projects/{project_id}/disks/{name}.
func (o Object) isParent(write api.Operation, attribute *shape.Node) bool {
	inURL := slices.Concat(api.Placeholders(write.Call), o.Address[:max(0, len(o.Address)-1)])
	return slices.Contains(inURL, attribute.Name) && !strings.HasSuffix(strings.TrimRight(o.Read.Call, "/"), "{"+attribute.Name+"}")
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
