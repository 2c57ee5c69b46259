package fields

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// NameClash is the error for two properties that have one Terraform name.
type NameClash struct {
	// An override of Path with this Name resolves the clash.
	Path, Name string
	err        *fault.Error
}

func (c *NameClash) Error() string { return c.err.Error() }

func (c *NameClash) Unwrap() error { return c.err }

// pair makes one field of the properties that have one Terraform name, so that
// a request's FriendlyName meets the response's friendly_name. The fields are
// sorted, and not yet classified.
func (o *Object) pair() []*Field {
	byName, byWire := map[string]*Field{}, map[string]*Field{}
	for body, schema := range o.Bodies {
		for _, wire := range schema.Names() {
			if byWire[wire] == nil {
				byWire[wire] = o.fieldFor(wire, byName)
			}
			f, child := byWire[wire], schema.Properties[wire]
			if f.children[body] != nil {
				o.fail(o.clash(f, wire, Body(body)))
				continue
			}
			f.wires[body], f.children[body], f.Bodies[body] = wire, child, child.Schema()
			f.trails[body] = o.trails[body].Through(child)
		}
	}
	o.addDeclared(byName, byWire)
	paired := slices.SortedFunc(maps.Values(byName), func(a, b *Field) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Wire(), b.Wire()))
	})
	for _, f := range paired {
		f.fillUnlistedBodies()
		f.findInResponse()
		o.fail(f.Err)
	}
	nameAfterVariants(paired, o.Bodies.Input())
	return paired
}

// fieldFor returns the field in byName that a property belongs to, and starts it if need be.
func (o *Object) fieldFor(wire string, byName map[string]*Field) *Field {
	name := o.inferredName(wire)
	keys := []string{wire, name}
	hasBoth := func(s *normal.Schema) bool { return s != nil && s.Properties[wire] != nil && s.Properties[name] != nil }
	if slices.ContainsFunc(o.Bodies[:], hasBoth) {
		keys = keys[:1] // Beside fooBar, the override of foo_bar is for the property that is spelled so.
	}
	switch moved := o.moved[wire]; {
	case moved != "":
		name, keys = moved, []string{moved}
	case o.isShadowed(wire, o.Overrides.step(keys...).Entry()):
		name += detailsSuffix
		keys = []string{name}
	}
	f := o.newField(name, keys...)
	f.isGroup, f.Traits.Flattened = f.Override.Wire == config.WireGroup, o.moved[wire] != "" && f.Override.Wire != config.WireGroup
	key := f.Name
	if f.isIgnored() {
		key = "-" + wire // An ignored field clashes with nothing.
	}
	byName[key] = cmp.Or(byName[key], f)
	return byName[key]
}

func (o *Object) clash(f *Field, wire string, body Body) error {
	keep, rename := f.wires[body], wire
	if rename == f.Name {
		keep, rename = rename, keep
	}
	clash := &NameClash{Path: o.below(value.JoinPath(rename)), Name: f.Name + "_2"}
	clash.err = fault.At(o.Options.Locate(o.Bodies[body].Pointer), "the properties %q and %q would both be the attribute %s", keep, rename, f.Path).
		WithFix("rename one in providergen.yaml: attributes: {%q: {name: %s}}", clash.Path, clash.Name)
	return clash
}

// fillUnlistedBodies assumes that a body whose schema lists no properties has the
// field. Otherwise every input would force replacement, or count as never returned.
func (f *Field) fillUnlistedBodies() {
	isUnlisted := func(body Body) bool {
		object := f.Parent.Bodies[body]
		return f.Bodies[body] == nil && (object.IsFreeForm() || object.Is(normal.Map))
	}
	if isUnlisted(UpdateRequest) {
		f.Bodies[UpdateRequest], f.trails[UpdateRequest] = f.Bodies[CreateRequest], f.trails[CreateRequest]
	}
	if isUnlisted(ReadResponse) && !f.Options.ReadsNothing {
		f.Bodies[ReadResponse], f.trails[ReadResponse] = cmp.Or(f.Bodies[CreateResponse], &normal.Schema{}), f.trails[CreateResponse]
		if input := f.Bodies.Input(); input != nil && input.ReadOnly {
			f.Bodies[ReadResponse], f.trails[ReadResponse] = input, slices.Concat(f.trails[CreateRequest], f.trails[UpdateRequest])
		}
	}
}

// findInResponse finds a field that responses hold under another name: where
// providergen.yaml says, or for project_id at project.id, and for tag_ids at tags.*.id.
func (f *Field) findInResponse() {
	response, input := f.Parent.Bodies[ReadResponse], f.Bodies.Input()
	if path := f.Override.Read; path != "" {
		f.readPath, f.trails[ReadResponse] = path, f.Parent.trails[ReadResponse]
		if f.Bodies[ReadResponse], f.Bodies[CreateResponse] = response.At(path), nil; f.Bodies[ReadResponse] == nil {
			f.Bodies[ReadResponse] = f.readUnlisted(path, response)
		}
		return
	}
	if f.Bodies[ReadResponse] != nil || input == nil || input.IsInputOnly() {
		return
	}
	for _, wire := range response.Names() {
		path := value.JoinPath(wire, "id")
		if input.Is(normal.Array) {
			path = value.JoinPath(wire, value.Any, "id")
		}
		stem := naming.Snake(wire)
		if (f.Name == stem+"_id" || f.Name == naming.Singular(stem)+"_ids") && !response.Property(wire).IsFreeForm() && response.At(path) != nil {
			f.readPath, f.Bodies[ReadResponse] = path, response.At(path)
		}
	}
}

// nearestPath returns the wire path in an object that a wrong one most likely means: the
// same without its envelope, a misspelled one, or one that ends in the same name.
func nearestPath(path string, object *normal.Schema) (nearest string, ok bool) {
	steps := value.SplitPath(path)
	for i := 1; i < len(steps); i++ {
		if rest := value.JoinPath(steps[i:]...); object.Listed(steps[i]) != nil && object.At(rest) != nil {
			return rest, true
		}
	}
	known := wirePaths(object, len(steps)+1)
	for i := range steps {
		if nearest, ok := fault.Nearest(value.JoinPath(steps[i:]...), known); ok {
			return nearest, true
		}
	}
	for _, other := range known {
		if len(steps) > 0 && strings.HasSuffix(other, "."+steps[len(steps)-1]) {
			return other, true
		}
	}
	return "", false
}

// wirePaths lists the paths of an object's properties, to a depth.
func wirePaths(object *normal.Schema, depth int) []string {
	var paths []string
	for _, wire := range object.Names() {
		paths = append(paths, value.JoinPath(wire))
		if depth > 1 {
			for _, below := range wirePaths(object.Property(wire), min(depth-1, 3)) {
				paths = append(paths, value.JoinPath(wire)+"."+below)
			}
		}
	}
	return paths
}
