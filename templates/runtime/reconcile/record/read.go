package record

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// FactsAfterRead returns the record's facts, brought up to date with a read. Synonyms and masks come from
// the read alone: a name may have passed to another object since, and a secret may have been removed.
func (r Record) FactsAfterRead(root *shape.Place, wire value.Value, synonyms []shape.Synonym) *Facts {
	f := NewFacts(r.Salt, slices.DeleteFunc(slices.Clone(r.Facts), func(fact Fact) bool { return fact.Kind == Synonym || fact.Kind == Masked }))
	for _, s := range synonyms {
		f.Put(Fact{Kind: Synonym, Path: s.Node.WirePath, Written: f.Digest(s.Other), Echo: f.Digest(s.Preferred)})
	}
	f.addMasks(root, wire)
	return f
}

// MaskedFields returns the API's names for the fields of an object or a map that the
// last read masked. For a sensitive map, whose keys may be secret, they are digests.
func (f *Facts) MaskedFields(at *shape.Place) []string {
	if !f.AnyOfKind(Masked) {
		return nil
	}
	return f.maskedByPath[f.Path(at)]
}

// MayBeMask reports whether a value looks like a mask, at a place that is a secret's
// or at which the server has changed what was written, and so may mask it.
func (f *Facts) MayBeMask(at *shape.Place, v value.Value) bool {
	if same.IsMask(at, v) {
		return true
	}
	return v.Kind() == value.KindString && f.AnyOfKind(Respelled) && f.AnyAt(at) && same.LooksLikeMask(at.Node, v)
}

// FieldName returns a field's name as MaskedFields has it.
func (f *Facts) FieldName(container *shape.Place, name string) string {
	if container.Node.Sensitive && container.Node.Kind != shape.Object {
		return f.Digest(value.String(name))
	}
	return name
}

// addMasks records the masks in a read. State cannot show them all, since it lacks
// the fields that the spec does not list, so a plan could not warn of their loss.
func (f *Facts) addMasks(at *shape.Place, wire value.Value) {
	node := at.Node
	switch {
	case node.IsOutput(): // no request holds it, so none can lose it
	case node.JSON:
		inside, _ := at.EnterIfJSON(value.Null)
		f.addMasks(inside, wire)
	case node.Kind == shape.Object:
		for _, child := range node.Children {
			f.addField(at.Attribute(child), child.Wire, child.WireValueIn(wire))
		}
		for name, field := range wire.Fields() {
			if !node.KnowsField(name) {
				f.addUnlisted(at, name, field)
			}
		}
	case node.Kind == shape.Map || node.Kind == shape.Any && wire.Kind() == value.KindMap:
		for key, entry := range node.Entries(wire) { // the API may have this map as an array
			f.addField(at.Entry(key), key, entry)
		}
	case node.IsSequence() || node.Kind == shape.Any:
		for i, item := range wire.Items() {
			f.addMasks(at.Item(i), item)
		}
	}
}

// addField records one field of an object or a map if it is a masked input, and looks into it if it has parts.
func (f *Facts) addField(at *shape.Place, name string, wire value.Value) {
	if !wire.IsScalar() {
		f.addMasks(at, wire)
	} else if same.IsMask(at, wire) && !at.Node.IsOutput() {
		f.addMasked(at.Parent, name)
	}
}

// addUnlisted records a field that the schema lacks, if there is a mask anywhere in it.
func (f *Facts) addUnlisted(object *shape.Place, name string, wire value.Value) {
	object.UnlistedField(name).Walk(wire, func(at *shape.Place, part value.Value) {
		if same.IsMask(at, part) {
			f.addMasked(object, name)
		}
	})
}

// addMasked records that the read has masked the named field of an object or a map.
func (f *Facts) addMasked(container *shape.Place, name string) {
	fact := f.New(Masked, container, value.Null, value.String(name))
	fact.Value = value.String(f.FieldName(container, name))
	f.Put(fact)
}
