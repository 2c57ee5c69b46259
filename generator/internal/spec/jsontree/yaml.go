package jsontree

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/providergen/providergen/generator/internal/fault"
)

// yamlParser converts a YAML library tree, expanding aliases and merge keys.
type yamlParser struct {
	source
	// expanding holds the aliases that are being expanded, outermost first.
	expanding   []*yaml.Node
	aliasValues int
}

func parseYAML(path string, text []byte) (Node, error) {
	p := &yamlParser{source: source(path)}
	if estimateValues(text) > maxValues(len(text)) {
		return Node{}, p.tooMany(0, len(text))
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var documents []Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Node{}, p.explain(err, text)
		}
		root, err := p.node(document.Content[0], 1)
		if err != nil {
			return Node{}, err
		}
		if root.Kind != Null {
			documents = append(documents, root)
		}
	}
	if len(documents) == 1 {
		return documents[0], nil
	}
	return Node{Kind: Array, Children: documents}, nil
}

// estimateValues counts the places where a value can start: on a new line, and after
// a comma, a bracket or a dash. The library builds its whole tree before it returns,
// so an exact count would come after the memory is spent.
func estimateValues(text []byte) (count int) {
	mayStart := true
	for i, c := range text {
		switch c {
		case ' ', '\t':
		case '\n', '\r', ',':
			mayStart = true
		default:
			if mayStart {
				count++
			}
			mayStart = c == '[' || c == '{' || mayStart && (c == '-' || c == '?') && bytes.HasPrefix(text[i+1:], []byte(" "))
		}
	}
	return count
}

func (p *yamlParser) explain(err error, text []byte) error {
	var syntax *yaml.LoadError
	if !errors.As(err, &syntax) {
		return fault.Place(err, p.at(0))
	}
	line := syntax.Mark.Line
	if line == 0 {
		line = 1 + bytes.Count(text[:min(syntax.Mark.Index, len(text))], []byte("\n"))
	}
	// Quoting shows what an editor hides, such as a tab or a no-break space.
	lines := bytes.SplitN(text, []byte("\n"), line+1)
	excerpt := bytes.Trim(lines[min(line, len(lines))-1], " \r")
	return fault.At(p.at(int32(line)), "not valid YAML: %s, at %.60q", syntax.Message, excerpt).
		WithFix("correct the syntax here or just above; save as UTF-8, indent with spaces, and quote text that holds \": \"")
}

func (p *yamlParser) node(from *yaml.Node, depth int) (Node, error) {
	n := Node{Line: int32(from.Line)}
	if len(p.expanding) > 0 {
		if p.aliasValues++; p.aliasValues > MaxAliasValues {
			return n, fault.At(p.at(int32(p.expanding[0].Line)), "YAML aliases expand to more than the limit of %d values", MaxAliasValues).
				WithFix("use $ref in place of aliases")
		}
	}
	switch {
	case from.Kind == yaml.ScalarNode:
		if n.Kind = scalarKind(from.ShortTag()); n.Kind != Null {
			n.Text = from.Value
		}
		return n, nil
	case depth > MaxDepth:
		return n, p.tooDeep(n.Line)
	case from.Kind == yaml.AliasNode:
		return p.expand(from, depth)
	case from.Kind == yaml.MappingNode:
		return p.object(from, depth)
	}
	n.Kind, n.Children = Array, make([]Node, len(from.Content))
	for i, item := range from.Content {
		var err error
		if n.Children[i], err = p.node(item, depth+1); err != nil {
			return n, err
		}
	}
	return n, nil
}

func scalarKind(tag string) Kind {
	switch tag {
	case "!!null":
		return Null
	case "!!bool":
		return Bool
	case "!!int", "!!float":
		return Number
	}
	return String
}

func (p *yamlParser) expand(alias *yaml.Node, depth int) (Node, error) {
	if slices.Contains(p.expanding, alias) {
		return Node{}, fault.At(p.at(int32(alias.Line)), "the alias *%s is inside its own anchor", alias.Value).
			WithFix("use $ref for a schema that contains itself")
	}
	p.expanding = append(p.expanding, alias)
	defer func() { p.expanding = p.expanding[:len(p.expanding)-1] }()
	return p.node(alias.Alias, depth)
}

func (p *yamlParser) object(from *yaml.Node, depth int) (n Node, err error) {
	n = Node{Kind: Object, Line: int32(from.Line), Children: make([]Node, 0, len(from.Content)/2)}
	var bases []Node
	for i := 0; i < len(from.Content); i += 2 {
		key := from.Content[i]
		member, err := p.node(from.Content[i+1], depth+1)
		if err != nil {
			return n, err
		}
		member.Key, member.Line = keyText(key), int32(key.Line)
		switch {
		case key.ShortTag() != "!!merge":
			n.Children = append(n.Children, member)
		case member.Kind == Array:
			bases = append(bases, member.Children...)
		default:
			bases = append(bases, member)
		}
	}
	n.Children, err = p.sortMembers(n.Children)
	return inherit(n, bases), err
}

func keyText(key *yaml.Node) string {
	if key.Kind == yaml.AliasNode {
		return key.Alias.Value
	}
	return key.Value
}

// inherit adds the members of a merge key's objects. The first to have a key wins.
func inherit(n Node, bases []Node) Node {
	if len(bases) == 0 {
		return n
	}
	for _, base := range bases {
		n.Children = append(n.Children, base.Members()...)
	}
	slices.SortStableFunc(n.Children, byKey)
	n.Children = slices.CompactFunc(n.Children, sameKey)
	return n
}
