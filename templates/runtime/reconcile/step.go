package reconcile

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// step is the plan for one attribute or element.
type step struct {
	at     *trail
	intent intent
	config value.Value
	prior  past
	value  value.Value
	// changed means that the server must be told.
	changed bool
	// locked means that the object exists and no update takes this value.
	locked bool
	// fresh means that nothing the server has here belongs to this value.
	fresh bool
	// serverOwned marks an output, or an attribute that is one in this variant.
	serverOwned bool
	// foreign marks an attribute that this variant does not have.
	foreign bool
	// clearing is what a cleared attribute is sent as.
	clearing clearing

	// An object or a map of objects has fields; a list of objects has items.
	fields map[string]*step
	items  []*step
	// origins holds the index of each item in the prior list, or -1.
	origins []int
	// asConfigured holds those parts where the plan shows the prior value in their place.
	asConfigured *step
}

func (s *step) fieldNames() []string { return slices.Sorted(maps.Keys(s.fields)) }

// intent says where a step's value comes from.
type intent int

const (
	// leave: the value is the server's, or null.
	leave intent = iota
	// set: the configuration gives the value.
	set
	// restore: the default gives the value.
	restore
	// remove: the server's value must go.
	remove
)

// scope is what an attribute's parents decide for it.
type scope struct {
	locked bool
	// inList means that the parent is sent whole or not at all.
	inList bool
	// viaAction means that an action, not the update, sends the attribute.
	viaAction bool
	// fresh means that the server's prior choices do not carry over.
	fresh bool
	// keepIDs exempts stable outputs from fresh, where the object is still the same one.
	keepIDs bool
	// unsure means that a second plan may know more about which element or
	// variant this is, so not even a default may be promised.
	unsure bool
	// edited means that the element is not recognised, but has the create-only
	// values of one that is going, so it asks for no new ones.
	edited bool

	// The rest is about the object that holds the attribute.
	role    api.Role
	variant *api.Variant
}

// hasParts reports whether the value is planned part by part.
func (s *step) hasParts() bool { return s.fields != nil || s.items != nil }

// refill leaves the value for the server to choose anew.
func (s *step) refill() { s.value, s.fresh = value.Unknown, true }
