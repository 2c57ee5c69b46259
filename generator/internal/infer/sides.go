package infer

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/infer/tree"
)

// sides finds the object in each body.
func (b *block) sides(l lifecycle) tree.Sides {
	b.findInput(l.create, l.read.response)
	b.findInput(l.update, l.read.response)
	b.findObject(l.read, l.create.input)
	b.findItems(l.list)
	object := l.read.object
	if object != nil && object.Kind != normal.Object && object.Kind != normal.Map && !object.IsFreeForm() {
		b.fail(l.read.cfg.Errorf("the response of %s is not an object", l.read.spec).
			WithFix("pick the object out of an array with `match`, or say where it is with `unwrap`"))
	}
	for _, c := range []*call{l.create, l.update} {
		b.findWritten(c, l.read)
	}
	sides := tree.Sides{tree.Create: l.create.input, tree.Read: object, tree.Created: createdSide(l.create, object)}
	if !object.HasProperties() && l.list != nil {
		sides[tree.Read] = l.list.object
	}
	if !sides[tree.Read].HasProperties() {
		sides[tree.Read] = &normal.Schema{}
	}
	if l.update != nil {
		sides[tree.Update] = l.update.input
	}
	if create := sides[tree.Create]; create == nil {
		sides[tree.Create] = &normal.Schema{Kind: normal.Object, Pointer: l.create.spec.Pointer}
	} else if isUndescribed(l.create) {
		sides[tree.Create] = cmp.Or(withProperties(sides[tree.Update]), withProperties(sides[tree.Read]), create)
	}
	return sides
}

// isUndescribed reports whether a call takes a body whose fields the spec does not list.
func isUndescribed(c *call) bool {
	if c.input == nil || c.input.HasProperties() || c.input.Err != nil || c.input.Closed {
		return false
	}
	return c.spec.RequestRequired || c.input.Kind != normal.Object
}

func withProperties(s *normal.Schema) *normal.Schema {
	if !s.HasProperties() {
		return nil
	}
	return s
}

// findWritten finds the object in the response to a write.
func (b *block) findWritten(c, read *call) {
	if c == nil {
		return
	}
	at, response := read.out.Unwrap, withProperties(protocol.Objects(c.response))
	if same := protocol.Objects(response.At(at)); c.cfg.Unwrap != "" || at == "" || read.isList || !same.Is(normal.Object) {
		b.findObject(c, cmp.Or(withProperties(read.object), c.input))
		return
	}
	c.out.Unwrap = at
	c.object = protocol.Objects(b.unwrapped(c))
	c.flatten()
}

// ignoresUnset reports whether to leave alone what a configuration does not mention, and why.
func ignoresUnset(cfg *config.Resource, sides tree.Sides) (ignores bool, because string) {
	create, read := sides[tree.Create], sides[tree.Read]
	switch {
	case cfg.Unset != "":
		return cfg.Unset == config.UnsetIgnore, tree.Configured
	case create.Kubernetes.Kind != "":
		return true, "Kubernetes objects have several writers"
	case !create.HasProperties():
		return false, "it has no inputs"
	}
	for name, child := range create.Properties {
		if !child.SharedWith(read.Properties[name]) || child.Schema().ReadOnly {
			return false, "the spec tells inputs from outputs"
		}
	}
	if len(create.Properties) != len(read.Properties) {
		return false, "the spec tells inputs from outputs"
	}
	return true, "one schema serves both directions, with no readOnly marks"
}

func (b *block) explainUnset(because string) {
	if b.tree.IgnoreUnset {
		b.root().Explain("leaves unset attributes alone", because, "unset: clear")
	} else {
		b.root().Explain("clears unset attributes", because, "unset: ignore")
	}
}
