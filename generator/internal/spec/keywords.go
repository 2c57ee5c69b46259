package spec

import (
	"encoding/json"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// keywords says which members of an object go into a slice, and as what type.
// kin-openapi refuses a whole document for one value of the wrong type. So such
// a value is converted where its meaning is plain, as in maxLength: "64", and
// is otherwise left out.
type keywords map[string]func(jsontree.Node) value.Value

// fields are the members of an object in a slice.
type fields map[string]value.Value

func (k keywords) pick(n jsontree.Node) fields {
	picked := fields{}
	for _, member := range n.Members() {
		if convert, ok := k[member.Key]; ok {
			if v := convert(member); !v.IsNull() {
				picked[member.Key] = v
			}
		}
	}
	return picked
}

// decode fills one of the types of package openapi3. They decode YAML nodes in
// one pass, but parse JSON text again at each level of nesting, which would
// make a large spec take twice as long.
func (f fields) decode(into any) error { return yamlNode(value.Map(f)).Decode(into) }

// decodeSwagger fills one of the types of package openapi2, which decode only JSON.
func (f fields) decodeSwagger(into json.Unmarshaler) error {
	return into.UnmarshalJSON([]byte(value.Map(f).String()))
}

func yamlNode(v value.Value) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: v.Text()}
	switch v.Kind() {
	case value.KindString:
		n.Tag, n.Style = "!!str", yaml.DoubleQuotedStyle // unquoted, a property named << would be a merge key
	case value.KindList:
		n.Kind = yaml.SequenceNode
		for _, item := range v.Items() {
			n.Content = append(n.Content, yamlNode(item))
		}
	case value.KindMap:
		n.Kind = yaml.MappingNode
		for name, field := range v.Fields() {
			n.Content = append(n.Content, yamlNode(value.String(name)), yamlNode(field))
		}
	}
	return n
}

func asText(n jsontree.Node) value.Value {
	if !n.IsScalar() {
		return value.Null
	}
	return value.String(n.Text)
}

func asTexts(n jsontree.Node) value.Value { return texts(n.Texts()) }

func texts(all []string) value.Value {
	items := make([]value.Value, len(all))
	for i, text := range all {
		items[i] = value.String(text)
	}
	return value.List(items...)
}

// typeNames includes the spellings that specs borrow from programming languages.
var typeNames = map[string]Type{
	"string": String, "integer": Integer, "number": Number, "boolean": Boolean, "array": Array, "object": Object,
	"file": String, "int": Integer, "long": Integer, "float": Number, "double": Number, "bool": Boolean,
}

func asTypes(n jsontree.Node) value.Value {
	var names []string
	for _, written := range n.Texts() {
		if t, ok := typeNames[strings.ToLower(written)]; ok {
			names = append(names, string(t))
		}
	}
	return texts(sortedSet(names))
}

func asFlag(n jsontree.Node) value.Value {
	if flag, ok := n.Flag(); ok {
		return value.Bool(flag)
	}
	return value.Null
}

func asCount(n jsontree.Node) value.Value {
	count := n.Number()
	if _, err := strconv.ParseUint(count.Text(), 10, 63); err != nil {
		return value.Null
	}
	return count
}
