package plan

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Writes reports whether apply sends any request that changes the object.
func (p *Plan) Writes() bool { return p.Root.Changed || len(p.calls) > 0 }

// NeedsUpdate reports whether the resource's update has work to do. For a new
// object, that is to set the attributes which create does not take.
func (p *Plan) NeedsUpdate() bool { return p.Resource.API.Update.Exists() && p.UpdateMustSend(p.Root) }

// NeedsCall reports whether an operation that updates single attributes has work to do.
func (p *Plan) NeedsCall(op api.Operation) bool { return p.calls[op.Call] }

// UpdateMustSend reports whether the resource's update must send a step's value. For an
// existing object, that is any value that has changed. A new object gets an update
// only for the attributes that create does not take, which are UpdateOnly. The step
// then counts if it lies inside such an attribute, or has one inside it.
func (p *Plan) UpdateMustSend(s *Step) bool {
	switch {
	case !s.Changed || hasOwnCall(s.At.Node):
		return false
	case !p.IsCreate():
		return true
	}
	return s.At.IsWithin(func(node *shape.Node) bool { return node.UpdateOnly }) || slices.ContainsFunc(s.Parts(), p.UpdateMustSend)
}

// Withholds reports whether the update leaves out a value that its style would have it send. That is so for a
// mask, and for an unchanged value with a secret in it that would be lost (withheld). It is also so for an
// unchanged value under `send: changed`, and under `send: configured` if the value is the server's own.
func (p *Plan) Withholds(s *Step) bool {
	if s.withheld || p.IsServersMask(s, s.At, s.Value) {
		return true
	}
	send := s.At.Node.Send
	return (send == api.WhenChanged || send == api.WhenConfigured && !s.IsOurs()) && !p.UpdateMustSend(s)
}

// Changes reports whether an existing object gets a new value at a Terraform path, such as settings.name.
func (p *Plan) Changes(path string) bool {
	s := p.Find(path)
	return !p.IsCreate() && s != nil && s.Changed
}

// Find returns the step at a Terraform path, or that of an unknown object on the
// way to it. It is nil inside a value that is planned as a whole.
func (p *Plan) Find(path string) *Step {
	s := p.Root
	for _, name := range value.SplitPath(path) {
		if s == nil || s.Value.IsUnknown() {
			break
		}
		s = s.Fields[name]
	}
	return s
}

// hasOwnCall reports whether an operation other than the resource's update
// changes the attribute, such as POST /servers/{id}/resize.
func hasOwnCall(node *shape.Node) bool { return node.UpdatedBy != "" }

// scheduleOwnCall schedules the attribute's own operation, if it has one and has
// changed. A new object needs it only for what create does not take.
func (p *Plan) scheduleOwnCall(s *Step) {
	if node := s.At.Node; s.Changed && hasOwnCall(node) && (!p.IsCreate() || node.UpdateOnly) {
		p.calls[node.UpdatedBy] = true
	}
}
