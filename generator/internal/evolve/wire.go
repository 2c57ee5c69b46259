package evolve

import "github.com/providergen/providergen/templates/runtime/api"

// A JSON string holds a value as the API spells it. These two functions add the
// steps between that form and Terraform's.

// toWire gives the value at path the API's names and shapes. Outputs leave an
// input, since no configuration of the JSON string would hold them.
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
		if child.EmptyIsNull {
			c.step(api.EmptyToNull, childPath)
		}
		if child.Block && child.Type.isSequence() && child.MaxLength == 1 {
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
		if n.Key != "" {
			c.stepWith(api.ToMap, path, n.Key)
		}
		c.fromWire(join(path, element), n.element())
	}
}
