package operations

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// FieldUpdate is an operation that changes some fields apart from the resource's
// update, such as POST /servers/{id}/resize. An override's update names it.
type FieldUpdate struct {
	*Operation
	Fields []*fields.Field
}

// FieldUpdates loads the operations that the overrides of an object's inputs
// name. Fields that name the same call share it.
func (s *Set) FieldUpdates(object *fields.Object) ([]FieldUpdate, error) {
	l := &loader{Set: s}
	var updates []FieldUpdate
	object.Walk(func(f *fields.Field) bool {
		if cfg := f.Override.Update; cfg != nil && (f.Origin == fields.Property || f.Origin == fields.BesideObject) && f.Mode != model.Computed {
			if i := slices.IndexFunc(updates, func(u FieldUpdate) bool { return u.Config.Call == cfg.Call }); i >= 0 {
				updates[i].Fields = append(updates[i].Fields, f)
				updates[i].checkShared(cfg)
			} else if op := l.load(cfg, RoleFieldUpdate); op != nil {
				op.API.Unwrap = trimTop(cfg.Unwrap)
				op.checkPath(cfg.At("unwrap"), op.Spec, op.Response, op.API.Unwrap)
				l.findWait(op)
				updates = append(updates, FieldUpdate{op, []*fields.Field{f}})
			}
		}
		return len(f.Overrides) > 0
	})
	return updates, l.err
}

// checkShared reports the keys in which another field's entry for the same call differs.
// The call is made once, as its first entry says, and only the bodies are merged.
func (op *Operation) checkShared(other *config.Operation) {
	for _, key := range config.Differences(other, op.Config) {
		if key != "body" {
			op.refuse(other.At(key), "give every entry for this call the same "+key,
				"%s has no effect, because %s is made once, as line %d says", key, op.Spec, op.Config.Line)
		}
	}
}

// UpdateInput returns the schema in which an operation takes a field that create does not, or nil.
func (s *Set) UpdateInput(cfg *config.Operation, wire string, isObject bool) *normal.Schema {
	op, err := s.Doc.Operation(string(cfg.Call))
	if err != nil || len(op.Request) == 0 {
		return nil // FieldUpdates reports the error.
	}
	request := protocol.Objects(s.Reducer.Reduce(op.Request[0].Schema))
	if property := PropertyFor(request, wire); property != "" && (!isObject || request.Property(property).Is(normal.Object)) {
		return request.Property(property)
	}
	if isObject || request.Is(normal.Array) {
		return request
	}
	return nil
}

// PropertyFor returns the property of a field update's request that takes the
// field with a wire name: the one of that name, or the only required one, or the
// only one. It is "" when there is none, and the whole request may be the field.
func PropertyFor(request *normal.Schema, wire string) string {
	names := request.Names()
	if i := slices.IndexFunc(names, func(name string) bool { return naming.Snake(name) == naming.Snake(wire) }); i >= 0 {
		return names[i]
	}
	if required := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !request.Requires(name) }); len(required) == 1 {
		return required[0]
	}
	if len(names) == 1 {
		return names[0]
	}
	return ""
}
