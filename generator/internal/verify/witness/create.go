package witness

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// CanCreate reports whether the witness can make an object and find it again. It cannot if
// only a job or a header gives the object's id, or if the create takes a file.
func (r *Resource) CanCreate() bool {
	op := r.API.Create
	isTheServers := func(path string) bool {
		a := r.Root.Find(path)
		_, isLookedUp := r.LookupOf(path)
		return !isLookedUp && !a.IsDerived() && a.Mode != model.Required && a.Traits.FromCreate == "" && (op.StartsJob() || r.answersWithNothing(op))
	}
	_, _, err := request{Operation: op, body: value.Map(nil)}.encoded()
	return err == nil && r.API.Read.Exists() && len(op.Files) == 0 && !r.API.IsOnlyElements() && !slices.ContainsFunc(r.API.Identity, isTheServers)
}

func (r *Resource) answersWithNothing(op api.Operation) bool {
	described := r.Spec(op)
	return described == nil || described.Result() == nil
}

// Spec returns what the spec says of an operation, or nil.
func (r *Resource) Spec(op api.Operation) *spec.Operation {
	described, _ := r.api.Doc.Operation(cmp.Or(r.SpecCalls[op.Call], op.Call)) // It is nil if there is none.
	return described
}

// Create makes an object with the inputs that its create takes.
func (r *Resource) Create(inputs value.Value) (Reply, error) {
	op := r.API.Create
	inputs = r.Completed(inputs)
	fields := Body(r.Root, keepFields(inputs, func(name string) bool { return !r.Root.Child(name).Traits.UpdateOnly }))
	for _, a := range r.Root.Ungrouped() {
		at := a.WirePath()
		if !a.Traits.NullInCreate && !a.Traits.SendDefault || a.Traits.Local || a.Traits.UpdateOnly || at == nil || fields.Get(at[:len(at)-1]...).Has(at[len(at)-1]) {
			continue
		}
		unset := value.MustParse(cmp.Or(a.Traits.Default, "null"))
		if a.Traits.Encoding != "" {
			unset = Body(a, Default(a))
		}
		fields = fields.Set(at, unset)
	}
	for _, hidden := range r.Root.Extras {
		if hidden.NullInCreate {
			fields = fields.Set([]string{cmp.Or(hidden.Wire, hidden.Path)}, value.Null)
		}
	}
	w := request{Operation: op, at: inputs, body: wrapped(op, fields)}
	if described := r.Spec(op); fields.Len() == 0 && described != nil && len(described.Request) == 0 {
		w.body = value.Null
	}
	w.query = mask(op, fields.Keys())
	return r.write(w)
}

// Named returns what names a new object: its inputs, and what the reply to its create adds to them.
func (r *Resource) Named(inputs value.Value, created Reply) value.Value {
	at := inputs.Merge(Shown(r.Root, Unwrapped(r.API.Create, created.Body), inputs).Or(value.Map(nil)))
	for _, path := range r.API.Address() {
		if a := r.Root.Find(path); a.Traits.FromCreate != "" {
			at = at.With(path, created.Body.At(a.Traits.FromCreate).Or(at.At(path)))
		}
		// A job's reply may have a name or an id of its own.
		at = at.With(path, inputs.At(path).Or(at.At(path)))
	}
	return at
}

// WithAddress returns inputs, with those other attributes of an object that the operations take.
func (r *Resource) WithAddress(inputs, object value.Value) value.Value {
	paths, all := r.API.Address(), append([]api.Operation{r.API.Read, r.API.Update, r.API.Delete}, r.API.AttributeUpdates...)
	for _, u := range r.API.ElementUpdates {
		all = append(all, u.Add, u.Remove)
	}
	for _, op := range all {
		paths = slices.Concat(paths, op.AllArguments(), op.Match)
	}
	for _, lookup := range r.API.Lookups {
		paths = append(paths, lookup.Arguments()...)
	}
	for i := 0; i < len(paths); i++ {
		path := paths[i]
		// A derived value would go stale, so it is made anew for each request, from the outputs that it needs.
		if a := r.Root.Find(path); a != nil && a.IsDerived() {
			paths = append(paths, slices.DeleteFunc(a.Sources(), func(source string) bool { return r.Root.Find(source).Mode != model.Computed })...)
		} else if inputs.At(path).IsNull() && !object.At(path).IsNull() && !strings.Contains(path, value.Any) {
			inputs = inputs.With(path, object.At(path))
		}
	}
	return inputs
}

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
