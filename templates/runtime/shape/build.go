package shape

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Build lays a table of traits over a bare tree, which needs only its names,
// kinds, modes, children and elements. It returns root, ready to use.
func Build(root *Node, table []api.Attribute, conventions api.Conventions) *Node {
	root.Conventions = &conventions
	root.sortChildren()
	table = slices.Clone(table)
	// A parent's traits decide what its children are, so parents go first.
	slices.SortStableFunc(table, func(a, b api.Attribute) int { return cmp.Compare(len(a.Path), len(b.Path)) })
	for _, traits := range table {
		node := root
		for _, step := range value.SplitPath(traits.Path) {
			node = node.nodeAt(step)
		}
		node.Attribute = traits
		if node.JSON {
			node.Element = &Node{Kind: Any}
		}
		// The provider's values and derived inputs are put into the configuration before
		// anything reads it, so from there on they are like attributes that the user has set.
		if node.FromProvider {
			node.Optional, node.Computed = false, false
		}
		if node.IsDerivedInput() {
			node.Optional = true
		}
		node.unblock()
		node.useEncoding()
	}
	root.inherit()
	conventions.IDFields = root.withAPIsID(conventions.IDFields)
	return root
}

// withAPIsID is for an object whose id is made from a template, so that the API's id has another name.
// It puts that name among the paths of the ids, since only the API's id tells the object from a later one of the same name.
func (n *Node) withAPIsID(paths []string) []string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		// With id = "{org}:{name}", the API's field "id" may be the attribute team_id.
		if derived := n.Child(path); derived != nil && derived.Local && len(derived.From) > 0 {
			if own := slices.IndexFunc(n.Children, func(child *Node) bool { return !child.Local && child.Wire == path }); own >= 0 {
				paths[i] = n.Children[own].Name
			}
		}
	}
	return paths
}

// unblock gives the node of a Terraform block the kind and the mode of a nested attribute,
// so that planning need not know of blocks. It becomes an object, or a list of objects.
func (n *Node) unblock() {
	if n.Block == api.NoBlock {
		return
	}
	n.Optional = !n.Computed && !n.Needed
	switch {
	case n.OneElement:
		n.Kind, n.Children, n.Element = Object, n.Element.Children, nil
	case n.Kind == Set:
		n.Kind, n.Unordered = List, true
	}
}

// sortChildren sorts attributes by name at every depth, since Child searches them by halves.
func (n *Node) sortChildren() {
	slices.SortFunc(n.Children, func(a, b *Node) int { return strings.Compare(a.Name, b.Name) })
	for _, child := range n.Children {
		child.sortChildren()
	}
	if n.Element != nil {
		n.Element.sortChildren()
	}
}

// nodeAt returns the node one step down a path of the table. Where the schema has none it makes one:
// for a wire field that users do not see, for the inside of free-form JSON, or for one key of a map.
func (n *Node) nodeAt(step string) *Node {
	switch {
	case n.JSON:
		return n.Element.nodeAt(step)
	case n.Kind == Object:
		if child := n.Child(step); child != nil {
			return child
		}
		hidden := &Node{Name: step, Kind: Any}
		n.Hidden = append(n.Hidden, hidden)
		return hidden
	case n.Element == nil:
		n.Element = &Node{Kind: Any}
	}
	if step == value.Any {
		return n.Element
	}
	if n.nodesByKey[step] == nil {
		if n.nodesByKey == nil {
			n.nodesByKey = map[string]*Node{}
		}
		n.nodesByKey[step] = n.Element.clone()
	}
	return n.nodesByKey[step]
}

// clone copies a map's element, so that one key can get traits that the others do not have.
func (n *Node) clone() *Node {
	copied := *n
	copied.Children, copied.Hidden, copied.nodesByKey = nil, slices.Clone(n.Hidden), nil
	for _, child := range n.Children {
		copied.Children = append(copied.Children, child.clone())
	}
	if n.Element != nil {
		copied.Element = n.Element.clone()
	}
	return &copied
}

