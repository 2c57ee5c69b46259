package learn

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// input is an attribute that is tried as a whole: a scalar or a collection, at any depth of objects.
type input struct {
	*model.Attribute
	path string
	// object is the attribute that holds it.
	object *model.Attribute
	// holder is the wire path of the object that holds it in a read.
	holder []string
	// optional is the path of the input itself, or of the nearest object around it, that can be left out. It is "" if none can.
	optional string
}

// inputsIn lists the inputs that have a value.
func inputsIn(root *model.Attribute, values value.Value) []input {
	return slices.DeleteFunc(allInputs(input{Attribute: root}, nil), func(in input) bool { return values.At(in.path).IsNull() })
}

func allInputs(object input, wire []string) (found []input) {
	for _, a := range object.Attributes {
		in := input{a, strings.TrimPrefix(object.path+"."+a.Name, "."), object.Attribute, wire, object.optional}
		if a.Mode != model.Required && !object.IsOneOfSeveral(a.Name) {
			in.optional = in.path
		}
		switch {
		case a.Mode == model.Computed:
		case a.Kind == model.Object && len(a.Attributes) > 0:
			found = append(found, allInputs(in, slices.Concat(wire, a.ReadPath()))...)
		default:
			found = append(found, in)
		}
	}
	return found
}

func (in input) top() string { return value.SplitPath(in.path)[0] }

// wire returns the path at which a read is expected to hold the input.
func (in input) wire() []string { return slices.Concat(in.holder, in.ReadPath()) }

// in returns what a read shows of the input, in Terraform's shape.
func (in input) in(r record) value.Value {
	return witness.ShownIn(in.object, in.Attribute, r.seen.Object.Get(in.holder...), r.inputs.At(in.path))
}

// isHeld reports whether a read shows the value that the input was given, perhaps in another case or order, or with more in it.
func (in input) isHeld(r record) bool {
	if in.Traits.Encoding != "" {
		return resembles(in.in(r), r.inputs.At(in.path))
	}
	return resembles(witness.Body(in.Attribute, in.in(r)), witness.Body(in.Attribute, r.inputs.At(in.path)))
}

// isOverruled reports whether a read shows something else than the input was given. A secret may only be masked.
func (in input) isOverruled(r record) bool {
	return in.isShown() && !in.Sensitive && !in.in(r).IsNull() && !in.isHeld(r)
}

func resembles(got, sent value.Value) bool {
	switch {
	case sent.IsEmpty() && got.IsEmpty():
		return true
	case sent.Kind() == value.KindList:
		return !slices.ContainsFunc(sent.Items(), func(item value.Value) bool {
			return !slices.ContainsFunc(got.Items(), func(other value.Value) bool { return resembles(other, item) })
		})
	case sent.Kind() == value.KindMap:
		// A field that is never returned says nothing of the others.
		shown := slices.DeleteFunc(sent.Keys(), func(name string) bool { return !got.Has(name) })
		return len(shown) > 0 && !slices.ContainsFunc(shown, func(name string) bool { return !resembles(got.Field(name), sent.Field(name)) })
	}
	return strings.EqualFold(strings.TrimSpace(got.Text()), strings.TrimSpace(sent.Text()))
}

// isShown reports whether the model expects reads to show the input as it was written.
func (in input) isShown() bool {
	return in.Traits.Returned == api.Always && !in.WriteOnly && (!in.Traits.Local || in.Traits.Read != "")
}

// visit calls found for each value in a reply, parents first, with its wire path. Of a list, it
// visits what all elements hold under each name, as * does in a path.
func visit(v value.Value, at []string, found func(path []string, v value.Value)) {
	const maxDepth = 5
	if found(at, v); len(at) >= maxDepth {
		return
	}
	for _, name := range v.Keys() {
		visit(v.Field(name), append(slices.Clip(at), name), found)
	}
	for _, name := range v.Item(0).Keys() {
		found(append(slices.Clip(at), value.Any, name), v.Get(value.Any, name))
	}
}

// mentions reports whether a text is in any string of a reply, in any case.
func mentions(reply value.Value, text string) bool {
	return text != "" && strings.Contains(strings.ToLower(reply.String()), strings.ToLower(strings.Trim(value.String(text).String(), `"`)))
}

// culprits returns the items that make a try fail, given that all of them together do and none does not.
// It grows the set that works, half of the rest at a time.
func culprits[T any](items []T, works func([]T) bool) (bad []T) {
	var good []T
	var sift func(rest []T, isKnownBad bool)
	sift = func(rest []T, isKnownBad bool) {
		switch {
		case len(rest) == 0:
		case !isKnownBad && works(slices.Concat(good, rest)):
			good = append(good, rest...)
		case len(rest) == 1:
			bad = append(bad, rest[0])
		default:
			found := len(bad)
			sift(rest[:len(rest)/2], false)
			sift(rest[len(rest)/2:], len(bad) == found)
		}
	}
	sift(items, true)
	return bad
}
