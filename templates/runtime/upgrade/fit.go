package upgrade

import (
	"fmt"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Fit checks upgraded state against today's type, since hooks, JSON strings and
// hand-written releases can hold anything. It adds to Removed the fields that
// the type has no place for.
func (r *Result) Fit(t tftypes.Type) error { return r.fit(t, r.State, nil) }

// fit checks the value at a path, and all that it contains, against its type.
func (r *Result) fit(t tftypes.Type, v value.Value, path []string) error {
	if v.IsNull() {
		return nil
	}
	if !holds(t, v) {
		return fmt.Errorf("the upgraded value of %s does not have the attribute's type; "+
			"remove the resource from state and import it again", value.JoinPath(path...))
	}
	for _, name := range v.Keys() {
		step, fieldType := value.Any, elementType(t) // a map's key stays out of messages, since it may be a secret
		if object, ok := t.(tftypes.Object); ok {
			step, fieldType = name, object.AttributeTypes[name]
		}
		fieldPath := append(slices.Clip(path), step)
		if fieldType == nil {
			r.noteRemoved(value.JoinPath(fieldPath...), v.Field(name))
		} else if err := r.fit(fieldType, v.Field(name), fieldPath); err != nil {
			return err
		}
	}
	for _, item := range v.Items() {
		if err := r.fit(elementType(t), item, append(slices.Clip(path), value.Any)); err != nil {
			return err
		}
	}
	return nil
}

// holds reports whether a type can hold a value, whatever the value contains. A number
// and its text can stand for each other, since Terraform converts between them.
func holds(t tftypes.Type, v value.Value) bool {
	switch t.(type) {
	case tftypes.Object, tftypes.Map:
		return v.Kind() == value.KindMap
	case tftypes.List, tftypes.Set:
		return v.Kind() == value.KindList
	}
	switch {
	case t.Is(tftypes.Number):
		_, spellsOne := value.Number(v.Text())
		return spellsOne
	case t.Is(tftypes.Bool):
		return v.Kind() == value.KindBool
	}
	return v.IsScalar()
}

// elementType returns the type of a collection's elements, or nil for any other type.
func elementType(t tftypes.Type) tftypes.Type {
	switch t := t.(type) {
	case tftypes.Map:
		return t.ElementType
	case tftypes.List:
		return t.ElementType
	case tftypes.Set:
		return t.ElementType
	}
	return nil
}
