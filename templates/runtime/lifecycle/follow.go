package lifecycle

import (
	"context"
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// followNewID moves the address if an update's reply gives the object a new id, as an API that keeps revisions
// does. The id may also be a job's or another object's, and state must not move to one of those. So both ids are
// read, and the address moves only if the old one is gone, or the new one has more of the configured values.
// before is the wire object as it was until the update.
func (o *object) followNewID(ctx context.Context, p *plan.Plan, reply, before value.Value) {
	newAddress := o.address
	for _, path := range o.idPaths() {
		if shown := o.evidence().Shown(reply, path); o.Shape.Find(path).IsOutput() && shown.Text() != "" {
			newAddress = newAddress.With(path, shown)
		}
	}
	hasSameID, differingID := o.compareIDs(reply)
	switch {
	case differingID == "" && o.isAt(newAddress):
		return // The reply gives no new id.
	case hasSameID:
		o.address = newAddress // The stable id proves that this is the object. Only an output such as its slug has changed.
		return
	case o.cannotBeUpdateOf(p, reply, before):
		return
	}
	atNew, newErr := o.at(newAddress).readOnce(ctx)
	// A replica that lags may still show the values from before the update, and that does not make it another object.
	isStale := slices.Equal(inputsAsConfigured(p, atNew.wire), inputsAsConfigured(p, before)) && !o.evidence().Contradicts(atNew.wire, o.Shape.Decode(before))
	if newErr == nil && !isStale && o.cannotBeUpdateOf(p, atNew.wire, before) {
		return
	}
	atOld, oldErr := o.at(o.address).readOnce(ctx)
	if oldErr != nil {
		atOld.wire = before
	}
	oldIsGone := o.saysGone(oldErr)
	newHasMore := len(inputsAsConfigured(p, atNew.wire)) > len(inputsAsConfigured(p, atOld.wire))
	switch {
	case newErr == nil && (oldIsGone || newHasMore):
		o.address = newAddress
	case newErr == nil && oldErr != nil:
		o.mayBeAt = newAddress // The old id cannot be read just now, so later reads must decide.
	case newErr != nil && (oldIsGone || len(inputsAsConfigured(p, reply)) > 0):
		o.mayBeAt = newAddress // The new id cannot be read yet, but there are signs that it is the object's.
	}
}

// cannotBeUpdateOf reports whether a wire object cannot be what the plan has made of before. It has an
// unrelated name, or another value for an attribute that was as configured already and so should have stayed.
func (o *object) cannotBeUpdateOf(p *plan.Plan, wire, before value.Value) bool {
	asConfigured := inputsAsConfigured(p, wire)
	hasOtherValue := func(input *shape.Node) bool {
		return input.WireValueIn(wire).IsScalar() && !slices.Contains(asConfigured, input)
	}
	return o.evidence().Contradicts(wire, p.Value) || slices.ContainsFunc(inputsAsConfigured(p, before), hasOtherValue)
}

// inputsAsConfigured returns the top-level attributes that are configured, and for which a wire object has the configured value.
func inputsAsConfigured(p *plan.Plan, wire value.Value) []*shape.Node {
	root := p.Resource.Shape
	decoded := root.Decode(wire)
	return slices.DeleteFunc(slices.Clone(root.Children), func(input *shape.Node) bool {
		config := p.Root.Config.Field(input.Name)
		return config.IsNull() || !hasAllOf(decoded.Field(input.Name), config)
	})
}

// hasAllOf reports whether a value has all that is configured. Its objects may have more, such as ids of the server's.
func hasAllOf(v, config value.Value) bool {
	if config.IsNull() {
		return true
	}
	for name, field := range config.Fields() {
		if !hasAllOf(v.Field(name), field) {
			return false
		}
	}
	return v.Kind() == config.Kind() && v.Text() == config.Text() && slices.EqualFunc(v.Items(), config.Items(), hasAllOf)
}

// idPaths returns the paths of all that says which object this is: its identity, its scope and its stable ids.
func (o *object) idPaths() []string {
	paths := slices.Concat(o.API.Address(), o.stableIDs())
	slices.Sort(paths)
	return slices.Compact(paths)
}

// recordMoves notes in the record where the object is, if state does not say so. Terraform
// rejects a state that differs from a known planned id, so after an update that
// changed one, the record carries it until the next refresh puts it in state.
// echo is the last read, or null.
func (o *object) recordMoves(stored record.Stored, echo value.Value) record.Stored {
	stored.Record.Moved, stored.Record.MayHaveMoved = nil, nil // The address of the state alone is wanted.
	inState := stored.Address(o.Resource.Resource)
	stored.Record.Moved = o.idsThatDiffer(o.address, inState)
	for _, path := range o.API.Identity {
		// If the echo shows the name as state gives it, the address only has another spelling, and nothing has moved.
		if o.showsValuesAt(echo, inState, []string{path}) {
			delete(stored.Record.Moved, o.Shape.Find(path).WirePath)
		}
	}
	stored.Record.MayHaveMoved = o.idsThatDiffer(o.mayBeAt, o.address)
	return stored
}

// idsThatDiffer returns the ids that address has and other does not, in the form
// that the record keeps. It leaves out secrets, since the record is not encrypted.
func (o *object) idsThatDiffer(address, other value.Value) record.IDs {
	ids := record.IDs{}
	for _, path := range o.idPaths() {
		if node, part := o.Shape.Find(path), address.At(path); part.IsScalar() && !part.Equal(other.At(path)) && !node.Sensitive {
			ids[node.WirePath] = part.Text()
		}
	}
	return ids
}
