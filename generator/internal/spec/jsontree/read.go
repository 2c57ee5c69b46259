package jsontree

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
)

const (
	// MaxDepth is how deep objects and arrays may nest.
	MaxDepth = 500
	// MaxAliasValues is how many values a YAML file's aliases may add to it.
	MaxAliasValues = 1_000_000
	// MaxValues is how many values any file may hold. A large one may hold one for
	// each bytesPerValue: vendors' specs take over 20 bytes for each, even when minified.
	MaxValues     = 1_000_000
	bytesPerValue = 16
)

// Read parses a JSON or YAML file. Several YAML documents give an array.
func Read(path string) (Node, error) {
	text, err := fault.ReadText(path)
	if err != nil {
		return Node{}, err
	}
	return Parse(path, text)
}

// Parse is Read for text that is at hand.
func Parse(path string, text []byte) (Node, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return parseYAML(path, text)
	}
	root, err := parseJSON(path, text)
	if err != nil && !strings.EqualFold(filepath.Ext(path), ".json") {
		return parseYAML(path, text) // YAML's flow style starts like JSON
	}
	return root, err
}

// source is the file that a parser reads.
type source string

func (s source) at(line int32) fault.Position {
	return fault.Position{File: string(s), Line: int(line)}
}

func (s source) tooDeep(line int32) error {
	return fault.At(s.at(line), "values nest deeper than the limit of %d levels", MaxDepth).
		WithFix("move inner schemas to components and refer to them with $ref")
}

func maxValues(size int) int { return max(MaxValues, size/bytesPerValue) }

func (s source) tooMany(line int32, size int) error {
	return fault.At(s.at(line), "the file holds more than the limit of %d values", maxValues(size)).
		WithFix("remove bulk data, such as long examples")
}

// sortMembers orders an object's members. A key may repeat only with the same
// value, since otherwise the order of the keys would decide.
func (s source) sortMembers(members []Node) ([]Node, error) {
	slices.SortStableFunc(members, byKey)
	for i := 1; i < len(members); i++ {
		first, second := &members[i-1], &members[i]
		if first.Key == second.Key && !first.Value().Equal(second.Value()) {
			return nil, fault.At(s.at(second.Line), "the key %q is also on line %d, with another value", second.Key, first.Line).
				WithFix("remove or rename one of them")
		}
	}
	return slices.CompactFunc(members, sameKey), nil
}

func byKey(a, b Node) int { return strings.Compare(a.Key, b.Key) }

func sameKey(a, b Node) bool { return a.Key == b.Key }
