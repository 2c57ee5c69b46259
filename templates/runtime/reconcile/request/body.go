package request

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// builder turns a plan's steps into the API's JSON.
type builder struct {
	plan      *plan.Plan
	operation operation
	attempt   plan.Attempt
}

// operation is the request that a body is for. A new object gets an update too,
// after its create, if some attribute can only be updated.
type operation int

const (
	create operation = iota
	update
)

// extent is how much of an object a body holds.
type extent int

const (
	// everything includes what the server filled in, and the fields that the spec does not know.
	everything extent = iota
	// configuredFields are each sent whole, and the others not at all. Sending only
	// the changed ones would be unsafe: some servers reset what a PATCH leaves out.
	configuredFields
	// changes is only what differs, at any depth, with null to remove a value.
	changes
)

// valueToSend returns what to send for a step, in place of the current value.
func (b builder) valueToSend(s *plan.Step, current value.Value, ext extent) value.Value {
	node := s.At.Node
	switch {
	case s.AsConfigured != nil:
		// The plan shows the prior collection, which means the same, but the request needs the configured parts.
		return b.valueToSend(s.AsConfigured, current, ext)
	case node.WriteOnly:
		return node.Encode(s.Config) // the plan has null for it
	case !s.HasParts():
		// A mask may have come from state into the configuration, as with ignore_changes.
		planned, prior := b.plan.WithoutMasks(s)
		return b.withServerAdditions(s.At, node.Encode(planned), prior, current, ext)
	case node.Kind == shape.Object:
		return b.objectToSend(s, current, ext)
	case node.Kind == shape.Map:
		return b.entriesToSend(s, current, ext)
	}
	return b.itemsToSend(s, current)
}

// objectToSend returns what to send for an object: its constants, its
// attributes, and what must be kept of the server's other fields.
func (b builder) objectToSend(s *plan.Step, current value.Value, ext extent) value.Value {
	node := s.At.Node
	fields := node.ConstantFields()
	if ext == changes && b.plan.Resource.API.Update.Style == api.JSONPatch && !current.IsNull() {
		clear(fields) // each constant would become a needless "replace"
	}
	if ext == everything && !b.currentBelongsToAnother(s) {
		b.keepUnlisted(fields, s.At, current)
	}
	b.keepResentHidden(fields, s.At, current)
	if b.currentBelongsToAnother(s) {
		b.putRequiredHidden(fields, s.At, value.Null, ext)
	} else {
		b.putRequiredHidden(fields, s.At, current, ext)
	}
	for _, child := range node.Children {
		if !child.IsInBody() || child.Flattened || s.IsSetByWriteOnlyForm(s.Fields[child.Name]) {
			continue
		}
		if v, ok := b.fieldToSend(s.Fields[child.Name], child.WireValueIn(current), ext); ok {
			child.PutWireValueIn(fields, v)
		} else if b.holdsNull(s.Fields[child.Name], child.WireValueIn(current), ext) {
			child.PutWireValueIn(fields, value.Null)
		}
	}
	b.putFlattened(fields, s, current, ext)
	return value.Map(fields)
}

// currentBelongsToAnother reports whether what the server has at a step's place belongs
// to another element or variant, so that none of it may be sent back.
func (b builder) currentBelongsToAnother(s *plan.Step) bool {
	return s.Lineage == plan.NewValue && !b.plan.IsCreate()
}

// fieldToSend returns what to send for one attribute of an object. ok is false if the body leaves it out.
func (b builder) fieldToSend(s *plan.Step, current value.Value, ext extent) (v value.Value, ok bool) {
	node := s.At.Node
	if b.operation == create {
		if !s.IsOurs() || node.UpdateOnly {
			return value.Null, false
		}
		return b.valueToSend(s, value.Null, everything), true
	}
	// A field that is sent goes whole, except in a body of changes. A Group is no field, so its own are chosen like their neighbours.
	inner := everything
	if ext == changes || node.Group {
		inner = ext
	}
	// An array is replaced as a whole, so a create-only value that its elements left out would be lost.
	updateDoesNotTake := (node.IsCreateOnly() || node.UpdatedBy != "") && !s.At.IsInArray()
	switch {
	case s.Role == api.Output || updateDoesNotTake:
		return b.resentField(s, current)
	case s.Source == plan.Cleared:
		return b.clearedField(s, current, inner)
	case s.Source == plan.Server && b.currentBelongsToAnother(s):
		return value.Null, ext == changes && !current.IsNull() // a patch must remove the old value with a null
	case s.Role == api.OtherVariant, b.plan.Withholds(s), !b.plan.UpdateMustSend(s) && !isSentUnchanged(s, ext):
		return value.Null, false
	case s.IsResentFromState():
		// Each update requires this unset input, and only state still has it, as with a secret that the server made.
		return node.Encode(s.Prior.Value), true
	case !s.IsOurs() && !b.plan.UpdateMustSend(s):
		return b.sendBack(s.At, current) // the body must hold a value that the user has not set, so it keeps the server's
	}
	return b.valueToSend(s, current, inner), true
}

