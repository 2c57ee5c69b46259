package request

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// putFlattened adds to a body the attributes of an object that the API keeps further down, as it keeps url in config.
func (b builder) putFlattened(fields map[string]value.Value, object *plan.Step, current value.Value, ext extent) {
	byHolder := map[string][]*plan.Step{}
	for _, child := range object.At.Node.Children {
		if s := object.Fields[child.Name]; child.Flattened && child.IsInBody() && !object.IsSetByWriteOnlyForm(s) {
			holder := value.SplitPath(child.Wire)[0]
			byHolder[holder] = append(byHolder[holder], s)
		}
	}
	for holder, steps := range byHolder {
		b.putHolder(fields, object, holder, steps, current, ext)
	}
}

// putHolder is putFlattened for the steps of one holder, such as config. Unless the body holds only changes, the server
// replaces config as a whole. So if config is sent at all, it also holds its other attributes, and all that Terraform does not know of.
func (b builder) putHolder(fields map[string]value.Value, object *plan.Step, holder string, steps []*plan.Step, current value.Value, ext extent) {
	// config may be an attribute too, which has put its own keys into the body already.
	own := holderStep(object, holder)
	_, isSent := fields[holder]
	isReplaced := b.operation == update && ext != changes
	isInBody := func(s *plan.Step) bool {
		_, ok := b.fieldToSend(s, s.At.Node.WireValueIn(current), ext)
		return ok
	}
	isNeeded := isSent || isReplaced && ext == everything || slices.ContainsFunc(steps, isInBody)
	if !isNeeded {
		return
	}
	if isReplaced {
		ext = everything
	}
	if isReplaced && !isSent && !b.currentBelongsToAnother(object) {
		b.keepHolder(fields, object, own, holder, current)
	}
	if isSent && !isReplaced && fields[holder].IsNull() {
		// A null for config would take the flattened keys along, so each of its keys gets one.
		fields[holder] = current.Field(holder).Each(func(value.Value) value.Value { return value.Null })
	}
	for _, s := range steps {
		node, inHolder := s.At.Node, value.SplitPath(s.At.Node.Wire)[1:]
		switch v, ok := b.fieldToSend(s, node.WireValueIn(current), ext); {
		case !s.IsOurs() && own != nil && own.Config.Has(inHolder[0]): // the user has set this key in config itself
		case ok:
			node.PutWireValueIn(fields, v)
		case isReplaced && !fields[holder].Get(inHolder...).IsNull():
			// The key came with the server's copy of config, but is not to be sent: it is cleared, say, or a secret.
			fields[holder] = fields[holder].Without(inHolder...)
		case !isReplaced && !s.Value.IsNull() && fields[holder].Has(inHolder[0]) && fields[holder].Field(inHolder[0]).IsNull():
			// The patch of config would remove a key that this attribute keeps.
			fields[holder] = fields[holder].Without(inHolder...)
		}
	}
}

// holderStep returns the step of the attribute that has the rest of a holder's fields, or nil.
func holderStep(object *plan.Step, holder string) *plan.Step {
	if node := object.At.Node.FieldByWireName(holder); node != nil {
		return object.Fields[node.Name]
	}
	return nil
}

// keepHolder puts into fields what a holder must keep, although none of that has changed: what
// its own step gives, or else the server's copy without its masks.
func (b builder) keepHolder(fields map[string]value.Value, object, own *plan.Step, holder string, current value.Value) {
	kept := b.withoutMasks(object.At.UnlistedField(holder), current.Field(holder))
	if own != nil {
		kept, _ = b.fieldToSend(own, current.Field(holder), everything)
	}
	if !kept.IsNull() {
		fields[holder] = kept
	}
}

// keepHolders is for an object that is sent back. It copies into fields what the holders
// of its flattened attributes have besides those, where no attribute stands for that.
func (b builder) keepHolders(fields map[string]value.Value, object *shape.Place, current value.Value) {
	for _, child := range object.Node.Children {
		if !child.Flattened {
			continue
		}
		path := value.SplitPath(child.Wire)
		holder, inHolder := path[0], path[1:]
		if object.Node.FieldByWireName(holder) != nil || current.Field(holder).Kind() != value.KindMap {
			continue
		}
		fields[holder] = fields[holder].Or(b.withoutMasks(object.UnlistedField(holder), current.Field(holder)))
		// The attribute's own key is taken out, since the caller decides whether that may be sent back.
		if !fields[holder].Get(inHolder...).IsNull() {
			fields[holder] = fields[holder].Without(inHolder...)
		}
	}
}
