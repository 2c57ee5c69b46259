package mock

import (
	"cmp"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

type reply struct {
	status   int
	location string
	// monitor is the Operation-Location header.
	monitor string
	body    value.Value
	// file is sent in place of a body, if it is not nil.
	file []byte
}

// response returns the success that the spec gives the operation: the one with a JSON body, or else the first.
func (r *route) response() *spec.Response {
	successes := r.spec.Successes()
	if i := slices.IndexFunc(successes, hasJSON); i >= 0 {
		return successes[i]
	}
	return append(successes, &spec.Response{})[0]
}

func hasJSON(r *spec.Response) bool { return len(r.Bodies) > 0 && r.Bodies[0].Format == spec.JSON }

// success returns a reply with the spec's status, and with a body only if the spec or the author says that there is one.
func (c call) success(body value.Value) reply {
	response := c.response()
	status, err := strconv.Atoi(response.Status)
	if err != nil {
		status = http.StatusOK // for 2XX and default
	}
	if !hasJSON(response) {
		body = c.claimed(body)
	}
	if status == http.StatusNoContent && c.role <= readsPart && !body.IsNull() {
		status = http.StatusOK
	}
	return reply{status: status, body: body}
}

func failure(status int, message string) reply {
	return reply{status: status, body: value.Null.With("message", value.String(message))}
}

func (c call) notFound() reply {
	return failure(append(slices.Clone(c.Gone), http.StatusNotFound)[0], "no such object")
}

// read answers a read. Where resources share the call, the reply is the parent
// object with the lists of its children in it.
func read(calls []call) reply {
	if calls[0].isList {
		return listAll(calls)
	}
	body, found := value.Null, false
	parent := &object{}
	lists := map[string][]value.Value{} // by wire path, since several kinds of child may share one
	slices.SortStableFunc(calls, func(a, b call) int { return a.depth() - b.depth() })
	for _, c := range calls {
		if c.role != reads {
			continue
		}
		objects := c.collection.find(c.bound)
		switch {
		case c.Download != "" && len(objects) > 0:
			return reply{status: http.StatusOK, file: append([]byte{}, c.collection.files[objects[0].stored.Field(c.Download).Text()]...)}
		case c.OneField:
			body, found = c.withField(c.orEnvelope(body), parent, objects), found || len(objects) > 0 || len(calls) == 1
		case len(objects) > 0 && c.NoContent:
			return c.success(value.Bool(true))
		case len(c.Match) > 0 && (len(objects) > 0 || len(calls) == 1):
			lists[c.Unwrap] = append(lists[c.Unwrap], c.elements(objects)...)
			body, found = c.page(c.orEnvelope(body), lists[c.Unwrap]), true
		case len(objects) > 0 && !found:
			body, found, parent = markDone(c.withObject(objects[0]), objects[0].lastWait), true, objects[0]
		}
	}
	if !found {
		return calls[0].notFound()
	}
	return calls[0].success(body)
}

// elements returns objects as the call's list shows them.
func (c call) elements(objects []*object) (items []value.Value) {
	schemas := flat.Either(c.unwrapped()...).Items()
	for _, o := range objects {
		if c.ListsIDs {
			items = append(items, renderer{}.render(schemas, c.collection.get(o, c.Match[0])))
		} else {
			items = append(items, c.collection.render(o, schemas))
		}
	}
	return items
}

// page puts items into a list's response, if the first page was asked for.
func (c call) page(body value.Value, items []value.Value) value.Value {
	if p := c.Paging; p != nil {
		for path, v := range map[string]value.Value{p.Next: value.Null, p.More: value.Bool(false), p.Total: value.Int(int64(len(items)))} {
			if path != "" {
				body = body.With(path, v)
			}
		}
		page := cmp.Or(c.request.URL.Query().Get(p.Param), c.body.Field(p.Param).Text())
		if page != "" && page != "0" && (page != "1" || p.By != api.ByPage || p.FromZero) && (page != "1" || !p.FromOne) {
			items = nil
		}
	}
	return put(body, value.SplitPath(c.Unwrap), value.List(items...))
}

// writeReply answers a write.
func (c call) writeReply(o *object) reply {
	body := c.withObject(o)
	for _, path := range c.collection.API.Identity {
		if a, _ := c.collection.attribute(path); c.role == creates && a.Traits.FromCreate != "" {
			body = put(body, value.SplitPath(a.Traits.FromCreate), c.collection.get(o, path))
		}
	}
	answer := c.success(body)
	if c.role == creates && (answer.status == http.StatusCreated || answer.status == http.StatusAccepted || slices.Contains(c.response().Headers, "Location")) {
		answer.location = "/" + c.collection.fill(c.collection.API.Read.Path(), o)
	}
	return c.withJob(answer, o)
}

// withObject returns a response body with an object in its place.
func (c call) withObject(o *object) value.Value {
	if o.shown[c.route].IsNull() {
		body := c.collection.render(o, c.unwrapped())
		if c.Unwrap != "" {
			body = put(c.envelope(o.serial), value.SplitPath(c.Unwrap), body)
		}
		o.shown[c.route] = body
	}
	return o.shown[c.route]
}

// orEnvelope returns a body that another resource has begun, or else a new one.
func (c call) orEnvelope(body value.Value) value.Value {
	if body.IsNull() {
		return c.envelope(0)
	}
	return body
}

func (c call) envelope(serial int) value.Value {
	if _, isMoved := c.inSpec(); isMoved {
		return value.Null
	}
	return renderer{serial: serial, inEnvelope: true}.render([]*spec.Schema{c.spec.Result()}, value.Null)
}

func (r reply) write(w http.ResponseWriter) {
	if r.file != nil {
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(r.file) // the client reports a broken connection
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if r.location != "" {
		w.Header().Set("Location", r.location)
	}
	if r.monitor != "" {
		w.Header().Set("Operation-Location", r.monitor)
	}
	w.WriteHeader(r.status)
	if !r.body.IsNull() {
		_, _ = io.WriteString(w, shuffled(r.body)) // the client reports a broken connection
	}
}

// shuffled writes JSON with the keys of each object in random order.
func shuffled(v value.Value) string {
	var parts []string
	for _, item := range v.Items() {
		parts = append(parts, shuffled(item))
	}
	for name, field := range v.Fields() {
		parts = append(parts, value.String(name).String()+":"+shuffled(field))
	}
	switch v.Kind() {
	case value.KindList:
		return "[" + strings.Join(parts, ",") + "]"
	case value.KindMap:
		rand.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		return "{" + strings.Join(parts, ",") + "}"
	}
	return v.String()
}
