package shape

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// IsOutput reports whether only the server sets the value.
func (n *Node) IsOutput() bool { return n.Computed && !n.Optional }

// IsRequired reports whether the configuration must set the value.
func (n *Node) IsRequired() bool { return !n.Optional && !n.Computed }

// IsCreateOnly reports whether no update takes the value.
func (n *Node) IsCreateOnly() bool { return n.OnChange != api.Update }

// IsReturned reports whether reads hold the value in some form.
func (n *Node) IsReturned() bool {
	return !n.isNeverRead() && n.FormerNameOf == "" && n.Returned != api.Never && n.Returned != api.Once
}

// isNeverRead reports whether the value is never taken from a response:
// it is write-only, or a parameter with no Read path.
func (n *Node) isNeverRead() bool { return n.Local && n.Read == "" || n.WriteOnly }

// ReadMayLack reports whether a read can lack the value although the object has
// one. That is so for what is never returned, and for any secret.
func (n *Node) ReadMayLack() bool { return !n.IsReturned() || n.Sensitive }

// IsRewritten reports whether the server returns the value in a form that has
// nothing to do with what was written, such as a hash of it. Such a value can
// only be compared as a whole with its echo.
func (n *Node) IsRewritten() bool { return n.Returned == api.Rewritten && !n.IsNested() }

// IsInBody reports whether the attribute has a field of its own in request
// bodies. A path parameter has none, and neither has an attribute's former name.
func (n *Node) IsInBody() bool { return !n.Local && n.FormerNameOf == "" }

// IsSequence reports whether the value is a list or a set.
func (n *Node) IsSequence() bool { return n.Kind == List || n.Kind == Set }

// IsCollection reports whether the value is a list, a set or a map.
func (n *Node) IsCollection() bool { return n.IsSequence() || n.Kind == Map }

// IsUnordered reports whether the schema or the table says that a list's order means nothing.
func (n *Node) IsUnordered() bool { return n.Kind == Set || n.Unordered }

// IsNested reports whether the node is an object or a collection of objects.
func (n *Node) IsNested() bool {
	return n.Kind == Object || n.IsCollection() && n.Element.Kind == Object
}

// IsDerivedInput reports whether the provider works the value out from
// other attributes, by the templates in From, and then sends it.
func (n *Node) IsDerivedInput() bool { return len(n.From) > 0 && !n.Local }

// HookSaysSame reports whether the provider's hand-written Same hook, if
// it has one, says that two known values mean the same.
func (n *Node) HookSaysSame(a, b value.Value) bool {
	return n.SameHook != nil && !a.IsNull() && !b.IsNull() && !a.HasUnknown() && !b.HasUnknown() && n.SameHook(a, b)
}

// CanPlanPrior reports whether Terraform accepts a plan that has the prior value in place of the configured
// one. For an attribute, it does unless that is null. A block is checked part by part: it
// must have as many elements, and each must set the same arguments. A set's cannot be checked.
func (n *Node) CanPlanPrior(prior, config value.Value) bool {
	switch {
	case prior.IsNull() || config.IsNull():
		return config.IsNull() && (prior.IsNull() || n.Computed) // only a Computed attribute may have a value that is not configured
	case n.Block == api.NoBlock || n.Block == api.SetBlock && !config.IsUnknown():
		return true
	case n.Kind == Object:
		return n.canPlanPriorFields(prior, config)
	}
	return !config.IsUnknown() && slices.EqualFunc(prior.Items(), config.Items(), n.Element.canPlanPriorFields)
}

// canPlanPriorFields is CanPlanPrior for each attribute of one block.
func (n *Node) canPlanPriorFields(prior, config value.Value) bool {
	return !config.IsUnknown() && !slices.ContainsFunc(n.Children, func(child *Node) bool {
		return !child.CanPlanPrior(prior.Field(child.Name), config.Field(child.Name))
	})
}
