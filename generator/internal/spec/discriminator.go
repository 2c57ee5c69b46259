package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

func discriminatorProperty(schema jsontree.Node) string {
	written := schema.Get("discriminator")
	return cmp.Or(written.Get("propertyName").Text, written.Text)
}

// subtypes returns the variants of a base schema that lists none: those that its
// discriminator maps, or else the definitions beside it that extend it.
func (d *Document) subtypes(base element) []element {
	var subtypes []element
	add := func(e element) {
		if e.pointer != base.pointer && !slices.ContainsFunc(subtypes, func(other element) bool { return other.pointer == e.pointer }) {
			subtypes = append(subtypes, e)
		}
	}
	for _, entry := range base.Get("discriminator", "mapping").Members() {
		if target, ok := d.mapped(entry, base); ok {
			add(target)
		}
	}
	if len(subtypes) > 0 || definitionName(base) == "" {
		return subtypes
	}
	for _, definition := range d.definitions().children() {
		if slices.ContainsFunc(definition.Get("allOf").Children, func(part jsontree.Node) bool { return part.Get("$ref").Text == base.pointer }) {
			add(definition)
		}
	}
	return subtypes
}

func (d *Document) definitions() element {
	section := d.files.root.child("components").child("schemas")
	if d.swagger {
		section = d.files.root.child("definitions")
	}
	section, _ = d.files.follow(section)
	return section
}

// mapped returns the schema that a mapping's entry names, by reference or by name.
func (d *Document) mapped(entry jsontree.Node, from element) (element, bool) {
	target := d.definitions().child(entry.Text)
	if target.Kind == jsontree.Null && strings.ContainsAny(entry.Text, "#./") {
		target, _ = d.files.resolve(entry.Text, from)
	}
	target, err := d.files.followWhile(target, isPlainRef)
	return target, err == nil && target.Kind == jsontree.Object
}

// mapping returns the member of a union for each value of its discriminator. It
// leaves out an entry for a schema that is not a member, since specs often keep
// those after the member is gone.
func (d *Document) mapping(e element, members []*Schema) map[string]*Schema {
	tags := map[string][]string{}
	for _, entry := range e.Get("discriminator", "mapping").Members() {
		if target, ok := d.mapped(entry, e); ok {
			tags[target.pointer] = append(tags[target.pointer], entry.Key)
		}
	}
	mapping := map[string]*Schema{}
	for _, member := range members {
		named := member
		if member.Name == "" && len(member.AllOf) > 0 {
			named = member.AllOf[0]
		}
		for _, tag := range tags[named.Pointer] {
			mapping[tag] = member
		}
		if tags[named.Pointer] == nil && named.Name != "" {
			tag := cmp.Or(d.definitions().Get(named.Name, "x-ms-discriminator-value").Text, named.Name)
			mapping[tag] = cmp.Or(mapping[tag], member)
		}
	}
	return mapping
}
