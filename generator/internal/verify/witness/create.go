package witness

import (
	"cmp"
	"slices"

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
