package operations

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// FieldUpdate is an operation that changes some fields apart from the resource's
// update, such as POST /servers/{id}/resize. An override's update names it.
type FieldUpdate struct {
	*Operation
	Fields []*fields.Field
}

// FieldUpdates loads the operations that the overrides of an object's inputs
// name. Fields that name the same call share it, unless their bodies select different actions of it.
func (s *Set) FieldUpdates(object *fields.Object) ([]FieldUpdate, error) {
	l := &loader{Set: s}
	var updates []FieldUpdate
	object.Walk(func(f *fields.Field) bool {
		if cfg := f.Override.Update; cfg != nil && (f.Origin == fields.Property || f.Origin == fields.BesideObject) && f.Mode != model.Computed {
			if i := slices.IndexFunc(updates, func(u FieldUpdate) bool { return u.Config.Call == cfg.Call && differingField(u.Config, cfg) == "" }); i >= 0 {
				updates[i].Fields = append(updates[i].Fields, f)
				updates[i].checkShared(cfg)
			} else if op := l.load(cfg, RoleFieldUpdate); op != nil {
				if op.Response != nil {
					op.API.Unwrap = cmp.Or(trimTop(op.unwrap), l.expectEnvelope(op, "", l.Read.Object))
				}
				op.checkPath(cfg.At("unwrap"), op.Spec, op.Response, op.API.Unwrap)
				op.narrowRequest()
				l.placeObjects(op)
				l.findWait(op)
				updates = append(updates, FieldUpdate{op, []*fields.Field{f}})
			}
		}
		return len(f.Overrides) > 0
	})
	for _, u := range updates {
		for _, other := range updates {
			if field := differingField(u.Config, other.Config); field != "" && u.Config.Call == other.Config.Call {
				u.selectors = append(u.selectors, url.QueryEscape(u.Config.Body.Field(field).Text()))
			}
		}
	}
	return updates, l.err
}

// differingField returns a field to which the bodies of two entries give different values, such as the type of an action, or "".
func differingField(a, b *config.Operation) string {
	if a.Body == nil || b.Body == nil {
		return ""
	}
	for _, key := range a.Body.Keys() {
		if mine, theirs := a.Body.Field(key), b.Body.Field(key); mine.IsScalar() && theirs.IsScalar() && !mine.Equal(theirs) && len(api.Placeholders(mine.Text()+theirs.Text())) == 0 {
			return key
		}
	}
	return ""
}

// narrowRequest leaves of a union the members that the configured body selects, so that only their fields are required.
func (op *Operation) narrowRequest() {
	op.Request = op.Request.Only(func(member *normal.Schema) bool {
		return !slices.ContainsFunc(op.Body.Keys(), func(key string) bool {
			given := op.Body.Field(key)
			if tags := member.Tags(key); len(tags) > 0 {
				return !slices.Contains(tags, given.Text())
			}
			field := member.Property(key)
			return field != nil && len(field.Enum) > 0 && !slices.ContainsFunc(field.Enum, given.Equal)
		})
	})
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

// ElementUpdate is the two operations that an override's add and remove name.
type ElementUpdate struct {
	Field       *fields.Field
	Add, Remove *Operation
}

// ElementUpdates loads them for an object's inputs.
func (s *Set) ElementUpdates(object *fields.Object) ([]ElementUpdate, error) {
	l := &loader{Set: s}
	var updates []ElementUpdate
	object.Walk(func(f *fields.Field) bool {
		if f.Override.Add != nil && f.Origin == fields.Property && f.Mode != model.Computed {
			if add, remove := l.load(f.Override.Add, RoleElement), l.load(f.Override.Remove, RoleElement); l.err == nil {
				add.narrowRequest()
				remove.narrowRequest()
				l.findWait(add)
				l.findWait(remove)
				updates = append(updates, ElementUpdate{f, add, remove})
			}
		}
		return len(f.Overrides) > 0
	})
	return updates, l.err
}

// UpdateInput returns the schema in which an attribute's own operation takes a field that
// create does not, or nil. read is the field in responses.
func (s *Set) UpdateInput(override *config.Attribute, wire string, read *normal.Schema) *normal.Schema {
	op, err := s.Doc.Operation(string(override.OwnWrite().Call))
	if err != nil {
		return nil // FieldUpdates or ElementUpdates reports it.
	}
	if override.Add == nil {
		return s.wholeInput(op, wire, read.HasProperties())
	}
	element := s.wholeInput(op, naming.Singular(wire), true)
	if names := api.Placeholders(op.Path); len(names) > len(s.Read.Path().Names) {
		element = s.Reducer.Reduce(op.Parameter(spec.InPath, names[len(names)-1]).Schema)
	} else if property := PropertyFor(element, naming.Singular(wire)); property != "" && (len(element.Properties) == 1 || !read.Items().HasProperties()) {
		element = element.Property(property)
	}
	if element == nil || read.Is(normal.Boolean) || element.Is(normal.Array) == read.Is(normal.Array) {
		return element
	}
	return cmp.Or(element.Items(), normal.ArrayOf(element))
}

func (s *Set) wholeInput(op *spec.Operation, wire string, isObject bool) *normal.Schema {
	if len(op.Request) == 0 {
		return nil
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
