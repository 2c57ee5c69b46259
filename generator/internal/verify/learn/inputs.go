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
	return slices.DeleteFunc(allInputs(root), func(in input) bool { return values.At(in.path).IsNull() })
}

// allInputs lists a resource's inputs.
func allInputs(root *model.Attribute) []input { return input{Attribute: root}.leaves() }

// leaves returns the inputs of an object, with those of a nested object in its place.
func (in input) leaves() (found []input) {
	for _, child := range in.children() {
		switch {
		case child.Mode == model.Computed:
		case child.Kind == model.Object && len(child.Attributes) > 0:
			found = append(found, child.leaves()...)
		default:
			found = append(found, child)
		}
	}
	return found
}

// children returns all attributes of an object, also its outputs.
func (in input) children() (found []input) {
	for _, a := range in.Attributes {
		child := input{Attribute: a, path: a.Name, object: in.Attribute, optional: in.optional}
		if in.path != "" {
			child.path, child.holder = in.path+"."+a.Name, in.wire()
		}
		if a.Mode != model.Required && !in.IsOneOfSeveral(a.Name) {
			child.optional = child.path
		}
		found = append(found, child)
	}
	return found
}

// sentDerived lists the derived attributes that requests hold. Their fields repeat the inputs that they come from, and are not those inputs' own.
func (in input) sentDerived() (found []input) {
	for _, child := range in.children() {
		if child.IsDerived() && child.IsSent() {
			found = append(found, child)
		}
		found = append(found, child.sentDerived()...)
	}
	return found
}

// top returns the name of the top-level attribute that holds the input.
func (in input) top() string { return value.SplitPath(in.path)[0] }

// wire returns the path at which a read is expected to hold the input.
func (in input) wire() []string { return slices.Concat(in.holder, in.ReadPath()) }

// shownIn returns what a read shows of the input, in Terraform's shape.
func (in input) shownIn(r record) value.Value {
	return witness.ShownIn(in.object, in.Attribute, r.seen.Object.Get(in.holder...), r.inputs.At(in.path))
}

// readsBack reports whether a read shows the value that the input was given, perhaps in another case or order, or with more in it.
func (in input) readsBack(r record) bool {
	if in.Traits.Encoding != "" {
		return resembles(in.shownIn(r), r.inputs.At(in.path))
	}
	return resembles(witness.Body(in.Attribute, in.shownIn(r)), witness.Body(in.Attribute, r.inputs.At(in.path)))
}

// readsBackChanged reports whether a read shows something else than the input was given. A secret may only be masked.
func (in input) readsBackChanged(r record) bool {
	return in.isShown() && !in.Sensitive && !in.shownIn(r).IsNull() && !in.readsBack(r)
}

// resembles reports whether a value that was read has what was sent, apart from case, outer space, order and further elements.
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
	return in.Traits.Returned == api.Always && !in.WriteOnly && witness.IsRead(in.Attribute)
}
