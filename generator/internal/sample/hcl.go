package sample

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Writer writes values as HCL.
type Writer struct {
	// Wrap, if set, may change the expression of each attribute and element.
	Wrap func(a *model.Attribute, expression hclwrite.Tokens) hclwrite.Tokens
}

// Body sets an argument in body for each attribute of root that v has, and then adds its blocks.
func (w Writer) Body(body *hclwrite.Body, root *model.Attribute, v value.Value) {
	for _, a := range root.Attributes {
		if field := v.Field(a.Name); !field.IsNull() && !a.IsBlock() {
			body.SetAttributeRaw(a.Name, w.attribute(a, field))
		}
	}
	for _, a := range root.Attributes {
		if field := v.Field(a.Name); !field.IsNull() && a.IsBlock() {
			w.blocks(body, a, field)
		}
	}
}

// attribute writes v, which a describes. Within JSON, a is nil.
func (w Writer) attribute(a *model.Attribute, v value.Value) hclwrite.Tokens {
	if a == nil {
		return w.literal(nil, v)
	}
	expression := w.literal(a, v)
	if document, err := value.Parse([]byte(v.Text())); a.Traits.JSON && err == nil {
		expression = hclwrite.TokensForFunctionCall("jsonencode", w.literal(nil, document))
	}
	if w.Wrap != nil {
		return w.Wrap(a, expression)
	}
	return expression
}

func (w Writer) literal(a *model.Attribute, v value.Value) hclwrite.Tokens {
	switch v.Kind() {
	case value.KindString:
		return hclwrite.TokensForValue(cty.StringVal(v.Text()))
	case value.KindList:
		var items []hclwrite.Tokens
		for _, item := range v.Items() {
			items = append(items, w.attribute(Child(a, model.ElementName), item))
		}
		return hclwrite.TokensForTuple(items)
	case value.KindMap:
		var fields []hclwrite.ObjectAttrTokens
		for _, name := range v.Keys() {
			fields = append(fields, hclwrite.ObjectAttrTokens{Name: key(name), Value: w.attribute(Child(a, name), v.Field(name))})
		}
		return hclwrite.TokensForObject(fields)
	default: // JSON and HCL spell null, booleans and numbers alike.
		return hclwrite.TokensForIdentifier(v.String())
	}
}

// key quotes a name unless HCL reads it, bare, as that name.
func key(name string) hclwrite.Tokens {
	if hclsyntax.ValidIdentifier(name) && name != "for" && name != "null" {
		return hclwrite.TokensForIdentifier(name)
	}
	return hclwrite.TokensForValue(cty.StringVal(name))
}

// Child returns what a holds under a name, key or index, or nil.
func Child(a *model.Attribute, step string) *model.Attribute {
	if a == nil {
		return nil
	}
	for _, child := range a.Attributes {
		if child.Name == step {
			return child
		}
	}
	return a.Element
}
