package operations

import (
	"cmp"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Lookup is a call that finds the value of a field.
type Lookup struct {
	Field *fields.Field
	*Operation
	// Take is the wire path of the value in the operation's Object.
	Take string
}

// Lookups loads the lookups of an object's fields, in the order of providergen.yaml.
func (s *Set) Lookups(object *fields.Object) ([]Lookup, error) {
	l := &loader{Set: s}
	var lookups []Lookup
	object.Walk(func(f *fields.Field) bool {
		if cfg := f.Override.Lookup; cfg != nil && f.Origin != fields.WriteOnly {
			if op := l.load(&cfg.Operation, RoleFind); op != nil {
				own := value.JoinPath(f.Wire())
				if f.Traits.Flattened {
					own = f.Wire()
				}
				lookups = append(lookups, Lookup{f, op, cmp.Or(cfg.Take, f.Traits.Read, own)})
			}
		}
		return len(f.Overrides) > 0
	})
	for _, lookup := range lookups {
		cfg, op := lookup.Field.Override.Lookup, lookup.Operation
		if len(cfg.Where) > 0 {
			l.findItems(op)
		} else if l.findObject(op, nil); op.Response.At(op.API.Unwrap).Is(normal.Array) {
			l.fail(cfg.Errorf("%s returns an array", op.Spec).WithFix("pick the element with `where: {FIELD: %q}`", "{ATTRIBUTE}"))
		}
		l.placeObjects(op)
		op.checkPath(cfg.At("take"), op.Spec, op.Object, lookup.Take)
		if taken := op.Object.At(lookup.Take); taken.HasProperties() || taken.Is(normal.Array) {
			l.fail(cfg.At("take").Errorf("%q is no single value in the response of %s", lookup.Take, op.Spec).WithFix("give `take` the path of a string or a number"))
		}
		for _, path := range slices.Sorted(maps.Keys(cfg.Where)) {
			op.checkPath(cfg.At("where", path), op.Spec, op.Object, path)
		}
	}
	slices.SortStableFunc(lookups, func(a, b Lookup) int { return cmp.Compare(a.Config.Line, b.Config.Line) })
	return lookups, l.err
}
