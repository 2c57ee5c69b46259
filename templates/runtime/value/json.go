package value

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

// Parse reads one JSON document. Its errors quote none of it, since it may hold secrets.
func Parse(data []byte) (Value, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var decoded any
	if err := decoder.Decode(&decoded); err != nil {
		return Null, errors.New("not valid JSON")
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return Null, errors.New("not valid JSON: text follows the value")
	}
	return fromDecoded(decoded), nil
}

// MustParse reads JSON that is part of the program.
func MustParse(text string) Value {
	v, err := Parse([]byte(text))
	if err != nil {
		panic(text + ": " + err.Error())
	}
	return v
}

// fromDecoded converts what encoding/json has decoded. A number whose
// exponent is too large to spell out keeps its text.
func fromDecoded(decoded any) Value {
	switch d := decoded.(type) {
	case bool:
		return Bool(d)
	case string:
		return String(d)
	case json.Number:
		if n, ok := Number(string(d)); ok {
			return n
		}
		return Value{kind: KindNumber, text: string(d)}
	case []any:
		items := make([]Value, len(d))
		for i, item := range d {
			items[i] = fromDecoded(item)
		}
		return List(items...)
	case map[string]any:
		fields := make(map[string]Value, len(d))
		for name, field := range d {
			fields[name] = fromDecoded(field)
		}
		return Map(fields)
	}
	return Null
}

// String returns compact JSON with sorted keys, as Terraform's jsonencode writes
// it. An unknown, which has no JSON form, is written as ?.
func (v Value) String() string { return string(v.appendJSON(nil)) }

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.HasUnknown() {
		return nil, errors.New("the value is not known yet")
	}
	return v.appendJSON(nil), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (v *Value) UnmarshalJSON(data []byte) (err error) {
	*v, err = Parse(data)
	return err
}

func (v Value) appendJSON(out []byte) []byte {
	switch v.kind {
	case KindNull:
		return append(out, "null"...)
	case KindUnknown:
		return append(out, '?')
	case KindString:
		quoted, _ := json.Marshal(v.text) // a string always encodes
		return append(out, quoted...)
	case KindList:
		out = append(out, '[')
		for i, item := range v.items {
			if i > 0 {
				out = append(out, ',')
			}
			out = item.appendJSON(out)
		}
		return append(out, ']')
	case KindMap:
		out = append(out, '{')
		for i, key := range v.Keys() {
			if i > 0 {
				out = append(out, ',')
			}
			out = v.fields[key].appendJSON(append(String(key).appendJSON(out), ':'))
		}
		return append(out, '}')
	default:
		return append(out, v.text...)
	}
}

// MarkUnknown joins the two trees in which Terraform's JSON plan reports a
// value: what is known, and marks that are true wherever it is not.
func MarkUnknown(known, marks Value) Value {
	switch {
	case marks.Equal(Bool(true)):
		return Unknown
	case known.kind == KindList:
		items := make([]Value, known.Len())
		for i := range items {
			items[i] = MarkUnknown(known.Item(i), marks.Item(i))
		}
		return List(items...)
	}
	for name, mark := range marks.fields {
		known = known.Set([]string{name}, MarkUnknown(known.Field(name), mark))
	}
	return known
}
