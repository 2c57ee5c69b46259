package request

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// sendBack returns the server's current value in a form that a request can hold,
// so that a PUT does not reset what the user has not configured. It drops
// outputs, which the API may refuse. It also drops secrets, because the server
// may have masked them, and sending "****" would make that the new password.
// ok is false if nothing is left to send.
func (b builder) sendBack(node *shape.Node, current value.Value) (v value.Value, ok bool) {
	switch {
	case current.IsNull() || node.Sensitive || node.Returned == api.Never || same.IsMask(node, current):
		return value.Null, false
	case node.Kind == shape.Object:
		return b.sendBackObject(node, current), true
	case node.JSON || node.Kind == shape.Any:
		return withoutMasks(node, current), true
	case node.Kind == shape.Map:
		entries := map[string]value.Value{}
		for key, entry := range node.Entries(current) {
			if v, ok := b.sendBack(node.Entry(key), entry); ok {
				entries[key] = v
			}
		}
		return node.JoinEntries(entries, current), true
	case node.IsSequence():
		var items []value.Value
		for _, item := range current.Items() {
			if v, ok := b.sendBack(node.Element, item); ok {
				items = append(items, v)
			}
		}
		return value.List(items...), true
	case len(node.Ref) > 0:
		return node.Encode(node.Decode(current)), true // reads hold the object that is referred to, and writes its id
	}
	return current, true
}

func (b builder) sendBackObject(node *shape.Node, current value.Value) value.Value {
	fields := node.Constants()
	b.keepUnlisted(fields, node, current)
	keepResentHidden(fields, node, current)
	for _, child := range node.Children {
		if !child.IsInBody() || child.IsOutput() && !child.Resend {
			continue
		}
		if v, ok := b.sendBack(child, child.In(current)); ok {
			child.PutIn(fields, v)
		}
	}
	return value.Map(fields)
}

// keepUnlisted copies into fields what the server has and the spec does not know.
// Otherwise a PUT would erase each field that the API has gained since the provider was generated.
func (b builder) keepUnlisted(fields map[string]value.Value, node *shape.Node, current value.Value) {
	if b.plan.Resource.API.Update.Closed || current.Len() == 0 {
		return
	}
	listed := map[string]bool{}
	for _, child := range slices.Concat(node.Children, node.Hidden) {
		listed[child.Wire] = true
		if steps := value.SplitPath(child.Read); len(steps) > 0 {
			listed[steps[0]] = true
		}
	}
	for name, field := range current.Fields() {
		if !listed[name] && !listed[api.Whole] && !same.IsMask(node, field) {
			fields[name] = withoutMasks(node, field)
		}
	}
}

// keepResentHidden copies into fields the server's values of the fields that
// users do not see but that each update must hold, such as a version token.
func keepResentHidden(fields map[string]value.Value, node *shape.Node, current value.Value) {
	for _, hidden := range node.Hidden {
		if v := hidden.In(current); hidden.Resend && hidden.Const == "" && !v.IsNull() {
			fields[hidden.Wire] = v
		}
	}
}

// withoutMasks drops the masked fields, at any depth, from JSON that has no schema.
func withoutMasks(node *shape.Node, v value.Value) value.Value {
	v = v.Each(func(inner value.Value) value.Value { return withoutMasks(node, inner) })
	maps.DeleteFunc(v.Fields(), func(_ string, field value.Value) bool { return same.IsMask(node, field) }) // Each made a copy
	return v
}
