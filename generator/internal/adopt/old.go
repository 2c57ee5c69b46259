package adopt

import (
	"maps"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/model"
)

// oldAttribute is an attribute or a block of the hand-written provider, or a whole schema.
type oldAttribute struct {
	name, description string
	// kind is empty for a dynamic type, and element is that of a collection's elements.
	kind, element model.Kind
	// mode is empty for a field of an input's object type, which has none of its own.
	mode                                          model.Mode
	isBlock, isSensitive, isDeprecated, writeOnly bool
	// children are the attributes of the object, or of the collection's objects, by name.
	children []*oldAttribute
}

func (o *oldAttribute) child(name string) *oldAttribute {
	for _, child := range o.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

func (o *oldAttribute) holdsObjects() bool {
	return o.kind == model.Object || o.element == model.Object
}

func (o *oldAttribute) isInput() bool { return o.mode != model.Computed }

// isOwnID reports whether o is the string id that a provider fills in. SDKv2 also calls it optional.
func (o *oldAttribute) isOwnID() bool {
	return o.name == idName && o.kind == model.String && (o.mode == model.Computed || o.mode == model.OptionalComputed)
}

// isFromSDKv2 reports whether a resource has the id that SDKv2 adds, which is optional too.
func (o *oldAttribute) isFromSDKv2() bool {
	id := o.child(idName)
	return id != nil && id.mode == model.OptionalComputed
}

func oldSchema(name string, schema *tfjson.Schema) *oldAttribute {
	root := &oldAttribute{name: name, kind: model.Object}
	if schema != nil {
		root.addBlock(schema.Block)
	}
	return root
}

func (o *oldAttribute) addBlock(block *tfjson.SchemaBlock) {
	if block == nil {
		return
	}
	o.description, o.isDeprecated = block.Description, block.Deprecated
	o.addAttributes(block.Attributes)
	for _, name := range slices.Sorted(maps.Keys(block.NestedBlocks)) {
		nested := block.NestedBlocks[name]
		if nested == nil {
			continue
		}
		child := &oldAttribute{name: name, isBlock: true, mode: model.Optional}
		if nested.MinItems > 0 {
			child.mode = model.Required
		}
		child.nest(nested.NestingMode)
		child.addBlock(nested.Block)
		o.children = append(o.children, child)
	}
}

func (o *oldAttribute) addAttributes(attributes map[string]*tfjson.SchemaAttribute) {
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		s := attributes[name]
		if s == nil {
			continue
		}
		child := &oldAttribute{name: name, description: s.Description, mode: modeOf(s), isSensitive: s.Sensitive, isDeprecated: s.Deprecated, writeOnly: s.WriteOnly}
		if nested := s.AttributeNestedType; nested != nil {
			child.nest(nested.NestingMode)
			child.addAttributes(nested.Attributes)
		} else {
			child.setType(s.AttributeType)
		}
		o.children = append(o.children, child)
	}
}

func modeOf(s *tfjson.SchemaAttribute) model.Mode {
	switch {
	case s.Required:
		return model.Required
	case s.Optional && s.Computed:
		return model.OptionalComputed
	case s.Optional:
		return model.Optional
	}
	return model.Computed
}

var nestingKinds = map[tfjson.SchemaNestingMode]model.Kind{
	tfjson.SchemaNestingModeList: model.List, tfjson.SchemaNestingModeSet: model.Set, tfjson.SchemaNestingModeMap: model.Map,
}

func (o *oldAttribute) nest(mode tfjson.SchemaNestingMode) {
	if o.kind, o.element = nestingKinds[mode], model.Object; o.kind == "" {
		o.kind, o.element = model.Object, ""
	}
}

func (o *oldAttribute) setType(t cty.Type) {
	if o.kind = kindOf(t); t.IsCollectionType() {
		t = t.ElementType()
		o.element = kindOf(t)
	}
	if !t.IsObjectType() {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(t.AttributeTypes())) {
		child := &oldAttribute{name: name}
		if o.mode == model.Computed {
			child.mode = model.Computed
		}
		child.setType(t.AttributeType(name))
		o.children = append(o.children, child)
	}
}

func kindOf(t cty.Type) model.Kind {
	switch {
	case t == cty.String:
		return model.String
	case t == cty.Number:
		return model.Number
	case t == cty.Bool:
		return model.Bool
	case t.IsObjectType():
		return model.Object
	case t.IsListType():
		return model.List
	case t.IsSetType():
		return model.Set
	case t.IsMapType():
		return model.Map
	}
	return ""
}
