package witness

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// lookUp returns the attribute that a placeholder names. In {ports.*.number}, the * is
// the one element that the call is about, which at holds under the key "*".
func lookUp(at value.Value, path string) value.Value {
	for _, step := range value.SplitPath(path) {
		at = at.Field(step)
	}
	return at
}

// fill returns a template's text, or null if it names a null. A lone placeholder keeps its attribute's type.
func fill(template string, at value.Value) value.Value {
	parsed := api.ParseTemplate(template)
	for _, name := range parsed.Names {
		if v := lookUp(at, name); v.IsNull() || template == "{"+name+"}" {
			return v
		}
	}
	return value.String(parsed.Fill(func(_ int, name string) string { return lookUp(at, name).Text() }))
}

func fillTree(tree, at value.Value) value.Value {
	if tree.Kind() == value.KindString {
		return fill(tree.Text(), at)
	}
	filled := tree.Each(func(inner value.Value) value.Value { return fillTree(inner, at) })
	return keepFields(filled, func(name string) bool { return tree.Field(name).IsNull() || !filled.Field(name).IsNull() })
}
