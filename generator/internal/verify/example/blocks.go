package example

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// nestedName returns the name of the input that a nested block sets.
func nestedName(nested *hclsyntax.Block) string {
	if nested.Type == "dynamic" && len(nested.Labels) == 1 {
		return nested.Labels[0]
	}
	return nested.Type
}

// object evaluates the arguments and the nested blocks of a body, but for those that are skipped. owner names
// the body in errors. The result has the model's shape, in which a block of one element is an object.
func (e *evaluation) object(object *model.Attribute, owner string, body *hclsyntax.Body, skipped []string) (value.Value, error) {
	fields := map[string]value.Value{}
	for _, name := range slices.Sorted(maps.Keys(body.Attributes)) {
		argument := body.Attributes[name]
		if slices.Contains(skipped, name) {
			continue
		}
		if a := object.Child(name); a != nil && a.IsBlock() {
			return value.Null, at(argument.Range(), "%s is a block", name).WithFix("write it without =: %s { ... }", name)
		}
		v, err := e.evaluate(argument.Expr)
		if err != nil {
			return value.Null, err
		}
		fields[name] = fromCty(v)
	}
	for _, nested := range body.Blocks {
		name := nestedName(nested)
		if slices.Contains(skipped, name) {
			continue
		}
		a := object.Child(name)
		if a == nil || !a.IsBlock() {
			return value.Null, at(nested.DefRange(), "%s takes no %s block", owner, name).WithFix("write it as an attribute: NAME = { ... }")
		}
		elements, err := e.expand(cmp.Or(a.Element, a), nested)
		switch earlier := fields[name]; {
		case err != nil:
			return value.Null, err
		case elements.IsUnknown() || earlier.IsUnknown():
			fields[name] = value.Unknown
		case elements.Len() == 0:
		case a.Kind != model.Object:
			fields[name] = value.List(slices.Concat(earlier.Items(), elements.Items())...)
		case elements.Len() > 1 || !earlier.IsNull():
			return value.Null, at(nested.DefRange(), "there can be only one %s block", name).WithFix("merge them")
		default:
			fields[name] = elements.Item(0)
		}
	}
	return value.Map(fields), nil
}

// expand returns the list of objects that a nested block stands for. That of a dynamic block may be unknown.
func (e *evaluation) expand(object *model.Attribute, nested *hclsyntax.Block) (value.Value, error) {
	if nested.Type != "dynamic" {
		element, err := e.object(object, nested.Type, nested.Body, nil)
		return value.List(element), err
	}
	repeat, iterator := nested.Body.Attributes["for_each"], nestedName(nested)
	if repeat == nil || len(nested.Body.Blocks) != 1 || nested.Body.Blocks[0].Type != "content" {
		return value.Null, at(nested.DefRange(), "a dynamic block needs for_each and one content block").WithFix("add what it lacks")
	}
	if own := nested.Body.Attributes["iterator"]; own != nil {
		iterator = hcl.ExprAsKeyword(own.Expr)
	}
	all, err := e.evaluate(repeat.Expr)
	switch {
	case err != nil || !all.IsKnown():
		return value.Unknown, err
	case all.IsNull() || !all.CanIterateElements():
		return value.Null, at(repeat.Range(), "for_each is no collection").WithFix("give it a list, a set or a map")
	}
	outer := maps.Clone(e.iterators)
	defer func() { e.iterators = outer }()
	var elements []value.Value
	for key, v := range all.Elements() {
		e.iterators[iterator] = cty.ObjectVal(map[string]cty.Value{"key": key, "value": v})
		element, err := e.object(object, nestedName(nested), nested.Body.Blocks[0].Body, nil)
		if err != nil {
			return value.Null, err
		}
		elements = append(elements, element)
	}
	return value.List(elements...), nil
}

// expressionsIn returns those of a nested block, at any depth.
func expressionsIn(nested *hclsyntax.Block) (expressions []hcl.Expression) {
	for _, argument := range nested.Body.Attributes {
		expressions = append(expressions, argument.Expr)
	}
	for _, inner := range nested.Body.Blocks {
		expressions = append(expressions, expressionsIn(inner)...)
	}
	return expressions
}
