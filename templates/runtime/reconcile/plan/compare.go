package plan

import (
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// comparer compares a configured value with the prior one, for attributes that
// are planned as a whole: scalars, JSON strings and collections of scalars.
type comparer struct {
	*Plan
	// createOnly makes it more lenient about an imported value, because a false
	// difference there would destroy the object.
	createOnly bool
}

// unchanged reports whether the configured value asks for nothing that the prior
// one does not already give, so that no request is needed.
func (c comparer) unchanged(at *shape.Place, config value.Value, prior record.Prior) bool {
	switch {
	case config.Equal(prior.Value):
		return true
	case prior.Value.IsNull() || config.HasUnknown():
		return false
	case at.Node.IsRewritten():
		return c.Facts.Has(record.Respelled, at, config, match.Fingerprint(at, prior.Value))
	case at.Node.JSON:
		inside, content := at.Content(config)
		return c.unchanged(inside, content, prior.Content(at.Node))
	case config.Kind() != prior.Value.Kind():
		return false
	case config.Kind() == value.KindMap:
		return c.entriesUnchanged(at, config, prior)
	case config.Kind() == value.KindList:
		return c.itemsUnchanged(at, config, prior)
	}
	// With an echo, the facts say all that there is to say about the server's spelling.
	a, b := config.Text(), prior.Value.Text()
	return c.Facts.Same(at, config, prior.Value) || !prior.HasEcho() && (same.Instant(at.Node, a, b) || c.createOnly && same.Letters(a, b))
}

func (c comparer) entriesUnchanged(at *shape.Place, config value.Value, prior record.Prior) bool {
	for key, entry := range config.Fields() {
		if !c.unchanged(at.Entry(key), entry, prior.Entry(at.Node, key)) {
			return false
		}
	}
	for key, entry := range prior.Value.Fields() {
		if !config.Has(key) && !entry.IsNull() {
			return c.ignoresExtraKeys(prior)
		}
	}
	return true
}

func (c comparer) itemsUnchanged(at *shape.Place, config value.Value, prior record.Prior) bool {
	if config.Len() != prior.Value.Len() {
		return false
	}
	pairs := match.New(at, config.Items(), prior.Value.Items())
	if c.ignoresOrder(at, prior) {
		pairs.ByContent(match.Inputs(c.Facts))
	}
	pairs.ByElimination()
	for our, their := range pairs.Partner {
		if !c.unchanged(at.Item(our), config.Item(our), prior.Item(at.Node, their)) {
			return false
		}
	}
	return true
}

// ignoresOrder reports whether a list with the same elements in another order is
// unchanged. Once a list has been written, state has the user's order, so a new
// one is the user's wish. Before that, state has the server's order, which is no
// reason to replace an object.
func (c comparer) ignoresOrder(list *shape.Place, prior record.Prior) bool {
	return list.Node.IsUnordered() || !prior.HasEcho() && c.Facts.LosesOrder(list) || c.createOnly && c.isAsImported(prior)
}

// ignoresExtraKeys reports whether the keys that a map has in state, but not in
// the configuration, are left alone. Under IgnoreUnset they are, unless an
// earlier apply configured the map: then the user has removed them.
func (p *Plan) ignoresExtraKeys(prior record.Prior) bool {
	return p.Resource.API.IgnoreUnset && !prior.WasConfigured()
}

// isAsImported reports whether a value came with an import, and no apply has configured it since.
func (p *Plan) isAsImported(prior record.Prior) bool {
	return !p.Prior.Record.Created && !prior.WasConfigured()
}

// IsAtDefault reports whether an attribute has its default value. An object may
// have more than its default does, since the server fills in the rest.
func (p *Plan) IsAtDefault(at *shape.Place, defaultValue value.Value, actual record.Prior) bool {
	if !at.Node.IsNested() || defaultValue.Len() == 0 {
		return comparer{Plan: p}.unchanged(at, defaultValue, actual)
	}
	return defaultValue.Len() == actual.Value.Len() && match.Inputs(p.Facts).IsSubset(at, defaultValue, actual.Value)
}
