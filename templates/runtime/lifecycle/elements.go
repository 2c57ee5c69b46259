package lifecycle

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// updateElements makes the plan's changes to an attribute that is written an element at a time.
// It removes first, since an edited element and its old self may not exist together.
func (o *object) updateElements(ctx context.Context, p *plan.Plan, u api.ElementUpdate, write *newstate.Write) error {
	step := p.Find(u.Path)
	if step == nil || !step.Changed {
		return nil
	}
	if p.IsCreate() && !step.At.Node.UpdateOnly {
		return nil // Create's own body has held the elements.
	}
	current, err := o.readAfterWrite(ctx)
	if err != nil {
		return err
	}
	if !o.written {
		write.Before = current.wire // This is the last read before the first write.
	}
	held := p.Prior.State.At(u.Path)
	removed, added := p.ElementChanges(u.Path, o.evidence().Shown(current.wire, u.Path))
	for i, element := range slices.Concat(removed, added) {
		op, isAdded := u.Remove, i >= len(removed)
		if isAdded {
			op = u.Add
		}
		// The attribute's UpdatedBy names the Add call, also where an element is removed.
		call := o.updateCall(p, update{op: op, ownCall: u.Add.Call}, current.wire)
		if err := o.sendElement(ctx, call, u.Path, element, current); err != nil {
			return err
		}
		if node := o.Shape.Find(u.Path); !node.IsReturned() {
			// No read shows this attribute, so state must be told how far the calls got if the next one fails.
			held = withElement(node, held, element, isAdded)
			o.writtenElements = o.writtenElements.With(u.Path, held)
		}
	}
	return nil
}

// sendElement sends the call that adds or removes one element of the attribute at
// path, and waits for its work. In the call's templates, {path.*} is the element.
func (o *object) sendElement(ctx context.Context, call client.Call, path string, element value.Value, current snapshot) error {
	node, others := o.Shape.Find(path), call.Values
	if node.IsSequence() { // Otherwise the attribute is a single value, and {path} itself is the element.
		node, path = node.Element, path+"."+value.Any
	}
	call.Values = func(asked string) value.Value {
		if asked == path {
			return node.Encode(element)
		}
		// A placeholder such as {networks.*.id} names an attribute of the element.
		if inside, ok := strings.CutPrefix(asked, path+"."); ok && node.Find(inside) != nil {
			return node.Find(inside).Encode(element.At(inside))
		}
		return others(asked)
	}
	if err := o.Client.RunSteps(ctx, call, call.Op.Before); err != nil {
		return err
	}
	_, response, err := o.sendUntilNoConflict(ctx, current, func(value.Value) client.Call { return call })
	if err != nil {
		return errors.New(err.Error()) // Not wrapped: a 404 is about the element, and not the object.
	}
	o.noteAcceptedWrite(call, current.wire)
	if err := o.Client.Wait(ctx, call, response, o.poll); err != nil {
		return err
	}
	return o.Client.RunSteps(ctx, call, call.Op.After)
}

// withElement returns an attribute's value after an element was added to it or removed from it. A single
// value is its own only element, and is null once it is removed. For a boolean, the element is the new value.
func withElement(node *shape.Node, held, element value.Value, isAdded bool) value.Value {
	switch {
	case node.IsSequence() && isAdded:
		return value.List(append(slices.Clone(held.Items()), element)...)
	case node.IsSequence():
		return value.List(slices.DeleteFunc(slices.Clone(held.Items()), element.Equal)...)
	case isAdded || node.Kind == shape.Bool:
		return element
	}
	return value.Null
}

// takeOverElements creates a resource that is only a collection, by making the server's match the plan.
// After a failure nothing is stored, since the next apply does the same from wherever this one got to.
func (o *object) takeOverElements(ctx context.Context, p *plan.Plan) (Result, error) {
	var write newstate.Write
	result, err := o.updateAndRead(ctx, p, &write)
	result.Warnings = append(result.Warnings, o.warnOfDisplacedElements(p, write.Before)...)
	return result, err
}

// warnOfDisplacedElements warns of what a new resource has taken out of a collection that was there
// before it, since the plan could not show that. before is the wire object as it was then. It applies
// where the read returns nothing but the collection, whose field Read.Field then names.
func (o *object) warnOfDisplacedElements(p *plan.Plan, before value.Value) []shape.Notice {
	for _, step := range p.Root.Fields {
		node := step.At.Node
		if o.API.Read.Field == "" || node.Wire != o.API.Read.Field {
			continue
		}
		had := node.Decode(node.WireValueIn(before)).Items()
		_, notConfigured := match.PairWithRead(p.Facts, step.At, step.Config.Items(), had).Unpaired()
		if len(notConfigured) == 0 {
			continue
		}
		names := make([]string, len(notConfigured))
		for i, index := range notConfigured {
			names[i] = o.describeElement(node, had[index])
		}
		return []shape.Notice{step.At.Notice("Existing elements were removed",
			"had elements that the configuration lacks, and this resource manages the whole collection. They were: "+strings.Join(names, ", ")+".")}
	}
	return nil
}

// describeElement spells an element so that it can be put back into the configuration, unless it holds a secret.
func (o *object) describeElement(list *shape.Node, element value.Value) string {
	if len(list.Secrets(value.List(element))) > 0 {
		return "(sensitive)"
	}
	return o.Client.TextForMessage(o.call("read", o.API.Read), list.Element.Encode(element).String())
}

// removeElements destroys a resource that is only a collection. It removes the elements in state
// that a read still shows. One that someone has added since the last refresh stays.
func (o *object) removeElements(ctx context.Context) error {
	current, err := o.read(ctx)
	if errors.Is(err, ErrGone) {
		return nil
	} else if err != nil {
		return err
	}
	for _, u := range o.API.ElementUpdates {
		inState, onServer := o.prior.State.At(u.Path).Items(), o.evidence().Shown(current.wire, u.Path).Items()
		pairs := match.PairWithRead(o.priorFacts(), o.Root().Field(u.Path), inState, onServer)
		for i, partner := range pairs.Partner {
			if partner == match.None {
				continue
			}
			if err := o.sendElement(ctx, o.call("delete", u.Remove), u.Path, inState[i], current); err != nil {
				return err
			}
		}
	}
	return nil
}
