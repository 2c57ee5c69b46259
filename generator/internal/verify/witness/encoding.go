package witness

import (
	"encoding/base64"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// encode writes a value in an attribute's encoding.
func encode(a *model.Attribute, v value.Value) value.Value {
	if a.Traits.Encoding == api.Base64 {
		return value.String(base64.StdEncoding.EncodeToString([]byte(v.Text())))
	}
	return value.String(strings.Join(texts(v), ","))
}

// decode undoes encode. What is not in the encoding stays as it is, and so differs from what was sent.
func decode(a *model.Attribute, wire value.Value) value.Value {
	if a.Traits.Encoding == api.CommaSeparated && wire.IsScalar() {
		var items []value.Value
		for _, text := range strings.FieldsFunc(wire.Text(), func(r rune) bool { return r == ',' }) {
			items = append(items, value.String(strings.TrimSpace(text)))
		}
		return value.List(items...)
	}
	if data, err := base64.StdEncoding.DecodeString(wire.Text()); a.Traits.Encoding == api.Base64 && wire.IsScalar() && err == nil {
		return value.String(string(data))
	}
	return wire
}

// Default returns an attribute's default in Terraform's shape, or null. One that the provider's author wrote has no encoding.
func Default(a *model.Attribute) value.Value {
	written, _ := value.Parse([]byte(a.Traits.Default)) // It is null if there is none.
	plain := *a
	if a.Traits.SendDefault {
		plain.Traits.Encoding = ""
	}
	return Shown(&plain, written, value.Null)
}
