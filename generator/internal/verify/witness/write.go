package witness

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// busyLimit is how long a write is sent again while the API says that the object is busy.
const busyLimit = 20 * time.Second

// write sends a request, with the calls before and after it, and waits for the jobs that it
// starts. A failure, of the request or of a job, is a [*Refused].
func (r *Resource) write(w request) (reply Reply, err error) {
	if w.at, err = r.addressed(w.at); err != nil {
		return Reply{}, err
	}
	if err := r.writeEach(w.Before, w.at); err != nil {
		return Reply{}, err
	}
	Poll(min(busyLimit, r.api.Timeout), func() bool {
		if w.NeedsIfMatch {
			seen, _ := r.Read(w.at) // Without a tag, any will do.
			w.ifMatch = cmp.Or(seen.Header.Get("ETag"), seen.Object.Get(value.SplitPath(cmp.Or(r.API.Read.ETag, "etag"))...).Text(), "*")
		}
		// A spec often says application/json for a PATCH that takes only a merge patch.
		if reply, err = r.send(w); reply.Status == http.StatusUnsupportedMediaType && w.Media == "" {
			w.Media = "application/merge-patch+json"
			reply, err = r.send(w)
		}
		return err != nil || reply.Status != http.StatusLocked && (reply.OK() || !w.Retry.HoldsExactly(reply.Body))
	})
	switch {
	case err != nil:
		return reply, err
	case !reply.OK() || r.api.Conventions.Failed.Holds(reply.Body):
		return reply, &Refused{w.Call, reply}
	}
	for _, job := range r.jobsOf(w, reply) {
		if err := r.api.await(job, w.Wait); err != nil {
			return reply, err
		}
	}
	return reply, r.writeEach(w.After, w.at)
}

// writeEach sends the calls that go before or after a write, and stops at the first that fails.
func (r *Resource) writeEach(steps []api.Operation, at value.Value) error {
	for _, step := range steps {
		if _, err := r.write(request{Operation: step, at: at}); err != nil {
			return err
		}
	}
	return nil
}

// writeTo is write for an object that exists. The calls after an update go to the name that it has then.
func (r *Resource) writeTo(w request) (reply Reply, err error) {
	asked := w.at
	if w.at, err = r.located(w.Operation, w.at); err != nil {
		return Reply{}, err
	}
	for _, path := range w.ArgumentsOutsidePath() {
		if a := r.Root.Find(path); a != nil && a.Traits.UpdatedBy == w.Call {
			w.outsidePath = w.outsidePath.Or(w.at).With(path, asked.At(path))
		}
	}
	after := w.After
	if w.Call == r.API.Delete.Call || len(after) == 0 {
		return r.write(w)
	}
	w.After = nil
	if reply, err = r.write(w); err != nil {
		return reply, err
	}
	if w.at, err = r.located(w.Operation, w.at); err != nil {
		return reply, err
	}
	return reply, r.writeEach(after, w.at)
}

// located returns an object's values with the present names by which a write finds it, if it is read by its id. The name
// in at may be one that an update is about to give it, or one that the server did not grant, and so be another object's.
func (r *Resource) located(op api.Operation, at value.Value) (value.Value, error) {
	paths := slices.DeleteFunc(r.API.Locators(op), func(path string) bool {
		a := r.Root.Find(path)
		return a == nil || r.Root.Child(value.SplitPath(path)[0]).Traits.ByElement || !a.Traits.Locates(op, path)
	})
	if len(paths) == 0 || !r.API.Read.Exists() {
		return at, nil
	}
	seen, err := r.Read(at)
	if err != nil {
		return at, err
	}
	if !seen.Exists() {
		return at, fmt.Errorf("%s: %w", r.API.Read.Call, errNothingFound)
	}
	shown := Shown(r.Root, seen.Object, at)
	for _, path := range paths {
		if shown.At(path).Text() != "" {
			at = at.With(path, shown.At(path))
		}
	}
	return at, nil
}
