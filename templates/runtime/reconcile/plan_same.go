package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// equivalent reports whether a configured value with no objects in it asks for
// nothing that the prior one does not already give.
func (p *Plan) equivalent(at *trail, config value.Value, prior past, locked bool) bool {
	switch {
	case config.Equal(prior.value):
		return true
	case prior.value.IsNull() || config.HasUnknown():
		return false
	case isOpaque(at.node):
		return p.known.has(respelled, at, config, opaquePrint(at, prior.value))
	case at.node.JSON:
		inside, content := at.content(config)
		return p.equivalent(inside, content, past{at.node.Content(prior.value), prior.marks}, locked)
	case config.Kind() != prior.value.Kind():
		return false
	case config.Kind() == value.KindMap:
		return p.equivalentEntries(at, config, prior, locked)
	case config.Kind() == value.KindList:
		return p.equivalentItems(at, config, prior, locked)
	}
	a, b := config.Text(), prior.value.Text()
	return p.known.says(at, config, prior.value) || !prior.marks.echoed() && (sameIn(instant, a, b) || locked && sameLetters(a, b))
}

func (p *Plan) equivalentEntries(at *trail, config value.Value, prior past, locked bool) bool {
	for key, entry := range config.Fields() {
		if !p.equivalent(at.entry(key), entry, prior.entry(at.node, key), locked) {
			return false
		}
	}
	for key, entry := range prior.value.Fields() {
		if !config.Has(key) && !entry.IsNull() {
			return p.ignoresExtraKeys(prior)
		}
	}
	return true
}

func (p *Plan) equivalentItems(at *trail, config value.Value, prior past, locked bool) bool {
	if config.Len() != prior.value.Len() {
		return false
	}
	m := newMatching(at, config.Items(), prior.value.Items())
	if p.ignoresOrder(at, prior, locked) {
		m.byContent(p.known.content())
	}
	m.byElimination()
	for our, their := range m.partner {
		if !p.equivalent(at.item(our), config.Item(our), prior.item(at.node, their), locked) {
			return false
		}
	}
	return true
}

// ignoresExtraKeys reports whether keys that only state has are the server's:
// no apply has recorded them as the user's.
func (p *Plan) ignoresExtraKeys(prior past) bool {
	return p.resource.API.IgnoreUnset && !prior.marks.configured()
}

// ignoresOrder reports whether a new order alone is no change. Once a list has
// been written, state has the user's order, and a new one is the user's wish.
// Until then the server may have sorted it, which is no reason to replace an object.
func (p *Plan) ignoresOrder(at *trail, prior past, locked bool) bool {
	return at.node.Kind == shape.Set || at.node.Unordered ||
		!prior.marks.echoed() && p.known.orderless(at) || locked && p.isOnlyImported(prior)
}

// isOnlyImported reports whether a value came with an import, and no apply has recorded it since.
func (p *Plan) isOnlyImported(prior past) bool {
	return !p.prior.Record.Created && !prior.marks.configured()
}

// satisfies reports whether the prior value is the default, with whatever the
// server adds to a default object.
func (p *Plan) satisfies(at *trail, fallback value.Value, prior past) bool {
	if !at.node.IsNested() || fallback.Len() == 0 {
		return p.equivalent(at, fallback, prior, false)
	}
	content := p.known.content()
	return fallback.Len() == prior.value.Len() && content.bag(at, fallback).within(content.bag(at, prior.value))
}
