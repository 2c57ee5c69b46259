package config

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// Aliases can make a small file stand for a vast or endless one.
const (
	maxValues = 1_000_000
	maxDepth  = 100
)

// enter counts a value against the limits, and reports whether to read it.
func (d *decoder) enter(pos Pos) bool {
	if d.visited > maxValues {
		return false
	}
	if d.visited++; d.visited > maxValues || d.depth == maxDepth {
		d.visited = maxValues + 1
		d.add(pos.Errorf("the file, with its aliases expanded, is past the limit of %d values or %d levels", maxValues, maxDepth).
			WithFix("look for an alias inside its own anchor, or inside many others"))
		return false
	}
	d.depth++
	return true
}

func (d *decoder) leave() { d.depth-- }

// entry is a key of a mapping, with the key's line and the value's node.
type entry struct {
	Pos
	key string
}

// entries lists a mapping's entries, with those that << merges into it. A key
// with no value stands for an empty mapping.
func (d *decoder) entries(pos Pos, name string) (entries []entry, ok bool) {
	if pos.node.Kind != yaml.MappingNode && !isNull(pos.node) {
		fix := "write it as {key: value}"
		if pos.node.Kind == yaml.SequenceNode && len(pos.node.Content) == 0 {
			fix = "for none, write {}"
		}
		d.add(pos.Errorf("%s takes keys and values, not %s", name, describe(pos.node)).WithFix("%s", fix))
		return nil, false
	}
	lines := map[string]int{}
	var merged []entry
	for i := 0; i < len(pos.node.Content); i += 2 {
		key := resolve(pos.node.Content[i])
		e := entry{pos.with(key.Line, pos.node.Content[i+1]), key.Value}
		if key.Tag != "!!merge" {
			e.keys = append(slices.Clip(pos.keys), e.key)
		}
		switch {
		case key.Kind != yaml.ScalarNode:
			d.add(e.Errorf("a key in %s is %s", name, describe(key)).WithFix("put text that starts with { or [ in quotes"))
		case lines[e.key] != 0:
			d.add(e.Errorf("%q is in %s twice, here and on line %d", e.key, name, lines[e.key]).WithFix("merge the two"))
		case key.Tag == "!!merge":
			merged = append(merged, d.merged(e.Pos)...)
		default:
			lines[e.key], entries = e.Line, append(entries, e)
		}
	}
	for _, e := range merged {
		if lines[e.key] == 0 {
			lines[e.key], entries = e.Line, append(entries, e)
		}
	}
	return entries, true
}

func (d *decoder) merged(pos Pos) []entry {
	var all []entry
	for _, source := range items(pos) {
		if d.enter(source) {
			entries, _ := d.entries(source.with(source.Line, resolve(source.node)), "<<")
			all = append(all, entries...)
			d.leave()
		}
	}
	return all
}

// items lists a sequence's items. Null has none, and any other value counts as a
// list of one.
func items(pos Pos) []Pos {
	if pos.node.Kind != yaml.SequenceNode && !isNull(pos.node) {
		return []Pos{pos}
	}
	all := make([]Pos, len(pos.node.Content))
	for i, item := range pos.node.Content {
		all[i] = pos.with(item.Line, item)
	}
	return all
}

func (p Pos) with(line int, node *yaml.Node) Pos {
	p.Line, p.node = line, node
	return p
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

func describe(node *yaml.Node) string {
	switch node.Kind {
	case yaml.MappingNode:
		return "a mapping"
	case yaml.SequenceNode:
		return "a list"
	default:
		return "a single value"
	}
}
