package lifecycle

import (
	"context"
	"errors"
	"net/http"
	"strings"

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
// A delete has no read at first. It gets one only if the API answers 428
// Precondition Required.
func (o *object) sendUntilNoConflict(ctx context.Context, current snapshot, build func(current value.Value) client.Call) (client.Call, *client.Response, error) {
	etagRequired := false
	for conflicts, pauses := 0, newBackoff(); ; conflicts++ {
		call := build(current.wire)
		// A weak ETag can never satisfy If-Match, so it goes only to an API that has asked for one.
		conditional := current.etag() != "" && (etagRequired || !strings.HasPrefix(current.etag(), "W/") && call.Op.Call == o.API.Update.Call)
		if conditional {
			call.Header = http.Header{"If-Match": {current.etag()}}
		}
		response, err := o.Client.Do(ctx, call)
		status := statusOf(err)
		conflict := status == http.StatusConflict || status == http.StatusPreconditionFailed
		asksForETag := status == http.StatusPreconditionRequired && !conditional
		if !conflict && !asksForETag || conflicts == maxConflicts || pauses.wait(ctx) != nil {
			return call, response, err
		}
		latest, readErr := o.read(ctx)
		// If the object has not changed, the conflict is about something else, such as
		// a name that is taken, and trying again is useless. One unchanged read is
		// forgiven, since it may come from a replica that has not seen the other write.
		changed := latest.etag() != current.etag() || !build(latest.wire).Body.Equal(call.Body)
		if readErr != nil || conflict && (!changed && conflicts > 0 || current.wire.IsNull()) {
			return call, nil, err
		}
		current, etagRequired = latest, etagRequired || asksForETag
	}
}

// statusOf returns the HTTP status with which the API refused a request, or 0 for any other error.
func statusOf(err error) int {
	if refusal, ok := errors.AsType[*client.Error](err); ok {
		return refusal.Status
	}
	return 0
}
