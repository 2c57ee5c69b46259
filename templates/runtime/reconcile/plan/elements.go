package plan

import (
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// ElementChanges returns the elements that the plan takes out of an attribute and puts into it, as Terraform
// values. An edited element is in both. onServer is the attribute as a fresh read shows it.
//
// Only what the plan showed as going is removed, so an element that someone has added since then
// stays. The exception is a new resource that takes over a collection, whose plan could show nothing.
func (p *Plan) ElementChanges(path string, onServer value.Value) (removed, added []value.Value) {
	s := p.Find(path)
	if s == nil || !s.Changed || p.IsCreate() && !s.At.Node.UpdateOnly {
		return nil, nil // nothing has changed, or create's own body held the elements
	}
	node, prior, planned := s.At.Node, s.Prior.Value, s.Config.Or(s.Value.WithoutUnknowns())
	if p.IsCreate() {
		prior = onServer
	}
	if s.Source == Cleared {
		planned = value.Null
	}
	if !node.IsSequence() {
		return singleChanges(node, prior, planned, onServer)
	}
	pairs := p.unchangedElements(s, planned, prior)
	isOnServer := func(element value.Value) bool {
		return match.PairWithRead(p.Facts, s.At, []value.Value{element}, onServer.Items()).AllPaired()
	}
	// What a read shows to be done already is not done again. Where reads do not hold the attribute, each call is made.
	coming, going := pairs.Unpaired()
	for _, i := range going {
		if !node.IsReturned() || isOnServer(prior.Item(i)) {
			removed = append(removed, prior.Item(i))
		}
	}
	// With an object of the same key being removed, what the server has is the old one.
	mayBeEdit := len(removed) > 0 && node.IsNested()
	for _, i := range coming {
		if !node.IsReturned() || mayBeEdit || !isOnServer(planned.Item(i)) {
			added = append(added, planned.Item(i))
		}
	}
	return removed, added
}

// unchangedElements pairs each planned element that needs no request with its prior self. The plan has
// done that for an existing list of objects, in PriorIndex. Any other list is paired by key and content.
func (p *Plan) unchangedElements(s *Step, planned, prior value.Value) *match.Pairs {
	if s.Items == nil || p.IsCreate() {
		return match.PairWithRead(p.Facts, s.At, planned.Items(), prior.Items())
	}
	pairs := match.New(s.At, planned.Items(), prior.Items())
	for i, item := range s.Items {
		if before := s.PriorIndex[i]; before != match.None && !item.Changed {
			pairs.Partner[i], pairs.Taken[before] = before, true
		}
	}
	return pairs
}

// singleChanges is ElementChanges for a single value, which is its own only element. A boolean is added when
// it becomes true, and removed when it becomes false. Any other value is removed, and the new one added.
func singleChanges(node *shape.Node, prior, planned, onServer value.Value) (removed, added []value.Value) {
	if node.Kind == shape.Bool && !planned.IsNull() {
		if planned.Equal(value.Bool(true)) {
			return nil, []value.Value{planned}
		}
		return []value.Value{planned}, nil
	}
	if node.IsReturned() && onServer.Equal(planned) {
		return nil, nil // the server has the new value already
	}
	isGoneAlready := node.IsReturned() && onServer.IsEmpty()
	if !prior.IsEmpty() && !isGoneAlready {
		removed = []value.Value{prior}
	}
	if !planned.IsEmpty() {
		added = []value.Value{planned}
	}
	return removed, added
}
