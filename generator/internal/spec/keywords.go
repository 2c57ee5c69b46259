package spec

import (
	"encoding/json"
	"strconv"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// keywords says which members of an object are handed to kin-openapi, and as
// what. It refuses a whole object for one value of the wrong type, so a value
// is converted where its meaning is plain (maxLength: "64") and else left out.
type keywords map[string]func(jsontree.Node) value.Value

// fields are the members of an object on its way to kin-openapi.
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

func (f fields) decode(into json.Unmarshaler) error {
	return into.UnmarshalJSON([]byte(value.Map(f).String()))
}

func asText(n jsontree.Node) value.Value {
	if !n.IsScalar() {
		return value.Null
	}
	return value.String(n.Text)
}

func asTexts(n jsontree.Node) value.Value {
	var texts []value.Value
	for _, text := range n.Texts() {
		texts = append(texts, value.String(text))
	}
	return value.List(texts...)
}

// asNames is asTexts for "required", which is a flag in some places.
func asNames(n jsontree.Node) value.Value {
	if n.Kind != jsontree.Array {
		return value.Null
	}
	return asTexts(n)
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
