package evolve

import (
	"cmp"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// The lock describes what Terraform stores, so that it can be compared with a schema dump, and its
// paths can lead upgrade steps through state. It differs from the model for an object that is a block
// of one element: that is a list, and the model's etcd.s3.bucket is etcd.*.s3.*.bucket here.

// addStored adds an attribute of the model and all that it contains, at its stored path.
func (b *Block) addStored(path string, a *model.Attribute) {
	if path != "" {
		b.Attributes[path] = attributeOf(path, a)
	}
	if b.Attributes[path].isOneElement() {
		b.Attributes[path].Limits = Limits{MaxLength: 1}
		path = join(path, element)
		b.Attributes[path] = &Attribute{Type: typeObject, TableEntry: TableEntry{omissions: a.Omissions}}
	}
	for _, v := range a.Traits.Variants {
		key := cmp.Or(path, rootPath)
		b.Variants[key] = append(b.Variants[key], variantOf(v, a))
	}
	for _, child := range a.Attributes {
		b.addStored(join(path, child.Name), child)
	}
	if a.Element != nil {
		b.addStored(join(path, element), a.Element)
	}
}

// isOneElement reports whether the attribute is a list or a set in state, and an object in the model.
func (a *Attribute) isOneElement() bool {
	return a != nil && a.Traits.Field("one_element").Equal(value.Bool(true))
}

// standsForOne is isOneElement, and guesses the same of a hand-written block that can be there only once.
func (n *node) standsForOne() bool {
	return n.isOneElement() || n.EmptyIsNull && n.Block && n.Type.isSequence() && n.MaxLength == 1
}

// storedPath converts a path of the model.
func (b *Block) storedPath(path string) (stored string) {
	for name := range strings.SplitSeq(path, ".") {
		if b.Attributes[stored].isOneElement() {
			stored = join(stored, element)
		}
		stored = join(stored, name)
	}
	return stored
}

// storedPathIn is storedPath for a path that starts at an object of the model.
func storedPathIn(object *model.Attribute, path string) (stored string) {
	for name := range strings.SplitSeq(path, ".") {
		if stored != "" && object != nil && object.Traits.OneElement {
			stored = join(stored, element)
		}
		if stored = join(stored, name); object != nil {
			object = object.Find(name)
		}
	}
	return stored
}

// modelPath undoes storedPath.
func (b *Block) modelPath(stored string) (path string) {
	parent := ""
	for name := range strings.SplitSeq(stored, ".") {
		if !b.Attributes[parent].isOneElement() {
			path = join(path, name)
		}
		parent = join(parent, name)
	}
	return path
}

// syntax reports an input that users must now write in the other way.
func (c *comparison) syntax(path string, p pair) {
	switch before, after := p.before, p.after; {
	case !p.inputs():
	case before.Block && !after.Block:
		c.report(blockToAttribute, path, "was a block; write %s = %s", after.name, literal(after))
	case after.Block && !before.Block:
		c.report(attributeToBlock, path, "now a block; write %s { ... }", after.name)
	case after.Block && c.adopted && 0 < after.MaxLength && after.MaxLength < before.MaxLength:
		// This is the one validator that a schema dump shows.
		c.report(validatorTightened, path, "maximum length is %d, was %d", after.MaxLength, before.MaxLength)
	}
}

func literal(n *node) string {
	if n.Type.isSequence() {
		return "[{ ... }]"
	}
	return "{ ... }"
}

// isEmptyWhenUnset reports whether n is a block that state holds as an empty list while it is not configured.
func (n *node) isEmptyWhenUnset() bool { return n.Block && n.Type.isCollection() }

// needsNullForEmpty reports whether state has an empty value for "not set", where plans now want null.
// Inside a set block they take either, so a zero that was configured need not be lost.
func (p pair) needsNullForEmpty() bool {
	switch {
	case p.after.isEmptyWhenUnset():
		return false
	case p.before.isEmptyWhenUnset():
		return true
	}
	return p.before.EmptyIsNull && p.after.Mode == optional && (!p.after.inSetBlock || p.before.typeText() != p.after.typeText())
}

// isAllSensitive reports whether plans hide all of n. They can hide a block only by hiding its attributes.
func (n *node) isAllSensitive() bool {
	return n.sensitive || (n.Block || n.name == element) && len(n.children) > 0 && n.find(func(child *node) bool { return !child.isAllSensitive() }) == nil
}
