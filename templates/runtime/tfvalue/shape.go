package tfvalue

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
)

// Schema is the schema of a resource, a data source or an ephemeral resource.
type Schema interface {
	tftypes.AttributePathStepper
	Type() attr.Type
}

// attribute is what every framework attribute has. The framework's own name
// for it is internal.
type attribute interface {
	IsOptional() bool
	IsComputed() bool
	IsSensitive() bool
	IsWriteOnly() bool
}

// Shape turns a Terraform schema into a tree of nodes, and gives each node the traits
// that the table has for it.
func Shape(schema Schema, table []api.Attribute, conventions api.Conventions) *shape.Node {
	return shape.Build(nodeOf(schema.Type(), schema), table, conventions)
}

// nodeOf makes the node of a type, without traits. A type does not say what is optional
// or sensitive, so the schema is walked beside it: definition is the type's part of the
// schema, which is an attribute, a nested object, or just the type again. It is untyped
// because the framework's own interface for the three is internal.
func nodeOf(t attr.Type, definition any) *shape.Node {
	node := &shape.Node{Kind: kind(t)}
	if a, ok := definition.(attribute); ok {
		node.Optional, node.Computed = a.IsOptional(), a.IsComputed()
		node.Sensitive, node.WriteOnly = a.IsSensitive(), a.IsWriteOnly()
	}
	switch t := t.(type) {
	case attr.TypeWithAttributeTypes:
		for name, childType := range t.AttributeTypes() {
			child := nodeOf(childType, descend(definition, tftypes.AttributeName(name)))
			child.Name = name
			node.Children = append(node.Children, child)
		}
	case attr.TypeWithElementType:
		node.Element = nodeOf(t.ElementType(), descend(definition, elementStep[node.Kind]))
	}
	return node
}

// elementStep leads from a collection's definition to its element's. Any index or key does.
var elementStep = map[shape.Kind]tftypes.AttributePathStep{
	shape.List: tftypes.ElementKeyInt(0),
	shape.Set:  tftypes.ElementKeyValue{},
	shape.Map:  tftypes.ElementKeyString(""),
}

// descend returns the definition one step below another, or nil.
func descend(definition any, step tftypes.AttributePathStep) any {
	stepper, ok := definition.(tftypes.AttributePathStepper)
	if !ok {
		return nil
	}
	inner, _ := stepper.ApplyTerraform5AttributePathStep(step) // the step comes from the definition's own type
	return inner
}

// kind returns the runtime's kind for a framework type, also for a custom one.
func kind(t attr.Type) shape.Kind {
	switch t.(type) {
	case basetypes.Int64Typable:
		return shape.Int64
	case basetypes.NumberTypable, basetypes.Float64Typable:
		return shape.Number
	case basetypes.BoolTypable:
		return shape.Bool
	case basetypes.ObjectTypable:
		return shape.Object
	case basetypes.ListTypable:
		return shape.List
	case basetypes.SetTypable:
		return shape.Set
	case basetypes.MapTypable:
		return shape.Map
	}
	return shape.String
}

// Path converts a path for the framework.
func Path(at shape.Path) path.Path {
	converted := path.Empty()
	for _, step := range at {
		switch step.Kind {
		case shape.Map:
			converted = converted.AtMapKey(step.Name)
		case shape.List:
			converted = converted.AtListIndex(step.Index)
		default:
			converted = converted.AtName(step.Name)
		}
	}
	return converted
}
