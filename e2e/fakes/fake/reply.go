package fake

import (
	"cmp"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Error returns a reply with a message.
func Error(status int, message string) Reply {
	return Reply{Status: status, JSON: value.Null.With("message", value.String(message))}
}

// Failed reports whether the reply is an error.
func (r Reply) Failed() bool { return r.Status >= http.StatusBadRequest }

func (r Reply) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	maps.Copy(w.Header(), r.Header)
	w.WriteHeader(cmp.Or(r.Status, http.StatusOK))
	if !r.JSON.IsNull() {
		_, _ = io.WriteString(w, shuffled(r.JSON))
	}
}

func shuffled(v value.Value) string {
	var parts []string
	switch v.Kind() {
	case value.KindList:
		for _, item := range v.Items() {
			parts = append(parts, shuffled(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case value.KindMap:
		for key, field := range v.Fields() {
			parts = append(parts, value.String(key).String()+":"+shuffled(field))
		}
		rand.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		return "{" + strings.Join(parts, ",") + "}"
	}
	return v.String()
}
