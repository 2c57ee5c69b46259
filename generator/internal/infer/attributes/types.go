package attributes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// decideType gives a its type, with all that it contains, and an input its validators.
func (b *builder) decideType(a *model.Attribute, declared *fields.Node) {
	n, entry := declared.Retyped(), declared.Overrides.Entry()
	main := n.Bodies.Main()
	if entry.Type != "" && entry.Type != config.TypeJSON {
		a.Explain("of type "+string(entry.Type), model.Configured, n.OverrideWith("type: TYPE"))
		wasNumber := declared.Bodies.Main().Is(normal.Integer) || declared.Bodies.Main().Is(normal.Number)
		a.Traits.AsNumber = entry.Type == config.TypeString && a.Mode != model.Computed && wasNumber
	}
	if entry.Type == config.TypeMap && main.Kind == normal.Array && entry.Key == "" {
		b.fail(entry.At("type").Errorf("%s is an array, so a map of it needs a key", n.Path).WithFix("use `key: FIELD` instead"))
	}
	switch because := n.WhyJSON(b.maxDepth); {
	case b.isEmptyBlock(a, n):
		b.asObject(a, n)
	case because != "":
		b.asJSON(a, n, because)
	case main.IsScalar():
		asScalar(a, n)
	case main.Kind == normal.Object:
		b.asObject(a, n)
	default:
		b.asCollection(a, n)
	}
	if a.Mode != model.Computed && !a.Traits.JSON {
		a.Rule = fields.RuleOf(main)
		b.enumValues += len(main.Enum)
		a.Traits.Enum = a.Kind == model.String && len(main.Enum) > 0
		a.Traits.NonEmpty = fields.RefusesEmpty(cmp.Or(n.Bodies[fields.UpdateRequest], main))
		if n.Options.Managed && a.Mode != model.Required && fields.RefusesZero(main) {
			a.Traits.NonEmpty = true
		}
	}
	b.checkListOverrides(a, n)
	b.noteGaps(a, n)
}

func (b *builder) asJSON(a *model.Attribute, n *fields.Node, because string) {
	a.Kind, a.Traits.JSON = model.String, true
	a.Explain("a JSON string", because, n.OverrideWith("type: string|list|map"))
	b.overrideKeys(a, n.Overrides)
}

func asScalar(a *model.Attribute, n *fields.Node) {
	main := n.Bodies.Main()
	a.Kind = n.ScalarKind()
	if main.Kind == normal.Scalar && a.Mode != model.Computed {
		a.Traits.AsNumber, a.Traits.AsBool = main.Admits(normal.Integer, normal.Number), main.Admits(normal.Boolean)
		a.Traits.IntegerOnly = a.Traits.AsNumber && !main.Admits(normal.Number)
		a.Explain("a string, sent as the type that it spells", "it may be one of several scalars", n.OverrideWith("type: TYPE"))
	}
	if a.Traits.Ref = fields.ReferenceFields(strings.TrimSuffix(n.Path, ".*"), main, n.Bodies[fields.ReadResponse]); a.Traits.Ref != nil {
		a.Explain("compared with the "+strings.Join(a.Traits.Ref, " or ")+" of an object", "responses hold that object in its place",
			n.OverrideWith("read: PATH"))
	}
}

// asObject makes a nested object. Terraform refuses one without attributes, so
// that becomes a JSON string, unless it is a block. One that holds only outputs is an output itself.
func (b *builder) asObject(a *model.Attribute, n *fields.Node) {
	b.object(a, n.Object())
	entry := n.Overrides.Entry()
	isInput := func(child *model.Attribute) bool { return child.Mode != model.Computed }
	switch {
	case len(a.Attributes) == 0 && b.TakesBlocks && entry.Block != "" && a.Mode != model.Computed:
	case len(a.Attributes) == 0 && n.Key == "":
		a.Extras, a.Traits.Variants = nil, nil
		b.asJSON(a, &fields.Node{Path: n.Path}, "it has no attributes")
	case len(a.Attributes) == 0:
		b.fail(entry.Errorf("the elements of %s have nothing but their key", n.Path).WithFix("remove `key`"))
	case a.Mode == model.OptionalComputed && entry.Mode == "" && len(a.Extras) == 0 && !slices.ContainsFunc(a.Attributes, isInput):
		a.Mode, a.Reasons = model.Computed, nil
		a.Traits.OnChange, a.Traits.UpdateOnly, a.Traits.Nullable, a.Traits.Variants = api.Update, false, false, nil
		a.Traits.NullInCreate, a.Traits.NullInUpdate = false, false
		a.ExplainMode(model.Computed, "all that it contains is", n.OverrideWith("mode: optional"))
	}
}
