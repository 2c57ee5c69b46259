package witness

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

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
