package runtime

import (
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"
)

// cacheNestedTypes gives each nested object its own ordinary type as a custom one. Otherwise the
// framework builds an object's whole type again for each value in it, in every request,
// and the time for an object with hundreds of attributes grows with their square.
func cacheNestedTypes(attributes map[string]schema.Attribute) {
	for name, attribute := range attributes {
		switch a := attribute.(type) {
		case schema.SingleNestedAttribute:
			cacheNestedTypes(a.Attributes)
			a.CustomType, _ = a.GetType().(basetypes.ObjectTypable)
			attributes[name] = a
		case schema.ListNestedAttribute:
			a.NestedObject = withCachedType(a.NestedObject)
			attributes[name] = a
		case schema.SetNestedAttribute:
			a.NestedObject = withCachedType(a.NestedObject)
			attributes[name] = a
		case schema.MapNestedAttribute:
			a.NestedObject = withCachedType(a.NestedObject)
			attributes[name] = a
		}
	}
}

// cacheBlockTypes is cacheNestedTypes for blocks.
func cacheBlockTypes(blocks map[string]schema.Block) {
	for name, block := range blocks {
		switch b := block.(type) {
		case schema.SingleNestedBlock:
			cacheNestedTypes(b.Attributes)
			cacheBlockTypes(b.Blocks)
			b.CustomType, _ = b.Type().(basetypes.ObjectTypable)
			blocks[name] = b
		case schema.ListNestedBlock:
			b.NestedObject = withCachedBlockType(b.NestedObject)
			blocks[name] = b
		case schema.SetNestedBlock:
			b.NestedObject = withCachedBlockType(b.NestedObject)
			blocks[name] = b
		}
	}
}

// withCachedBlockType is withCachedType for the element of a block.
func withCachedBlockType(object schema.NestedBlockObject) schema.NestedBlockObject {
	cacheNestedTypes(object.Attributes)
	cacheBlockTypes(object.Blocks)
	object.CustomType = object.Type()
	return object
}

// withCachedType is cacheNestedTypes for the element of a collection of objects.
func withCachedType(object schema.NestedAttributeObject) schema.NestedAttributeObject {
	cacheNestedTypes(object.Attributes)
	object.CustomType = object.Type()
	return object
}
