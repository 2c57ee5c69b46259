package attributes

import (
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
)

// noteGaps says what an input's schema states and its attribute does not hold.
// A limit on an output asks nothing of the provider.
func (b *builder) noteGaps(a *model.Attribute, n *fields.Node) {
	if a.Mode == model.Computed || n.Bodies.Input() == nil {
		return
	}
	for _, s := range n.Bodies[:fields.UpdateRequest+1] {
		if s != nil {
			for _, gap := range s.Gaps {
				a.Note(gap.What, gap.Because, "")
			}
		}
	}
	if because := n.WhyCutOff(b.maxDepth); because != "" && a.Traits.JSON {
		a.Note("the schema inside a JSON string", because, "")
	}
	if n.Bodies.Main().Unique && a.Kind == model.List {
		a.Note("a list's uniqueItems", normal.OnlyTheAPIChecks, "")
	}
	if object := n.WasOpenObject; object != nil && a.Kind == model.Map {
		a.Explain("a map", "it allows other keys of the type of those it lists", model.Override(n.Path+".additional_properties", ""))
		if slices.ContainsFunc(object.Names(), func(name string) bool {
			return object.Requires(name) || !reflect.DeepEqual(fields.RuleOf(object.Property(name)), a.Element.Rule)
		}) {
			a.Note("the limits on single keys of a map", normal.OnlyTheAPIChecks, model.Override(n.Path+".additional_properties", ""))
		}
	}
}
