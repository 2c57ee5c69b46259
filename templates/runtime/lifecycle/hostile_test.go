package lifecycle

import (
	"io"
	"net/http"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/value"
)

// misdeed is a way to answer a request wrongly.
type misdeed string

const (
	failedEnvelope misdeed = "a failed envelope"
	errorBody      misdeed = "an error's body"
	otherObject    misdeed = "another object"
	emptyBody      misdeed = "an empty body"
	emptyObject    misdeed = "an empty object"
	proxyPage      misdeed = "a proxy's 404"
	loginPage      misdeed = "a login page"
	toOther        misdeed = "a redirect to another object"
	toLogin        misdeed = "a redirect to a login page"
	staleValue     misdeed = "a stale value"
	ignoredWrite   misdeed = "an ignored write"
)

var misdeeds = []misdeed{failedEnvelope, errorBody, otherObject, emptyBody, emptyObject, proxyPage, loginPage, toOther, toLogin, staleValue, ignoredWrite}

// fault is a misdeed at one request of a run.
type fault struct {
	Misdeed misdeed
	At      int
	// Lasts makes it hit every later request too. Works carries out a write whose reply it replaces.
	Lasts, Works bool
}

// drawFaults returns two different faults, or one that lasts. The same one twice,
// around a read that works, is by the rules of evidence the API's own word.
func drawFaults(t *rapid.T) []fault {
	kinds := rapid.SliceOfNDistinct(rapid.SampledFrom(misdeeds), 0, 2, rapid.ID).Draw(t, "misdeeds")
	faults := make([]fault, len(kinds))
	for i, kind := range kinds {
		lasts := len(kinds) == 1 && kind != staleValue && rapid.Bool().Draw(t, "lasts")
		faults[i] = fault{kind, rapid.IntRange(0, 7).Draw(t, "at"), lasts, rapid.Bool().Draw(t, "works")}
	}
	return faults
}

// hostile stands in front of a server, and commits the faults.
type hostile struct {
	*server
	faults   []fault
	requests int
	log      func(format string, args ...any)
}

func (h *hostile) serve(w http.ResponseWriter, r *http.Request) error {
	body := value.Null
	if r.Body != nil {
		data, _ := io.ReadAll(r.Body)
		body, _ = value.Parse(data)
	}
	reply, done := step{}, misdeed("")
	for _, f := range h.faults {
		// A request that follows a redirect is part of the same fault.
		if reply.status == 0 && r.Response == nil && (f.At == h.requests || f.Lasts && f.At < h.requests) {
			reply, done = h.misbehave(f, r, body), f.Misdeed
		}
	}
	if h.requests++; reply.status == 0 {
		reply, done = h.handle(r, body), ""
	}
	if h.requests < 30 {
		h.log("  %s %s %s -> %d %s %s", r.Method, r.URL.Path, body, reply.status, reply.body, done)
	}
	return reply.serve(w)
}

// misbehave returns the wrong answer, or the zero step if the fault does not apply to this request.
func (h *hostile) misbehave(f fault, r *http.Request, body value.Value) step {
	isRead, it, stranger := r.Method == http.MethodGet, h.find(keyOf(r)), h.items[0]
	switch f.Misdeed {
	case failedEnvelope:
		return answer("", http.StatusOK, `{"ok": false, "result": null, "error": "backend unavailable"}`)
	case staleValue:
		if isRead && it != nil {
			return h.reply(http.StatusOK, it.stale)
		}
		if isRead && keyOf(r) == "" {
			return h.list(func(it *item) value.Value {
				if f.Works {
					return it.stale
				}
				return value.Null // paging has skipped it
			})
		}
		return step{}
	case ignoredWrite:
		if isRead {
			return step{}
		}
		if it != nil && r.Method != http.MethodDelete {
			return h.written(http.StatusOK, it)
		}
		return answer("", http.StatusNoContent, "")
	case toOther:
		if isRead {
			return redirect("", http.StatusMovedPermanently, "/things/"+stranger.wire.Field(h.Key).Text())
		}
		return redirect("", http.StatusTemporaryRedirect, "/things/"+stranger.wire.Field(h.Key).Text())
	}
	// Only its reply tells of a new revision, so no client could follow one whose reply is lost.
	if f.Works && !isRead && !h.Revisions && f.Misdeed != proxyPage {
		h.handle(r, body)
	}
	return map[misdeed]step{
		errorBody:   h.reply(http.StatusOK, value.MustParse(`{"status": "error", "name": "Unavailable", "code": 503}`)),
		otherObject: h.reply(http.StatusOK, stranger.wire),
		emptyBody:   answer("", http.StatusOK, ""),
		emptyObject: h.reply(http.StatusOK, value.Map(nil)),
		proxyPage:   answer("", http.StatusNotFound, page).as("text/html"),
		loginPage:   answer("", http.StatusOK, page).as("text/html"),
		toLogin:     redirect("", http.StatusSeeOther, "/login"),
	}[f.Misdeed]
}
