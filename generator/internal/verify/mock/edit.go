package mock

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/value"
)

// put returns v with leaf at a wire path. A * spreads a list over elements, and
// a number is an index.
func put(v value.Value, steps []string, leaf value.Value) value.Value {
	if len(steps) == 0 {
		return leaf
	}
	items := slices.Clone(v.Items())
	if steps[0] == value.Any {
		items = nil
		for i, item := range leaf.Items() {
			items = append(items, put(v.Item(i), steps[1:], item))
		}
		return value.List(items...)
	}
	if i, err := strconv.Atoi(steps[0]); err == nil && i >= 0 && i <= len(items) && v.Kind() != value.KindMap {
		return value.List(slices.Replace(items, i, min(i+1, len(items)), put(v.Item(i), steps[1:], leaf))...)
	}
	return v.Set(steps[:1], put(v.Field(steps[0]), steps[1:], leaf))
}

// withFields replaces the fields that over has.
func withFields(v, over value.Value) value.Value {
	fields := map[string]value.Value{}
	maps.Copy(fields, v.Fields())
	maps.Copy(fields, over.Fields())
	return value.Map(fields)
}

// withUnsendable copies into a request's nested objects the stored fields that the request's schema
// does not list. A client cannot send those back, so an update must not wipe them.
func withUnsendable(sent, stored value.Value, schema flat.View) value.Value {
	for name, field := range sent.Fields() {
		inner := flat.Either(schema.Property(name)...)
		taken := inner.Names()
		if field.Kind() != value.KindMap || len(taken) == 0 {
			continue
		}
		field = withUnsendable(field, stored.Field(name), inner)
		for key, old := range stored.Field(name).Fields() {
			if !slices.Contains(taken, key) && len(inner.Others()) == 0 {
				field = field.Set([]string{key}, old)
			}
		}
		sent = sent.Set([]string{name}, field)
	}
	return sent
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

// jsonPatch applies add, replace and remove to fields. What is removed becomes
// null, which is never shown.
func jsonPatch(v, patch value.Value) value.Value {
	for _, operation := range patch.Items() {
		steps := strings.Split(operation.Field("path").Text(), "/")[1:]
		for i, step := range steps {
			steps[i] = pointerEscapes.Replace(step)
		}
		if operation.Field("op").Text() != "test" {
			v = put(v, steps, operation.Field("value"))
		}
	}
	return v
}
