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
func (b builder) sendBack(at *shape.Place, current value.Value) (v value.Value, ok bool) {
	node := at.Node
	switch {
	case current.IsNull() || node.Sensitive || node.Returned == api.Never || node.Send != api.AsNeeded:
		return value.Null, false
	case node.ToAPI != nil, (node.Kind == shape.Object || node.IsCollection()) && current.IsScalar() && !current.IsEmpty():
		// It is encoded, or is not of the type that the spec says. Either way it goes back as the server has it.
		return current, !same.LooksLikeMask(node, current)
	case node.Kind == shape.Object:
		return b.sendBackObject(at, current), true
	case node.Kind == shape.Map:
		entries := map[string]value.Value{}
		for key, entry := range node.Entries(current) {
			if v, ok := b.sendBack(at.Entry(key), entry); ok {
				entries[key] = v
			}
		}
		return node.JoinEntries(entries, current), true
	case node.IsSequence():
		var items []value.Value
		for i, item := range current.Items() {
			if v, ok := b.sendBack(at.Item(i), item); ok {
				items = append(items, v)
			}
		}
		return value.List(items...), true
	case len(node.Ref) > 0:
		v = node.Encode(node.Decode(current)) // reads hold the object that is referred to, and writes its id
	case node.JSON:
		inside, _ := at.EnterIfJSON(value.Null)
		v = b.withoutMasks(inside, current)
	case node.Kind == shape.Any || current.IsScalar():
		v = b.withoutMasks(at, current)
	default:
		v = current
	}
	return v, !v.IsNull()
}

// sendBackObject is sendBack for an object. It leaves out outputs and
// create-only values, unless each update must hold them.
func (b builder) sendBackObject(at *shape.Place, current value.Value) value.Value {
	node := at.Node
	fields := node.ConstantFields()
	b.keepUnlisted(fields, at, current)
	b.keepResentHidden(fields, at, current)
	b.putRequiredHidden(fields, at, current, everything)
	b.keepHolders(fields, at, current) // the rest of config, if an attribute lies at config.url
	for _, child := range node.Children {
		if !child.IsInBody() || (child.IsOutput() || child.IsCreateOnly()) && !child.Resend {
			continue
		}
		onServer := child.WireValueIn(current)
		v, ok := b.sendBack(at.Attribute(child), onServer)
		// In an element such as {"name": "Authorization", "value": "****"}, only the name shows that the value is a mask.
		if ok && (!at.IsInArray() || !same.IsMaskInPair(child, current, v)) {
			child.PutWireValueIn(fields, v)
			continue
		}
		// A required field goes back as null if the server certainly has none. In a union, one that the read lacks may be another variant's.
		hasNone := onServer.IsNull() && !child.ReadMayLack()
		if child.NullInUpdate && hasNone && (node.Variants == nil || current.Has(child.Wire)) {
			child.PutWireValueIn(fields, value.Null)
		}
	}
	return value.Map(fields)
}

// keepUnlisted copies into fields what the server has and the spec does not know.
// Otherwise a PUT would erase each field that the API has gained since the provider was generated.
func (b builder) keepUnlisted(fields map[string]value.Value, object *shape.Place, current value.Value) {
	if b.plan.Resource.API.Update.Closed && !object.Node.Open {
		return // the update refuses fields that it does not list, and this object is no exception
	}
	for name, field := range current.Fields() {
		if object.Node.KnowsField(name) && !isRequiredHidden(object.Node, name) {
			continue
		}
		if v := b.withoutMasks(object.UnlistedField(name), field); !v.IsNull() || field.IsNull() { // a real null goes back, and a mask does not
			fields[name] = v
		}
	}
}

// keepResentHidden copies into fields the server's values of the fields that
// users do not see but that each update must hold, such as a version token.
func (b builder) keepResentHidden(fields map[string]value.Value, object *shape.Place, current value.Value) {
	for _, hidden := range object.Node.Hidden {
		if v := b.hiddenValue(object, hidden, current); hidden.Resend && hidden.Const == "" && !v.IsNull() {
			fields[hidden.Wire] = v
		}
	}
}

// putRequiredHidden adds the fields that users do not see, and that the request requires even as null.
// Create sends null. An update sends what the server has, so that a value which was set by hand stays.
func (b builder) putRequiredHidden(fields map[string]value.Value, object *shape.Place, current value.Value, ext extent) {
	for _, hidden := range object.Node.Hidden {
		switch {
		case b.operation == create && hidden.NullInCreate:
			fields[hidden.Wire] = value.Null
		// A body of changes needs the field only if each update does, or if its object is new.
		case b.operation == update && hidden.NullInUpdate && (ext != changes || hidden.Resend || current.IsNull()):
			fields[hidden.Wire] = b.hiddenValue(object, hidden, current)
		}
	}
}

// hiddenValue returns what the server has for a field that users do not see. It has no schema here, and may hold masks at any depth.
func (b builder) hiddenValue(object *shape.Place, hidden *shape.Node, current value.Value) value.Value {
	return b.withoutMasks(object.UnlistedField(hidden.Wire), hidden.WireValueIn(current))
}

// withExistingHidden gives the hidden fields for which a create's body has null the values that the object has already.
func (b builder) withExistingHidden(object *shape.Place, body, existing value.Value) value.Value {
	if body.Kind() != value.KindMap || existing.Kind() != value.KindMap {
		return body
	}
	fields := map[string]value.Value{}
	maps.Copy(fields, body.Fields())
	for _, hidden := range object.Node.Hidden {
		if hidden.NullInCreate {
			fields[hidden.Wire] = b.hiddenValue(object, hidden, existing)
		}
	}
	for _, child := range object.Node.Children {
		if sent := child.WireValueIn(body); child.Kind == shape.Object && child.IsInBody() && !child.Group && !sent.IsNull() {
			child.PutWireValueIn(fields, b.withExistingHidden(object.Attribute(child), sent, child.WireValueIn(existing)))
		}
	}
	return value.Map(fields)
}

// isRequiredHidden reports whether a wire field is in the table only because create
// requires it. To an update it is like any field that the spec does not know.
func isRequiredHidden(object *shape.Node, field string) bool {
	return slices.ContainsFunc(object.Hidden, func(hidden *shape.Node) bool { return hidden.NullInCreate && hidden.Wire == field })
}

// withoutMasks drops the masks from a scalar, or at any depth from JSON that has no
// schema. Text that looks like one is a mask if it is in a secret's place, or if it
// has come back for something else that was written there.
func (b builder) withoutMasks(at *shape.Place, current value.Value) value.Value {
	return at.Without(current, func(at *shape.Place, part value.Value) bool {
		return same.IsMask(at, part) || b.plan.Facts.IsRespelling(at, part) && same.LooksLikeMask(at.Node, part)
	})
}
