package config

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/generator/internal/fault"
)

// Pos is an entry's place in the file. It is zero in a Config that was not parsed.
type Pos struct {
	fault.Position
	node *yaml.Node
	// keys lead from the top of the file to the entry.
	keys []string
}

// At returns the place of the entry that keys lead to from p, or of the nearest
// entry on the way that exists: r.At("identity", "org").
func (p Pos) At(keys ...string) Pos {
	p.keys = slices.Concat(p.keys, keys)
	for _, name := range keys {
		key, node := lookup(resolve(p.node), name)
		if key == nil {
			break
		}
		p.Line, p.node = key.Line, node
	}
	return p
}

// Flow returns what the file has at some keys below p, as YAML on one line, or "".
func (p Pos) Flow(keys ...string) string {
	node := p.node
	for _, name := range keys {
		if _, node = lookup(resolve(node), name); node == nil {
			return ""
		}
	}
	// Decoding drops the comments.
	var plain any
	var flow yaml.Node
	if isNull(node) || node.Decode(&plain) != nil || flow.Encode(plain) != nil {
		return ""
	}
	flow.Style |= yaml.FlowStyle
	text, _ := yaml.Marshal(&flow) // It was YAML a moment ago.
	return strings.Join(strings.Fields(string(text)), " ")
}

// Errorf returns an error at p.
func (p Pos) Errorf(format string, args ...any) *fault.Error {
	return fault.At(p.Position, format, args...)
}

// NoEffect returns the error for a key at p that is skipped, since it can have no
// effect there. The provider is the same without the key, so a file that had it
// before an upgrade only gets a warning.
func (p Pos) NoEffect(format string, args ...any) *fault.Error {
	return p.Unconfirmed(format, args...)
}

// Unconfirmed returns the error for a guess that has too little evidence, and that a
// key at p would settle. The guess may well be right, so a provider that relied on it
// before an upgrade keeps it, and only gets a warning.
func (p Pos) Unconfirmed(format string, args ...any) *fault.Error {
	err := p.Errorf(format, args...)
	err.Ineffective = strings.Join(p.keys, ".")
	return err
}

// resolve follows an alias to its anchor.
func resolve(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// lookup finds an entry of a mapping.
func lookup(mapping *yaml.Node, name string) (key, node *yaml.Node) {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}
