package plan

import (
	"slices"
	"strings"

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
	strictness strictness
	// priorIsAnotherElement means that the prior value is another list element's, so it must have no key that the configuration lacks.
	priorIsAnotherElement bool
}

// strictness says how much two values may differ and still count as unchanged.
// The more harm a false difference would do, the more likeness is accepted.
type strictness int

const (
	// forUpdate accepts only what the server is known to treat alike. A false difference costs one request.
	forUpdate strictness = iota
	// forCreateOnly also accepts another spelling of the same value. A false difference would destroy the object.
	forCreateOnly
	// acceptingDoubt also accepts what merely may be the same. The plan then warns.
	acceptingDoubt
)

// comparer returns the comparer for a value that an update can change, or for one that is create-only.
func (p *Plan) comparer(createOnly bool) comparer {
	if createOnly {
		return comparer{Plan: p, strictness: forCreateOnly}
	}
	return comparer{Plan: p, strictness: forUpdate}
}

// unchanged reports whether the configured value asks for nothing that the prior
// one does not already give, so that no request is needed.
func (c comparer) unchanged(at *shape.Place, config value.Value, prior record.Prior) bool {
	switch {
	case config.Equal(prior.Value) || at.Node.HookSaysSame(config, prior.Value): // the provider's hand-written Same hook
		return true
	case prior.Value.IsNull() || config.HasUnknown():
		return false
	case at.Node.IsRewritten():
		// State holds the hash that came back for the configured value. Or the user has configured
		// the hash that came back for the prior one, which is no reason to replace the object.
		return c.Facts.Has(record.Respelled, at, config, match.Fingerprint(at, prior.Value)) ||
			c.strictness >= forCreateOnly && c.Facts.Has(record.Respelled, at, prior.Value, match.Fingerprint(at, config))
	case at.Node.JSON:
		inside, content := at.EnterIfJSON(config)
		return c.unchanged(inside, content, prior.ParseIfJSON(at.Node))
	case config.Kind() != prior.Value.Kind():
		return false
	case config.Kind() == value.KindMap:
		return c.entriesUnchanged(at, config, prior)
	case config.Kind() == value.KindList:
		return c.itemsUnchanged(at, config, prior)
	}
	return c.scalarUnchanged(at, config, prior)
}

// scalarUnchanged is unchanged for two scalars. Each case accepts more likeness than the one before,
// as far as the strictness allows. ByFormat compares by the format that the spec gives, such as a duration,
// and as instants or JSON. ByAnyFormat also tries each format that the API is taken to rewrite: "0.5" as "500m".
func (c comparer) scalarUnchanged(at *shape.Place, config value.Value, prior record.Prior) bool {
	node, a, b := at.Node, config.Text(), prior.Value.Text()
	switch {
	case c.Facts.Same(at, config, prior.Value):
		return true
	case c.strictness == forUpdate:
		// Once the value has been written, a new spelling is the user's wish.
		return !prior.HasEcho() && same.ByFormat(node, a, b)
	case c.Facts.Same(at, prior.Value, config), same.ByAnyFormat(node, a, b):
		return true // the first holds when the user has changed "EU" to the server's own "eu"
	case config.Kind() != value.KindString || !node.IsReturned():
		return false // the rest is about text that the server may have respelled
	case same.IgnoringCaseAndSpaces(a, b) && (!prior.HasEcho() || c.changesCase(at, prior.Value)):
		return true // no echo shows that the server keeps case, or one shows that it does not
	}
	if inside, content, priorContent, ok := at.EnterBothJSONTexts(config, prior.Value); ok {
		return c.unchanged(inside, content, record.Prior{Value: priorContent, Origins: prior.Origins})
	}
	return c.strictness == acceptingDoubt && c.mayBeSameText(node, a, prior)
}