// holdsNull reports whether a field that has no value to send is sent as null, since
// the request requires it. Null must not wipe a value that the server may be hiding.
func (b builder) holdsNull(s *plan.Step, current value.Value, ext extent) bool {
	node := s.At.Node
	switch {
	case s.Role != api.Input || s.Source == plan.Configured:
		return false // a configured value that the body leaves out is to stay as it is
	case b.operation == create:
		return node.NullInCreate && s.Source != plan.Default // null would take the place of the default that the plan showed
	case !node.NullInUpdate || node.Send != api.AsNeeded:
		return false
	case b.currentBelongsToAnother(s): // the object around it is new, as in a create
		return s.Source != plan.Default
	case ext == changes && !node.Resend:
		return false
	case node.Computed: // the server may have chosen a value, so a read must show that it has none
		return current.IsNull() && !node.ReadMayLack()
	}
	// The user has set no value. Null is sent unless a read shows one, such as a secret that cannot be sent back.
	return current.IsNull() || !node.IsReturned()
}

// isSentUnchanged reports whether a body holds a field even if it has not changed.
func isSentUnchanged(s *plan.Step, ext extent) bool {
	node := s.At.Node
	switch {
	case ext == everything || node.Resend:
		return true
	case ext == changes: // a configured object goes along for the sake of a field in it that each update must hold
		return s.Source == plan.Configured && node.Kind == shape.Object && node.Contains(func(inner *shape.Node) bool { return inner.Resend })
	}
	return s.IsOurs() && !node.WriteOnly // a write-only value is sent only when its version changes
}

// resentField is fieldToSend for an attribute that the update cannot change. It is sent only
// if the API requires it anyway, as with a version token or a create-only type.
func (b builder) resentField(s *plan.Step, current value.Value) (v value.Value, ok bool) {
	node := s.At.Node
	switch {
	case !node.Resend:
		return value.Null, false
	case s.Role == api.Output:
		return current, !current.IsNull() && !node.Sensitive && !b.currentBelongsToAnother(s) // a secret may be a mask
	}
	// The server's own spelling cannot be taken for a change. Ours is sent only where a read gives nothing to send back.
	if v, ok := b.sendBack(s.At, current); ok || !s.IsOurs() {
		return v, ok
	}
	return b.valueToSend(s, value.Null, everything), !b.plan.Withholds(s)
}

// clearedField is fieldToSend for an attribute that the plan clears. A collection to which
// the server has added keys or elements of its own is emptied of all but those.
func (b builder) clearedField(s *plan.Step, current value.Value, ext extent) (v value.Value, ok bool) {
	if s.At.Node.IsRest() { // it has no field of its own to clear, so its keys go one by one
		return b.withServerAdditions(s.At, value.Map(nil), s.Prior, current, ext), true
	}
	if b.removesKeysByNull(s.At) && current.Len() > 0 { // the server merges maps, so an empty one would remove nothing
		entries := map[string]value.Value{}
		for key, entry := range current.Fields() {
			b.keepOrRemoveKey(entries, s.At, key, s.Prior, entry, ext)
		}
		return value.Map(entries), true
	}
	if node := s.At.Node; node.IsCollection() && !node.IsNested() {
		// The plan shows every key in state as going, so each counts as the user's to remove.
		prior := record.Prior{Value: s.Prior.Value, Origins: record.NewOrigins(node, record.Written, nil)}
		empty := prior.Value.Emptied()
		if b.withServerAdditions(s.At, empty, prior, current, everything).Len() > 0 {
			return b.withServerAdditions(s.At, empty, prior, current, ext), true
		}
	}
	return s.Clearing.Value, !s.Clearing.Omits(b.attempt)
}

// entriesToSend returns what to send for a map of objects.
func (b builder) entriesToSend(s *plan.Step, current value.Value, ext extent) value.Value {
	node := s.At.Node
	if node.Key != "" {
		ext = everything // on the wire it is an array, which cannot be patched in part
	}
	currentEntries := node.Entries(current)
	entries := make(map[string]value.Value, len(s.Fields))
	for key, entry := range s.Fields {
		if ext != changes || entry.Changed {
			entries[key] = b.valueToSend(entry, currentEntries[key], ext)
		}
	}
	for key, entry := range currentEntries {
		if s.Fields[key] == nil {
			b.keepOrRemoveKey(entries, s.At, key, s.Prior, entry, ext)
		}
	}
	return node.JoinEntries(entries, current)
}

// itemsToSend returns what to send for a list of objects. Each element is built on the
// server's version of the element that the plan paired it with, and so keeps its
// own id and server-filled values. A new element is built on nothing.
func (b builder) itemsToSend(s *plan.Step, current value.Value) value.Value {
	// The server's elements are found by what they were at the last write.
	lastWritten := s.Prior.Value.Items()
	if b.plan.IsCreate() {
		lastWritten = s.ConfiguredItems()
	}
	pairs := match.PairEqual(b.plan.Facts, s.At, lastWritten, current.Each(s.At.Node.Element.Decode).Items())
	front, back := b.serverAddedItems(pairs, current, s.Config.Items())
	// One that has drifted since is found by its id, or else by the inputs that it still has.
	pairs.ByKey(match.IDs)
	pairs.BySimilarity(match.Inputs(b.plan.Facts))

	items := make([]value.Value, len(s.Items))
	for i, item := range s.Items {
		onServer := value.Null
		if b.plan.IsCreate() {
			onServer = current.Item(pairs.Partner[i])
		} else if prior := s.PriorIndex[i]; prior != match.None { // the element's index in state
			onServer = current.Item(pairs.Partner[prior])
		}
		items[i] = b.valueToSend(item, onServer, everything)
	}
	return value.List(slices.Concat(front, items, back)...)
}
