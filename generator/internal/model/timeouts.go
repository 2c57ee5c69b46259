package model

import "github.com/providergen/providergen/templates/runtime/api"

// TimeoutsName is the name of the attribute or the block that the runtime adds to every resource.
const TimeoutsName = "timeouts"

// Timeouts returns the attribute or the block that the runtime adds to the resource.
func (r *Resource) Timeouts() *Attribute { return Timeouts(r.API.TimeoutsBlock) }

// Timeouts returns a resource's timeouts, as a block or as an attribute.
func Timeouts(isBlock bool) *Attribute {
	timeouts := &Attribute{Name: TimeoutsName, Kind: Object, Mode: Optional, Description: "How long each operation may take."}
	add := func(name, description string) {
		timeouts.Attributes = append(timeouts.Attributes, &Attribute{Name: name, Kind: String, Mode: Optional, Description: description})
	}
	for _, operation := range []string{"create", "read", "update", "delete"} {
		add(operation, "A duration, such as `30s` or `2h45m`.")
	}
	if isBlock {
		timeouts.Traits.Block = api.SingleBlock
		add("default", "The duration for each operation that has none of its own.")
	}
	return timeouts
}
