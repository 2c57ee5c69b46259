package reconcile

import (
	"encoding/json"

	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	// RecordKey is where private state holds the Record.
	RecordKey = "providergen"
	// recordVersion is the format of a stored Record.
	recordVersion = 1
)

// Record is what a resource keeps in Terraform's private state. It is keyed by
// wire names, because state upgraders cannot reach it.
type Record struct {
	Version int `json:"version"`
	// Salt goes into each digest. The caller makes it up, once for each object.
	Salt string `json:"salt"`
	// Created is false for an imported object, whose unreadable inputs are unknown.
	Created bool   `json:"created,omitempty"`
	Marks   *Marks `json:"marks,omitempty"`
	Facts   []Fact `json:"facts,omitempty"`
}

// ParseRecord reads a stored record. One that is missing or in another format
// reads as empty, which authorises no clearing.
func ParseRecord(data []byte) Record {
	var record Record
	if err := json.Unmarshal(data, &record); err != nil || record.Version != recordVersion {
		return Record{Version: recordVersion}
	}
	return record
}

// Fact is one way in which the server differs from what was written to it.
// Wrote and Got are salted digests.
type Fact struct {
	Kind factKind `json:"kind"`
	// Path is the wire path, with * for any element of a list.
	Path  string `json:"path"`
	Wrote string `json:"wrote,omitempty"`
	Got   string `json:"got,omitempty"`
	// Value is what was written, so that state can return to it after drift. A
	// value that may be a secret is never kept.
	Value value.Value `json:"value,omitzero"`
	// Address is what the server calls the object, when Path is part of its identity.
	Address string `json:"address,omitempty"`
}

type factKind string

const (
	// respelled: the server says Got for Wrote.
	respelled factKind = "respelled"
	// alias: Wrote and Got name the same other object.
	alias factKind = "alias"
	// dropped: the server leaves out an object or collection with nothing to show.
	dropped factKind = "dropped"
	// filled: the server put Got in an attribute that is planned as null.
	filled factKind = "filled"
	// addedKey and addedItem: the server put Got in a map or a list.
	addedKey  factKind = "added-key"
	addedItem factKind = "added-item"
	// reordered: the echo's order was not ours.
	reordered factKind = "reordered"
	// shuffled: the order differs from one read to the next.
	shuffled factKind = "shuffled"
	// refused: a create-only Wrote became Got, and would again.
	refused factKind = "refused"
)
