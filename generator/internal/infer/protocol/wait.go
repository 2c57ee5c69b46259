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
	// Because is the evidence in the spec.
	Because string
	// HoldsJob means that the write's response has the job beside the object.
	HoldsJob bool
	// Unused is the wire path of an id in the write's 202 that leads to no job in the spec, or "".
	Unused string
}

// Write is an operation that may start work which goes on.
type Write struct {
	Doc     *spec.Document
	Reducer *normal.Reducer
	*spec.Operation
	// Read reads the object, which its response has at the wire path Unwrap. That object is no job, whatever its name.
	Read   *spec.Operation
	Unwrap string
	// MonitorHeaders are those in which the provider looks for the URL of a status monitor.
	MonitorHeaders []string
}

// Wait returns how to tell that the write's work has finished, or nil. It takes the first sign that the spec shows.
func (w Write) Wait() *Poll {
	response := Objects(w.Reducer.Reduce(w.Result()))
	for _, find := range []func(*normal.Schema) *Poll{w.byJobsInside, w.byOperation, w.byMonitor, w.byJobID, w.byOwnID, w.byLink, w.byLocation} {
		if poll := find(response); poll != nil {
			return poll
		}
	}
	return nil
}

// byJobsInside recognises {server, action: {id}}.
func (w Write) byJobsInside(response *normal.Schema) *Poll {
	var poll *Poll
	for _, name := range response.Names() {
		noun := jobNoun(name)
		if noun == "" || value.JoinPath(name) == w.Unwrap || IsIdentified(response) {
			continue
		}
		job, ids := response.Property(name), value.JoinPath(name, "id")
		if job.Is(normal.Array) {
			job, ids = job.Items(), value.JoinPath(name, value.Any, "id")
		}
		if poll == nil && job.Property("id") != nil {
			poll = w.pollOf(noun)
		}
		if poll != nil && job.Property("id") != nil {
			poll.IDs, poll.HoldsJob = append(poll.IDs, ids), true
		}
	}
	return poll
}

// IsOperation reports whether a response is a long-running operation of Google's AIP-151.
func IsOperation(response *normal.Schema) bool {
	has := func(wire string) bool { return response.Property(wire) != nil }
	return response.Property(convention.LongRunning.Done).Is(normal.Boolean) && nameField(response) != "" &&
		has(convention.LongRunning.Error) && slices.ContainsFunc(convention.LongRunning.Contents, has)
}

func nameField(s *normal.Schema) string {
	if i := slices.IndexFunc(convention.ResourceNameFields, func(name string) bool { return s.Property(name).Is(normal.String) }); i >= 0 {
		return convention.ResourceNameFields[i]
	}
	return ""
}

// byOperation polls such an operation by its name, which is its path below the API's version.
func (w Write) byOperation(response *normal.Schema) *Poll {
	if !IsOperation(response) || IsOperation(w.object()) {
		return nil
	}
	poll := &Poll{
		Wait:    api.Wait{IDs: []string{nameField(response)}, Status: convention.LongRunning.Done, Done: []string{"true"}, Error: convention.LongRunning.Error},
		Because: "its response is an operation with done, error and response",
	}
	root := versionRoot(w.Path)
	// Where the spec spells the operation's path out, its parent must be the write's own.
	poll.Operation = w.jobRead("operation")
	if op := poll.Operation; op == nil || op.Source != (spec.Call{}) || versionRoot(op.Path) == root && len(api.Placeholders(op.Path)) > 1 {
		name := &spec.Parameter{Name: "operation", In: spec.InPath, Required: true, Form: "**/operations/**", Schema: &spec.Schema{}}
		poll.Operation = &spec.Operation{
			Call: spec.Call{Method: http.MethodGet, Path: root + "{+operation}"}, Parameters: []*spec.Parameter{name}, Servers: w.Servers, Security: w.Security,
		}
	}
	return poll
}

// versionRoot returns the start of a path that resource names leave out: /v1/.
func versionRoot(path string) string {
	template := api.ParseTemplate(path)
	fixed := template.Literals[0]
	if len(template.Forms) > 0 && template.Forms[0] != "" {
		return fixed
	}
	root, sofar := "/", ""
	for segment := range strings.SplitAfterSeq(fixed, "/") {
		if sofar += segment; convention.VersionSegment.MatchString(strings.TrimSuffix(segment, "/")) {
			root = sofar
		}
	}
	return root
}

