package request

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// putFlattened adds to a body the attributes of an object that the API keeps further down, as it
// keeps url in config. Unless the body holds only changes, the server replaces config as a whole. So
// if config is sent at all, it also holds its other attributes, and all that Terraform does not know of.
func (b builder) putFlattened(fields map[string]value.Value, object *plan.Step, current value.Value, ext extent) {
	byHolder := map[string][]*plan.Step{}
	for _, child := range object.At.Node.Children {
		if s := object.Fields[child.Name]; child.Flattened && child.IsInBody() && !object.IsSetByWriteOnlyForm(s) {
			holder := value.SplitPath(child.Wire)[0]
			byHolder[holder] = append(byHolder[holder], s)
		}
	}
	isInBody := func(s *plan.Step) bool {
		_, ok := b.field(s, s.At.Node.WireValueIn(current), ext)
		return ok
	}
	for holder, steps := range byHolder {
		_, isSent := fields[holder]
		isWhole := b.operation == update && ext != changes
		if !isSent && (!isWhole || ext != everything) && !slices.ContainsFunc(steps, isInBody) {
			continue
		}
		own, inner := holderStep(object, holder), ext
		if isWhole {
			inner = everything
		}
		if isWhole && !isSent && !b.currentBelongsToAnother(object) {
			b.keepHolder(fields, object, own, holder, current)
		}
		if isSent && !isWhole && fields[holder].IsNull() { // A null would take the flattened keys along.
			fields[holder] = current.Field(holder).Each(func(value.Value) value.Value { return value.Null })
		}
		for _, s := range steps {
			node, path := s.At.Node, value.SplitPath(s.At.Node.Wire)
			switch v, ok := b.field(s, node.WireValueIn(current), inner); {
			case !s.IsOurs() && own != nil && own.Config.Has(path[1]): // The map itself gives this key.
			case ok:
				node.PutWireValueIn(fields, v)
			case isWhole && !fields[holder].Get(path[1:]...).IsNull(), !isWhole && !s.Value.IsNull() && fields[holder].Has(path[1]) && fields[holder].Field(path[1]).IsNull():
				fields[holder] = fields[holder].Without(path[1:]...)
			}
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

// keepHolder puts into fields what a holder must keep, although none of that has changed.
func (b builder) keepHolder(fields map[string]value.Value, object, own *plan.Step, holder string, current value.Value) {
	kept := b.withoutMasks(object.At.UnlistedField(holder), current.Field(holder))
	if own != nil {
		kept, _ = b.field(own, current.Field(holder), everything)
	}
	if !kept.IsNull() {
		fields[holder] = kept
	}
}

// keepHolders is for an object that is sent back. It copies into fields what the holders
// of its flattened attributes have besides those, where no attribute stands for that.
func (b builder) keepHolders(fields map[string]value.Value, object *shape.Place, current value.Value) {
	for _, child := range object.Node.Children {
		path := value.SplitPath(child.Wire)
		if !child.Flattened || object.Node.FieldByWireName(path[0]) != nil || current.Field(path[0]).Kind() != value.KindMap {
			continue
		}
		if fields[path[0]] = fields[path[0]].Or(b.withoutMasks(object.UnlistedField(path[0]), current.Field(path[0]))); !fields[path[0]].Get(path[1:]...).IsNull() {
			fields[path[0]] = fields[path[0]].Without(path[1:]...)
		}
	}
}
