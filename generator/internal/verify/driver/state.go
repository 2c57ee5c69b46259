package driver

import (
	"encoding/json"
	"os"
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

// stateFile is a local state, in the format that Terraform and OpenTofu share.
type stateFile struct {
	Version   int             `json:"version"`
	Resources []stateResource `json:"resources"`
}

type stateResource struct {
	Mode      string        `json:"mode"`
	Type      string        `json:"type"`
	Name      string        `json:"name"`
	Provider  string        `json:"provider"`
	Instances []value.Value `json:"instances"`
}

// joinStates writes a state that holds the batch's objects and no others.
func joinStates(path string, batch []*request) error {
	state := stateFile{Version: 4}
	for _, r := range batch {
		state.Resources = append(state.Resources, r.object.state...)
	}
	return writeJSON(path, state)
}

// splitState hands each object its part of a state.
func splitState(path string, batch []*request) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var state stateFile
	if err := json.Unmarshal(data, &state); err != nil {
		return err
	}
	for _, r := range batch {
		r.object.state = slices.DeleteFunc(slices.Clone(state.Resources), func(s stateResource) bool { return s.Name != r.object.name })
	}
	return nil
}
