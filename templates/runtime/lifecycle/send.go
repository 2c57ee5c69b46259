package lifecycle

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxConflicts bounds the re-reads when others keep writing first.
const maxConflicts = 5

// send makes a write that is based on a reading. If someone else has written
// since, it reads again and builds the write anew.
func (o *object) send(ctx context.Context, current reading, build func(current value.Value) client.Call) (client.Call, *client.Response, error) {
	// A weak ETag can never satisfy If-Match, so it goes only to an API that insists.
	insists := false
	for conflicts, pace := 0, newPacer(); ; conflicts++ {
		call := build(current.wire)
		conditional := current.etag != "" && (insists || !strings.HasPrefix(current.etag, "W/") && call.Op.Call == o.API.Update.Call)
		if conditional {
			call.Header = http.Header{"If-Match": {current.etag}}
		}
		response, err := o.Client.Do(ctx, call)
		status := statusOf(err)
		conflict := status == http.StatusConflict || status == http.StatusPreconditionFailed
		required := status == http.StatusPreconditionRequired && !conditional
		if !conflict && !required || conflicts == maxConflicts || pace.wait(ctx) != nil {
			return call, response, err
		}
		latest, readErr := o.fetch(ctx)
		overtaken := latest.etag != current.etag || !build(latest.wire).Body.Equal(call.Body)
		// The first read may come from a replica that has not seen the other write yet.
		if readErr != nil || conflict && (!overtaken && conflicts > 0 || current.wire.IsNull()) {
			return call, nil, err
		}
		current, insists = latest, insists || required
	}
}

func statusOf(err error) int {
	if refusal, ok := errors.AsType[*client.Error](err); ok {
		return refusal.Status
	}
	return 0
}