// changesCase reports whether the server is known to have returned a written value in upper or in lower case.
func (c comparer) changesCase(at *shape.Place, written value.Value) bool {
	text := strings.TrimSpace(written.Text())
	return slices.ContainsFunc([]string{strings.ToLower(text), strings.ToUpper(text)}, func(echo string) bool {
		return echo != text && c.Facts.Has(record.Respelled, at, written, value.String(echo))
	})
}

// mayBeSameText reports whether the server might store the configured text as the prior one. An imported text
// is in the server's own spelling: it may have more or fewer words, be the id for a name, or be a mask. For
// any other, and for an enum, only case and outer space are in doubt, and for a secret not even those.
func (c comparer) mayBeSameText(node *shape.Node, config string, prior record.Prior) bool {
	was := prior.Value.Text()
	if !c.isAsImported(prior) || node.Enum {
		// An echo of "eu" does not show whether the server keeps case. One of "Eu" does, and then only outer space stays in doubt.
		differsInKeptCase := was != strings.ToLower(was) && was != strings.ToUpper(was) && strings.TrimSpace(was) != strings.TrimSpace(config)
		return same.IgnoringCaseAndOuterSpace(config, was) && !differsInKeptCase && !node.Sensitive
	}
	return same.MayBeRespelling(node.Conventions, config, was) || same.LooksLikeMask(node, prior.Value)
}

// entriesUnchanged is unchanged for two maps. Each configured entry must be unchanged. A key that only the
// prior map has is a change, unless the resource leaves such keys alone or the server may have added it.
func (c comparer) entriesUnchanged(at *shape.Place, config value.Value, prior record.Prior) bool {
	for key, entry := range config.Fields() {
		if !c.unchanged(at.Entry(key), entry, prior.Entry(at.Node, key)) {
			return false
		}
	}
	for key, entry := range prior.Value.Fields() {
		if !config.Has(key) && !entry.IsNull() {
			// JSON text is written as a whole, so none of its keys is left alone.
			leftAlone := c.ignoresExtraKeys(prior) && !at.Node.IsInJSONText && !c.priorIsAnotherElement
			return leftAlone || c.mayBeServerAdditions(prior)
		}
	}
	return true
}

// itemsUnchanged is unchanged for two lists. Each configured element must be unchanged
// from its partner, which is the one at its index unless the order does not count.
func (c comparer) itemsUnchanged(at *shape.Place, config value.Value, prior record.Prior) bool {
	if config.Len() > prior.Value.Len() || config.Len() < prior.Value.Len() && !c.mayBeServerAdditions(prior) {
		return false
	}
	pairs := match.New(at, config.Items(), prior.Value.Items())
	if c.ignoresOrder(at, prior) {
		pairs.ByContent(match.Inputs(c.Facts))
	}
	if c.strictness == acceptingDoubt {
		pairs.ByContent(match.Words)
	}
	pairs.ByElimination() // what is left pairs up in order, if both lists have as many left
	for our, their := range pairs.Partner {
		if !c.unchanged(at.Item(our), config.Item(our), prior.Item(at.Node, their)) {
			return false
		}
	}
	return true
}

// ignoresOrder reports whether a list with the same elements in another order is
// unchanged. It is if the server is known not to keep an order. And an order is no
// reason to replace an object: an imported list has the server's, not the user's.
func (c comparer) ignoresOrder(list *shape.Place, prior record.Prior) bool {
	return c.Facts.LosesOrder(list) || c.strictness == acceptingDoubt || c.strictness == forCreateOnly && c.isAsImported(prior)
}

// mayBeServerAdditions reports whether the keys or elements that only the prior
// value has may be the server's own. With no echo, nothing shows that they are not.
func (c comparer) mayBeServerAdditions(prior record.Prior) bool {
	return c.strictness == acceptingDoubt && c.isAsImported(prior)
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
		return p.comparer(false).unchanged(at, defaultValue, actual)
	}
	return defaultValue.Len() == actual.Value.Len() && match.Inputs(p.Facts).IsSubset(at, defaultValue, actual.Value)
}
