package mock

import (
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/value"
)

// depth is 0 for a read of a whole response, and 1 for one of something inside it.
func (c call) depth() int {
	if len(c.Match) > 0 || c.OneField {
		return 1
	}
	return 0
}

// withField sets the field of a parent's body that shows an attachment or a switch. Without
// one the field is not set, unless the parent's own requests have set it.
func (c call) withField(body value.Value, parent *object, objects []*object) value.Value {
	steps, schemas := value.SplitPath(c.Unwrap), c.unwrapped()
	last, field := steps[len(steps)-1], value.Null
	switch {
	case len(objects) > 0:
		field = c.collection.render(objects[0], flat.At(c.spec.Result(), value.JoinPath(steps[:len(steps)-1]...))).Field(last)
	case parent.stored.Has(last) || len(steps) > 1 && parent.stored.Has(steps[len(steps)-2]):
		return body
	case flat.Either(schemas...).Is(spec.Boolean):
		field = value.Bool(false)
	case len(steps) > 1 && last == "id":
		steps = steps[:len(steps)-1] // The whole reference is null, as in {"server": null}.
	}
	return put(body, steps, field)
}
