package config

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// decoder fills tagged Go values from YAML nodes. Unlike the library's, it goes
// on after a mistake, suggests keys, keeps numbers exact and records positions.
type decoder struct {
	report
	visited, depth int
}

var (
	valueType = reflect.TypeFor[value.Value]()
	goneType  = reflect.TypeFor[Gone]()
)

// decode fills target from the node at pos, which messages call name.
func (d *decoder) decode(pos Pos, name string, target reflect.Value) {
	if !d.enter(pos) {
		return
	}
	defer d.leave()
	pos.node = resolve(pos.node)
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	switch {
	case target.Type() == valueType:
		target.Set(reflect.ValueOf(d.anyValue(pos, name)))
	case target.Type() == goneType && pos.node.Kind == yaml.MappingNode:
		d.decodeMap(pos, name, target.FieldByName("If"))
	case target.Type() == goneType:
		d.decodeScalar(pos, name, target.FieldByName("Status"))
	case target.Kind() == reflect.Struct:
		d.decodeStruct(pos, name, target)
	case target.Kind() == reflect.Map:
		d.decodeMap(pos, name, target)
	case target.Kind() == reflect.Slice:
		d.decodeSlice(pos, name, target)
	default:
		d.decodeScalar(pos, name, target)
	}
}

func (d *decoder) decodeStruct(pos Pos, name string, target reflect.Value) {
	if own := target.FieldByName("Pos"); own.IsValid() {
		own.Set(reflect.ValueOf(pos))
	}
	fields := fieldsOf(target.Type())
	if short, ok := shortField(fields); ok && pos.node.Kind == yaml.ScalarNode {
		d.decode(pos, name, target.FieldByIndex(short.Index))
		return
	}
	entries, ok := d.entries(pos, name)
	keys := keysOf(fields)
	meant := map[string]bool{}
	for _, e := range entries {
		if i := slices.Index(keys, e.key); i >= 0 {
			meant[e.key] = true
			d.decode(e.Pos, e.key, target.FieldByIndex(fields[i].Index))
			continue
		}
		if own, ok := convention.ForeignKeys[naming.Snake(e.key)]; ok && slices.Contains(keys, own.Key) {
			d.add(e.Errorf("unknown key %q in %s", e.key, name).WithFix("here that is `%s`", own.Example))
			continue
		}
		nearest, _ := fault.Nearest(e.key, keys)
		meant[nearest] = true
		d.add(e.Errorf("unknown key %q in %s", e.key, name).
			WithFix("the keys here are %s", strings.Join(keys, ", ")).Suggest(e.key, keys))
	}
	for _, f := range fields {
		if ok && f.required && !meant[f.key] {
			d.add(pos.Errorf("%s has no %s", name, f.key).WithFix("add the key %s", f.key))
		}
	}
}

func (d *decoder) decodeMap(pos Pos, name string, target reflect.Value) {
	target.Set(reflect.MakeMap(target.Type()))
	entries, _ := d.entries(pos, name)
	for _, e := range entries {
		element := reflect.New(target.Type().Elem()).Elem()
		d.decode(e.Pos, e.key, element)
		target.SetMapIndex(reflect.ValueOf(e.key), element)
	}
}

// decodeSlice takes a lone value for a list of one. The result is not nil even
// for [], which differs from a key that is not set.
func (d *decoder) decodeSlice(pos Pos, name string, target reflect.Value) {
	target.Set(reflect.MakeSlice(target.Type(), 0, 0))
	for _, item := range items(pos) {
		element := reflect.New(target.Type().Elem()).Elem()
		d.decode(item, name, element)
		target.Set(reflect.Append(target, element))
	}
}

func (d *decoder) decodeScalar(pos Pos, name string, target reflect.Value) {
	switch {
	case isNull(pos.node):
		d.add(pos.Errorf("%s has no value", name).WithFix("give it one, or remove the key"))
	case pos.node.Kind != yaml.ScalarNode:
		d.add(pos.Errorf("%s takes a single value, not %s", name, describe(pos.node)).
			WithFix("put text that starts with { or [ in quotes"))
	case target.Kind() == reflect.String:
		target.SetString(d.text(pos, name, target.Interface()))
	case target.Kind() == reflect.Bool:
		unquoted := yaml.Node{Kind: yaml.ScalarNode, Value: pos.node.Value}
		if unquoted.Decode(target.Addr().Interface()) != nil {
			d.add(pos.Errorf("%s cannot be %q", name, pos.node.Value).WithFix("write true or false"))
		}
	default:
		number, err := strconv.Atoi(pos.node.Value)
		if err != nil || number < 0 {
			d.add(pos.Errorf("%s cannot be %q", name, pos.node.Value).WithFix("write a whole number from 0 up"))
		}
		target.SetInt(int64(number))
	}
}

// text returns a scalar as it is written, after checking it against its string type.
func (d *decoder) text(pos Pos, name string, zero any) string {
	text := pos.node.Value
	switch kind := zero.(type) {
	case Call:
		if name == "read" && Call(text) == NoCall {
			return text
		}
		call, err := parseCall(text)
		if err != nil {
			d.add(pos.Errorf("%s cannot be %q: %v", name, text, err).WithFix("write a method and a path, such as GET /things/{id}"))
		}
		return string(call)
	case choice:
		if choices := kind.choices(); !slices.Contains(choices, text) {
			d.add(pos.Errorf("%s cannot be %q: it is one of %s", name, text, strings.Join(choices, ", ")).Suggest(text, choices))
		}
	}
	return text
}

// anyValue reads a node of any shape as JSON data.
func (d *decoder) anyValue(pos Pos, name string) value.Value {
	switch pos.node.Kind {
	case yaml.MappingNode:
		var fields map[string]value.Value
		d.decodeMap(pos, name, reflect.ValueOf(&fields).Elem())
		return value.Map(fields)
	case yaml.SequenceNode:
		var list []value.Value
		d.decodeSlice(pos, name, reflect.ValueOf(&list).Elem())
		return value.List(list...)
	}
	switch text := pos.node.Value; pos.node.Tag {
	case "!!null":
		return value.Null
	case "!!bool":
		return value.Bool(strings.EqualFold(text, "true"))
	case "!!int", "!!float":
		number, err := value.Parse([]byte(text))
		if err != nil {
			d.add(pos.Errorf("%s holds %s, which is not a JSON number", name, text).WithFix("write it in plain decimal, or quote it"))
		}
		return number
	default:
		return value.String(text)
	}
}
