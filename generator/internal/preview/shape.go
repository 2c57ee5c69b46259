package preview

import (
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
)

// Shape returns what the runtime makes of the generated code for a block, without a build of that code.
func Shape(root *model.Attribute, conventions api.Conventions) *shape.Node {
	return shape.Build(bare(root), root.Table(), conventions)
}

var kinds = map[model.Kind]shape.Kind{
	model.String: shape.String, model.Int64: shape.Int64, model.Number: shape.Number, model.Bool: shape.Bool,
	model.Object: shape.Object, model.List: shape.List, model.Set: shape.Set, model.Map: shape.Map,
}

// bare returns what the generated schema would say of an attribute. There, a one-element block is a list.
func bare(a *model.Attribute) *shape.Node {
	mode := a.SchemaMode()
	node := &shape.Node{
		Name: a.Name, Kind: kinds[a.Kind], Sensitive: a.Sensitive, WriteOnly: a.WriteOnly,
		Optional: mode == model.Optional || mode == model.OptionalComputed,
		Computed: mode == model.Computed || mode == model.OptionalComputed,
	}
	for _, child := range a.Attributes {
		node.Children = append(node.Children, bare(child))
	}
	if a.Element != nil {
		node.Element = bare(a.Element)
		node.Element.Name, node.Element.Optional, node.Element.Computed = "", false, false
	}
	if a.Traits.OneElement {
		node.Kind, node.Children, node.Element = shape.List, nil, &shape.Node{Kind: shape.Object, Children: node.Children}
	}
	if a.Traits.Block == api.SetBlock {
		node.Kind = shape.Set
	}
	return node
}

// stateType returns the type of a resource's state, with the timeouts that the runtime adds.
func stateType(r *model.Resource) tftypes.Type {
	root := bare(r.Root)
	root.Children = append(root.Children, bare(r.Timeouts()))
	return typeOf(root)
}

func typeOf(node *shape.Node) tftypes.Type {
	switch node.Kind {
	case shape.Int64, shape.Number:
		return tftypes.Number
	case shape.Bool:
		return tftypes.Bool
	case shape.List:
		return tftypes.List{ElementType: typeOf(node.Element)}
	case shape.Set:
		return tftypes.Set{ElementType: typeOf(node.Element)}
	case shape.Map:
		return tftypes.Map{ElementType: typeOf(node.Element)}
	case shape.Object:
		attributes := map[string]tftypes.Type{}
		for _, child := range node.Children {
			attributes[child.Name] = typeOf(child)
		}
		return tftypes.Object{AttributeTypes: attributes}
	}
	return tftypes.String
}
