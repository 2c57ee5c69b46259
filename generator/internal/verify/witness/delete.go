package witness

import (
	"errors"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Delete removes an object, and waits for the job that does so. One that is gone already is no error.
func (r *Resource) Delete(at value.Value) (Reply, error) {
	op := r.API.Delete
	reply, err := r.writeTo(request{Operation: op, at: at})
	if saysGone(op, reply) || errors.Is(err, errNothingFound) {
		return reply, nil
	}
	return reply, err
}

// Discard is Delete for an object that may be protected, by a flag such as locked or the lack of one such as
// deletion_allowed. If the API refuses, it updates the object to each of some inputs in turn, and asks again.
func (r *Resource) Discard(at value.Value, unprotected ...value.Value) (Reply, error) {
	reply, err := r.Delete(at)
	for _, inputs := range unprotected {
		r.Root.Walk(func(path string, _ *model.Attribute) {
			if r.Addresses(path) && !at.At(path).IsNull() {
				inputs = inputs.With(path, at.At(path))
			}
		})
		if names := r.Carried(r.API.Update, inputs); err != nil && r.API.Update.Exists() && len(names) > 0 {
			_, _ = r.Update(r.WithAddress(inputs, at), names, nil) // The delete shows whether it has helped.
			reply, err = r.Delete(at)
		}
	}
	return reply, err
}

// Remove deletes an object, and waits until a read shows that it is gone.
func (r *Resource) Remove(at value.Value) (err error) {
	if r.API.IsOnlyElements() {
		_, err = r.Update(at.With(r.API.ElementUpdates[0].Path, value.List()), []string{r.API.ElementUpdates[0].Path}, nil)
		return err
	}
	if _, err = r.Delete(at); err == nil && !r.API.StaysReadable {
		Poll(r.api.Timeout, func() bool {
			isDeleted, err := r.IsDeleted(at)
			return isDeleted || err != nil
		})
	}
	return err
}

// IsDeleted reports whether an object is gone, or says of itself that it is deleted. One that cannot be read is taken to be.
func (r *Resource) IsDeleted(at value.Value) (bool, error) {
	if !r.API.Read.Exists() {
		return true, nil
	}
	seen, err := r.Read(at)
	return err == nil && (!seen.Exists() || r.api.Conventions.Deleted.Holds(seen.Object)), err
}
