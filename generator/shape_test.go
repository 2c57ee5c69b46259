package generator

import (
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
)

// runtimeShape returns what the runtime makes of a block's generated code, so that a test need not build that.
func runtimeShape(block model.Block, conventions api.Conventions) *shape.Node {
	return shape.Build(bare(block.Root), block.Root.Table(), conventions)
}

var kinds = map[model.Kind]shape.Kind{
	model.String: shape.String, model.Int64: shape.Int64, model.Number: shape.Number, model.Bool: shape.Bool,
	model.Object: shape.Object, model.List: shape.List, model.Set: shape.Set, model.Map: shape.Map,
}

// bare returns what the generated schema would say of an attribute.
func bare(a *model.Attribute) *shape.Node {
	node := &shape.Node{
		Name: a.Name, Kind: kinds[a.Kind], Sensitive: a.Sensitive, WriteOnly: a.WriteOnly,
		Optional: a.Mode == model.Optional || a.Mode == model.OptionalComputed,
		Computed: a.Mode == model.Computed || a.Mode == model.OptionalComputed,
	}
	for _, child := range a.Attributes {
		node.Children = append(node.Children, bare(child))
	}
	if a.Element != nil {
		node.Element = bare(a.Element)
		node.Element.Name, node.Element.Optional, node.Element.Computed = "", false, false
	}
	return node
}
