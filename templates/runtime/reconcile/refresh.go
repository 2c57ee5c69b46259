package reconcile

import (
	"slices"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource is what reconciling needs to know about a resource type.
type Resource struct {
	Shape *shape.Node
	API   api.Resource
}

func (r Resource) root() *trail { return &trail{node: r.Shape} }

// Stored is what Terraform keeps for one object. State is null before create.
type Stored struct {
	State  value.Value
	Record Record
}

// Refresh returns what state should hold, given the object as the API now shows
// it. reordered reports that a list's order is in doubt: further reads, given
// to LearnShuffles, can tell drift from a server that shuffles.
func (r Resource) Refresh(prior Stored, wire value.Value) (refreshed Stored, reordered bool) {
	seen, aliases := r.Shape.DecodeWithAliases(wire)
	walk := refresher{known: ledgerWith(prior.Record, aliases), ignoreUnset: r.API.IgnoreUnset}
	refreshed.Record = prior.Record
	refreshed.State, refreshed.Record.Marks = walk.object(r.root(), past{prior.State, prior.Record.Marks}, seen)
	refreshed.Record.Facts = walk.known.sorted()
	return refreshed, walk.orderInDoubt
}

// past is a part of the prior state. Inside a plain collection or a JSON
// string, marks are those of the whole attribute.
type past struct {
	value value.Value
	marks *Marks
}

func (p past) attribute(node *shape.Node) past {
	return past{p.value.Field(node.Name), p.marks.attribute(node)}
}

func (p past) entry(collection *shape.Node, key string) past {
	if !collection.IsNested() {
		return past{p.value.Field(key), p.marks}
	}
	if !p.value.Has(key) {
		return past{}
	}
	return past{p.value.Field(key), p.marks.entry(key)}
}

func (p past) item(collection *shape.Node, i int) past {
	switch {
	case i < 0 || i >= p.value.Len():
		return past{}
	case !collection.IsNested():
		return past{p.value.Item(i), p.marks}
	}
	return past{p.value.Item(i), p.marks.item(i)}
}

type refresher struct {
	known        *ledger
	ignoreUnset  bool
	orderInDoubt bool
}

// shown returns what a refresh would make of one part of a read.
func (l *ledger) shown(at *trail, prior past, seen value.Value) value.Value {
	state, _ := (&refresher{known: l}).refresh(at, prior, seen)
	return state
}

// refresh also returns the marks again, because elements may have moved.
func (r *refresher) refresh(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	node := at.node
	switch {
	case node.Returned == api.Once && prior.value.IsNull() && !isMask(node, seen):
		return r.appeared(at, prior, seen)
	case !node.IsReturned():
		return prior.value, prior.marks
	case node.IsOutput() && !prior.value.IsNull() && isWithheld(node, seen):
		return prior.value, newMarks(node, shownOnce, nil)
	case isMask(node, seen) && (node.Sensitive || prior.marks.is() == declared):
		return r.masked(at, prior.value, seen), prior.marks
	case node.Sensitive && !node.IsOutput() && !prior.marks.echoed() && seen.Equal(value.String("")):
		return prior.value, prior.marks // with no echo, a blank says nothing about a secret
	case prior.value.IsNull():
		return r.appeared(at, prior, seen)
	case seen.IsNull():
		return r.vanished(at, prior)
	case isOpaque(node):
		return r.opaque(at, prior, seen), prior.marks
	case node.JSON:
		return r.json(at, prior, seen), prior.marks
	case prior.value.Kind() != seen.Kind() || seen.IsScalar():
		return r.scalar(at, prior, seen), prior.marks
	}
	return r.container(at, prior, seen)
}

func (r *refresher) container(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	switch {
	case at.node.Kind == shape.Object:
		return r.object(at, prior, seen)
	case seen.Kind() == value.KindList:
		return r.items(at, prior, seen)
	}
	return r.entries(at, prior, seen)
}

func (r *refresher) scalar(at *trail, prior past, seen value.Value) value.Value {
	if r.known.says(at, prior.value, seen) || !prior.marks.echoed() && sameIn(instant, prior.value.Text(), seen.Text()) {
		return prior.value
	}
	return r.known.writtenFor(at, seen).Or(seen)
}

// opaque takes a value as a whole. Without an echo nothing can be said about it.
func (r *refresher) opaque(at *trail, prior past, seen value.Value) value.Value {
	if prior.marks.is() == declared || r.known.has(respelled, at, prior.value, opaquePrint(at, seen)) {
		return prior.value
	}
	return seen
}

// masked keeps the secret in state, unless the mask is not the one that was echoed.
func (r *refresher) masked(at *trail, prior, mask value.Value) value.Value {
	if fact, ok := r.known.echoOf(at, prior); ok && fact.Got != r.known.digest(mask) {
		return value.Null
	}
	return prior
}

func (r *refresher) json(at *trail, prior past, seen value.Value) value.Value {
	inside, content := at.content(prior.value)
	refreshed, _ := r.refresh(inside, past{content, prior.marks}, at.node.Content(seen))
	if refreshed.Equal(content) {
		return prior.value
	}
	return value.String(refreshed.String())
}

// appeared handles what state lacks.
func (r *refresher) appeared(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	if seen.IsNull() || r.known.has(filled, at, value.Null, seen) {
		return value.Null, prior.marks
	}
	found := seen
	if !seen.IsScalar() {
		found, _ = r.container(at, past{}, seen)
	} else if prior.marks.configured() {
		found = r.known.writtenFor(at, seen).Or(seen)
	}
	onlyAdditions := found.IsEmpty() && !seen.IsEmpty()
	if onlyAdditions || at.node.Optional && !at.node.Computed && isVacant(at, found) {
		return value.Null, prior.marks
	}
	return found, prior.marks
}

// vanished handles what the server lacks.
func (r *refresher) vanished(at *trail, prior past) (value.Value, *Marks) {
	node := at.node
	// A key is something to show, however empty its value is.
	isEntry := at.parent.node.Kind == shape.Map
	excused := !isEntry && isVacant(at, prior.value) || node.Sensitive || node.OnChange == api.Ignore
	switch {
	case r.known.has(respelled, at, prior.value, value.Null), excused && !prior.marks.echoed():
		return prior.value, prior.marks
	case !r.known.notes(dropped, at):
		return value.Null, prior.marks
	case node.JSON:
		return r.json(at, prior, value.Null), prior.marks
	}
	return r.container(at, prior, emptyLike(prior.value))
}

func (r *refresher) object(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	fields := make(map[string]value.Value, len(at.node.Children))
	marks := map[string]*Marks{}
	for _, child := range at.node.Children {
		var childMarks *Marks
		fields[child.Name], childMarks = r.refresh(at.attribute(child), prior.attribute(child), seen.Field(child.Name))
		if childMarks != nil {
			marks[child.Wire] = childMarks
		}
	}
	return at.node.Object(fields), newMarks(at.node, prior.marks.is(), marks)
}

func (r *refresher) entries(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	entries := make(map[string]value.Value, seen.Len())
	marks := map[string]*Marks{}
	take := func(key string, before past) {
		entry, entryMarks := r.refresh(at.entry(key), before, seen.Field(key))
		// In JSON, a null that the user wrote is kept.
		if !entry.IsNull() || prior.value.Has(key) && before.value.IsNull() {
			entries[key] = entry
			if at.node.IsNested() {
				marks[key] = entryMarks
			}
		}
	}
	for key := range prior.value.Fields() {
		take(key, prior.entry(at.node, key))
	}
	if !r.ignoreUnset || !prior.marks.configured() {
		for key := range seen.Fields() {
			if !prior.value.Has(key) && !r.known.has(addedKey, at, value.Null, value.String(key)) {
				take(key, prior.entry(at.node, key))
			}
		}
	}
	return value.Map(entries), newMarks(at.node, prior.marks.is(), marks)
}

func (r *refresher) items(at *trail, prior past, seen value.Value) (value.Value, *Marks) {
	m := matchByContent(r.known, at, prior.value.Items(), seen.Items())
	hidden := m.setAside(r.known.serverAdded(at))
	if at.node.Element.Kind == shape.Object || at.node.Kind == shape.Any {
		m.byKey(ownIDs)
		m.bySimilarity(r.known.content())
	}
	m.byElimination()

	// order lists the server's elements as state will hold them.
	order := make([]int, 0, seen.Len())
	from := slices.Repeat([]int{-1}, seen.Len())
	for our, their := range m.partner {
		if their >= 0 {
			order, from[their] = append(order, their), our
		}
	}
	for their, our := range from {
		if _, isHidden := slices.BinarySearch(hidden, their); our < 0 && !isHidden {
			order = append(order, their)
		}
	}
	if !r.known.orderless(at) {
		r.orderInDoubt = r.orderInDoubt || !m.inOrder()
		slices.Sort(order)
	}

	items := make([]value.Value, len(order))
	marks := map[string]*Marks{}
	for i, their := range order {
		var itemMarks *Marks
		items[i], itemMarks = r.refresh(at.item(i), prior.item(at.node, from[their]), seen.Item(their))
		if at.node.IsNested() {
			marks[strconv.Itoa(i)] = itemMarks
		}
	}
	if at.node.Kind == shape.Set && hasDuplicates(items) {
		return seen, prior.marks // the server has both spellings of an element
	}
	return value.List(items...), newMarks(at.node, prior.marks.is(), marks)
}

func hasDuplicates(scalars []value.Value) bool {
	texts := make(map[string]bool, len(scalars))
	for _, v := range scalars {
		texts[v.Text()] = true
	}
	return len(texts) < len(scalars)
}

// serverAdded returns a test for the elements that the server added to a list in its echo.
func (l *ledger) serverAdded(list *trail) func(*trail, value.Value) bool {
	mentioned := l.mentions(list)
	return func(at *trail, item value.Value) bool {
		return mentioned && l.has(addedItem, list, value.Null, itemPrint(at, item))
	}
}
