package lifecycle

import (
	"context"
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// followNewID moves the address if an update's reply gives the object a new id, as
// an API that keeps revisions does. The id may also be a job's or another object's.
// So the object must have left its old id, or the new one must have more of the plan than the old.
func (o *object) followNewID(ctx context.Context, p *plan.Plan, reply, before value.Value) {
	address := o.address
	for _, path := range o.idPaths() {
		if shown := o.evidence().Shown(reply, path); o.Shape.Find(path).IsOutput() && shown.Text() != "" {
			address = address.With(path, shown)
		}
	}
	same, differs := o.compareIDs(reply)
	switch {
	case differs == "" && len(o.differences(address)) == 0:
		return
	case same: // only a slug has changed
		o.address = address
		return
	case o.differsFromPlan(p, reply, before):
		return
	}
	found, err := o.at(address).look(ctx)
	// A replica that lags may still show the values from before the update.
	isStale := slices.Equal(heldInputs(p, found.wire), heldInputs(p, before)) && !o.evidence().Contradicts(found.wire, o.Shape.Decode(before))
	if err == nil && !isStale && o.differsFromPlan(p, found.wire, before) {
		return
	}
	old, oldErr := o.at(o.address).look(ctx)
	if oldErr != nil {
		old.wire = before
	}
	switch held := len(heldInputs(p, old.wire)); {
	case err == nil && (o.saysGone(oldErr) || len(heldInputs(p, found.wire)) > held):
		o.address = address
	case err == nil && oldErr != nil, err != nil && (o.saysGone(oldErr) || len(heldInputs(p, reply)) > 0):
		o.mayBeAt = address // one of the reads failed, so later ones must decide
	}
}

// differsFromPlan reports whether a wire object cannot be what an update has made of
// the one before it: it has another name, or another value where the plan changes nothing.
func (o *object) differsFromPlan(p *plan.Plan, wire, before value.Value) bool {
	held := heldInputs(p, wire)
	return o.evidence().Contradicts(wire, p.Value) || slices.ContainsFunc(heldInputs(p, before), func(input *shape.Node) bool {
		return input.WireValueIn(wire).IsScalar() && !slices.Contains(held, input)
	})
}

// heldInputs returns the configured attributes whose planned value a wire object has.
func heldInputs(p *plan.Plan, wire value.Value) []*shape.Node {
	root := p.Resource.Shape
	decoded := root.Decode(wire)
	return slices.DeleteFunc(slices.Clone(root.Children), func(input *shape.Node) bool {
		return p.Root.Config.Field(input.Name).IsNull() || !holds(decoded.Field(input.Name), p.Root.Config.Field(input.Name))
	})
}

// holds reports whether a value has all that is configured. It may have more, such as ids of the server's.
func holds(v, config value.Value) bool {
	for name, field := range config.Fields() {
		if !holds(v.Field(name), field) {
			return false
		}
	}
	return config.IsNull() || v.Kind() == config.Kind() && v.Text() == config.Text() && slices.EqualFunc(v.Items(), config.Items(), holds)
}

// idPaths returns the paths of all that says which object this is: its identity, its scope and its stable ids.
func (o *object) idPaths() []string {
	paths := slices.Concat(o.API.Address(), o.stableIDs())
	slices.Sort(paths)
	return slices.Compact(paths)
}

// leadingToObject makes sure that what is stored leads to the object. Terraform
// rejects a state that differs from a known planned id, so after an update that
// changed one, the record carries it until the next refresh puts it in state.
// echo is the last read, whose spelling of a name is as good as the address's.
func (o *object) leadingToObject(stored record.Stored, echo value.Value) record.Stored {
	stored.Record.Moved, stored.Record.MayHaveMoved = nil, nil
	from := stored.Address(o.Resource.Resource)
	stored.Record.Moved = o.partsThatDiffer(o.address, from)
	for _, path := range o.API.Identity {
		if o.showsValuesAt(echo, from, []string{path}) {
			delete(stored.Record.Moved, o.Shape.Find(path).WirePath)
		}
	}
	stored.Record.MayHaveMoved = o.partsThatDiffer(o.mayBeAt, o.address)
	return stored
}

// partsThatDiffer returns the ids that address has and other does not, in the form
// that the record keeps. It leaves out secrets, since the record is not encrypted.
func (o *object) partsThatDiffer(address, other value.Value) record.IDs {
	ids := record.IDs{}
	for _, path := range o.idPaths() {
		if node, part := o.Shape.Find(path), address.At(path); part.IsScalar() && !part.Equal(other.At(path)) && !node.Sensitive {
			ids[node.WirePath] = part.Text()
		}
	}
	return ids
}
