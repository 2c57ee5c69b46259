package runtime

import (
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"
)

// storeTypes gives each nested object its own ordinary type as a custom one. Otherwise the
// framework builds an object's whole type again for each value in it, in every request,
// and the time for an object with hundreds of attributes grows with their square.
func storeTypes(attributes map[string]schema.Attribute) {
	for name, attribute := range attributes {
		switch a := attribute.(type) {
		case schema.SingleNestedAttribute:
			storeTypes(a.Attributes)
			a.CustomType, _ = a.GetType().(basetypes.ObjectTypable)
			attributes[name] = a
		case schema.ListNestedAttribute:
			a.NestedObject = withType(a.NestedObject)
			attributes[name] = a
		case schema.SetNestedAttribute:
			a.NestedObject = withType(a.NestedObject)
			attributes[name] = a
		case schema.MapNestedAttribute:
			a.NestedObject = withType(a.NestedObject)
			attributes[name] = a
		}
	}
}

// storeBlockTypes is storeTypes for blocks.
func storeBlockTypes(blocks map[string]schema.Block) {
	for name, block := range blocks {
		switch b := block.(type) {
		case schema.SingleNestedBlock:
			storeTypes(b.Attributes)
			storeBlockTypes(b.Blocks)
			b.CustomType, _ = b.Type().(basetypes.ObjectTypable)
			blocks[name] = b
		case schema.ListNestedBlock:
			b.NestedObject = withBlockType(b.NestedObject)
			blocks[name] = b
		case schema.SetNestedBlock:
			b.NestedObject = withBlockType(b.NestedObject)
			blocks[name] = b
		}
	}
}

// withBlockType is withType for the element of a block.
func withBlockType(object schema.NestedBlockObject) schema.NestedBlockObject {
	storeTypes(object.Attributes)
	storeBlockTypes(object.Blocks)
	object.CustomType = object.Type()
	return object
}

// withType is storeTypes for the element of a collection of objects.
func withType(object schema.NestedAttributeObject) schema.NestedAttributeObject {
	storeTypes(object.Attributes)
	object.CustomType = object.Type()
	return object
}
