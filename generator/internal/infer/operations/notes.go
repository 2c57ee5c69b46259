package operations

import (
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
)

// noteWhatIsLeftOut notes what the operation states, and no request of the runtime follows.
func (op *Operation) noteWhatIsLeftOut() {
	call := op.Spec.String()
	if op.Spec.HasCallbacks {
		op.Note("callbacks", "a provider cannot receive the requests that follow "+call, "wait: {status: PATH, done: [VALUE]}")
	}
	if op.Spec.Method == http.MethodGet && op.Spec.RequestRequired && op.Config.Body == nil {
		op.Note("a required request body", call+" is sent without one", "body: {FIELD: VALUE}")
	}
	if op.Role != RoleRead { // That may turn out to answer with the resource's file.
		op.noteUnreadableResponse()
	}
	for _, p := range op.Spec.Parameters {
		if p.Required && !slices.Contains([]spec.Place{spec.InPath, spec.InQuery, spec.InHeader, spec.InCookie}, p.In) {
			op.Note("a required parameter", call+" takes "+p.Name+" in "+string(p.In), "query: {NAME: VALUE}")
		}
	}
}

func (op *Operation) noteUnreadableResponse() {
	if media := op.unreadableMedia(); media != "" {
		op.Note("a response that is not JSON", op.Spec.String()+" answers only in "+media, "")
	}
}

// unreadableMedia returns the media type of a response that the runtime needs and cannot read, or "".
// A create can do with plain text, and the other writes need no response at all.
func (op *Operation) unreadableMedia() string {
	found := ""
	isMediaType := func(media string) bool {
		found = media
		return strings.Contains(media, "/")
	}
	switch {
	case slices.Contains([]Role{RoleUpdate, RoleFieldUpdate, RoleDelete, RoleClose, RoleInvoke}, op.Role):
	case op.Role == RoleCreate && op.API.AnswersInText():
	case op.Response == nil && protocol.Answers(op.Spec, isMediaType):
		return found
	}
	return ""
}
