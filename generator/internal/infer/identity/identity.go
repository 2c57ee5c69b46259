package identity

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Identity says which attribute fills each parameter.
type Identity struct {
	// Object has the fields of the bodies, and one for each parameter that they lack.
	Object *fields.Object
	// Bindings says what filling a parameter means for those fields.
	Bindings Bindings
	// Requests holds each operation as the runtime takes it. In its call, query,
	// headers and body, {path} stands for the attribute at that path.
	Requests map[*operations.Operation]api.Operation
	// Reasons holds all decisions so far about each of those operations.
	Reasons map[*operations.Operation]model.Reasons
	// FieldUpdates are the operations that update single fields, in the order in which they run.
	FieldUpdates []*operations.Operation
	// ElementUpdates are those that add and remove the elements of single fields.
	ElementUpdates []operations.ElementUpdate
	// Lookups find parts of the address, in this order.
	Lookups []Lookup
	// ImportID lists the paths of the attributes that address a resource's object.
	ImportID []string
	// Scope lists the attributes that address it too, where they are set, but are no part of the import ID.
	Scope []string
	// NotListed is a part of ImportID that the resource's list does not tell, or "".
	NotListed string
	// Doubts are the guesses that stand only because released providers may rely on them.
	Doubts []model.DoubtfulBinding
	// Unmatched has an error for each override that takes no effect, and each guess that needs one.
	Unmatched []error
}

// Operations returns all that have been bound: those of the set, then the others, each followed by its further calls.
func (id Identity) Operations(ops *operations.Set) []*operations.Operation {
	main := append(ops.All(), id.FieldUpdates...)
	for _, update := range id.ElementUpdates {
		main = append(main, update.Add, update.Remove)
	}
	for _, lookup := range id.Lookups {
		main = append(main, lookup.Operation)
	}
	var all []*operations.Operation
	for _, op := range main {
		all = slices.Concat(all, []*operations.Operation{op}, op.Steps())
	}
	return slices.DeleteFunc(all, func(op *operations.Operation) bool { return !id.Requests[op].Exists() })
}

// IsOutput reports whether the server makes the value of a bound attribute.
func (id Identity) IsOutput(path string) bool {
	a := id.Bindings[id.Object.Find(path)]
	return a == nil || a.mode() == model.Computed && !a.Field.IsLookedUp()
}

// Bindings holds the Binding of each field that a request names.
type Bindings map[*fields.Field]*Binding

// Source says where the value of a parameter comes from.
type Source int

const (
	// Bodies means that requests and responses hold the value, as its field says.
	Bodies Source = iota
	// User means that only the configuration has it, and no request body takes it.
	User
	// Location means that it is the end of the Location header in the response to create.
	Location
)

// Binding is what follows for a field from the parameters that it fills.
type Binding struct {
	Field  *fields.Field
	Source Source
	// Parameter is set when users supply a field that create's body does not take,
	// such as the name in PUT /variables/{name}. The attribute gets its limits.
	Parameter *normal.Schema
	// Read is the wire path at which responses hold such a field, if it must be read.
	Read string
	// FromCreate is the wire path at which the response to create holds the value,
	// if that is not where reads hold it.
	FromCreate string

	// Mode takes the place of the field's, unless it is empty.
	Mode model.Mode
	// ForcesReplacement is set for an input that no update can change, and Stable
	// for an output that none does.
	ForcesReplacement, Stable bool
	// ResourceName means that the value may be an object's whole path, of which a parameter takes the last segment.
	ResourceName bool
	// Resend means that every update's body must carry the value.
	Resend bool
	// UpdatedBy is the call of the operation that updates the field by itself, or "".
	UpdatedBy string
	// ByElement means that it adds one element.
	ByElement bool
	// IsLookedUp means that one of the Lookups finds the value.
	IsLookedUp bool
	model.Reasons
}

// Traits returns an attribute's traits, given those that it has without the binding.
func (a *Binding) Traits(traits api.Attribute) api.Attribute {
	if a.Parameter != nil {
		traits = api.Attribute{Read: a.Read, Format: traits.Format, OnChange: a.Field.ChosenOnChange()}
	}
	if a.Source == Location {
		traits.Returned = api.Once
	}
	if a.ForcesReplacement {
		traits.OnChange = api.Replace
	}
	traits.Local, traits.Resend, traits.UpdatedBy = a.Source == User, a.Resend, a.UpdatedBy
	traits.ResourceName, traits.ByElement = a.ResourceName, a.ByElement
	traits.Stable, traits.FromCreate = traits.Stable || a.Stable, cmp.Or(a.FromCreate, traits.FromCreate)
	return traits
}

// traits, mode and wire describe the field with what has been bound so far.
func (a *Binding) traits() api.Attribute { return a.Traits(a.Field.Traits) }

func (a *Binding) mode() model.Mode { return cmp.Or(a.Mode, a.Field.Mode) }

func (a *Binding) wire() string { return cmp.Or(a.traits().Wire, a.Field.Name) }

// canFill reports whether the field exists and is a string or a number.
func (a *Binding) canFill() bool {
	return a != nil && slices.Contains([]model.Kind{model.String, model.Int64, model.Number}, a.Field.ScalarKind())
}

// forceReplacement makes a change of a resource's input replace the object,
// unless its override says what else a change does.
func (a *Binding) forceReplacement(because string) {
	if a.Field.Options.Managed && a.traits().OnChange == api.Update {
		a.ForcesReplacement = true
		a.Explain("forces replacement", because, a.Field.OverrideWith("on_change: error"))
	}
}
