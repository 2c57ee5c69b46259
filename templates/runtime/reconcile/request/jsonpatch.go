package request

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")

// jsonPatch returns the JSON Patch (RFC 6902) that does to the current object
// what a merge patch would. It needs the object to choose between "add" and
// "replace", and to leave out a "remove" of what is not there, which would fail.
func jsonPatch(root *shape.Node, mergePatch, current value.Value) value.Value {
	return value.List(appendOperations(nil, root, "", mergePatch, current)...)
}

// appendOperations adds the operations for the part of a merge patch
// that lies at a JSON Pointer. node is nil where the schema has ended.
func appendOperations(operations []value.Value, node *shape.Node, pointer string, patch, current value.Value) []value.Value {
	for _, key := range patch.Keys() {
		change, place := patch.Field(key), pointer+"/"+pointerEscaper.Replace(key)
		operation := func(name string) value.Value {
			return value.Null.With("op", value.String(name)).With("path", value.String(place))
		}
		switch inner := node.FieldByWireName(key); {
		case change.IsNull() && inner != nil && inner.NullInUpdate:
			if !current.Field(key).IsNull() { // the object would not be valid without the field
				operations = append(operations, operation("replace").Set([]string{"value"}, change))
			}
		case change.IsNull():
			if current.Has(key) {
				operations = append(operations, operation("remove"))
			}
		case change.Kind() == value.KindMap && current.Field(key).Kind() == value.KindMap:
			operations = appendOperations(operations, inner, place, change, current.Field(key))
		case current.Has(key):
			operations = append(operations, operation("replace").With("value", change))
		default:
			operations = append(operations, operation("add").With("value", change))
		}
	}
	return operations
}