// inherit completes the tree below n once all traits are in place. It gives each attribute its wire name,
// notes which wire fields each object has, and passes down what holds for all that a node contains.
func (n *Node) inherit() {
	if n.Kind == Object {
		n.wireFields = make(map[string]bool, len(n.Children))
	}
	for _, child := range slices.Concat(n.Children, n.Hidden) {
		child.Wire = cmp.Or(child.Wire, child.Name)
		child.hasSecretName = n.Conventions.IsSecretName(child.Wire)
		n.wireFields[child.Wire], child.siblings = true, n.wireFields // the map is shared, so it gets the later siblings too
		n.listFieldsOf(child)
		if child.RenamedMode != api.RenamedAsDeclared {
			// child is a former name. Planning needs the real mode of the attribute that it stands for.
			target := n.Child(child.FormerNameOf)
			target.Optional, target.Computed = child.RenamedMode == api.RenamedOptional, false
		}
		if child.File != nil {
			// Package upload takes the content out of the configuration, so it is planned as an attribute that is not set.
			n.Child(child.File.Content).WriteOnly, n.Child(child.File.Base64).WriteOnly = false, false
		}
		n.passTo(child, child.Wire)
	}
	n.linkWriteOnlyForms()
	for _, entry := range n.nodesByKey {
		n.passTo(entry, value.Any)
	}
	switch {
	case n.Element != nil:
		n.passTo(n.Element, value.Any)
	case n.Kind == Any:
		n.Element = n.schemalessChild()
	}
}

// listFieldsOf adds to an object's known wire fields those that a child occupies under another
// name than its own. They would otherwise count as fields that the spec does not list.
func (n *Node) listFieldsOf(child *Node) {
	if steps := value.SplitPath(child.Read); len(steps) > 0 {
		n.wireFields[steps[0]] = true
	}
	if steps := value.SplitPath(child.Wire); child.Flattened {
		n.wireFields[steps[0]] = true
		for _, holder := range n.Children {
			if cmp.Or(holder.Wire, holder.Name) == steps[0] {
				holder.FlattenedKeys = append(holder.FlattenedKeys, steps[1])
			}
		}
	}
	if child.Group {
		for _, member := range slices.Concat(child.Children, child.Hidden) {
			n.wireFields[cmp.Or(member.Wire, member.Name)] = true
			n.listFieldsOf(member)
		}
	}
}

// schemalessChild returns a node for JSON that has no schema and lies inside n. Such
// JSON goes on for ever, so the node is its own element.
func (n *Node) schemalessChild() *Node {
	rest := &Node{Kind: Any, Computed: n.IsOutput(), Sensitive: n.Sensitive, WirePath: n.WirePath, Conventions: n.Conventions, hasSecretName: n.hasSecretName}
	rest.Wire, rest.Element = n.Wire, rest
	return rest
}

// linkWriteOnlyForms points each plain attribute at the write-only
// sibling that sets the same field: password at password_wo.
func (n *Node) linkWriteOnlyForms() {
	for _, writeOnly := range n.Children {
		if !writeOnly.WriteOnly {
			continue
		}
		for _, plain := range n.Children {
			if !plain.WriteOnly && plain.Wire == writeOnly.Wire {
				plain.WriteOnlyForm = writeOnly
			}
		}
	}
}

// passTo hands n's traits down to one of its attributes or elements, which lies at step on the wire.
// What is inside a secret is a secret, for example, and what is inside an output is an output.
func (n *Node) passTo(inner *Node, step string) {
	inner.WirePath = n.WirePath + "/" + step
	inner.Conventions = n.Conventions
	// A write-only form, which has a Version, holds a secret even if the schema, in which it is always null, does not mark it.
	inner.Sensitive = inner.Sensitive || n.Sensitive || inner.Version != ""
	inner.hasSecretName = inner.hasSecretName || n.hasSecretName
	if n.IsOutput() {
		inner.Optional, inner.Computed = false, true
	}
	switch {
	case n.isNeverRead(): // n is write-only, or a parameter
		inner.Returned = api.Never
	case n.IsNested() && inner.Returned == api.Always:
		inner.Returned = n.Returned
	}
	if n.JSON {
		// The parsed content stands in for the string, so what the table says of the string holds for it.
		inner.Wire, inner.Unordered, inner.Match, inner.OnChange = n.Wire, n.Unordered, n.Match, n.OnChange
	}
	inner.inherit()
}
