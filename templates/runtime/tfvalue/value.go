package tfvalue

import (
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/value"
)

// precision is that of Terraform's numbers, in bits.
const precision = 512

// From converts a Terraform value. Objects become maps, and sets become lists. The errors
// of As are dropped in this file, because each call follows a check of the type.
func From(v tftypes.Value) value.Value {
	switch {
	case !v.IsKnown():
		return value.Unknown
	case v.IsNull():
		return value.Null
	}
	switch v.Type().(type) {
	case tftypes.Object, tftypes.Map:
		var source map[string]tftypes.Value
		_ = v.As(&source)
		fields := make(map[string]value.Value, len(source))
		for name, field := range source {
			fields[name] = From(field)
		}
		return value.Map(fields)
	case tftypes.List, tftypes.Set, tftypes.Tuple:
		var source []tftypes.Value
		_ = v.As(&source)
		items := make([]value.Value, len(source))
		for i, item := range source {
			items[i] = From(item)
		}
		return value.List(items...)
	}
	return fromScalar(v)
}

// fromScalar converts a string, a boolean or a number. A number keeps all of its digits.
func fromScalar(v tftypes.Value) value.Value {
	switch {
	case v.Type().Is(tftypes.String):
		var s string
		_ = v.As(&s)
		return value.String(s)
	case v.Type().Is(tftypes.Bool):
		var b bool
		_ = v.As(&b)
		return value.Bool(b)
	}
	var f big.Float
	_ = v.As(&f)
	if n, accuracy := f.Int64(); accuracy == big.Exact {
		return value.Int(n)
	}
	number, _ := value.Number(f.SetPrec(precision).Text('f', -1))
	return number
}

// To converts a value that has the shape of the type. An object's missing
// attributes are null, and its other fields are left out.
func To(t tftypes.Type, v value.Value) tftypes.Value {
	switch {
	case v.IsUnknown():
		return tftypes.NewValue(t, tftypes.UnknownValue)
	case v.IsNull():
		return tftypes.NewValue(t, nil)
	}
	switch t := t.(type) {
	case tftypes.Object:
		fields := make(map[string]tftypes.Value, len(t.AttributeTypes))
		for name, fieldType := range t.AttributeTypes {
			fields[name] = To(fieldType, v.Field(name))
		}
		return tftypes.NewValue(t, fields)
	case tftypes.Map:
		entries := make(map[string]tftypes.Value, v.Len())
		for key, entry := range v.Fields() {
			entries[key] = To(t.ElementType, entry)
		}
		return tftypes.NewValue(t, entries)
	case tftypes.List:
		return tftypes.NewValue(t, toItems(t.ElementType, v))
	case tftypes.Set:
		return tftypes.NewValue(t, toItems(t.ElementType, v))
	}
	return toScalar(t, v.Text())
}

func toItems(t tftypes.Type, v value.Value) []tftypes.Value {
	items := make([]tftypes.Value, v.Len())
	for i, item := range v.Items() {
		items[i] = To(t, item)
	}
	return items
}

// toScalar reads text as the type. Text that is no number gives a null number, since
// NewValue would panic on a value of the wrong type.
func toScalar(t tftypes.Type, text string) tftypes.Value {
	switch {
	case t.Is(tftypes.String):
		return tftypes.NewValue(t, text)
	case t.Is(tftypes.Bool):
		return tftypes.NewValue(t, text == "true")
	}
	number, _, err := big.ParseFloat(text, 10, precision, big.ToNearestEven)
	if err != nil {
		return tftypes.NewValue(t, nil)
	}
	return tftypes.NewValue(t, number)
}
