package tree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

var scalarKinds = map[normal.Kind]model.Kind{
	normal.String: model.String, normal.Scalar: model.String,
	normal.Integer: model.Int64, normal.Number: model.Number, normal.Boolean: model.Bool,
}

// shape gives a its type, with all that it contains.
func (t *Tree) shape(a *model.Attribute, p place) {
	entry := p.overrides.config()
	if entry.Type != "" && entry.Type != config.TypeJSON {
		t.retype(a, &p, entry)
	}
	_, lead := p.sides.lead()
	switch because := t.whyJSON(p, entry); {
	case because != "":
		t.json(a, p, because)
	case lead.IsScalar():
		scalar(a, p)
	case lead.Kind == normal.Object:
		t.object(a, p)
		t.settleObject(a, p)
	default:
		t.collection(a, p, entry)
	}
	if a.Mode != model.Computed && !a.Traits.JSON {
		a.Rule = ruleOf(lead)
		a.Traits.Enum = a.Kind == model.String && len(lead.Enum) > 0
		a.Traits.NonEmpty = refusesEmpty(cmp.Or(p.sides[Update], lead))
	}
	t.checkListOverrides(a, p, entry)
}

// whyJSON returns the reason why only a JSON string can hold the value, or "".
func (t *Tree) whyJSON(p place, entry *config.Attribute) string {
	side, lead := p.sides.lead()
	switch {
	case entry.Type == config.TypeJSON:
		return Configured
	case lead.IsScalar():
		return ""
	case lead.Kind == normal.Any && lead.Members != nil:
		return "its alternatives have no common shape"
	case lead.IsFreeForm():
		return "the spec does not say what it holds"
	case p.trails[side].Repeats(lead):
		return "its schema contains itself"
	case lead.Kind == normal.Object && p.stacked > 1:
		return "Terraform has no optional attributes under two collections"
	case innermost(lead).Kind == normal.Object && p.depth >= t.maxDepth, p.stacked > maxStacked:
		return fmt.Sprintf("it is nested more than %d deep", t.maxDepth)
	case lead.Element != nil && entry.Type == "" && len(p.overrides.step(model.ElementName)) == 0:
		if _, element := p.element().sides.lead(); element.IsFreeForm() {
			return "its elements have no one shape"
		}
	}
	return ""
}

func (t *Tree) json(a *model.Attribute, p place, because string) {
	a.Kind, a.Traits.JSON = model.String, true
	a.Explain("a JSON string", because, setting(p.path, "type: string|list|map"))
	t.keyOverrides(a, p)
}

// settleObject deals with an object that turns out to have no attributes, or no inputs.
func (t *Tree) settleObject(a *model.Attribute, p place) {
	isInput := func(child *model.Attribute) bool { return child.Mode != model.Computed }
	switch {
	case len(a.Attributes) == 0 && p.key == "":
		a.Extras, a.Traits.Variants = nil, nil
		t.json(a, place{path: p.path}, "it has no attributes")
	case len(a.Attributes) == 0:
		t.fail(p.overrides.config().Errorf("the elements of %s have nothing but their key", p.path).WithFix("remove `key`"))
	case a.Mode == model.OptionalComputed && p.overrides.config().Mode == "" && len(a.Extras) == 0 && !slices.ContainsFunc(a.Attributes, isInput):
		a.Mode, a.Reasons = model.Computed, nil
		a.Traits.OnChange, a.Traits.UpdateOnly, a.Traits.Nullable, a.Traits.Variants = api.Update, false, false, nil
		a.Explain(string(model.Computed), "all that it contains is", setting(p.path, "mode: optional"))
	}
}

func scalar(a *model.Attribute, p place) {
	_, lead := p.sides.lead()
	a.Kind = scalarKinds[lead.Kind]
	if a.Kind == model.Int64 && (p.sides.output().Is(normal.Number) || exceedsInt64(lead)) {
		a.Kind = model.Number
	}
	if lead.Kind == normal.Scalar && a.Mode != model.Computed {
		a.Traits.AsNumber, a.Traits.AsBool = lead.Admits(normal.Integer, normal.Number), lead.Admits(normal.Boolean)
		a.Explain("a string, sent as the type that it spells", "it may be one of several scalars", setting(p.path, "type: TYPE"))
	}
	if a.Traits.Ref = referenceFields(strings.TrimSuffix(p.path, ".*"), lead, p.sides[Read]); a.Traits.Ref != nil {
		a.Explain("compared with the "+strings.Join(a.Traits.Ref, " or ")+" of an object", "responses hold that object in its place",
			setting(p.path, "read: PATH"))
	}
}

func exceedsInt64(s *normal.Schema) bool {
	_, err := strconv.ParseInt(s.Rule.Max, 10, 64)
	// A bound that passed through a float64 on its way into the spec is 2^63, or just over.
	return s.Format == "uint64" || errors.Is(err, strconv.ErrRange) && !strings.HasPrefix(s.Rule.Max, "922337203685477")
}

var configuredKinds = map[config.Type]normal.Kind{
	config.TypeString: normal.String, config.TypeInt64: normal.Integer, config.TypeNumber: normal.Number, config.TypeBool: normal.Boolean,
	config.TypeList: normal.Array, config.TypeSet: normal.Array, config.TypeMap: normal.Map,
}

// retype makes the sides at p of the type that entry asks for. A new collection holds strings.
func (t *Tree) retype(a *model.Attribute, p *place, entry *config.Attribute) {
	kind := configuredKinds[entry.Type]
	a.Explain("of type "+string(entry.Type), Configured, setting(p.path, "type: TYPE"))
	side, lead := p.sides.lead()
	if lead = lead.Only(func(member *normal.Schema) bool { return member.Kind == kind }); lead.Kind == kind {
		p.sides[side] = lead
		return
	}
	if lead.Kind == normal.Array && kind == normal.Map {
		if entry.Key == "" {
			t.fail(entry.At("type").Errorf("%s is an array, so a map of it needs a key", p.path).WithFix("use `key: FIELD` instead"))
		}
		return
	}
	typed := &normal.Schema{Kind: kind}
	if !typed.IsScalar() {
		typed.Element = normal.ArrayOf(&normal.Schema{Kind: normal.String}).Element
	}
	a.Traits.AsNumber = kind == normal.String && a.Mode != model.Computed && (lead.Is(normal.Integer) || lead.Is(normal.Number))
	for side, schema := range p.sides {
		if schema != nil && (Side(side) <= Update || !schema.HasProperties() || p.sides.input() == nil) {
			p.sides[side] = typed
		}
	}
}
