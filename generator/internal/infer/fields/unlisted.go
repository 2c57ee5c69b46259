package fields

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// This file has the overrides that go against the spec: fields, places and values that it lacks.

// addDeclared starts a field for each override that declares one which no body lists. An
// entry whose name is nearly a property's stays unmatched, unless it also says how it is returned.
func (o *Object) addDeclared(byName, byWire map[string]*Field) {
	listed := slices.Sorted(maps.Keys(byName))
	for _, wire := range o.Overrides.names() {
		entry, name := o.Overrides.step(wire).Entry(), o.inferredName(wire)
		if byName[cmp.Or(entry.Name, wire)] != nil || byWire[wire] != nil || o.isShadowed(wire, entry) {
			continue
		}
		_, isNear := fault.Nearest(name, listed)
		stem, isDetails := strings.CutSuffix(name, detailsSuffix)
		isTaken := isDetails && byName[stem] != nil || o.IsRoot() && slices.Contains(o.Options.Reserved, name) ||
			o.Bodies.Main().Additional != nil && name == additionalName || wire == model.ElementName
		switch {
		case entry.Read != "":
			f := o.newField(wire, wire)
			byName[f.Name] = cmp.Or(byName[f.Name], f)
		case entry.Declares() && !isTaken && (!isNear || entry.Returned != ""):
			f := o.newField(name, wire)
			if byName[f.Name] != nil {
				continue
			}
			body := ReadResponse
			if o.Bodies[body] == nil {
				body = o.Bodies.main()
			}
			f.wires[body], f.Bodies[body], byName[f.Name] = wire, f.declaredSchema(), f
			f.Contradict("is a field", "no body lists it")
		}
	}
}

// declaredSchema returns a schema of the type that the field's override names. A collection holds strings.
func (f *Field) declaredSchema() *normal.Schema {
	s := &normal.Schema{Kind: configuredKinds[f.Override.Type], Pointer: f.Parent.Bodies.Main().Pointer}
	if s.Kind == normal.Array || s.Kind == normal.Map {
		s.Element = normal.ArrayOf(&normal.Schema{Kind: normal.String, Pointer: s.Pointer}).Element
	}
	return s
}

// readUnlisted returns the schema of a field at a read path that the response's schema lacks.
// It fails for a path that looks like a mistake, unless the override declares the field.
func (f *Field) readUnlisted(path string, response *normal.Schema) *normal.Schema {
	meant := Respelled(path, response)
	if inside, ok := strings.CutPrefix(path, f.Options.Unwrap+"."); ok && f.Parent.IsRoot() && response.Listed(inside) != nil {
		meant = inside
	}
	input := f.Bodies.Input()
	if !f.Override.Declares() && (meant != "" || input == nil && f.Override.Type == "") {
		err := f.Override.At("read").Errorf("the response has no %q to read %s from", path, f.Path).
			WithFix("give a path of wire names from the object that holds the attribute. For a field that the spec lacks, add `type` and `mode`")
		if nearest, ok := nearestPath(path, response); ok || meant != "" {
			err = err.WithFix("did you mean %q? The path starts at the object that holds the attribute. For a field that the spec lacks, add `type` and `mode`", cmp.Or(meant, nearest))
		}
		f.fail(err)
		return nil
	}
	f.Contradict("responses hold it at "+path, "their schema lacks that")
	if input == nil {
		return f.declaredSchema()
	}
	returned := *input
	returned.WriteOnly, returned.Marks, f.trails[ReadResponse] = false, nil, f.trails[f.Bodies.main()]
	return &returned
}

// Respelled returns the wire path in an object of which one that it lacks is a misspelling, or "".
func Respelled(path string, object *normal.Schema) string {
	steps := value.SplitPath(path)
	for i, step := range steps {
		if object.At(value.JoinPath(steps[:i+1]...)) != nil {
			continue
		}
		nearest, ok := fault.Nearest(step, ItemOrSelf(object.At(value.JoinPath(steps[:i]...))).Names())
		if !ok {
			return ""
		}
		steps[i] = nearest
	}
	return value.JoinPath(steps...)
}

// withEnum returns an input's schema with the values that its override allows. For a collection, they are its elements'.
func (f *Field) withEnum(s *normal.Schema) *normal.Schema {
	if f.Override.Enum == nil || s == nil {
		return s
	}
	copied := *s
	if s.Element != nil {
		if element := s.Element.Schema(); element.IsScalar() {
			copied.Element = normal.ArrayOf(f.withEnum(element)).Element
		}
		return &copied
	}
	if copied.OpenEnum = f.Override.AllowsAnyValue(); copied.OpenEnum {
		if len(s.Enum) > 0 {
			f.Contradict("takes any value", "it has an enum")
		}
		return &copied
	}
	copied.Enum = nil
	for _, text := range f.Override.Enum {
		v := value.String(text)
		if number, ok := value.Number(text); ok && (s.Kind == normal.Integer || s.Kind == normal.Number) {
			v = number
		}
		if !Fits(v, s) && s.Kind != normal.Boolean && s.IsScalar() {
			f.fail(f.Override.At("enum").Errorf("%q is no value of the type of %s", text, f.Path).WithFix("list values of that type"))
		}
		if copied.Enum = append(copied.Enum, v); !obeys(v, s) {
			f.Contradict("takes "+strings.Join(f.Override.Enum, ", "), "its schema allows other values")
		}
	}
	return &copied
}
