package value

import (
	"maps"
	"strconv"
	"strings"
)

// Any is the path step that stands for every element.
const Any = "*"

var stepEscaper = strings.NewReplacer(`\`, `\\`, `.`, `\.`)

// JoinPath writes steps as a dotted path.
func JoinPath(steps ...string) string {
	escaped := make([]string, len(steps))
	for i, step := range steps {
		escaped[i] = stepEscaper.Replace(step)
	}
	return strings.Join(escaped, ".")
}

// SplitPath reads a dotted path, in which a backslash escapes the character
// after it. Both "" and "." have no steps.
func SplitPath(path string) []string {
	if path == "" || path == "." {
		return nil
	}
	var steps []string
	var step []byte
	for i := 0; i < len(path); i++ {
		switch {
		case path[i] == '.':
			steps, step = append(steps, string(step)), step[:0]
		case path[i] == '\\' && i+1 < len(path):
			i++
			fallthrough
		default:
			step = append(step, path[i])
		}
	}
	return append(steps, string(step))
}

// At returns the value at a dotted path, or null. In a list, a number picks an
// element and * gathers what each element has.
func (v Value) At(path string) Value { return v.Get(SplitPath(path)...) }

// Get is At for a path that is already split.
func (v Value) Get(steps ...string) Value {
	for i, step := range steps {
		switch {
		case v.IsUnknown():
			return v
		case v.kind != KindList:
			v = v.fields[step]
		case step == Any:
			return v.gather(steps[i+1:])
		default:
			index, err := strconv.Atoi(step)
			if err != nil {
				return Null
			}
			v = v.Item(index)
		}
	}
	return v
}

// gather returns a list of what each element has at the steps, without the nulls.
func (v Value) gather(steps []string) Value {
	var found []Value
	for _, item := range v.items {
		if one := item.Get(steps...); !one.IsNull() {
			found = append(found, one)
		}
	}
	return List(found...)
}

// With returns v with leaf at a dotted path of map keys, making maps on the way.
func (v Value) With(path string, leaf Value) Value { return v.Set(SplitPath(path), leaf) }

// Set is With for a path that is already split.
func (v Value) Set(steps []string, leaf Value) Value {
	if len(steps) == 0 {
		return leaf
	}
	fields := make(map[string]Value, len(v.fields)+1)
	maps.Copy(fields, v.fields)
	fields[steps[0]] = v.fields[steps[0]].Set(steps[1:], leaf)
	return Map(fields)
}

// Without returns v with no entry at a path of map keys. If there is none, it returns v as it is.
func (v Value) Without(steps ...string) Value {
	if len(steps) == 0 || !v.Has(steps[0]) {
		return v
	}
	fields := maps.Clone(v.fields)
	if len(steps) == 1 {
		delete(fields, steps[0])
	} else {
		fields[steps[0]] = fields[steps[0]].Without(steps[1:]...)
	}
	return Map(fields)
}
