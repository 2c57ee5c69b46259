package record

import (
	"encoding/json"
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	// Key is where private state holds the Record.
	Key = "providergen"
	// Version is the format of a stored Record.
	Version = 1
)

// Record is what a resource keeps in Terraform's private state. It names
// attributes as the API does, because a state upgrader that renames one in
// Terraform cannot reach private state.
type Record struct {
	Version int `json:"version"`
	// Salt goes into each digest. It is made up once for each object.
	Salt string `json:"salt"`
	// Created is true if Terraform created the object. An imported one may hold
	// values that no read shows.
	Created bool     `json:"created,omitempty"`
	Origins *Origins `json:"marks,omitempty"`
	Facts   []Fact   `json:"facts,omitempty"`
	// Moved holds the ids that the last update changed, although the plan showed them as
	// kept. State had to follow the plan, and takes them at the next refresh.
	Moved IDs `json:"moved,omitempty"`
	// MayHaveMoved holds the new name or id from an update whose outcome could not
	// be seen. If the object has left its address, it is looked for there.
	MayHaveMoved IDs `json:"may_have_moved,omitempty"`
}

// IDs holds attributes that say which object is meant, by their WirePath.
type IDs map[string]string

// AppliedTo returns a state with these ids in place of its own. They can be the attributes that lead to
// the object in URLs (Address), or those that hold its id (IDFields). Convert gives the text the attribute's type.
func (ids IDs) AppliedTo(r shape.Resource, state value.Value) value.Value {
	for _, path := range slices.Concat(r.API.Address(), r.Shape.Conventions.IDFields) {
		if node := r.Shape.Find(path); node != nil && ids[node.WirePath] != "" {
			state = state.With(path, node.Convert(value.String(ids[node.WirePath])))
		}
	}
	return state
}

// Parse reads a stored record. One that is missing or in another format reads as
// empty. That is safe: with no origins, no value counts as the user's to clear.
func Parse(data []byte) Record {
	var record Record
	if err := json.Unmarshal(data, &record); err != nil || record.Version != Version {
		return Record{Version: Version}
	}
	return record
}

// WithoutEcho returns the record of a write that had no echo to learn from. It keeps only what protects secrets.
func (r Record) WithoutEcho() Record {
	r.Origins = nil
	r.Facts = slices.DeleteFunc(slices.Clone(r.Facts), func(fact Fact) bool { return fact.Kind != WriteOnly && fact.Kind != ShownOnce })
	return r
}

// Stored is all that Terraform keeps for one object. State is null before create.
type Stored struct {
	State  value.Value
	Record Record
}

// Prior returns the whole state with its origins.
func (s Stored) Prior() Prior { return Prior{s.State, s.Record.Origins} }

// Address returns the state with its identity as the server spells it, which is
// what URLs need: an object that was written as "My Team" may live at /teams/my-team.
// The identity is the attributes that say which object is meant.
func (s Stored) Address(r shape.Resource) value.Value {
	state, facts := s.State, NewFacts(s.Record.Salt, s.Record.Facts)
	for _, path := range r.API.Identity {
		at := r.Root()
		for _, name := range value.SplitPath(path) {
			at = at.Field(name)
		}
		if fact, ok := facts.Respelling(at, state.At(path)); ok && fact.Address != "" {
			state = state.With(path, at.Node.Convert(value.String(fact.Address)))
		}
	}
	return s.Record.Moved.AppliedTo(r, state)
}
