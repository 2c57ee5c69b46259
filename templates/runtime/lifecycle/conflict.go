package lifecycle

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxConflicts bounds how often a write is built anew when others keep writing first.
const maxConflicts = 5

// sendUntilNoConflict sends a write that is built from a read. An update holds the
// read's ETag in If-Match, so that it cannot overwrite what someone else has
// written since. If the API answers that someone has, the object is read again
// and the write is built anew.
//
// A delete has no read at first. It gets one only if the API requires If-Match,
// by its spec or by answering 428 Precondition Required.
func (o *object) sendUntilNoConflict(ctx context.Context, current snapshot, build func(current value.Value) client.Call) (client.Call, *client.Response, error) {
	isRequired, spelling := false, 0
	for conflicts, pauses := 0, newBackoff(); ; conflicts++ {
		call := build(current.wire)
		if call.Op.NeedsIfMatch && current.wire.IsNull() {
			current, _ = o.read(ctx) // if this fails, the write's own reply says why
		}
		conditions := o.ifMatches(call.Op, current, isRequired || call.Op.NeedsIfMatch)
		call.IfMatch = conditions[min(spelling, len(conditions)-1)]
		response, err := o.Client.Do(ctx, call)
		status := client.StatusOf(err)
		conflict := status == http.StatusConflict || status == http.StatusPreconditionFailed
		asksForETag := status == http.StatusPreconditionRequired && call.IfMatch == ""
		if !conflict && !asksForETag || conflicts == maxConflicts || pauses.wait(ctx) != nil {
			return call, response, err
		}
		latest, readErr := o.read(ctx)
		// If the object has not changed, the conflict is about something else, such as
		// a name that is taken, and trying again is useless. One unchanged read is
		// forgiven, since it may come from a replica that has not seen the other write.
		changed := o.etag(latest) != o.etag(current) || !build(latest.wire).Body.Equal(call.Body)
		switch {
		case readErr != nil:
			return call, nil, err
		case asksForETag:
			isRequired, spelling = true, 0
		case changed && !current.wire.IsNull():
			// Someone else has written, so the refusal was right.
		case status == http.StatusPreconditionFailed && spelling < len(conditions)-1:
			spelling++
		case conflicts > 0 || current.wire.IsNull():
			return call, nil, err
		}
		current = latest
	}
}

// etag returns the entity tag that a read showed, or "".
func (o *object) etag(read snapshot) string {
	if tag := read.response.Header.Get("ETag"); tag != "" || o.API.Read.ETag == "" {
		return tag
	}
	return read.wire.At(o.API.Read.ETag).Text()
}

// ifMatches returns the values of If-Match to try in turn, as long as the API answers
// 412 about an object that has not changed. An empty one stands for no header.
//
// There are several because a proxy that compresses replies changes their ETag, by a suffix
// or by making it weak, and the API behind it knows only the original.
func (o *object) ifMatches(op api.Operation, read snapshot, isRequired bool) []string {
	tag := o.etag(read)
	original := o.Shape.Conventions.WithoutETagSuffix(strings.TrimPrefix(tag, "W/"))
	switch {
	case isRequired:
		return slices.Compact([]string{cmp.Or(tag, "*"), cmp.Or(original, "*")})
	case op.Call != o.API.Update.Call || read.response.Header.Get("ETag") == "" || strings.HasPrefix(tag, "W/"):
		return []string{""} // by RFC 9110 a weak ETag never satisfies If-Match
	case original != tag:
		return []string{original, tag, ""}
	}
	return []string{tag}
}

// ifMatchForCreate returns the If-Match header for a create that requires one, or
// "". Only a create that takes over an existing object, such as an account's
// settings, gets one: no value of it holds for an object that is not there yet.
func (o *object) ifMatchForCreate(ctx context.Context) string {
	if !o.API.Create.NeedsIfMatch || !o.createTakesOver() || !o.isIdentified() {
		return ""
	}
	found, err := o.at(o.address).read(ctx)
	if err != nil {
		return ""
	}
	return cmp.Or(o.etag(found), "*")
}