func (w Write) byMonitor(*normal.Schema) *Poll {
	switch {
	case w.IsLongRunning:
		return &Poll{Wait: api.Wait{Location: true}, Because: "it has x-ms-long-running-operation"}
	case slices.ContainsFunc(w.Successes(), func(r *spec.Response) bool { return slices.ContainsFunc(r.Headers, w.isMonitorHeader) }):
		return &Poll{Wait: api.Wait{Location: true}, Because: "a header of its response points to a status monitor"}
	case SendsLocation(w.Operation, "202"):
		return &Poll{Wait: api.Wait{Location: true}, Because: "its 202 has a Location"}
	}
	return nil
}

func (w Write) isMonitorHeader(name string) bool { return api.FitsAny(w.MonitorHeaders, name) }

// UnreadHeader returns a header of the write's 202 that may hold the URL to poll, and that
// the provider does not read. It is "" if the 202 has a header that the provider does poll.
func (w Write) UnreadHeader() string {
	var unread []string
	for _, r := range w.Successes() {
		if r.Status == "202" {
			unread = append(unread, r.Headers...)
		}
	}
	if SendsLocation(w.Operation, "202") || slices.ContainsFunc(unread, w.isMonitorHeader) {
		return ""
	}
	if i := slices.IndexFunc(unread, func(name string) bool {
		return convention.JobLinks.Ends(naming.Snake(name)) && !strings.EqualFold(name, "Link")
	}); i >= 0 {
		return unread[i]
	}
	return cmp.Or(slices.DeleteFunc(unread, func(name string) bool { return convention.OrdinaryHeaders.HasAny(naming.Words(name)) })...)
}

// byJobID recognises {task_id}, also inside an envelope. In the object itself, and
// without a 202, such a field is only a reference.
func (w Write) byJobID(response *normal.Schema) *Poll {
	response = w.accepted(response)
	for _, field := range fieldsBelow(response) {
		stem, _ := cutLastWord(field.name)
		isID := convention.IDs.Ends(field.name) || jobNoun(field.name) != ""
		noun := cmp.Or(jobNoun(stem), jobNoun(field.name))
		if !isID || noun == "" || IsAsynchronous(w.Operation) && isURL(response.At(field.path)) || w.object().Property(field.wire) != nil || !IsAsynchronous(w.Operation) && Likeness(response, w.object()) > 1 {
			continue
		}
		if poll := w.pollOf(noun); poll != nil {
			poll.IDs, poll.Because = []string{field.path}, "its response has the id of a "+noun
			return poll
		}
	}
	return nil
}

// byOwnID recognises a response that is itself the job which some GET returns.
func (w Write) byOwnID(response *normal.Schema) *Poll {
	response = w.accepted(response)
	at := Unwrap(response, nil)
	job := Objects(response.At(at))
	if !job.HasProperties() || !slices.ContainsFunc(convention.StatusFields, func(name string) bool { return job.Property(name) != nil }) {
		return nil
	}
	if object := w.object(); object != nil && slices.Equal(job.Names(), object.Names()) && !IsAsynchronous(w.Operation) {
		return nil // It is the object, such as a task on a to-do list, which may never be done.
	}
	for _, noun := range convention.Jobs {
		if jobNoun(job.Name) != noun && !IsAsynchronous(w.Operation) {
			continue
		}
		poll := w.pollOf(noun)
		if poll == nil {
			continue
		}
		polled := w.Reducer.Reduce(poll.Operation.Result())
		likeness := Likeness(job, Objects(polled.At(Unwrap(polled, nil))))
		// An operation that has both is addressed by its name, if its parameter is called after neither.
		ids := append([]string{naming.Snake(lastOf(api.Placeholders(poll.Operation.Path)))}, convention.JobIDs...)
		if job.Property("selfLink") != nil {
			ids = slices.Insert(ids, 1, "name")
		}
		i := slices.IndexFunc(ids, func(name string) bool { return job.Property(name).IsScalar() })
		if i >= 0 && likeness == len(job.Properties) && (likeness > Likeness(job, w.object()) || jobNoun(job.Name) == noun) {
			poll.IDs = []string{value.JoinPath(append(value.SplitPath(at), ids[i])...)}
			poll.Because = "its response is a " + noun
			return poll
		}
	}
	return nil
}

