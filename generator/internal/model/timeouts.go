package model

import "github.com/providergen/providergen/templates/runtime/api"

// Timeouts returns the attribute or the block that the runtime adds to the resource.
func (r *Resource) Timeouts() *Attribute {
	timeouts := &Attribute{Name: "timeouts", Kind: Object, Mode: Optional, Description: "How long each operation may take."}
	add := func(name, description string) {
		timeouts.Attributes = append(timeouts.Attributes, &Attribute{Name: name, Kind: String, Mode: Optional, Description: description})
	}
	for _, operation := range []string{"create", "read", "update", "delete"} {
		add(operation, "A duration, such as `30s` or `2h45m`.")
	}
	if r.API.TimeoutsBlock {
		timeouts.Traits.Block = api.SingleBlock
		add("default", "The duration for each operation that has none of its own.")
	}
	return timeouts
}
