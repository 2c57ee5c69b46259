package registry

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// modeGroups are the headings under which attributes are listed.
var modeGroups = []struct {
	title string
	modes []model.Mode
}{
	{"Required", []model.Mode{model.Required}},
	{"Optional", []model.Mode{model.Optional, model.OptionalComputed}},
	{"Read-Only", []model.Mode{model.Computed}},
}

func (p *page) schema(root *model.Attribute) {
	p.paragraph("## Schema")
	p.object(root, nil, "### %s")
}

// object lists the attributes of the object at path, and then those of each
// object that it contains.
func (p *page) object(object *model.Attribute, path []string, headingFormat string) {
	p.variants(object.Traits.Variants)
	for _, group := range modeGroups {
		var items []string
		for _, a := range object.Attributes {
			if slices.Contains(group.modes, a.SchemaMode()) {
				items = append(items, p.item(a, append(path, a.Name)))
			}
		}
		p.group(fmt.Sprintf(headingFormat, group.title), items)
	}
	for _, a := range object.Attributes {
		if nested := nestedObject(a); nested != nil {
			path := append(path, a.Name)
			p.paragraphf("<a id=%q></a>\n### Nested Schema for %s", anchor(path), code(strings.Join(path, ".")))
			p.object(nested, path, "%s:")
		}
	}
}

func (p *page) group(heading string, items []string) {
	if len(items) > 0 {
		p.paragraph(heading)
		p.paragraph(strings.Join(items, "\n"))
	}
}

func (p *page) variants(variants []api.Variant) {
	items := make([]string, len(variants))
	for i, v := range variants {
		var conditions []string
		for _, name := range slices.Sorted(maps.Keys(v.When)) {
			conditions = append(conditions, code(name)+" is "+codes(v.When[name], "or"))
		}
		s := sentences{"- " + inline(v.Name) + "."}
		if strings.HasPrefix(v.Name, "#") { // The spec gives it no name.
			s = sentences{fmt.Sprintf("- Form %d.", i+1)}
		}
		if len(conditions) > 0 {
			s = sentences{"- When " + strings.Join(conditions, " and ") + "."}
		}
		s.add(len(v.Required) > 0, "Needs %s.", codes(v.Required, "and"))
		s.add(len(v.Optional) > 0, "May have %s.", codes(v.Optional, "and"))
		s.add(len(v.Outputs) > 0, "The API sets %s.", codes(v.Outputs, "and"))
		for _, name := range slices.Sorted(maps.Keys(v.Defaults)) {
			s.add(true, "%s defaults to %s.", code(name), code(v.Defaults[name]))
		}
		items[i] = s.String()
	}
	p.group("This takes one of these forms:", items)
}

// nestedObject returns the object that a is or has as its element, or nil.
func nestedObject(a *model.Attribute) *model.Attribute {
	if a.Element != nil {
		a = a.Element
	}
	if a.Kind != model.Object {
		return nil
	}
	return a
}

func anchor(path []string) string { return "nestedatt--" + strings.Join(path, "--") }

func (p *page) item(a *model.Attribute, path []string) string {
	labels := typeName(a)
	if a.Sensitive {
		labels += ", Sensitive"
	}
	if a.WriteOnly {
		labels += ", Write-only"
	}
	s := sentences{"- " + code(a.Name) + " (" + labels + ")"}
	description := attributeText(a, path, p.name)
	s.add(description != "", "%s", fullStop(description))
	s.deprecation(a.Deprecated, description)
	known := cmp.Or(a.Element, a).KnownValues
	s.add(len(known) > 0, "Known values are %s.", codes(known, "and"))
	s.behaviour(a)
	s.add(nestedObject(a) != nil, "(see [below for nested schema](#%s))", anchor(path))
	return s.String()
}

// kindWords spell the kinds as the registry's other providers do.
var kindWords = map[model.Kind]string{
	model.String: "String", model.Int64: "Number", model.Number: "Number", model.Bool: "Boolean",
	model.Object: "Attributes", model.List: "List", model.Set: "Set", model.Map: "Map",
}

// blockName spells a block as the registry's other providers do: "Block List, Max: 1".
func blockName(a *model.Attribute) string {
	if a.Traits.Block == api.SingleBlock {
		return "Block"
	}
	name, least, most := "Block "+kindWords[a.StoredKind()], a.Rule.MinLength, a.Rule.MaxLength
	if a.Traits.OneElement {
		least, most = 0, 1
	}
	if a.Traits.Needed {
		name += fmt.Sprintf(", Min: %d", max(least, 1))
	}
	if most > 0 {
		name += fmt.Sprintf(", Max: %d", most)
	}
	return name
}

func typeName(a *model.Attribute) string {
	word := kindWords[a.Kind]
	switch {
	case a.IsBlock():
		return blockName(a)
	case a.Traits.Block != api.NoBlock && a.StoredKind() != model.Object:
		return "Attributes " + kindWords[a.StoredKind()]
	case a.Element == nil:
		return word
	case a.Element.Kind == model.Object:
		return "Attributes " + word
	default:
		return word + " of " + typeName(a.Element)
	}
}
