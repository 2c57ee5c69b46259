package example

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/templates/runtime/value"
)

func toCty(v value.Value) cty.Value {
	switch {
	case v.IsUnknown():
		return cty.DynamicVal
	case v.IsNull():
		return cty.NullVal(cty.DynamicPseudoType)
	case v.Kind() == value.KindString:
		return cty.StringVal(v.Text())
	case v.Kind() == value.KindBool:
		return cty.BoolVal(v.Equal(value.Bool(true)))
	case v.Kind() == value.KindList:
		var items []cty.Value
		for _, item := range v.Items() {
			items = append(items, toCty(item))
		}
		return cty.TupleVal(items)
	case v.Kind() == value.KindMap:
		fields := map[string]cty.Value{}
		for name, field := range v.Fields() {
			fields[name] = toCty(field)
		}
		return cty.ObjectVal(fields)
	}
	return cty.MustParseNumberVal(v.Text())
}

func fromCty(v cty.Value) value.Value {
	switch kind := v.Type(); {
	case !v.IsKnown():
		return value.Unknown
	case v.IsNull():
		return value.Null
	case kind == cty.String:
		return value.String(v.AsString())
	case kind == cty.Bool:
		return value.Bool(v.True())
	case kind == cty.Number:
		number, _ := value.Number(v.AsBigFloat().Text('f', -1))
		return number
	case kind.IsObjectType() || kind.IsMapType():
		fields := map[string]value.Value{}
		for name, field := range v.AsValueMap() {
			fields[name] = fromCty(field)
		}
		return value.Map(fields)
	}
	var items []value.Value
	for _, item := range v.AsValueSlice() {
		items = append(items, fromCty(item))
	}
	return value.List(items...)
}

// shortNumber is the length up to which a number is no secret. To hide 3 or 404 would garble every message.
const shortNumber = 3

// texts returns the strings in v that are not empty, and the numbers that could be a PIN.
func texts(v value.Value) (found []string) {
	if v.Kind() == value.KindString && v.Text() != "" || v.Kind() == value.KindNumber && len(v.Text()) > shortNumber {
		return []string{v.Text()}
	}
	v.Each(func(inner value.Value) value.Value {
		found = append(found, texts(inner)...)
		return inner
	})
	return found
}
