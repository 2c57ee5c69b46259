package plan

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// effects is what the plan as a whole does to the values that it leaves to the server.
type effects struct {
	// writes means that some request changes the object, so outputs may change too.
	writes bool
	// oldNames are the prior values of those parts of the identity that change.
	oldNames []string
}

// effectsOfWrite sums up the first pass, for the second.
func (p *Plan) effectsOfWrite() effects {
	e := effects{writes: p.Writes()}
	for _, path := range p.Resource.API.Identity {
		if p.Changes(path) {
			e.oldNames = append(e.oldNames, p.Prior.State.At(path).Text())
		}
	}
	return e
}

// finishWithOutputs is the second pass. It makes unknown the outputs that a write may
// change, and builds each step's value from those of its parts.
func (p *Plan) finishWithOutputs(s *Step, e effects) value.Value {
	node := s.At.Node
	switch {
	case s.Fields != nil:
		fields := make(map[string]value.Value, len(s.Fields))
		for _, name := range s.FieldNames() {
			fields[name] = p.finishWithOutputs(s.Fields[name], e)
		}
		// An unset object that is not Computed must stay null, also when it is cleared part by part.
		if s.Source == Configured || node.Computed {
			s.Value = node.ObjectWithFormerNames(fields)
		}
	case s.Items != nil:
		items := make([]value.Value, len(s.Items))
		for i, item := range s.Items {
			items[i] = p.finishWithOutputs(item, e)
		}
		s.Value = value.List(items...)
	case !e.writes: // with no write, no output changes
	case s.Role == api.Output:
		s.Value = e.output(node, s.Value)
	case s.Source == Server && s.Role == api.Input && node.Send == api.WhenConfigured && node.Computed && !s.CreateOnly && !p.IsCreate():
		s.Value = value.Unknown // under `send: configured` an update leaves out this unset input, so the server may choose again
	case s.Source != Configured:
		s.Value = e.outputsWithin(node, s.Value)
	}
	return s.Value
}

// output returns an output's planned value when there is a write: unknown, unless
// it is stable. A rename changes even a stable URL that holds the old name. A secret
// that is shown once is unknown too if the update's reply may hold a new one.
func (e effects) output(node *shape.Node, prior value.Value) value.Value {
	holdsOldName := node.Kind == shape.String && slices.ContainsFunc(e.oldNames, func(name string) bool {
		_, _, found := same.CutWord(prior.Text(), name) // "cat" is in /pets/cat, but not in /catalog
		return found
	})
	// A new value could come from a read, from a write's reply, or from a hand-written hook.
	canGetNewValue := node.IsReturned() || node.Returned == api.Once || node.FromHook
	if !canGetNewValue || node.Stable && !holdsOldName {
		return prior
	}
	return value.Unknown
}

// outputsWithin applies [effects.output] to each output inside an input that the server filled.
func (e effects) outputsWithin(node *shape.Node, v value.Value) value.Value {
	switch {
	case node.IsOutput() && v.IsNull() && node.IsReturned():
		return value.Unknown // the object around it may be a default that the server has yet to see
	case node.IsOutput():
		return e.output(node, v)
	case !node.IsNested() || v.Len() == 0 || node.Stable:
		return v
	case node.IsCollection():
		return v.Each(func(element value.Value) value.Value { return e.outputsWithin(node.Element, element) })
	}
	fields := make(map[string]value.Value, len(node.Children))
	for _, child := range node.Children {
		fields[child.Name] = e.outputsWithin(child, v.Field(child.Name))
	}
	return node.ObjectWithFormerNames(fields)
}
