package spec

import (
	"cmp"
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
	seen := map[string]bool{base.pointer: true}
	add := func(e element, ok bool) {
		if ok && !seen[e.pointer] {
			seen[e.pointer], subtypes = true, append(subtypes, e)
		}
	}
	for _, entry := range base.Get("discriminator", "mapping").Members() {
		add(d.mapped(entry, base))
	}
	if len(subtypes) == 0 && definitionName(base) != "" {
		for _, definition := range d.extending(base) {
			add(definition, true)
		}
	}
	add(d.mapped(base.Get("discriminator", "defaultMapping"), base))
	return subtypes
}

// extending returns the definitions that have base in their allOf.
func (d *Document) extending(base element) []element {
	if d.extensions == nil {
		d.extensions = map[string][]element{}
		for _, definition := range d.definitions().children() {
			for _, part := range definition.Get("allOf").Children {
				ref := part.Get("$ref").Text
				d.extensions[ref] = append(d.extensions[ref], definition)
			}
		}
	}
	return d.extensions[base.pointer]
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

// discriminator finds the member of a union for each value of its property. It
// leaves out an entry for a schema that is not a member, since specs often keep
// those after the member is gone.
func (d *Document) discriminator(e element, members []*Schema) *Discriminator {
	tags := map[string][]string{}
	for _, entry := range e.Get("discriminator", "mapping").Members() {
		if target, ok := d.mapped(entry, e); ok {
			tags[target.pointer] = append(tags[target.pointer], entry.Key)
		}
	}
	mapping := map[string]*Schema{}
	discriminator := &Discriminator{Property: discriminatorProperty(e.Node), Mapping: mapping}
	fallback, hasFallback := d.mapped(e.Get("discriminator", "defaultMapping"), e)
	for _, member := range members {
		named := member
		if member.Name == "" && len(member.AllOf) > 0 {
			named = member.AllOf[0]
		}
		if hasFallback && named.Pointer == fallback.pointer {
			discriminator.Default = member
		}
		for _, tag := range tags[named.Pointer] {
			mapping[tag] = member
		}
		if tags[named.Pointer] == nil && named.Name != "" {
			tag := cmp.Or(d.definitions().Get(named.Name, "x-ms-discriminator-value").Text, named.Name)
			mapping[tag] = cmp.Or(mapping[tag], member)
		}
	}
	return discriminator
}
