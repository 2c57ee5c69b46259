package plan

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Step is the plan for one attribute or element.
type Step struct {
	At     *shape.Place
	Config value.Value
	// Prior is this value's earlier self. For a list element, that may have had another index.
	Prior record.Prior
	// Value is the planned value.
	Value value.Value

	Source  Source
	Lineage Lineage
	// Role is Output for an output, and otherwise what the attribute is to the
	// variant of the object that holds it. A configured attribute is always an Input.
	Role api.Role
	// Clearing says how to remove the value, if Source is Cleared.
	Clearing Clearing
	// Changed means that a request must tell the server of this value.
	Changed bool
	// CreateOnly means that the object exists, and that no update takes this
	// value or one that holds it.
	CreateOnly bool
	// withheld means that the update leaves out this unchanged value, since it would lose a secret in it.
	withheld bool

	// Fields are the parts of an object or of a map of objects, and Items those of
	// a list of objects. Any other value is planned as a whole, and has neither.
	Fields map[string]*Step
	Items  []*Step
	// PriorIndex holds the index of each item in the prior list, or match.None.
	PriorIndex []int
	// AsConfigured is set when the plan shows the prior collection because the
	// configured one means the same. It has the parts, for a request that must send them.
	AsConfigured *Step
}

// Source says where a step's planned value comes from.
type Source int

const (
	// Server means that the value is left to the server: it is the prior one, unknown or null.
	Server Source = iota
	// Configured means that the configuration gives the value.
	Configured
	// Default means that the attribute is not set, and its default gives the value.
	Default
	// Cleared means that the attribute is not set, and the server's value must be removed.
	Cleared
)

// Lineage says whether what the server now has at a place belongs to the planned
// value. If a rule is replaced by another, the old rule's id and server-filled
// values must be neither planned for the new one nor sent with it.
type Lineage int

const (
	// Existing means that the value continues the one in the prior state.
	Existing Lineage = iota
	// NewValue means that nothing carries over: the value is new, or is an object that
	// has become another variant.
	NewValue
	// NewButSameResource is NewValue for the resource itself. It still has its id and
	// its create-only values after it becomes another variant.
	NewButSameResource
)

// HasParts reports whether the value is planned part by part.
func (s *Step) HasParts() bool { return s.Fields != nil || s.Items != nil }

// FieldNames returns the keys of Fields in order, so that warnings come in a fixed order too.
func (s *Step) FieldNames() []string { return slices.Sorted(maps.Keys(s.Fields)) }

// Parts returns the fields in order, or the items.
func (s *Step) Parts() []*Step {
	parts := slices.Clip(s.Items)
	for _, name := range s.FieldNames() {
		parts = append(parts, s.Fields[name])
	}
	return parts
}

// IsOurs reports whether the value is one that the server cannot know unless it is
// sent: a configured one, or a default that the provider's author wrote.
func (s *Step) IsOurs() bool {
	return s.Source == Configured || s.Source == Default && s.At.Node.SendDefault
}

// ConfiguredItems returns the elements of a list of objects as they are configured.
func (s *Step) ConfiguredItems() []value.Value {
	return s.Config.Each(s.At.Node.Element.WithCurrentNames).Items()
}

// leaveToServer plans the value as unknown, for the server to choose anew.
func (s *Step) leaveToServer() { s.Value, s.Lineage = value.Unknown, NewValue }

// keepPrior plans the prior value as a whole, in place of the configured one and its parts.
func (s *Step) keepPrior(prior value.Value) { s.Value, s.Fields, s.Items = prior, nil, nil }

// IsSetByWriteOnlyForm reports whether, for a field of this object, the user set
// password_wo and not password. Both go in one field, which the unset one must not overwrite.
func (s *Step) IsSetByWriteOnlyForm(plain *Step) bool {
	writeOnly := plain.At.Node.WriteOnlyForm
	return plain.Source != Configured && writeOnly != nil && s.Fields[writeOnly.Name].Source == Configured
}
