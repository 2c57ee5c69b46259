package shape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Path is the place of a value in a resource.
type Path []Step

// Step is an attribute's name, a map's key or a list's index.
type Step struct {
	Kind  Kind // of the value that is stepped into: Object, Map or List
	Name  string
	Index int
}

// Attribute returns the path of an object's attribute.
func (p Path) Attribute(name string) Path { return p.with(Step{Kind: Object, Name: name}) }

// Key returns the path of a map's entry.
func (p Path) Key(key string) Path { return p.with(Step{Kind: Map, Name: key}) }

// Index returns the path of a list's element.
func (p Path) Index(i int) Path { return p.with(Step{Kind: List, Index: i}) }

// with returns a longer path and leaves p as it is. Without Clip, the paths of two
// siblings could share one array, and the second step would overwrite the first.
func (p Path) with(step Step) Path { return append(slices.Clip(p), step) }

// String writes the path as Terraform does.
func (p Path) String() string {
	var text strings.Builder
	for _, step := range p {
		switch step.Kind {
		case Map:
			text.WriteString("[" + strconv.Quote(step.Name) + "]")
		case List:
			text.WriteString("[" + strconv.Itoa(step.Index) + "]")
		default:
			text.WriteString("." + step.Name)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

// PathFromWire turns the steps of a wire path into the Terraform path of the
// innermost attribute that they reach. It is empty when they reach none.
func (n *Node) PathFromWire(steps []string) Path {
	var at Path
	for depth, step := range steps {
		index, notIndex := strconv.Atoi(step)
		switch {
		case n.Kind == Object:
			i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Wire == step })
			if i < 0 {
				return append(at, n.fromOtherField(steps[depth:])...)
			}
			n = n.Children[i]
			at = at.Attribute(n.Name)
		case n.Kind == Map && n.Key == "" && !n.Sensitive:
			n, at = n.Entry(step), at.Key(step)
		case n.Kind == List && notIndex == nil:
			n, at = n.Element, at.Index(index)
		default:
			// A scalar or a set cannot be entered, the wire has indexes for a keyed map, and a sensitive map's keys may be secret.
			return at
		}
	}
	return at
}

// fromOtherField is PathFromWire for steps whose first is no attribute's wire name.
// They may still lead to a Flattened attribute, or to a member of a Group.
func (n *Node) fromOtherField(steps []string) Path {
	for _, child := range n.Children {
		switch {
		case child.Flattened && child.Wire == value.JoinPath(steps...):
			return Path{}.Attribute(child.Name)
		case child.Group && len(child.PathFromWire(steps)) > 0:
			return append(Path{}.Attribute(child.Name), child.PathFromWire(steps)...)
		}
	}
	return nil
}
