package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// outlook is what the plan as a whole means for the values that it leaves alone.
type outlook struct {
	// writes means that outputs may move.
	writes bool
	// updates means that the general update is sent to an existing object.
	updates bool
	// oldNames are the parts of the identity that a rename changes.
	oldNames []string
}

func (p *Plan) writes() bool { return p.root.changed || len(p.actions) > 0 }

func (p *Plan) outlook() outlook {
	o := outlook{writes: p.writes(), updates: p.root.changed && !p.creates()}
	for _, path := range p.resource.API.Identity {
		if p.Changes(path) {
			o.oldNames = append(o.oldNames, p.prior.State.At(path).Text())
		}
	}
	return o
}

// find returns the step at a Terraform path, or the unknown one that hides it.
func (p *Plan) find(path string) *step {
	s := p.root
	for _, name := range value.SplitPath(path) {
		if s == nil || s.value.IsUnknown() {
			break
		}
		s = s.fields[name]
	}
	return s
}

// resolve works out each step's value, now that it is known whether anything is written.
func (p *Plan) resolve(s *step, o outlook) value.Value {
	node := s.at.node
	switch {
	case s.fields != nil:
		fields := make(map[string]value.Value, len(s.fields))
		for _, name := range s.fieldNames() {
			fields[name] = p.resolve(s.fields[name], o)
		}
		if s.intent == set || node.Computed {
			s.value = node.Object(fields)
		}
	case s.items != nil:
		items := make([]value.Value, len(s.items))
		for i, item := range s.items {
			items[i] = p.resolve(item, o)
		}
		s.value = value.List(items...)
	case s.prior.marks.is() == shownOnce: // no read would give it back
	case s.serverOwned && o.writes:
		s.value = o.output(node, s.value)
	case s.intent != set && o.writes:
		s.value = o.kept(node, s.value)
	}
	if o.updates && isLeftOut(s) {
		p.warnOfOmission(s)
	}
	return s.value
}

// output returns what can be promised of an output across a write.
func (o outlook) output(node *shape.Node, prior value.Value) value.Value {
	renamed := slices.ContainsFunc(o.oldNames, func(name string) bool {
		_, _, found := cutWord(prior.Text(), name)
		return found && node.Kind == shape.String
	})
	if !node.IsReturned() || node.Stable && !renamed {
		return prior
	}
	return value.Unknown
}

// kept returns a server-filled input, less the outputs in it that may move.
func (o outlook) kept(node *shape.Node, v value.Value) value.Value {
	switch {
	case node.IsOutput() && v.IsNull() && node.IsReturned():
		return value.Unknown // the object may be a default that the server has yet to see
	case node.IsOutput():
		return o.output(node, v)
	case !node.IsNested() || v.Len() == 0 || node.Stable:
		return v
	case node.IsCollection():
		return v.Each(func(element value.Value) value.Value { return o.kept(node.Element, element) })
	}
	fields := make(map[string]value.Value, len(node.Children))
	for _, child := range node.Children {
		fields[child.Name] = o.kept(child, v.Field(child.Name))
	}
	return node.Object(fields)
}
