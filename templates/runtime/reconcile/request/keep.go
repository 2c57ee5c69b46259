package request

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// withServerAdditions returns a planned value, given in the API's JSON, with the
// map keys and list elements that the server added by itself. State leaves those
// out, so sending the planned value alone would delete them.
func (b builder) withServerAdditions(at *shape.Place, planned value.Value, prior record.Prior, current value.Value, ext extent) value.Value {
	if at.Node.ToAPI != nil {
		return planned // it is one encoded string by now
	}
	at, prior.Value = at.EnterIfJSON(prior.Value)
	if inside, content, currentContent, ok := at.EnterBothJSONTexts(planned, current); ok {
		prior.Value, _ = shape.ParseObjectOrArray(prior.Value)
		if merged := b.withServerAdditions(inside, content, prior, currentContent, everything); !merged.Equal(content) {
			return value.String(merged.String())
		}
	}
	switch {
	case planned.Kind() != current.Kind() || at.Node.Key != "" || at.Node.Kind == shape.Object:
		return planned // the server has nothing like it, or it is an object or a keyed array that is planned as a whole
	case at.Node.IsRewritten() && ext != changes:
		return planned // what the server returns is in an unrelated form, such as hashes, and cannot be mixed in
	case planned.Kind() == value.KindList:
		return b.listWithServerAdditions(at, planned, prior, current)
	case planned.Kind() != value.KindMap:
		return planned
	}
	entries := make(map[string]value.Value, planned.Len())
	for key, entry := range planned.Fields() {
		if ext != changes || !entry.Equal(current.Field(key)) {
			entries[key] = b.withServerAdditions(at.Entry(key), entry, prior.Entry(at.Node, key), current.Field(key), ext)
		}
	}
	for key, entry := range current.Fields() {
		if !planned.Has(key) {
			b.keepOrRemoveKey(entries, at, key, prior, entry, ext)
		}
	}
	return value.Map(entries)
}

// keepOrRemoveKey deals with a key that the server's map has and the planned one
// lacks. It is kept if it is the server's own, or if the resource leaves unset
// things alone. A patch removes a key by sending null, and any other body by leaving it out.
func (b builder) keepOrRemoveKey(entries map[string]value.Value, at *shape.Place, key string, prior record.Prior, current value.Value, ext extent) {
	userRemovedIt := prior.Value.Has(key) && prior.WasConfigured()
	leftAlone := b.plan.Resource.API.IgnoreUnset && !at.Node.IsInJSONText
	// In the update that follows a create, any other key is one that the server has just added.
	keep := b.plan.IsCreate() || !userRemovedIt && (leftAlone || b.plan.Facts.Has(record.AddedKey, at, value.Null, value.String(key)))
	switch {
	case same.IsMask(at.Entry(key), current) && !prior.Value.Has(key): // the plan did not show this secret going
	case !keep && (ext == changes || b.removesKeysByNull(at)):
		entries[key] = value.Null
	case ext != changes && keep:
		if v, ok := b.sendBack(at.Entry(key), current); ok {
			entries[key] = v
		}
	}
}

// removesKeysByNull reports whether a map's keys must be sent as null to remove them, although the body is no merge
// patch. Some servers merge what a plain PATCH or a PUT holds into the map that they have, so a second attempt sends
// nulls where the map's type allows them. A PATCH always merges the fields at the top of its body.
func (b builder) removesKeysByNull(at *shape.Place) bool {
	if at.Node.IsRest() && at.Parent.IsRoot() && b.plan.Resource.API.Update.Style == api.Patch {
		return true
	}
	return b.attempt == plan.SecondAttempt && at.TakesNullEntries()
}

// listWithServerAdditions is withServerAdditions for a list. It keeps the
// elements that the server added, and what it added inside the planned ones.
func (b builder) listWithServerAdditions(at *shape.Place, planned value.Value, prior record.Prior, current value.Value) value.Value {
	decode := at.Node.Element.Decode
	ours := planned.Each(decode).Items()
	onServer := match.PairEqual(b.plan.Facts, at, ours, current.Each(decode).Items())
	front, back := b.serverAddedItems(onServer, current, ours)
	// In free-form JSON an element may be an object, to which the server has added keys.
	inState := match.PairEqual(b.plan.Facts, at, ours, prior.Value.Items())
	items := make([]value.Value, planned.Len())
	for i, item := range planned.Items() {
		items[i] = b.withServerAdditions(at.Item(i), item, prior.Item(at.Node, inState.Partner[i]), current.Item(onServer.Partner[i]), everything)
	}
	return value.List(slices.Concat(front, items, back)...)
}

// serverAddedItems takes out of pairs the elements that the server added to a
// list by itself, and returns them to be sent again. One that the user has since
// configured is not returned, or it would be sent twice. Order may matter, as in
// a firewall, so those that came before all of the user's go in front again.
func (b builder) serverAddedItems(pairs *match.Pairs, current value.Value, configured []value.Value) (front, back []value.Value) {
	added := pairs.SetAsideServerAdded(b.plan.Facts)
	// Some servers add their elements again on each write, so those that were sent back would pile up. `send: configured` says so.
	if len(added) == 0 || pairs.List.Node.Send == api.WhenConfigured {
		return nil, nil
	}
	isConfigured := match.PairEqual(b.plan.Facts, pairs.List, configured, pairs.Theirs).Taken
	for rank, i := range added {
		switch v, ok := b.sendBack(pairs.List.Item(i), current.Item(i)); {
		case !ok || isConfigured[i]:
		case rank == i && len(added) < current.Len(): // only the server's own come before it, and some other follows
			front = append(front, v)
		default:
			back = append(back, v)
		}
	}
	return front, back
}
