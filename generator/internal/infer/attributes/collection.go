package attributes

import (
	"cmp"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// asCollection makes a list, a set or a map.
func (b *builder) asCollection(a *model.Attribute, n *fields.Node) {
	element, entry, isArray := n.Element(), n.Overrides.Entry(), n.Bodies.Main().Is(normal.Array)
	a.Kind, a.Element = model.Map, &model.Attribute{Name: model.ElementName, Mode: model.Required, Kind: model.String}
	if a.Mode == model.Computed {
		a.Element.Mode = model.Computed
	} else if n.Options.Managed && element.Overrides.Returned() == api.Rewritten {
		a.Element.Traits.Returned = api.Rewritten
	}
	b.land(element.Overrides, place{kind: collectionElement, attribute: a.Element})
	if err := element.Bodies.Err(); err != nil {
		b.fail(err)
		return
	}
	schema := element.Bodies.Main()
	if isArray && entry.Key != "" && element.Key == "" {
		b.fail(entry.At("key").Errorf("the elements of %s have no string or number %q to key them by", a.Name, entry.Key).
			WithFix("name a field that is different in each element").Suggest(entry.Key, schema.Names()))
	}
	describe(a.Element, schema)
	b.decideType(a.Element, element)
	a.Sensitive = isTrue(element.Overrides.Entry().Sensitive) || a.Element.Sensitive
	switch {
	case !isArray:
		// A server that merges maps removes a key only when it is sent as null.
		inUpdate := element.Bodies[fields.UpdateRequest]
		a.Element.Traits.Nullable = a.Mode != model.Computed && inUpdate != nil && inUpdate.Nullable
		b.overrideKeys(a, n.Overrides)
	case element.Key != "":
		a.Traits.Key, a.Traits.AsNumber = element.Key, schema.Property(element.Key).Admits(normal.Integer, normal.Number)
		a.Traits.IntegerOnly = a.Traits.AsNumber && schema.Property(element.Key).Is(normal.Scalar) && !schema.Property(element.Key).Admits(normal.Number)
		a.Explain("a map by "+element.Key, model.Configured, "")
	default:
		b.asListOrSet(a, n)
	}
}

// asListOrSet chooses between a list and a set, and says how a list's elements
// are matched with the server's. Only plain values make a set, because Terraform
// cannot tell which element of a set an output belongs to.
func (b *builder) asListOrSet(a *model.Attribute, n *fields.Node) {
	array, entry, element := n.Bodies.Main(), n.Overrides.Entry(), a.Element
	a.Kind = model.List
	inBodies := n.Element().Retyped().Bodies
	fitsSet := element.Element == nil && element.Kind != model.Object && !element.Traits.JSON && !fields.IsReference(inBodies.Main(), inBodies[fields.ReadResponse])
	switch {
	case entry.Type == config.TypeSet && !fitsSet:
		b.fail(entry.At("type").Errorf("%s cannot be a set, since its elements are not plain values", n.Path).
			WithFix("use `ordered: false`, `key: FIELD` or `block: set`"))
	case entry.Type == config.TypeSet:
		a.Kind = model.Set
	case entry.Type == "" && array.Unique && fitsSet && !isTrue(entry.Ordered):
		a.Kind = model.Set
		a.Explain("a set", "its elements are unique", n.OverrideWith("type: list"))
	case entry.Add != nil && entry.Ordered == nil:
		a.Traits.Unordered = true
		a.Explain("unordered", "its elements are added one at a time", n.OverrideWith("ordered: true"))
	case isFalse(entry.Ordered):
		a.Traits.Unordered = true
		a.Explain("unordered", model.Configured, n.OverrideWith("ordered: true"))
	}
	keys, because := entry.Match, model.Configured
	if keys == nil && a.Mode != model.Computed {
		keys, because = array.Kubernetes.ListMapKeys, "the spec gives these list-map keys"
	}
	for _, key := range keys {
		if child := cmp.Or(element.Child(key), element.Field(key)); child != nil {
			a.Traits.Match = append(a.Traits.Match, child.Name)
		} else if len(entry.Match) > 0 {
			b.fail(entry.At("match").Errorf("the elements of %s have no attribute %q", n.Path, key).
				WithFix("name attributes that tell the elements apart; a list of scalars needs no `match`").Suggest(key, element.Names()))
		}
	}
	if len(a.Traits.Match) > 0 {
		a.Explain("matched by "+strings.Join(a.Traits.Match, " and "), because, n.OverrideWith("key: "+a.Traits.Match[0]))
	} else if entry.Match == nil && n.Options.Managed && a.Mode != model.Computed {
		if principal := a.KeyAmong(convention.Principals); principal != "" {
			a.Traits.Match = []string{principal}
			a.Explain("an element is identified by its "+principal, "that says whom it is about", n.OverrideWith("match: []"))
		}
		if a.Traits.NaturalKey = a.KeyAmong(convention.ElementKeys); a.Traits.NaturalKey != "" {
			a.Explain("an edited element is recognized by its "+a.Traits.NaturalKey, "that is named like a key", n.OverrideWith("match: FIELD"))
		}
	}
}

// checkListOverrides refuses the overrides of an array on anything else. In a
// JSON string they hold for the arrays inside.
func (b *builder) checkListOverrides(a *model.Attribute, n *fields.Node) {
	entry := n.Overrides.Entry()
	isSequence := a.Kind == model.List || a.Kind == model.Set
	switch {
	case entry.Key != "" && a.Traits.Key == "":
		b.fail(entry.At("key").Errorf("%s is not an array of objects, so it cannot have a key", n.Path).WithFix("remove `key`"))
	case a.Traits.JSON:
		a.Traits.Unordered, a.Traits.Match = isFalse(entry.Ordered), entry.Match
	case !isSequence && (len(entry.Match) > 0 || entry.Ordered != nil):
		b.fail(entry.Errorf("%s is not a list", n.Path).WithFix("remove `match` and `ordered`"))
	}
}
