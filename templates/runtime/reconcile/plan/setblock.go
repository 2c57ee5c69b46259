package plan

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// planUnsetInSetBlock plans an optional attribute that is not set, inside a set block, and reports whether it did.
//
// SDKv2 stores "", 0 or false there, just as for a configured one, so no state upgrade can tell the
// two apart. To plan null would show the element as removed and added again. Terraform does not
// compare a set block's elements with the configuration, so the plan can keep the zero.
func (p *Plan) planUnsetInSetBlock(s *Step, sc scope) bool {
	switch {
	case !s.At.IsArgumentInSetBlock():
		return false
	case sc.undecided && p.hasZero(s.At.Node):
		s.leaveToServer() // the second plan may pair the element with one that has the zero
		return true
	}
	// A zero that the user did configure, and has now removed, is cleared like any other value.
	return sc.lineage == Existing && isZero(s.Prior.Value) && !s.Prior.WasConfigured()
}

// hasZero reports whether the prior state has a zero for an attribute, in any element.
func (p *Plan) hasZero(node *shape.Node) bool {
	if p.nodesWithZero == nil {
		p.nodesWithZero = map[*shape.Node]bool{}
		p.Resource.Shape.Visit(p.Prior.State, nil, func(inner *shape.Node, v value.Value, _ shape.Path) {
			p.nodesWithZero[inner] = p.nodesWithZero[inner] || isZero(v)
		})
	}
	return p.nodesWithZero[node]
}

// isZero reports whether a value is "", 0, false or an empty collection.
func isZero(v value.Value) bool { return !v.IsNull() && v.IsEmpty() }
