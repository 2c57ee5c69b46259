package match

import (
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// leaves is the content of a value as a sorted set of strings. Each names a
// scalar's path and its text. Paths leave out list indexes, so the order of
// inner lists does not matter. With readable separators,
//
//	{port = 80, from = ["b", "a"]}
//
// has the leaves ".from=a", ".from=b" and ".port=80".
type leaves []string

// The separators are control characters, which names and values hardly hold.
// Stored records hold digests of leaves, so these must never change.
const (
	beforeName = "\x01"
	beforeText = "\x00"
	// hasElement follows the path of an inner list or map of objects. It makes [{}] differ from [].
	hasElement = "\x02"
)

// Fingerprint stands for a list element or a collection in a fact. It is the
// same whatever the order of the lists in the value, and whatever its outputs are.
func Fingerprint(at *shape.Place, v value.Value) value.Value {
	return value.String(exactInputs.leaves(at, v).String())
}

// IsSubset reports whether whole has every leaf of part.
func (c Comparison) IsSubset(at *shape.Place, part, whole value.Value) bool {
	return c.leaves(at, part).isSubsetOf(c.leaves(at, whole))
}

func (l leaves) String() string { return strings.Join(l, beforeText) }

func (l leaves) isSubsetOf(other leaves) bool {
	for _, leaf := range l {
		if _, found := slices.BinarySearch(other, leaf); !found {
			return false
		}
	}
	return true
}

// countIn counts the leaves that other has too.
func (l leaves) countIn(other leaves) (count int) {
	for _, leaf := range l {
		if _, found := slices.BinarySearch(other, leaf); found {
			count++
		}
	}
	return count
}

// leaves returns the leaves of a value that the comparison includes.
func (c Comparison) leaves(at *shape.Place, v value.Value) leaves {
	found := c.appendLeaves(nil, "", at, v)
	slices.Sort(found)
	if !c.countsRepeats {
		return slices.Compact(found)
	}
	// Each repeat of a leaf becomes a leaf of its own, by its number, so that ["a", "a"] does not fit ["a"].
	for first, i := 0, 1; i < len(found); i++ {
		if found[i] != found[first] {
			first = i
		} else {
			found[i] += beforeText + strconv.Itoa(i-first)
		}
	}
	slices.Sort(found)
	return found
}

// appendLeaves adds the leaves of v, which lies at path in its element. It looks into JSON in strings too.
func (c Comparison) appendLeaves(found leaves, path string, at *shape.Place, v value.Value) leaves {
	at, v = at.EnterIfJSON(v)
	if !c.keepsJSONTextWhole {
		at, v, _ = at.EnterJSONText(v)
	}
	isInnerElement := at.Node.Kind == shape.Object && at.Step.Kind != shape.Object && path != ""
	if isInnerElement {
		found = append(found, path+hasElement)
	}
	if v.IsScalar() {
		for _, text := range c.normalize(at, v) {
			found = append(found, path+beforeText+text)
		}
	}
	for i, item := range v.Items() {
		found = c.appendLeaves(found, path, at.Item(i), item)
	}
	for name, field := range v.Fields() {
		if field.IsNull() {
			continue
		}
		if inner := at.Field(name); inner != nil && c.includes(inner) {
			found = c.appendLeaves(found, path+beforeName+name, inner, field)
		}
	}
	return found
}

// HasUnknown reports whether any value that the comparison includes is unknown.
// If so, the element may match differently in the second plan that apply makes.
func (c Comparison) HasUnknown(at *shape.Place, v value.Value) bool {
	for i, item := range v.Items() {
		if c.HasUnknown(at.Item(i), item) {
			return true
		}
	}
	for name, field := range v.Fields() {
		if inner := at.Field(name); inner != nil && c.includes(inner) && c.HasUnknown(inner, field) {
			return true
		}
	}
	return v.IsUnknown()
}
