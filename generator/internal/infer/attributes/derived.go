package attributes

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// IDName is the attribute that the key id adds.
const IDName = "id"

// derivedAttribute is an attribute whose value comes from templates.
type derivedAttribute struct {
	*model.Attribute
	at config.Pos
}

// derive makes an attribute that has a value read-only. If requests take it, it keeps the traits of an input.
func (b *builder) derive(a *model.Attribute, f *fields.Field) {
	isPlain := a.Element == nil && a.Kind != model.Object && !a.Traits.JSON && !strings.Contains(f.Path, model.ElementName)
	if f.Override.Value == nil || !isPlain || f.Origin != fields.Property && !f.Traits.Local || !f.Traits.Local && !f.Options.Managed {
		return
	}
	if f.Path == IDName {
		b.fail(f.Override.At("value").Errorf("id is not derived under attributes").WithFix("write `id: %q` beside the operations", f.Override.Value[0]))
	}
	if f.Override.WriteOnly {
		b.fail(f.Override.At("write_only").Errorf("%s is derived, so users cannot set it in any form", f.Path).WithFix("remove `write_only`"))
	}
	for _, template := range f.Override.Value {
		a.Traits.From = append(a.Traits.From, api.TextTemplate(template))
	}
	a.Mode, a.Rule, a.Traits.Default, a.Traits.SendDefault = model.Computed, api.Rule{}, "", false
	a.ExplainMode(model.Computed, "it is derived from "+strings.Join(f.Override.Value, " or "), "")
	b.derived[f.Path] = derivedAttribute{a, f.Override.At("value")}
}

func (b *builder) addID(root *model.Attribute) {
	if b.ID == "" {
		return
	}
	if root.Child(IDName) != nil {
		b.fail(b.IDAt.Errorf("the API has an id too").
			WithFix("give that another name, with `attributes: {id: {name: %s_id}}`. If you only want it as a string, use `type: string` there instead", b.Name))
		return
	}
	id := &model.Attribute{Name: IDName, Kind: model.String, Mode: model.Computed, Traits: api.Attribute{Local: true, From: []api.TextTemplate{api.TextTemplate(b.ID)}}}
	id.Description = "The ID in Terraform."
	id.ExplainMode(model.Computed, "it is derived from "+b.ID, "")
	root.Add(id)
	b.derived[IDName] = derivedAttribute{id, b.IDAt}
}

// checkDerived makes sure that each template can be filled, and hides what is derived from a secret.
func (b *builder) checkDerived(root *model.Attribute) {
	for _, path := range slices.Sorted(maps.Keys(b.derived)) {
		a := b.derived[path]
		for i, template := range a.Traits.From {
			b.fail(a.checkTemplate(template, i < len(a.Traits.From)-1))
			for _, named := range template.Paths() {
				source, err := Named(root, named, a.at, a.Kind == model.Bool)
				switch {
				case err != nil:
					b.fail(err)
				case !a.Traits.Local && source.Mode == model.Computed:
					b.fail(a.at.Errorf("%s is sent, so it cannot come from the output %s", path, named).WithFix("name inputs"))
				case !a.Traits.Local && serverFilled(root, named) != "":
					// Create would send one value, and the next plan would work out another from the server's.
					b.fail(a.at.Errorf("%s is sent, and would change once the server fills %s", path, serverFilled(root, named)).
						WithFix("give %s `mode: optional` or a `default`", serverFilled(root, named)))
				case a.Kind != model.Bool && isHidden(root, named):
					a.Sensitive = true
					a.Explain("sensitive", "it holds "+named, "")
				}
			}
		}
	}
}

// unclosed matches the start of a placeholder, in text that is outside all placeholders.
var unclosed = regexp.MustCompile(`\{\w`)

// checkTemplate refuses a template that cannot give what its author meant. hasNext means that another follows it.
func (a derivedAttribute) checkTemplate(template api.TextTemplate, hasNext bool) error {
	number, isNumber := value.Number(template.Fill(func(string) string { return "1" }))
	_, notWhole := strconv.ParseInt(number.Text(), 10, 64)
	switch {
	case slices.ContainsFunc(api.ParseTemplate(string(template)).Literals, unclosed.MatchString):
		return a.at.Errorf("a placeholder in %q is not closed", template).WithFix("end it with }")
	case hasNext && len(template.Paths()) == 0:
		return a.at.Errorf("%q always has a value, so the templates after it are never used", template).WithFix("put it last")
	case !isNumber && (a.Kind == model.Int64 || a.Kind == model.Number):
		return a.at.Errorf("%q gives no number, and %s is one", template, a.Name).WithFix("give it `type: string`, or change the template")
	case notWhole != nil && a.Kind == model.Int64:
		return a.at.Errorf("%q gives no whole number, and %s is one", template, a.Name).WithFix("give it `type: number`, or change the template")
	case a.Kind == model.Bool && len(template.Paths()) == 0 && template != "true" && template != "false":
		return a.at.Errorf("%q is no boolean, and %s is one", template, a.Name).WithFix("write true or false, or name an attribute in braces")
	}
	return nil
}

// serverFilled returns the path of the attribute, at or around a path, that takes the server's value while it is not set. It is "" if there is none.
func serverFilled(a *model.Attribute, path string) string {
	steps := value.SplitPath(path)
	for i, name := range steps {
		if a = a.Child(name); a.Mode == model.OptionalComputed && a.Traits.Default == "" {
			return value.JoinPath(steps[:i+1]...)
		}
	}
	return ""
}

// Named returns the attribute that a template at pos names. Unless anyType, it must be a single value.
func Named(root *model.Attribute, path string, at config.Pos, anyType bool) (*model.Attribute, error) {
	switch a := root.Find(path); {
	case a == nil || strings.Contains(path, model.ElementName):
		var known []string
		root.Walk(func(path string, _ *model.Attribute) { known = append(known, path) })
		return nil, at.Errorf("there is no attribute %q", path).WithFix("name one by its Terraform path, outside collections").Suggest(path, known[1:])
	case a.WriteOnly:
		return nil, at.Errorf("%s is write-only, so state cannot hold any part of it", path).WithFix("name another attribute")
	case root.Find(path+"_wo") != nil && root.Find(path+"_wo").WriteOnly:
		return nil, at.Errorf("%s is null for users who set %[1]s_wo instead", path).WithFix("name another attribute, or remove its `write_only`")
	case a.Traits.From != nil:
		return nil, at.Errorf("%s is derived itself", path).WithFix("name the attributes that it comes from")
	case !anyType && (a.Element != nil || a.Kind == model.Object):
		return nil, at.Errorf("%s is no single value, so it cannot be part of a text", path).WithFix("name a string, a number or a boolean")
	default:
		return a, nil
	}
}

// isHidden reports whether the attribute at a path, or one that holds it, is sensitive.
func isHidden(a *model.Attribute, path string) bool {
	for name := range strings.SplitSeq(path, ".") {
		if a = a.Child(name); a.Sensitive {
			return true
		}
	}
	return false
}