// byLink recognises a URL in a 202's body, such as status_url or links.status.href.
func (w Write) byLink(response *normal.Schema) *Poll {
	if !IsAsynchronous(w.Operation) {
		return nil
	}
	response = w.accepted(response)
	isObject := Likeness(Objects(response.At(Unwrap(response, w.object()))), w.object()) > 2
	var best string
	for _, field := range fieldsBelow(response) {
		words := naming.Words(field.path)
		isLink := convention.JobLinks.Ends(field.name) || slices.Contains(words, "links") && convention.JobLinkSubjects.Has(field.name) ||
			jobNoun(field.name) != "" && isURL(response.At(field.path))
		switch {
		case !isLink || field.kind != normal.String || w.object().At(field.path) != nil:
		case convention.JobLinkSubjects.HasAny(words):
			return followLink(field.path)
		case !isObject && convention.JobLinks.Has(field.name) || field.name == "self_link":
			best = cmp.Or(best, field.path)
		}
	}
	if links := response.Property("links").Items(); links.Property("rel") != nil && links.Property("href") != nil && w.object().Property("links") == nil {
		poll := followLink("links")
		poll.Location = true // The spec does not say which relations there are.
		return poll
	}
	if best == "" || !slices.ContainsFunc(fieldsBelow(response), func(f scalarField) bool { return convention.StatusFields.Has(f.name) }) {
		return nil
	}
	return followLink(best)
}

func isURL(s *normal.Schema) bool { return strings.HasPrefix(s.Format, "uri") || s.Format == "url" }

func followLink(path string) *Poll {
	return &Poll{Wait: api.Wait{Call: api.FollowLink, IDs: []string{path}}, Because: "its 202 has a link at " + path}
}

// byLocation is for a 202 of which the spec tells no more. Specs often leave headers out, and a reply without one is not waited for.
func (w Write) byLocation(response *normal.Schema) *Poll {
	if !IsAsynchronous(w.Operation) || w.object() != nil && w.object().Kubernetes.Kind != "" {
		return nil
	}
	poll, response := &Poll{Wait: api.Wait{Location: true}, Because: "it may answer 202"}, w.accepted(response)
	for _, field := range fieldsBelow(response) {
		stem, last := cutLastWord(field.name)
		isWork := convention.IDs.Has(last) && convention.Jobs.With(convention.Receipts...).Ends(stem)
		if isWork && w.object().Property(field.wire) == nil && Likeness(Objects(response.At(Unwrap(response, w.object()))), w.object()) <= 1 {
			poll.Unused = field.path
		}
	}
	return poll
}

// object returns the schema of the object that is written, or nil.
func (w Write) object() *normal.Schema {
	object := Objects(w.Reducer.Reduce(w.Read.Result())).At(w.Unwrap)
	return Objects(cmp.Or(object.Items(), object))
}

// accepted returns the body of the write's 202, which need not be its first success, or else response.
func (w Write) accepted(response *normal.Schema) *normal.Schema {
	for _, r := range w.Successes() {
		if r.Status == "202" && len(r.Bodies) > 0 && r.Bodies[0].Format == spec.JSON {
			return Objects(w.Reducer.Reduce(w.Doc.BodyAt(r.Bodies[0].Schema)))
		}
	}
	return response
}

// jobNoun returns task for async_tasks, and "" for a name that does not end in a word for a job.
func jobNoun(name string) string {
	if _, last := cutLastWord(naming.Singular(naming.Snake(name))); convention.Jobs.Has(last) {
		return last
	}
	return ""
}

func cutLastWord(snake string) (before, last string) {
	i := strings.LastIndexByte(snake, '_')
	return snake[:max(i, 0)], snake[i+1:]
}

func lastOf(names []string) string { return cmp.Or(names[max(0, len(names)-1):]...) }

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
