package emit

import (
	"cmp"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/providergen/providergen/generator/internal/model"
)

// content returns the fields that hold an object's attributes, and its blocks if it has any.
func (s schemaWriter) content(object *model.Attribute) fields {
	var fields fields
	fields.add("Attributes", s.attributes(object))
	if slices.ContainsFunc(object.Attributes, (*model.Attribute).IsBlock) {
		fields.add("Blocks", s.blocks(object))
	}
	return fields
}

func (s schemaWriter) blocks(object *model.Attribute) jen.Code {
	var items []jen.Code
	for _, a := range object.Attributes {
		if a.IsBlock() {
			items = append(items, jen.Add(text(a.Name)).Op(":").Add(s.nestedBlock(a)))
		}
	}
	return jen.Map(jen.String()).Qual(s.pkg, "Block").Add(lines(items...))
}

// nestedBlock leaves it to the table to say that a block is required, or can be there only once.
func (s schemaWriter) nestedBlock(a *model.Attribute) jen.Code {
	var fields fields
	fields.text("Description", a.Description)
	fields.text("DeprecationMessage", a.Deprecated)
	kind, content := a.StoredKind(), s.content(cmp.Or(a.Element, a))
	if kind == model.Object {
		return jen.Qual(s.pkg, "SingleNestedBlock").Add(lines(append(fields, content...)...))
	}
	if checks := bounds(validatorsFor(kind), "Size", count(a.Rule.MinLength), count(a.Rule.MaxLength)); len(checks) > 0 && a.Element != nil {
		fields.add("Validators", jen.Index().Qual(validatorPackage, typeWord(kind)).Values(checks...))
	}
	fields.add("NestedObject", jen.Qual(s.pkg, "NestedBlockObject").Add(lines(content...)))
	return jen.Qual(s.pkg, typeWord(kind)+"NestedBlock").Add(lines(fields...))
}
