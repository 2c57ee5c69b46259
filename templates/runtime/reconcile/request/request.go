package request

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Create returns the body of a create: the configured attributes that it takes, and the author's defaults.
func Create(p *plan.Plan) value.Value {
	return builder{plan: p, operation: create}.valueToSend(p.Root, value.Null, everything)
}

// TakeOver returns the body of a create that changes an object which is always there, such as an account's settings.
func TakeOver(p *plan.Plan, existing value.Value) value.Value {
	// The null that a create sends for a hidden field would wipe what the object has there.
	body := builder{plan: p, operation: create}.withExistingHidden(p.Root.At, Create(p), existing)
	if !existing.IsNull() && p.Resource.API.Update.Style == api.Put {
		// This PUT must hold the settings that are not configured, or it would reset them.
		return Update(p, existing, plan.FirstAttempt).Merge(body)
	}
	return body
}

// Update returns the body of the resource's update, given the object as the API now shows it.
func Update(p *plan.Plan, current value.Value, attempt plan.Attempt) value.Value {
	b := builder{plan: p, operation: update, attempt: attempt}
	switch p.Resource.API.Update.Style {
	case api.Put:
		return b.valueToSend(p.Root, current, everything)
	case api.MergePatch:
		return b.valueToSend(p.Root, current, changes)
	case api.JSONPatch:
		return jsonPatch(p.Resource.Shape, b.valueToSend(p.Root, current, changes), current)
	default:
		return b.valueToSend(p.Root, current, configuredFields)
	}
}

// ChangedFields returns the API's names for the top-level fields that the update changes, for an update mask.
func ChangedFields(p *plan.Plan) []string {
	return slices.Compact(slices.Sorted(slices.Values(changedFields(p, p.Root))))
}

// changedFields returns the names for one object, unsorted. A Group or
// a Rest attribute has no field of its own, so the fields in it count.
func changedFields(p *plan.Plan, object *plan.Step) (names []string) {
	for _, s := range object.Fields {
		switch node := s.At.Node; {
		case !p.UpdateMustSend(s) || !node.IsInBody():
		case node.Group:
			names = append(names, changedFields(p, s)...)
		case node.IsRest():
			planned, prior := node.Encode(s.Value), node.Encode(s.Prior.Value)
			names = append(names, slices.DeleteFunc(slices.Concat(planned.Keys(), prior.Keys()), func(key string) bool { return planned.Field(key).Equal(prior.Field(key)) })...)
		default:
			names = append(names, node.Wire)
		}
	}
	return names
}

// FieldsUpdatedBy returns the update mask for an operation that updates single attributes. It has the
// API's name for each top-level attribute that is or holds one of them, whether that has changed or not.
func FieldsUpdatedBy(root *shape.Node, call string) []string {
	var names []string
	for _, child := range root.Children {
		if child.Group {
			names = append(names, FieldsUpdatedBy(child, call)...)
		} else if child.Contains(func(inner *shape.Node) bool { return inner.UpdatedBy == call }) {
			names = append(names, child.Wire)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// PlaceholderValue returns the value for {path} in the body, query or headers of an
// update. It is the planned value, or the server's current one if the plan has none. It holds no mask.
func PlaceholderValue(p *plan.Plan, path string, current value.Value) value.Value {
	node := p.Resource.Shape.Find(path)
	if node == nil {
		return value.Null
	}
	switch s := p.Find(path); {
	case s != nil && s.Source == plan.Cleared:
		return s.Clearing.Value
	case s != nil && s.At.Node.WriteOnly: // the plan has null for it
		return node.Encode(s.Config)
	}
	v := p.Value.At(path).WithoutUnknowns().Or(p.Resource.Shape.Decode(current).At(path))
	if s := p.Find(path); s != nil && s.At.Node == node { // Find may stop early, at an unknown object
		v = s.At.Without(v, func(at *shape.Place, part value.Value) bool {
			// A mask may have come from state into the configuration, or from the read if the plan has no value.
			return p.IsServersMask(s, at, part) || s.Value.IsNull() && same.IsMask(at, part)
		})
	}
	return node.Encode(v)
}
