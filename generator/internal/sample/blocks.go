package sample

import (
	"bytes"
	"cmp"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// blocks writes a block for an object, or one for each element of a list.
func (w Writer) blocks(body *hclwrite.Body, a *model.Attribute, v value.Value) {
	elements := v.Items()
	if a.Kind == model.Object {
		elements = []value.Value{v}
	}
	for _, element := range elements {
		if len(body.Attributes())+len(body.Blocks()) > 0 {
			body.AppendNewline()
		}
		w.Body(w.open(body, a), cmp.Or(a.Element, a), element)
	}
}

// open starts one block. A block is no expression, so if Wrap has something to
// change, the block becomes a dynamic one and Wrap changes its for_each.
func (w Writer) open(body *hclwrite.Body, a *model.Attribute) *hclwrite.Body {
	once := hclwrite.TokensForTuple([]hclwrite.Tokens{hclwrite.TokensForIdentifier("0")})
	if w.Wrap != nil {
		if wrapped := w.Wrap(a, once); !bytes.Equal(wrapped.Bytes(), once.Bytes()) {
			dynamic := body.AppendNewBlock("dynamic", []string{a.Name}).Body()
			dynamic.SetAttributeRaw("for_each", wrapped)
			return dynamic.AppendNewBlock("content", nil).Body()
		}
	}
	return body.AppendNewBlock(a.Name, nil).Body()
}
