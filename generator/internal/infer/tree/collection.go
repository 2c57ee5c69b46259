package tree

import (
	"cmp"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// element returns the place of the elements of the collection at p.
func (p place) element() place {
	_, lead := p.sides.lead()
	inner := place{
		path: p.below(model.ElementName), overrides: p.overrides.step(model.ElementName),
		depth: p.depth, stacked: p.stacked + 1, inCollection: true,
	}
	for side, schema := range p.sides {
		switch {
		case schema == nil:
		case schema.Kind == lead.Kind:
			inner.sides[side], inner.trails[side] = schema.Element.Schema(), p.trails[side].Through(schema.Element)
		default:
			inner.sides[side] = &normal.Schema{}
		}
	}
	inner.narrow()
	return inner
}

func (t *Tree) collection(a *model.Attribute, p place, entry *config.Attribute) {
	_, lead := p.sides.lead()
	inner := p.element()
	inner.overrides.use()
	a.Kind, a.Element = model.List, &model.Attribute{Name: model.ElementName, Mode: model.Required, Kind: model.String}
	if a.Mode == model.Computed {
		a.Element.Mode = model.Computed
	}
	if !t.isSound(inner) {
		return
	}
	side, element := inner.sides.lead()
	if entry.Type != "" && element.Kind == normal.Any && element.Members == nil {
		inner.sides[side] = &normal.Schema{Kind: normal.String}
	}
	if lead.Kind == normal.Array && entry.Key != "" {
		inner.key = t.keyBy(a, inner, entry)
	}
	a.Element.Source, a.Element.Format, a.Element.Example = element.Pointer, element.Format, exampleOf(element)
	t.shape(a.Element, inner)
	a.Sensitive = isTrue(inner.overrides.config().Sensitive)
	switch {
	case lead.Kind == normal.Map:
		a.Kind = model.Map
		t.keyOverrides(a, p)
	case inner.key == "":
		t.sequence(a, p, entry)
	}
}

// keyBy makes a a map, and returns the wire name of the field that keys it.
func (t *Tree) keyBy(a *model.Attribute, inner place, entry *config.Attribute) string {
	_, element := inner.sides.lead()
	for _, wire := range element.Names() {
		if key := element.Property(wire); key.IsScalar() && (wire == entry.Key || naming.Snake(wire) == entry.Key) {
			a.Kind, a.Traits.Key, a.Traits.AsNumber = model.Map, wire, key.Admits(normal.Integer, normal.Number)
			a.Explain("a map by "+wire, Configured, "")
			return wire
		}
	}
	t.fail(entry.At("key").Errorf("the elements of %s have no string or number %q to key them by", a.Name, entry.Key).
		WithFix("name a field that is different in each element").Suggest(entry.Key, element.Names()))
	return ""
}

// sequence chooses between a list and a set, and says how a list's elements are matched.
func (t *Tree) sequence(a *model.Attribute, p place, entry *config.Attribute) {
	_, lead := p.sides.lead()
	element := a.Element
	fitsSet := element.Element == nil && element.Kind != model.Object && !element.Traits.JSON && element.Traits.Ref == nil
	switch {
	case entry.Type == config.TypeSet && !fitsSet:
		t.fail(entry.At("type").Errorf("%s cannot be a set, since its elements are not plain values", p.path).
			WithFix("use `ordered: false`, or `key: FIELD`"))
	case entry.Type == config.TypeSet:
		a.Kind = model.Set
	case entry.Type == "" && lead.Unique && fitsSet && !isTrue(entry.Ordered):
		a.Kind = model.Set
		a.Explain("a set", "its elements are unique", setting(p.path, "type: list"))
	case isFalse(entry.Ordered):
		a.Traits.Unordered = true
		a.Explain("unordered", Configured, setting(p.path, "ordered: true"))
	}
	keys, because := entry.Match, Configured
	if keys == nil && a.Mode != model.Computed {
		keys, because = lead.Kubernetes.ListMapKeys, "the spec gives these list-map keys"
	}
	for _, key := range keys {
		if child := cmp.Or(element.Child(key), element.Field(key)); child != nil {
			a.Traits.Match = append(a.Traits.Match, child.Name)
		} else if entry.Match != nil {
			t.fail(entry.At("match").Errorf("the elements of %s have no attribute %q", p.path, key).Suggest(key, element.Names()))
		}
	}
	if a.Traits.Match != nil {
		a.Explain("matched by "+strings.Join(a.Traits.Match, " and "), because, setting(p.path, "key: "+a.Traits.Match[0]))
	}
}

// checkListOverrides refuses the overrides of an array on anything else. In a
// JSON string they hold for the arrays inside.
func (t *Tree) checkListOverrides(a *model.Attribute, p place, entry *config.Attribute) {
	isSequence := a.Kind == model.List || a.Kind == model.Set
	switch {
	case entry.Key != "" && a.Traits.Key == "":
		t.fail(entry.At("key").Errorf("%s is not an array of objects, so it cannot have a key", p.path).WithFix("remove `key`"))
	case a.Traits.JSON:
		a.Traits.Unordered, a.Traits.Match = isFalse(entry.Ordered), entry.Match
	case !isSequence && (entry.Match != nil || entry.Ordered != nil):
		t.fail(entry.Errorf("%s is not a list", p.path).WithFix("remove `match` and `ordered`"))
	}
}
