package evolve

import "github.com/providergen/providergen/templates/runtime/api"

// A JSON string contains a value in the API's spelling. When an object becomes such
// a string, {max_pods = 1} must be stored as {"maxPods": 1}, or the next plan would
// show a change. This file adds the upgrade steps between the two spellings.

// toWire gives the value at path the API's names and shapes. If the value is an input,
// the outputs inside it are removed, since the user's JSON will not have them.
func (c *comparison) toWire(path string, n *node, input bool) {
	switch {
	case n.Type == typeJSON:
		c.step(api.FromJSON, path)
	case n.Type == typeObject:
		c.objectToWire(path, n, input)
	case n.Type.isCollection():
		c.toWire(join(path, element), n.element(), input)
		if n.Key != "" {
			c.stepWith(api.ToList, path, n.Key)
		}
	}
}

func (c *comparison) objectToWire(path string, object *node, input bool) {
	for _, child := range object.children {
		childPath := join(path, child.name)
		if child.DeprecatedName != "" {
			c.step(api.Reread, join(path, child.DeprecatedName))
		}
		if input && object.input && !child.input {
			c.step(api.Remove, childPath)
			continue
		}
		if child.EmptyIsNull || child.isEmptyWhenUnset() {
			c.step(api.EmptyToNull, childPath)
		}
		if child.standsForOne() {
			c.step(api.Unwrap, childPath)
			child = child.element()
		}
		c.toWire(childPath, child, input)
	}
	names := map[string]string{}
	for _, child := range object.children {
		if child.Wire != "" {
			names[child.name] = child.Wire
		}
	}
	c.renameStep(path, names)
}

// fromWire undoes toWire.
func (c *comparison) fromWire(path string, n *node) {
	switch {
	case n.Type == typeJSON:
		c.step(api.ToJSON, path)
	case n.Type == typeObject:
		names := map[string]string{}
		for _, child := range n.children {
			if child.Wire != "" {
				names[child.Wire] = child.name
			}
		}
		c.renameStep(path, names)
		for _, child := range n.children {
			c.fromWire(join(path, child.name), child)
		}
	case n.Type.isCollection():
		if n.isOneElement() {
			c.step(api.Wrap, path)
		}
		if n.Key != "" {
			c.stepWith(api.ToMap, path, n.Key)
		}
		c.fromWire(join(path, element), n.element())
	}
}
