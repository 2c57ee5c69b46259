package operations

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// loadSteps loads the further calls of an operation, where its role can have any.
func (l *loader) loadSteps(op *Operation) {
	load := func(key string, configs []*config.Operation) (steps []*Operation) {
		role := RoleStep
		if op.Role == RoleRead || op.Role == RoleLookup {
			role = RolePart
		}
		for _, cfg := range configs {
			if !slices.Contains(keyRoles[key].roles, op.Role) {
				break
			}
			if step := l.load(cfg, role); step != nil {
				steps = append(steps, step)
			}
		}
		return steps
	}
	op.Before, op.After = load("before", op.Config.Before), load("after", op.Config.After)
}

// Steps returns the further calls of an operation, which may be nil.
func (op *Operation) Steps() []*Operation {
	if op == nil {
		return nil
	}
	return slices.Concat(op.Before, op.After)
}

// addParts gives the object of a read the fields that the calls after it return.
func (l *loader) addParts(read *Operation) {
	if read == nil {
		return
	}
	for _, part := range read.After {
		if !l.findField(part) {
			l.findObject(part, nil)
			l.needProperties(part, part.Object)
		}
		for _, name := range part.Object.Names() {
			if (read.Object.HasProperties() || l.ReadsNothing) && (name == part.API.Field || read.Object.Property(name) == nil) {
				read.Object, l.ReadsNothing = read.Object.Without(name).With(name, part.Object), false
			}
		}
	}
}

// findField is for a read whose response holds one field of the object, and reports whether it is one.
// That is so if the configuration says so, or if a call after a read returns a bare array.
func (l *loader) findField(op *Operation) bool {
	name, at := op.Config.Into, trimTop(op.unwrap)
	if name == "" && op.Response.At(at).Is(normal.Array) && op.Role == RolePart {
		name = cmp.Or(naming.Snake(Collection(op.Spec.Path)), config.DefaultItems)
	}
	if name == "" || len(op.Config.Match) > 0 {
		return false
	}
	if op.unwrap == "" {
		at = protocol.FieldIn(op.Response, name, Collection(op.Spec.Path))
	}
	op.API.Field, op.API.Unwrap = name, at
	field := l.unwrapped(op)
	if field == nil {
		l.fail(op.Config.Errorf("the spec does not describe the response of %s", op.Spec).WithFix("describe it in an overlay"))
		return true
	}
	if op.Object = protocol.Objects(field.Items()); field.Is(normal.Array) {
		op.API.Paging = cmp.Or(l.paging(op), &api.Paging{})
	}
	op.Object = normal.Holding(name, field)
	return true
}

// findWholeInput is for a write whose request is a bare array, and reports whether it is one. That
// array is the field which the read fills. Without such a read, it would be a bulk request.
func (l *loader) findWholeInput(op *Operation) bool {
	array := op.Request.At(trimTop(op.Config.Wrap))
	if l.Read == nil || l.Read.API.Field == "" || !array.Is(normal.Array) {
		return false
	}
	op.API.Field, op.API.Wrap = l.Read.API.Field, trimTop(op.Config.Wrap)
	op.Input = normal.Holding(op.API.Field, array)
	return true
}
