package refresh

import (
	"slices"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// refreshParts refreshes an object, a map or a list, part by part.
func (r *Refresher) refreshParts(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	switch {
	case at.Node.Kind == shape.Object:
		return r.refreshObject(at, prior, read)
	case read.Kind() == value.KindList:
		return r.refreshItems(at, prior, read)
	}
	return r.refreshEntries(at, prior, read)
}

// refreshObject refreshes each attribute of an object. One that may hold a write-only value stays null.
func (r *Refresher) refreshObject(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	fields := make(map[string]value.Value, len(at.Node.Children))
	origins := map[string]*record.Origins{}
	for _, child := range at.Node.Children {
		field, fieldOrigins := r.Refresh(at.Attribute(child), prior.Attribute(child), read.Field(child.Name))
		if r.mayHoldWriteOnly(child, prior) {
			field = value.Null
		}
		fields[child.Name] = field
		if fieldOrigins != nil { // password and password_wo share a key, and only one of them has origins
			origins[child.Wire] = fieldOrigins // the API's name outlasts a rename in Terraform
		}
	}
	// A renamed attribute gets its value under its old name too.
	return at.Node.ObjectWithFormerNames(fields), record.NewOrigins(at.Node, prior.Origin(), origins)
}

// refreshEntries refreshes a map. A key that only the read has is drift, unless the
// server added it in the echo, or the resource ignores what is not configured.
func (r *Refresher) refreshEntries(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	entries := make(map[string]value.Value, read.Len())
	origins := map[string]*record.Origins{}
	refreshEntry := func(key string) {
		before := prior.Entry(at.Node, key)
		entry, entryOrigins := r.Refresh(at.Entry(key), before, read.Field(key))
		userWroteNull := prior.Value.Has(key) && before.Value.IsNull()
		if !entry.IsNull() || userWroteNull {
			entries[key] = entry
			if at.Node.IsNested() {
				origins[key] = entryOrigins
			}
		}
	}
	for key := range prior.Value.Fields() {
		refreshEntry(key)
	}
	// JSON text is written as a whole, so no key in it is ignored.
	ignoresNewKeys := r.IgnoreUnset && !at.Node.IsInJSONText && prior.WasConfigured()
	if !ignoresNewKeys {
		for key := range read.Fields() {
			hasOwnAttribute := slices.Contains(at.Node.FlattenedKeys, key) // as the attribute url may stand for config.url
			if !prior.Value.Has(key) && !hasOwnAttribute && !r.Facts.Has(record.AddedKey, at, value.Null, value.String(key)) {
				refreshEntry(key)
			}
		}
	}
	return value.Map(entries), record.NewOrigins(at.Node, prior.Origin(), origins)
}

// refreshItems refreshes a list. Each element of the read is compared with its own
// earlier self, and those that the server added in the echo stay out of state.
// State takes the server's order, unless the server is known not to keep one.
func (r *Refresher) refreshItems(at *shape.Place, prior record.Prior, read value.Value) (value.Value, *record.Origins) {
	// The rules go from the surest to the loosest: equal key or content, an equal
	// id, the most inputs in common, and then the order of what is left.
	pairs := match.PairWithRead(r.Facts, at, prior.Value.Items(), read.Items())
	serverAdded := pairs.SetAsideServerAdded(r.Facts)
	if at.Node.Element.Kind == shape.Object || at.Node.Kind == shape.Any {
		pairs.ByKey(match.IDs)
		pairs.BySimilarity(match.Inputs(r.Facts))
	}
	pairs.ByElimination()

	order, priorIndex := inPriorOrder(pairs, serverAdded)
	if !r.Facts.LosesOrder(at) {
		r.mayBeShuffled = r.mayBeShuffled || !pairs.InOrder()
		slices.Sort(order)
	}

	items := make([]value.Value, len(order))
	origins := map[string]*record.Origins{}
	for i, inRead := range order {
		item, itemOrigins := r.Refresh(at.Item(i), prior.Item(at.Node, priorIndex[inRead]), read.Item(inRead))
		items[i] = item
		if at.Node.IsNested() {
			origins[strconv.Itoa(i)] = itemOrigins
		}
	}
	if at.Node.Kind == shape.Set && hasDuplicates(items) {
		return read, prior.Origins // the server has both "WWW" and "www", and a set cannot hold "WWW" twice
	}
	return value.List(items...), record.NewOrigins(at.Node, prior.Origin(), origins)
}

// inPriorOrder lists the indexes of the read's elements in the order that state
// has them, with new ones last and without the omitted ones. priorIndex gives
// the index in state of each element of the read, or match.None.
func inPriorOrder(pairs *match.Pairs, omitted []int) (order, priorIndex []int) {
	priorIndex = slices.Repeat([]int{match.None}, len(pairs.Theirs))
	for inState, inRead := range pairs.Partner {
		if inRead != match.None {
			order, priorIndex[inRead] = append(order, inRead), inState
		}
	}
	for inRead, inState := range priorIndex {
		if _, isOmitted := slices.BinarySearch(omitted, inRead); inState == match.None && !isOmitted {
			order = append(order, inRead)
		}
	}
	return order, priorIndex
}

func hasDuplicates(scalars []value.Value) bool {
	texts := make(map[string]bool, len(scalars))
	for _, v := range scalars {
		texts[v.Text()] = true
	}
	return len(texts) < len(scalars)
}
