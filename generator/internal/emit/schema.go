package emit

import (
	"cmp"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/providergen/providergen/generator/internal/model"
)

const (
	regexpPackage    = "regexp"
	framework        = "github.com/hashicorp/terraform-plugin-framework"
	providerSchema   = framework + "/provider/schema"
	typesPackage     = framework + "/types"
	validatorPackage = framework + "/schema/validator"
)

// frameworkPackages lists all that a schema may import.
func frameworkPackages() []string {
	packages := []string{providerSchema, typesPackage, validatorPackage}
	for _, kind := range kinds {
		packages = append(packages, kind.schema)
	}
	for _, kind := range []model.Kind{model.String, model.Int64, model.List, model.Set, model.Map} {
		packages = append(packages, validatorsFor(kind))
	}
	return packages
}

// typeWord is the framework's name for a kind: String, Int64, List.
func typeWord(kind model.Kind) string {
	return strings.ToUpper(string(kind[:1])) + string(kind[1:])
}

// modeFields spells each mode on one line.
var modeFields = map[model.Mode]string{
	model.Required:         "Required: true",
	model.Optional:         "Optional: true",
	model.OptionalComputed: "Optional: true, Computed: true",
	model.Computed:         "Computed: true",
}

// schemaWriter writes literals of one of the framework's schema packages.
type schemaWriter struct {
	writer
	pkg string
	// secret is set inside a sensitive attribute.
	secret bool
}

// within returns the writer for a and what it contains.
func (s schemaWriter) within(a *model.Attribute) schemaWriter {
	s.secret = s.secret || a.Sensitive || a.WriteOnly
	return s
}

func (s schemaWriter) schema(root *model.Attribute) jen.Code {
	var fields fields
	fields.text("Description", root.Description)
	fields.text("DeprecationMessage", root.Deprecated)
	return jen.Qual(s.pkg, "Schema").Add(lines(append(fields, s.content(root)...)...))
}

func (s schemaWriter) attributes(object *model.Attribute) jen.Code {
	var items []jen.Code
	for _, a := range object.Attributes {
		if !a.IsBlock() {
			items = append(items, jen.Add(text(a.Name)).Op(":").Add(s.within(a).attribute(a)))
		}
	}
	return s.attributesType().Add(lines(items...))
}

func (s schemaWriter) attributesType() *jen.Statement {
	return jen.Map(jen.String()).Qual(s.pkg, "Attribute")
}

// attribute always writes several lines. Gofmt aligns neighbours that are one line
// each, so a new attribute with a long name would otherwise change all of them in a
// diff.
func (s schemaWriter) attribute(a *model.Attribute) jen.Code {
	fields := fields{s.headline(a)}
	fields.text("Description", a.Description)
	fields.text("DeprecationMessage", a.Deprecated)
	if checks := s.validators(a); len(checks) > 0 {
		fields.add("Validators", jen.Index().Qual(validatorPackage, typeWord(a.Kind)).Values(checks...))
	}

	name := typeWord(a.StoredKind())
	switch object := cmp.Or(a.Element, a); {
	case a.StoredKind() == model.Object:
		name = "SingleNested"
		fields.add("Attributes", s.attributes(a))
	case object.Kind == model.Object:
		name += "Nested"
		nested := jen.Id("Attributes").Op(":").Add(s.within(object).attributes(object))
		fields.add("NestedObject", jen.Qual(s.pkg, "NestedAttributeObject").Add(lines(nested)))
	}
	literal := jen.Qual(s.pkg, name+"Attribute").Add(lines(fields...))
	if a.Sensitive && s.pkg == actionKind.schema {
		return jen.Qual(s.runtime, "Sensitive").Values(jen.Id("Attribute").Op(":").Add(literal))
	}
	return literal
}

// headline writes the short fields that say what an attribute is, on one line.
func (s schemaWriter) headline(a *model.Attribute) jen.Code {
	mode := a.SchemaMode()
	if s.pkg == actionKind.schema && mode == model.OptionalComputed {
		mode = model.Optional // An action has no state in which to show the provider's value.
	}
	short := fields{jen.Id(modeFields[mode])}
	short.flag("Sensitive", a.Sensitive && s.pkg != actionKind.schema)
	short.flag("WriteOnly", a.WriteOnly)
	if a.Element != nil && a.Element.Kind != model.Object {
		short.add("ElementType", elementType(a.Element))
	}
	return jen.List(short...)
}

func elementType(a *model.Attribute) jen.Code {
	name := jen.Qual(typesPackage, typeWord(a.Kind)+"Type")
	if a.Element == nil {
		return name
	}
	return name.Values(jen.Id("ElemType").Op(":").Add(elementType(a.Element)))
}
