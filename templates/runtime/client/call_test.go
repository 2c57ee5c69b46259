package client

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAPatchIsSentAgainAsTheMergePatchThatTheServerAsksFor(t *testing.T) {
	for _, c := range []struct{ method, header, body, want string }{
		{"PATCH", mergePatchMedia, "", "application/json " + mergePatchMedia},
		{"PATCH", "", `{"errors": ["use ` + mergePatchMedia + `"]}`, "application/json " + mergePatchMedia},
		{"PATCH", "application/json-patch+json", "", "application/json"},
		{"PUT", mergePatchMedia, "", "application/json"},
	} {
		s := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Accept-Patch", c.header)
			w.WriteHeader(http.StatusUnsupportedMediaType)
			_, _ = io.WriteString(w, c.body)
		})
		_, err := s.client().Do(t.Context(), Call{Op: api.Operation{Call: c.method + " /things/1"}, Body: value.MustParse(`{"a": 1}`)})
		var sent []string
		for _, r := range s.requests() {
			if r.body == `{"a":1}` {
				sent = append(sent, r.Header.Get("Content-Type"))
			}
		}
		if got := strings.Join(sent, " "); got != c.want || err == nil {
			t.Errorf("%v: sent as %q, with the error %v", c, got, err)
		}
	}
}
