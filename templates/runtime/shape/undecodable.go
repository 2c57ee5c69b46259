package shape

import (
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Undecodable holds the nodes for which a response had a value of the wrong type,
// such as "large" for a number, each with the kind of that value. Such a value says
// nothing about the attribute. Taken for a missing one, it would be drift, and
// could replace the object.
type Undecodable map[*Node]value.Kind

// Spoils reports whether decoded is only what is left of a value of the wrong type, and so
// must not be compared with expected, which is what state or the plan has at the place.
func (u Undecodable) Spoils(node *Node, expected, decoded value.Value) bool {
	if _, found := u[node]; !found {
		return false
	}
	if !decodesObjectAsText(node) {
		return decoded.IsNull()
	}
	_, isStructure := ParseObjectOrArray(decoded)
	return isStructure && isPlainText(expected)
}

// decodesObjectAsText reports whether the node decodes an object or an array as its JSON text, which is right if the user
// wrote JSON there, and not if they wrote "eu". Every string does, but for one with Ref, which takes the object's id or name.
func decodesObjectAsText(node *Node) bool { return node.Kind == String && len(node.Ref) == 0 }

// isPlainText reports whether a value has text that is no JSON object or array.
func isPlainText(v value.Value) bool {
	_, isStructure := ParseObjectOrArray(v)
	return v.Text() != "" && !isStructure
}

var kindNames = map[value.Kind]string{
	value.KindBool: "a boolean", value.KindNumber: "a number", value.KindString: "a string", value.KindList: "an array", value.KindMap: "an object",
}

// Notices returns a warning for each attribute that could not be decoded. state is the result that is stored all the same.
func (u Undecodable) Notices(root *Node, state value.Value) []Notice {
	if len(u) == 0 {
		return nil
	}
	// An object in a string's place earns a warning only if state has plain text there, as in Spoils.
	holdsPlainText := map[*Node]bool{}
	root.Visit(state, nil, func(node *Node, v value.Value, _ Path) { holdsPlainText[node] = holdsPlainText[node] || isPlainText(v) })
	var notices []Notice
	root.eachNode(&Place{Node: root}, nil, func(at *Place, steps []string) {
		if kind, found := u[at.Node]; found && (!decodesObjectAsText(at.Node) || holdsPlainText[at.Node]) {
			notices = append(notices, Notice{Path: at.OutsideCollections().Path(), Summary: "The API returned another type", Detail: fmt.Sprintf(
				"%s came back as %s that does not fit its type. That is not taken for drift, and no other value is put in its place. "+
					"If the API always answers so, the provider's author can set `type` or `read` for the attribute.", value.JoinPath(steps...), kindNames[kind])})
		}
	})
	return notices
}

// eachNode calls visit with the place of each node of the schema, and the steps of its Terraform path.
func (n *Node) eachNode(at *Place, steps []string, visit func(at *Place, steps []string)) {
	visit(at, steps)
	steps = slices.Clip(steps)
	for _, child := range n.Children {
		child.eachNode(at.Attribute(child), append(steps, child.Name), visit)
	}
	if !n.IsCollection() {
		return
	}
	n.Element.eachNode(at.Item(0), append(steps, value.Any), visit)
	for _, key := range slices.Sorted(maps.Keys(n.nodesByKey)) {
		n.nodesByKey[key].eachNode(at.Entry(key), append(steps, key), visit)
	}
}
