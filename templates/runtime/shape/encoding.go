package shape

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// useEncoding sets the node's conversions from the Encoding that the table names.
func (n *Node) useEncoding() {
	switch n.Encoding {
	case api.Base64:
		n.ToAPI, n.FromAPI = toBase64, fromBase64
	case api.CommaSeparated:
		n.ToAPI, n.FromAPI = joinByCommas, splitAtCommas
	}
}

func (n *Node) fromAPI(wire value.Value) value.Value {
	if n.FromAPI == nil || wire.IsNull() {
		return wire
	}
	return n.FromAPI(wire)
}

func toBase64(v value.Value) value.Value {
	return value.String(base64.StdEncoding.EncodeToString([]byte(v.Text())))
}

// fromBase64 returns null for bytes that are no text, since a Terraform string cannot hold them.
func fromBase64(v value.Value) value.Value {
	data, err := base64.StdEncoding.DecodeString(v.Text())
	if err != nil || !v.IsScalar() || !utf8.Valid(data) {
		return value.Null
	}
	return value.String(string(data))
}

func joinByCommas(list value.Value) value.Value {
	texts := make([]string, list.Len())
	for i, item := range list.Items() {
		texts[i] = item.Text()
	}
	return value.String(strings.Join(texts, ","))
}

// splitAtCommas turns "a, b" into a list. It leaves an array as it is, since some APIs take a string and return an array.
func splitAtCommas(v value.Value) value.Value {
	if !v.IsScalar() {
		return v
	}
	var items []value.Value
	for text := range strings.SplitSeq(v.Text(), ",") {
		if text = strings.TrimSpace(text); text != "" {
			items = append(items, value.String(text))
		}
	}
	return value.List(items...)
}
