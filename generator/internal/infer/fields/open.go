package fields

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// An open object allows keys beside the properties that it lists. Terraform has no
// such type, and drops a key that an object's schema lacks without a word. So an open
// object becomes a map if all its values have one type, and otherwise gets one more
// attribute that holds the other keys.

const additionalName = "additional_properties"

// keepsAdditional reports whether the object s gets its other keys unasked. Many specs write
// "additionalProperties: true" on every object and mean nothing by it, so the keys must have a type.
func (o *Options) keepsAdditional(s *normal.Schema) bool {
	return o.OptIns.Has(config.OpenObjects) && s.HasProperties() && s.Additional != nil && !s.Additional.Schema().IsFreeForm()
}

// openToMap makes a map of an open object whose properties are no different from its other keys.
func (n *Node) openToMap() {
	main := n.Bodies.Main()
	if !n.Options.keepsAdditional(main) || main.Members != nil || n.overridesAttributes() {
		return
	}
	values := main.Additional.Schema()
	for _, s := range n.Bodies {
		if slices.ContainsFunc(s.Names(), func(name string) bool { return !isLikeAnyKey(name, s.Property(name), values) }) {
			return
		}
	}
	for body, s := range n.Bodies {
		if s.Is(normal.Object) {
			n.Bodies[body] = s.AsMap(cmp.Or(s.Additional, main.Additional))
		}
	}
	n.WasOpenObject = main
}

// overridesAttributes reports whether providergen.yaml has an entry that only an attribute of the object can take.
func (n *Node) overridesAttributes() (found bool) {
	n.Overrides.Walk(func(_ string, steps []string, below Overrides) {
		keys := config.Keys(below.Entry())
		fitsKey := len(keys) > 0 && !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(KeySettings, key) })
		found = found || len(steps) > 0 && steps[0] != model.ElementName && (steps[0] == additionalName || !fitsKey)
	})
	return found
}

// isLikeAnyKey reports whether nothing is lost when a property becomes a key of a map of values.
func isLikeAnyKey(name string, property, values *normal.Schema) bool {
	hasSameType := property.Kind == values.Kind && (property.IsScalar() || property.Pointer == values.Pointer)
	isSpecial := property.ReadOnly || property.WriteOnly || len(property.Marks) > 0 && !property.Marks.Has(convention.Required) ||
		property.Format == "password" || convention.IsSecret(name) || convention.ObjectIDs.Has(naming.Snake(name))
	return hasSameType && !isSpecial
}

// addAdditional adds the attribute for an open object's other keys, or a note that they have none.
// An entry in providergen.yaml adds it to any object that is not closed.
func (o *Object) addAdditional() {
	main, f := o.Bodies.Main(), o.newField(additionalName, additionalName)
	isAskedFor := len(f.Overrides) > 0 && (main.Additional != nil || !main.Closed)
	switch {
	case !main.HasProperties() || main.Additional == nil && !isAskedFor:
		return
	case o.Field(f.Name) != nil || slices.ContainsFunc(o.LeftOut, func(other *Field) bool { return other.Name == f.Name }):
		if main.Additional != nil && o.Bodies.Input() != nil {
			o.Note(unlistedKeys, "a property is named "+additionalName, o.OverrideWith("type: json"))
		}
		return
	case f.isIgnored():
		o.Consumed = append(o.Consumed, f.Overrides.AllPaths()...)
		return
	case !isAskedFor && !o.Options.keepsAdditional(main):
		o.noteAdditional(f)
		return
	}
	f.Origin = Additional
	for body, s := range o.Bodies {
		if s != nil && (s.Additional != nil || !s.Closed) {
			element := cmp.Or(s.Additional, main.Additional, normal.ArrayOf(&normal.Schema{Pointer: s.Pointer}).Element)
			f.wires[body], f.Bodies[body], f.trails[body] = api.Rest, normal.MapOf(element), o.trails[body]
		}
	}
	o.add(f)
	f.Description = cmp.Or(f.Override.Description, "The keys that have no attribute of their own, spelled as in the API.")
	f.Explain("holds the object's other keys", "the spec allows keys beside those it lists", f.OverrideWith("mode: ignore"))
	o.hasAdditional = true
}

// IsOpenInClosedPut reports whether a PUT must send back the object's other keys,
// although it may send no unlisted field elsewhere.
func (o *Object) IsOpenInClosedPut() bool {
	update := o.Bodies[UpdateRequest]
	return o.Options.isClosedPut && !o.IsRoot() && !o.hasAdditional && update != nil && update.Additional != nil && !update.Closed
}

const unlistedKeys = "the keys that an object allows beside those it lists"

func (o *Object) noteAdditional(f *Field) {
	if o.Bodies.Input() == nil {
		return
	}
	because := "the spec gives them no type"
	if !o.Bodies.Main().Additional.Schema().IsFreeForm() {
		because = "opt_in lacks " + string(config.OpenObjects)
	}
	o.Note(unlistedKeys, because, f.OverrideWith(""))
}
