package shape

import (
	"github.com/providergen/providergen/templates/runtime/api"
)

// IsOutput reports whether only the server sets the value.
func (n *Node) IsOutput() bool { return n.Computed && !n.Optional }

// IsRequired reports whether the configuration must set the value.
func (n *Node) IsRequired() bool { return !n.Optional && !n.Computed }

// IsCreateOnly reports whether no update takes the value.
func (n *Node) IsCreateOnly() bool { return n.OnChange != api.Update }

// IsReturned reports whether reads hold the value in some form.
func (n *Node) IsReturned() bool {
	return !n.isUnread() && n.FormerNameOf == "" && n.Returned != api.Never && n.Returned != api.Once
}

func (n *Node) isUnread() bool { return n.Local && n.Read == "" || n.WriteOnly }

// MayBeHidden reports whether a read can lack the value although the object has
// one. That is so for what is never returned, and for any secret.
func (n *Node) MayBeHidden() bool { return !n.IsReturned() || n.Sensitive }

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
