package config

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Edit sets one key of a resource's entry, or of the provider's.
type Edit struct {
	// Keys lead to it from the top of the file: resources, disk, attributes, size, stable. In a list of operations, a key is an index.
	Keys []string
	// Value is YAML on one line.
	Value string
	// Reason becomes a comment.
	Reason string
}

// SetOverrides returns a configuration file with edits made. It works on the
// text, so that every line that it need not touch stays as it is.
func SetOverrides(src []byte, edits []Edit) ([]byte, error) {
	for _, edit := range edits {
		root, err := parseYAML(FileName, src)
		if err != nil {
			return nil, err
		}
		file := splitLines(string(src))
		if err := file.apply(root, edit); err != nil {
			return nil, err
		}
		src = []byte(strings.Join(file.lines, file.newline))
	}
	if _, err := Parse(FileName, src); err != nil {
		return nil, err
	}
	return src, nil
}

// text is a file's lines. Line numbers count from 1, as YAML's do.
type text struct {
	lines   []string
	newline string
}

func splitLines(src string) *text {
	newline := "\n"
	if strings.Contains(src, "\r\n") {
		newline = "\r\n"
	}
	return &text{strings.Split(strings.ReplaceAll(src, "\r\n", "\n"), "\n"), newline}
}

// apply follows the edit's keys as far as the file has them, and writes the rest.
func (t *text) apply(root Pos, edit Edit) error {
	keys, mapping := edit.Keys, root.node
	for i := 0; i < len(keys); i++ {
		name := keys[i]
		key, node := lookup(mapping, name)
		if key != nil && i == len(keys)-3 && (name == "before" || name == "after") && keys[i-1] != "attributes" {
			index, _ := strconv.Atoi(keys[i+1])
			if keys = slices.Delete(slices.Clone(keys), i+1, i+2); node.Kind == yaml.SequenceNode && index < len(node.Content) {
				node = node.Content[index] // Without a list, it is the one operation.
			}
		}
		switch {
		case key == nil && i < 2 && keys[0] == "resources":
			return root.At("resources").Errorf("there is no resource %q", keys[1])
		case key == nil:
			t.add(mapping, keys[i:], edit)
			return nil
		case i == len(keys)-1 || isNull(node):
			t.replace(mapping, key, keys[i:], edit)
			return nil
		case node.Kind == yaml.ScalarNode && node.Anchor == "" && i == len(keys)-2: // An operation that is only a call.
			if !t.expand(node, "{call: "+strconv.Quote(node.Value)+", "+flowEntry(keys[i+1:], edit.Value)+"}", edit) {
				return root.At(keys[:i+1]...).Errorf("%s spans several lines, so it is not edited", name).WithFix("write it on one line")
			}
			return nil
		case node.Kind != yaml.MappingNode || node.Anchor != "" || mergesOnly(node, keys[i+1]):
			return root.At(keys[:i+1]...).Errorf("%s is shared through a YAML anchor, so it is not edited", name).
				WithFix("write it out in full, or add %s to %s yourself", flowEntry(keys[2:], edit.Value), keys[1])
		}
		mapping = node
	}
	return nil
}

// mergesOnly reports whether a mapping lacks a key but merges others in with <<.
// Adding the key there might hide a value that the merge brings.
func mergesOnly(mapping *yaml.Node, name string) bool {
	own, _ := lookup(mapping, name)
	merge, _ := lookup(mapping, "<<")
	return own == nil && merge != nil
}

func (t *text) add(mapping *yaml.Node, keys []string, edit Edit) {
	if mapping.Style&yaml.FlowStyle == 0 {
		last := mapping.Content[len(mapping.Content)-2]
		t.lines = slices.Insert(t.lines, t.lastLine(last), blockEntry(last.Column-1, keys, edit)...)
		return
	}
	entry := flowEntry(keys, edit.Value)
	if len(mapping.Content) > 0 {
		entry += ", "
	}
	before, after := t.cut(mapping.Line, mapping.Column+1)
	t.rewrite(mapping.Line, before+entry+after, edit)
}

func (t *text) replace(mapping, key *yaml.Node, keys []string, edit Edit) {
	if mapping.Style&yaml.FlowStyle == 0 {
		_, node := lookup(mapping, key.Value)
		entry := blockEntry(key.Column-1, keys, edit)
		if remark := key.LineComment + node.LineComment; remark != "" {
			entry[slices.IndexFunc(entry, func(line string) bool { return line[indentOf(line)] != '#' })] += " " + remark
		}
		last := key.Line
		if !isNull(node) {
			last = t.lastLine(key)
		}
		t.lines = slices.Replace(t.lines, key.Line-1, last, entry...)
		return
	}
	before, after := t.cut(key.Line, key.Column)
	t.rewrite(key.Line, before+flowEntry(keys, edit.Value)+after[flowEntryLength(after):], edit)
}

// expand replaces a scalar with other YAML, and reports whether it was on one line, as it must be.
func (t *text) expand(scalar *yaml.Node, with string, edit Edit) bool {
	before, after := t.cut(scalar.Line, scalar.Column)
	for end := range len(after) + 1 {
		if text := ""; yaml.Unmarshal([]byte(after[:end]), &text) == nil && text == scalar.Value {
			t.rewrite(scalar.Line, before+with+after[end:], edit)
			return true
		}
	}
	return false
}

// rewrite replaces a line, and puts the edit's reason above it.
func (t *text) rewrite(line int, content string, edit Edit) {
	t.lines[line-1] = content
	t.lines = slices.Insert(t.lines, line-1, comment(indentOf(content), edit.Reason)...)
}

// cut splits a line before a column, which counts characters.
func (t *text) cut(line, column int) (before, after string) {
	characters := []rune(t.lines[line-1])
	return string(characters[:column-1]), string(characters[column-1:])
}

// lastLine returns the line on which a block mapping's entry ends.
func (t *text) lastLine(key *yaml.Node) int {
	last := key.Line
	for i, line := range t.lines[key.Line:] {
		content := strings.TrimSpace(line)
		switch indent := indentOf(line); {
		case content == "" || content[0] == '#' && indent < key.Column:
		case indent >= key.Column || indent == key.Column-1 && strings.ContainsAny(content[:1], "-]}"):
			last = key.Line + i + 1
		default:
			return last
		}
	}
	return last
}

// flowEntryLength measures the "key: value" at the start of text: up to the
// first comma or brace that leaves a whole entry.
func flowEntryLength(text string) int {
	for i, character := range text {
		if (character == ',' || character == '}') && yaml.Unmarshal([]byte("{"+text[:i]+"}"), new(yaml.Node)) == nil {
			return i
		}
	}
	return len(text)
}

// blockEntry writes an attribute's overrides on one line, and what holds them as blocks.
func blockEntry(indent int, keys []string, edit Edit) []string {
	margin := strings.Repeat(" ", indent)
	if len(keys) > 2 {
		return append([]string{margin + quote(keys[0]) + ":"}, blockEntry(indent+2, keys[1:], edit)...)
	}
	return append(comment(indent, edit.Reason), margin+flowEntry(keys, edit.Value))
}

func flowEntry(keys []string, value string) string {
	if len(keys) > 1 {
		value = "{" + flowEntry(keys[1:], value) + "}"
	}
	return quote(keys[0]) + ": " + value
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
