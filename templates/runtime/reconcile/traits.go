package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// isVacant reports whether a value holds nothing that a server would have to
// show: it is empty, or an object of empty and unreturned attributes.
func isVacant(at *trail, v value.Value) bool {
	at, v = at.content(v)
	if at.node.Kind != shape.Object {
		return v.IsEmpty()
	}
	return !v.IsUnknown() && !slices.ContainsFunc(at.node.Children, func(child *shape.Node) bool {
		field := v.Field(child.Name)
		return child.IsReturned() && !field.IsNull() && !isVacant(at.attribute(child), field)
	})
}

// isWithheld reports whether a response omits, blanks or masks a secret.
func isWithheld(node *shape.Node, v value.Value) bool {
	return node.Sensitive && (v.IsEmpty() || isMask(node, v))
}

// emptyLike returns the empty string or collection of v's type, or else null.
func emptyLike(v value.Value) value.Value {
	switch v.Kind() {
	case value.KindString:
		return value.String("")
	case value.KindList:
		return value.List()
	case value.KindMap:
		return value.Map(nil)
	default:
		return value.Null
	}
}

// isOpaque reports whether the echo of a value is compared only as a whole.
func isOpaque(node *shape.Node) bool { return node.Returned == api.Rewritten && !node.IsNested() }

// opaquePrint stands for an opaque echo in a fact, whatever its order.
func opaquePrint(at *trail, echo value.Value) value.Value {
	if echo.IsNull() {
		return echo
	}
	return itemPrint(at, echo)
}

func isCreateOnly(node *shape.Node) bool { return node.OnChange != api.Update }

func replaces(node *shape.Node) bool { return node.OnChange == api.Replace }

func isResent(node *shape.Node) bool { return node.Resend }

// isBodyless reports whether the attribute has no field of its own in bodies.
func isBodyless(node *shape.Node) bool { return node.Local || node.AliasOf != "" }

// isUnreadable reports whether a read that lacks the value says nothing about it.
func isUnreadable(node *shape.Node) bool { return !node.IsReturned() || node.Sensitive }

// sendsChanges reports whether an update's body holds only what differs.
func sendsChanges(style api.Style) bool { return style == api.MergePatch || style == api.JSONPatch }

func isRequired(node *shape.Node) bool { return !node.Optional && !node.Computed }

// isWriteOnlyFor reports whether node sets the same wire field as plain, but stays out of state.
func isWriteOnlyFor(node, plain *shape.Node) bool {
	return node.WriteOnly && !plain.WriteOnly && node.Wire == plain.Wire
}
