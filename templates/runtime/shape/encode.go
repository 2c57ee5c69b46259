package shape

import (
	"maps"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Encode writes a Terraform value as the API spells it. Objects lose their
// outputs, their local attributes and those that are unknown, or null and not required.
func (n *Node) Encode(v value.Value) value.Value {
	encoded := n.encode(v)
	if n.ToAPI == nil || encoded.IsNull() {
		return encoded
	}
	return n.ToAPI(encoded)
}

// encode is Encode before the attribute's own encoding, ToAPI, is applied.
func (n *Node) encode(v value.Value) value.Value {
	switch {
	case v.IsNull() || v.IsUnknown():
		return value.Null
	case n.JSON:
		return n.ParseIfJSON(v)
	case n.Kind == Object:
		return n.encodeObject(v)
	case n.Kind == Map:
		entries := make(map[string]value.Value, v.Len())
		for key, entry := range v.Fields() {
			entries[key] = n.Entry(key).Encode(entry)
		}
		return n.JoinEntries(entries, value.Null)
	case n.IsSequence():
		return v.Each(n.Element.Encode)
	case n.AsBool && (v.Text() == "true" || v.Text() == "false"):
		return value.Bool(v.Text() == "true")
	case n.AsNumber:
		number, isNumber := value.Number(v.Text())
		isPlainInteger := number.Text() == v.Text() && !strings.Contains(v.Text(), ".") // "1e3" and "0.5" are not
		if isNumber && (!n.IntegerOnly || isPlainInteger) {
			return number
		}
	}
	return v
}

// encodeObject writes an object's inputs and constants. An unset input is left out, unless
// create requires it even as null (NullInCreate) and it belongs to the object's variant.
func (n *Node) encodeObject(v value.Value) value.Value {
	fields := n.ConstantFields()
	for _, hidden := range n.Hidden {
		if hidden.NullInCreate {
			fields[hidden.Wire] = value.Null
		}
	}
	for _, child := range n.Children {
		if !child.IsInBody() || child.IsOutput() {
			continue
		}
		if encoded := child.Encode(v.Field(child.Name)); !encoded.IsNull() {
			child.PutWireValueIn(fields, encoded)
		} else if child.NullInCreate && v.Field(child.Name).IsNull() && fields[child.Wire].IsNull() {
			// The field must still be free, or an unset password would wipe what password_wo has put there.
			if variant, _ := n.ChooseVariant(v); n.Role(variant, child.Name) == api.Input {
				child.PutWireValueIn(fields, value.Null)
			}
		}
	}
	return value.Map(fields)
}

// PutWireValueIn adds the node's wire value to the fields of the object that holds it.
func (n *Node) PutWireValueIn(fields map[string]value.Value, wire value.Value) {
	switch steps := value.SplitPath(n.Wire); {
	case n.Wire == api.Whole || n.IsRest() || n.Group:
		maps.Copy(fields, wire.Fields())
	case n.Flattened:
		fields[steps[0]] = fields[steps[0]].Set(steps[1:], wire)
	case fields[n.Wire].Kind() == value.KindMap && !wire.IsNull():
		fields[n.Wire] = wire.Merge(fields[n.Wire]) // Flattened attributes have put theirs in it, and theirs win.
	default:
		fields[n.Wire] = wire
	}
}

// ConstantFields returns a new map of the wire fields that an object always has.
func (n *Node) ConstantFields() map[string]value.Value {
	fields := make(map[string]value.Value, len(n.Children))
	for _, hidden := range n.Hidden {
		if hidden.Const != "" {
			fields[hidden.Wire] = value.MustParse(hidden.Const)
		}
	}
	return fields
}

// JoinEntries returns a map's wire value, given that of each entry. For a map with a Key that is an array,
// which keeps the order of like, the wire value that it replaces, and has its new elements last.
func (n *Node) JoinEntries(entries map[string]value.Value, like value.Value) value.Value {
	if n.Key == "" {
		return value.Map(entries)
	}
	items := make([]value.Value, 0, len(entries))
	added := make(map[string]bool, len(entries))
	add := func(key value.Value) {
		if entry, ok := entries[key.Text()]; ok && !added[key.Text()] {
			added[key.Text()] = true
			items = append(items, entry.Set([]string{n.Key}, key))
		}
	}
	for _, item := range like.Items() {
		add(item.Field(n.Key))
	}
	keyType := Node{Attribute: n.Attribute} // a map's AsNumber speaks of its keys
	for _, key := range value.Map(entries).Keys() {
		add(keyType.Encode(value.String(key)))
	}
	return value.List(items...)
}
