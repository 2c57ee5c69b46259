package lifecycle

import (
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/value"
)

// isIdentified reports whether every part of the object's identity is known.
func (o *object) isIdentified() bool {
	return !slices.ContainsFunc(o.API.Identity, func(path string) bool { return !o.address.At(path).IsScalar() })
}

// describesJob reports whether a write's response may describe the job that tracks
// the work, and not the object. The sign is that its id or its name is the one to poll.
func (o *object) describesJob(call client.Call, response *client.Response) bool {
	op := call.Op
	if !o.Client.HasStartedJob(call, response) {
		return false
	}
	if op.Wait.Call == api.FollowLink && response.Status == http.StatusAccepted {
		return true // The body of this 202 holds the job's whole URL, so there is no id to compare.
	}
	// A job has its id in a usual field, or in the one in which the object has its own.
	fields := slices.Clone(o.Shape.Conventions.JobIDFields)
	if count := len(o.API.Identity); count > 0 {
		fields = append(fields, o.Shape.Find(o.API.Identity[count-1]).Wire)
	}
	return slices.ContainsFunc(fields, func(field string) bool {
		id := response.Body.At(op.Unwrap).Field(field)
		path := value.JoinPath(append(value.SplitPath(op.Unwrap), field)...)
		// A wait polls a URL from a header if Location is set, and otherwise fills its call with the values at IDs.
		isInPolledHeader := op.Wait.Location && slices.ContainsFunc(o.Client.JobLinks(response), func(link string) bool { return o.namesJob(link, id.Text()) })
		isInPolledCall := slices.Contains(op.Wait.IDs, path) && !o.pollsItself(op.Wait)
		return id.IsScalar() && (isInPolledHeader || isInPolledCall)
	})
}

// namesJob reports whether a job's URL has an id as its own: 9 in /jobs/9, /jobs/9/status
// and /jobs?id=9. In /servers/7/jobs/9, the 7 is the server's.
func (o *object) namesJob(link, id string) bool {
	path, query, _ := strings.Cut(link, "?")
	if strings.HasSuffix(path, "/"+id) || strings.Contains(query+"&", "="+id+"&") {
		return true
	}
	// An id in the middle is the job's, unless the path up to it is one that the object's read takes.
	before, _, isInside := strings.Cut(path, "/"+id+"/")
	return isInside && client.MatchLocation(o.API.Read, before+"/"+id) == nil
}

// pollsItself reports whether a wait takes the object's own id, as GET
// /servers/{*}/status does. That id is then no job's.
func (o *object) pollsItself(wait *api.Wait) bool {
	read, poll := api.ParseTemplate(o.API.Read.Call), api.ParseTemplate(wait.Call)
	// The two may name their placeholders differently, so they are compared with each written as {}.
	return len(poll.Names) == len(read.Names) && strings.HasPrefix(poll.Unnamed(), read.Unnamed())
}

// identify takes the new object's identity from a response: from its body, its Location
// header, or what a job says that it made. mayBeJob means that the body may be a job, and
// then it counts as the object only if it repeats a value that create sent.
//
// A job's own id is never taken. Job 7 may have made server 12, and
// Terraform would then change and destroy server 7.
func (o *object) identify(write *newstate.Write, response *client.Response, mayBeJob bool) {
	write.Reply = o.objectIn(o.API.Create, response)
	// A reply with an unrelated name is another object. Only a 201 says that it is new, whatever the server has named it.
	if response.Status != http.StatusCreated && o.evidence().Contradicts(write.Reply, o.address) {
		write.Reply = value.Null
		if o.API.Create.Wait == nil {
			return // It cannot be a job, so all else in the response is about that other object too.
		}
	}
	// This may run again for the job's last poll. What the first response gave is kept then.
	write.Extras = o.Shape.DecodeBesideObject(response.Body).Merge(write.Extras.Or(value.Map(nil)))
	if mayBeJob && !o.evidence().RepeatsAnInput(o.API.Create, write.Reply) {
		write.Reply = value.Null
	}
	o.completeAddress(write, client.MatchLocation(o.API.Read, response.Header.Get("Location")))
	if !o.isIdentified() && o.API.Create.Wait != nil {
		object, parts := o.findJobResult(response.Body)
		if !o.evidence().Contradicts(object, o.address) {
			write.Reply = object.Or(write.Reply)
		}
		o.completeAddress(write, parts)
	}
	if !o.isIdentified() {
		o.completeAddress(write, o.identityInPlainText(response))
	}
	o.setScopeFrom(write.Reply)
	// The address is confirmed if the reply shows the object's own name, which is the last part of its identity.
	ownName := o.API.Identity[max(0, len(o.API.Identity)-1):]
	o.unconfirmed = !o.showsValuesAt(write.Reply, o.address, ownName)
}

// completeAddress fills in the parts of the identity that the server chose or
// respelled. They come from the reply, or else from parts, which a link has given by Terraform path.
func (o *object) completeAddress(write *newstate.Write, parts map[string]string) {
	reply := o.Shape.Decode(write.Reply).Merge(write.Extras)
	for _, path := range o.API.Identity {
		planned, found := o.address.At(path), reply.At(path)
		if text, ok := parts[path]; ok && found.IsEmpty() {
			found = o.Shape.Find(path).Convert(value.String(text))
		}
		switch {
		case found.Text() == "":
			// Neither has this part, so the planned one stays.
		case !planned.IsScalar():
			o.address = o.address.With(path, found)
			write.Extras = write.Extras.With(path, found) // state gets the id even if reads lack it
		case o.IsAddressedByEcho(path, planned, found):
			o.address = o.address.With(path, found)
		}
	}
}

// findJobResult looks, at any depth, for what a job has made. For a
// server, it finds the object in {"server": {…}} or {"result": {…}}, and parts
// of the identity in {"server_id": 12} or {"link": "/servers/12"}, or in {"created_resources": ["/servers/12"]}.
func (o *object) findJobResult(job value.Value) (object value.Value, parts map[string]string) {
	_, noun, _ := strings.Cut(o.Type, "_") // The noun of acme_server is server.
	isResult := func(name string) bool {
		return name == folded(noun) || slices.ContainsFunc(o.Shape.Conventions.OperationResults, func(result string) bool { return name == folded(result) })
	}
	ownID := o.API.Identity[len(o.API.Identity)-1]
	for _, key := range job.Keys() {
		field := job.Field(key)
		name, isID := strings.CutSuffix(folded(key), "id")
		switch {
		case isID && field.IsScalar() && isResult(name): // "server_id": 12
			return value.Null, map[string]string{ownID: field.Text()}
		case field.Kind() == value.KindMap && isResult(name) && !o.Shape.Decode(field).At(ownID).IsNull(): // "server": {"id": 12}
			return field, nil
		case field.Kind() == value.KindMap:
			object, parts = o.findJobResult(field)
		case field.Len() == 1 && field.Item(0).IsScalar() && api.FitsAny(o.Shape.Conventions.OperationResultLists, key):
			// Of several links, it could not be told which one is this object's.
			parts = client.MatchLocation(o.API.Read, field.Item(0).Text())
		case strings.Contains(field.Text(), "/"): // This may be the object's URL or its resource name.
			if parts = client.MatchLocation(o.API.Read, field.Text()); parts == nil {
				parts = o.API.Read.MatchName(field.Text())
			}
		}
		if parts != nil || !object.IsNull() {
			return object, parts
		}
	}
	return value.Null, nil
}

// folded makes resource_id and resourceId the same.
func folded(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
