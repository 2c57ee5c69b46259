package mock

import (
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

type reply struct {
	status   int
	location string
	// monitor is the URL of a status monitor, which goes in monitorHeader.
	monitor, monitorHeader string
	body                   value.Value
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
		body = c.authoredBody(body)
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
		w.Header().Set(r.monitorHeader, r.monitor)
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
