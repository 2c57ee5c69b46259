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

// sendUntilNoConflict sends a write that build makes from current, a read. An update holds the
// read's ETag in If-Match, so that it cannot overwrite what someone else has
// written since. If the API answers that someone has, the object is read again
// and the write is built anew. The result has the last call that was sent.
//
// A delete has no read at first, so current is empty. It gets one after a conflict, or if
// the API requires If-Match, by its spec or by answering 428 Precondition Required.
func (o *object) sendUntilNoConflict(ctx context.Context, current snapshot, build func(current value.Value) client.Call) (client.Call, *client.Response, error) {
	wasAskedForETag := false
	candidate := 0 // This is the index of the If-Match value to try.
	for conflicts, pauses := 0, newBackoff(); ; conflicts++ {
		call := build(current.wire)
		if call.Op.NeedsIfMatch && current.wire.IsNull() {
			current, _ = o.read(ctx) // if this fails, the write's own reply says why
		}
		candidates := o.ifMatchCandidates(call.Op, current, wasAskedForETag || call.Op.NeedsIfMatch)
		call.IfMatch = candidates[min(candidate, len(candidates)-1)]
		response, err := o.Client.Do(ctx, call)
		status := client.StatusOf(err)
		isConflict := status == http.StatusConflict || status == http.StatusPreconditionFailed
		asksForETag := status == http.StatusPreconditionRequired && call.IfMatch == ""
		mayTryAgain := (isConflict || asksForETag) && conflicts < maxConflicts
		if !mayTryAgain || pauses.wait(ctx) != nil {
			return call, response, err
		}
		latest, readErr := o.read(ctx)
		hadRead := !current.wire.IsNull()
		// Without ETags, a change shows in the body that the latest read would give.
		hasChanged := o.etag(latest) != o.etag(current) || !build(latest.wire).Body.Equal(call.Body)
		switch {
		case readErr != nil:
			return call, nil, err // The write cannot be built anew, so its refusal stands.
		case asksForETag:
			wasAskedForETag, candidate = true, 0
		case hadRead && hasChanged:
			// Someone else has written, so the refusal was right. The next attempt starts from their write.
		case status == http.StatusPreconditionFailed && candidate < len(candidates)-1:
			candidate++ // The object has not changed, so a proxy may have altered its ETag.
		case conflicts > 0 || !hadRead:
			// Nothing shows another write, so the conflict is about something else, such as a name that is taken. Only
			// after the first conflict is an unchanged read forgiven, since it may come from a replica that lags.
			return call, nil, err
		}
		current = latest
	}
}

// etag returns the entity tag that a read showed, or "". It is in the ETag
// header, or else in the object's field that the read's ETag names.
func (o *object) etag(read snapshot) string {
	if tag := read.response.Header.Get("ETag"); tag != "" || o.API.Read.ETag == "" {
		return tag
	}
	return read.wire.At(o.API.Read.ETag).Text()
}

// ifMatchCandidates returns the values of If-Match to try in turn, as long as the API answers
// 412 about an object that has not changed. An empty one stands for no header.
//
// There are several because a proxy that compresses replies changes their ETag, by a suffix
// or by making it weak, and the API behind it knows only the original.
func (o *object) ifMatchCandidates(op api.Operation, read snapshot, isRequired bool) []string {
	tag := o.etag(read)
	original := o.Shape.Conventions.WithoutETagSuffix(strings.TrimPrefix(tag, "W/"))
	// By RFC 9110, a weak ETag never satisfies If-Match.
	hasStrongHeader := read.response.Header.Get("ETag") != "" && !strings.HasPrefix(tag, "W/")
	switch {
	case isRequired:
		return slices.Compact([]string{cmp.Or(tag, "*"), cmp.Or(original, "*")}) // A * matches any ETag.
	case op.Call != o.API.Update.Call || !hasStrongHeader:
		// Unasked, only the resource's update gets the header. Another call's URL may have an ETag of its own.
		return []string{""}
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
