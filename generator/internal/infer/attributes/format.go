package attributes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// decideFormat says which other spellings of an input mean the same. A collection's
// format is that of its innermost elements. Only a resource's inputs are compared
// with what was written, so nothing else gets one.
func (b *builder) decideFormat(a *model.Attribute, f *fields.Field) {
	isParameter := b.bindings[f] != nil && b.bindings[f].Parameter != nil
	if !f.Options.Managed || isOutput(a) && !isParameter || f.Origin == fields.WriteOnly {
		return
	}
	leaf, n, chosen, name := a, f.Retyped(), f.Override, a.Name
	for leaf.Element != nil {
		leaf, n, name = leaf.Element, n.Element().Retyped(), naming.Singular(a.Name)
		if entry := n.Overrides.Entry(); entry.Format != "" {
			chosen = entry
		}
	}
	format, because := formatOf(leaf, n.Bodies, name)
	if chosen.Format != "" {
		format, because = chosen.Format.API(), model.Configured
		b.checkFormat(chosen, leaf, n.Path)
	}
	if leaf.Traits.Format = format; format != "" {
		a.Explain("compared in the format "+string(format), because, f.OverrideWith("format: none"))
	}
}

// checkFormat refuses a format that no value of the attribute's type can have.
func (b *builder) checkFormat(entry *config.Attribute, a *model.Attribute, path string) {
	if !fitsFormat(a, entry.Format) {
		b.fail(entry.At("format").Errorf("%s is of type %s, so it cannot have the format %s", path, typeOf(a), entry.Format).
			WithFix("a string takes duration, quantity or ip_address, and a number float or decimal; in JSON, name the key"))
	}
}

func fitsFormat(a *model.Attribute, format config.ValueFormat) bool {
	if format == config.FormatFloat || format == config.FormatDecimal {
		return a.Kind == model.Number
	}
	return format == config.FormatNone || typeOf(a) == config.TypeString
}

// formatOf guesses the format of a scalar. A response's format counts too, since
// that is the form in which the server keeps the value.
func formatOf(a *model.Attribute, bodies fields.Bodies, name string) (format api.Format, because string) {
	main, known := bodies.Main(), convention.StringFormats
	switch {
	case a.Traits.JSON || a.Traits.Ref != nil || len(main.Enum) > 0:
		return "", ""
	case a.Kind == model.Number:
		known = convention.NumberFormats
	case a.Kind != model.String:
		return "", ""
	}
	for _, schema := range bodies {
		if spelled := declaredFormat(schema, known); spelled != "" {
			return known[naming.Snake(spelled)], "the spec's format is " + spelled
		}
	}
	hasUnits := func(s *normal.Schema) bool { return convention.IsQuantityPattern(s.Rule.Pattern) }
	schemaName := main.Name[strings.LastIndexByte(main.Name, '.')+1:]
	switch {
	case a.Kind != model.String || a.Sensitive:
		return "", ""
	case hasUnits(main) || slices.ContainsFunc(main.Members, hasUnits):
		return api.Quantity, "its pattern allows units such as Mi"
	}
	return cmp.Or(convention.FormatNamed(naming.Snake(schemaName)), convention.FormatNamed(name)), "it is named like one"
}

// declaredFormat returns the format of a schema, or of one of its alternatives, if it is a known one.
func declaredFormat(s *normal.Schema, known map[string]api.Format) string {
	if s == nil {
		return ""
	}
	for _, each := range append([]*normal.Schema{s}, s.Members...) {
		if each.Format != "" && known[naming.Snake(each.Format)] != "" {
			return each.Format
		}
	}
	return ""
}

// decideEncoding is for a value that the API writes as a string of its own. The spec's limits and example are for that string.
func decideEncoding(a *model.Attribute, f *fields.Field) {
	encoding, element := api.ValueEncoding(f.Override.Encoding), a.Element
	isText := a.Kind == model.String && !a.Traits.JSON && a.Traits.Ref == nil && a.Traits.File == nil
	isSequence := (a.Kind == model.List || a.Kind == model.Set) && element.Element == nil && element.Kind != model.Object && !element.Traits.JSON
	if a.Traits.Local || encoding == "" || encoding == api.Base64 && !isText || encoding == api.CommaSeparated && !isSequence {
		return
	}
	a.Traits.Encoding, a.Traits.Enum, a.Example, a.Format, a.Manual.Example = encoding, false, "", "", value.Null
	if f.Override.Enum == nil {
		a.Rule = api.Rule{}
	}
	a.Explain("the API has it as "+string(encoding), model.Configured, "")
}
