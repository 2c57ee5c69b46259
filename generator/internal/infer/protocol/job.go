package protocol

import (
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// colonParameter is a path parameter as some specs spell it: /tasks/:id.
var colonParameter = regexp.MustCompile(`/:(\w+)`)

// InBraces spells each parameter of a path in braces. Left as /tasks/:id, a path would be polled just like that.
func InBraces(path string) string { return colonParameter.ReplaceAllString(path, "/{$1}") }

// jobRead finds the GET of one job, such as /tasks/{id} or /tasks/{id}/status. It takes the
// shortest of those whose other parameters are the write's own. One on the write's
// server comes first, since another server's jobs have ids of their own.
func (w Write) jobRead(noun string) *spec.Operation {
	var found []*spec.Operation
	for _, call := range w.Doc.Calls() {
		if call.Method != http.MethodGet || call.Path == w.Read.Path || !strings.Contains(strings.ToLower(call.Path), noun) {
			continue
		}
		collection, isItem := strings.CutSuffix(strings.TrimSuffix(strings.TrimRight(api.ParseTemplate(InBraces(call.Path)).Unnamed(), "/"), "/status"), "/{}")
		parents := collection[:strings.LastIndexByte(collection, '}')+1]
		isOwn := strings.HasPrefix(api.ParseTemplate(w.Path).Unnamed(), parents)
		if !isItem || !isOwn || jobNoun(path.Base(collection)) != noun {
			continue
		}
		if declared, err := w.Doc.Operation(call.String()); err == nil {
			found = append(found, declared)
		}
	}
	isElsewhere := func(op *spec.Operation) bool { return !slices.Equal(op.Servers, w.Servers) }
	if near := slices.DeleteFunc(slices.Clone(found), isElsewhere); len(near) > 0 {
		found = near
	}
	if len(found) == 0 {
		return nil
	}
	op := *slices.MinFunc(found, func(a, b *spec.Operation) int { return len(a.Path) - len(b.Path) })
	op.Path = InBraces(op.Path)
	return &op
}

// pollOf returns a wait on the GET of one job, without its IDs. It is nil unless the job has a status.
func (w Write) pollOf(noun string) *Poll {
	op := w.jobRead(noun)
	if op == nil {
		return nil
	}
	response := Objects(w.Reducer.Reduce(op.Result()))
	at := jobAt(response)
	job, poll := Objects(response.At(at)), &Poll{Operation: op, Because: "its response points to work that goes on"}
	if !poll.readStatus(job, value.SplitPath(at)) && (job.HasProperties() || !IsAsynchronous(w.Operation)) {
		return nil
	}
	return poll
}

// jobAt returns the wire path of the job in a response. A job's own result looks like
// an envelope's content, but the job has a status, and has an id or the only status.
func jobAt(response *normal.Schema) string {
	at := Unwrap(response, nil)
	hasID := slices.ContainsFunc(response.Names(), func(wire string) bool {
		stem, last := cutLastWord(naming.Snake(wire))
		return convention.IDs.Has(last) && (stem == "" || jobNoun(stem) != "")
	})
	if hasStatus(response) && (hasID || !hasStatus(Objects(response.At(at)))) {
		return ""
	}
	return at
}

func hasStatus(s *normal.Schema) bool {
	return slices.ContainsFunc(convention.StatusFields, func(name string) bool { return s.Property(name).Is(normal.String) })
}

// readStatus finds a job's status and message, and reports whether it has a status. Unless its
// enum can say both done and failed, a wait for those could last for ever, so conventions judge it.
func (p *Poll) readStatus(job *normal.Schema, at []string) (found bool) {
	below := func(path string) string { return value.JoinPath(slices.Concat(at, value.SplitPath(path))...) }
	for _, name := range convention.StatusFields {
		status := job.Property(name)
		if found = found || status.Is(normal.String); status == nil {
			continue
		}
		if done, failed := among(status, convention.DoneStatuses), among(status, convention.FailedStatuses); done != nil && failed != nil {
			p.Status, p.Done, p.Failed = below(name), done, failed
			if i := slices.IndexFunc(convention.FailureMessages, func(path string) bool { return job.At(path).Is(normal.String) }); i >= 0 {
				p.Message = below(convention.FailureMessages[i])
			}
			return true
		}
	}
	if job.Property("error").Is(normal.Object) {
		p.Error = below("error")
	}
	return found
}

// MayNameResult reports whether a job has a field for what it has made, such as result or
// server_id for the resource server, or is not described.
func MayNameResult(job *normal.Schema, resource string) bool {
	job = Objects(Objects(job).At(jobAt(Objects(job))))
	results := convention.Words(convention.Runtime.OperationResults).With(resource)
	return !job.HasProperties() || slices.ContainsFunc(job.Names(), func(wire string) bool {
		name := naming.Singular(naming.Snake(wire))
		stem, last := cutLastWord(name)
		if property := job.Property(wire); property.IsScalar() {
			return results.Has(stem) && last == "id" || results.Ends(stem) && convention.JobLinks.Has(last)
		}
		return results.Has(name) || strings.HasPrefix(name, "created") && job.Property(wire).Items().Is(normal.String)
	})
}
