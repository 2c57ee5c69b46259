package fields

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Origin says where a field comes from.
type Origin int

const (
	// Property is a property of the object's schemas.
	Property Origin = iota
	// BesideObject is a property of the response to create that is not the object's.
	BesideObject
	// Parameter is a value that no body holds, such as a path parameter.
	Parameter
	// WholeBody stands for a body whose properties the spec does not list.
	WholeBody
	// WriteOnly is the NAME_wo that write_only adds beside a secret.
	WriteOnly
	// Additional holds the keys that an object allows beside those it lists.
	Additional
	// FileContent takes the content of a file, which stays out of state.
	FileContent
)

// Field is one property of an object, in all the bodies that have it.
type Field struct {
	// Node has only the bodies in which the value really travels. A readOnly
	// property is in no request, whatever the request's schema lists.
	Node
	// Name is the Terraform name.
	Name   string
	Origin Origin
	Parent *Node
	// Override is the field's entry in providergen.yaml, and never nil.
	Override *config.Attribute
	// WriteOnlyOverrides are the entries under the name of a write-only form. Its Overrides are those of the plain one.
	WriteOnlyOverrides Overrides
	// Declared holds the schemas as the spec has them.
	Declared    Bodies
	Description string

	Mode model.Mode
	// ResponseOnly means that requests contain the parent, and the spec keeps this property out of them.
	ResponseOnly bool
	// Traits says which requests take the field and how responses hold it.
	Traits api.Attribute
	model.Reasons
	// Err says what is wrong with the field's schema or override.
	Err error

	// wires and children hold the property's name and declaration in each body.
	wires    [len(Bodies{})]string
	children [len(Bodies{})]*normal.Child
	// readPath is where responses hold the field, if that is not under its name.
	readPath string
	// details is what responses hold in place of the input, if that has another shape.
	details *normal.Schema
	// unclassified is the field before classify, from which it can be made again under another name.
	unclassified *Field
}

// Wire returns the field's name in bodies.
func (f *Field) Wire() string { return cmp.Or(cmp.Or(f.wires[:]...), f.Name) }

// newField starts a field of the object n. Overrides know it by any of keys, or
// by the name that they give it.
func (n *Node) newField(name string, keys ...string) *Field {
	f := &Field{Name: name, Parent: n}
	f.Overrides = n.Overrides.step(keys...)
	if renamed := f.Overrides.Entry().Name; renamed != "" {
		f.Name, f.Overrides = renamed, n.Overrides.step(append(keys, renamed)...)
		if n.givesUp(renamed) && !slices.Contains(keys, renamed) {
			f.Overrides = append(n.Overrides.step(keys...), n.Overrides.step(renamed).onlyBelow()...)
		}
	}
	f.Override, f.Path, f.Options = f.Overrides.Entry(), n.below(f.Name), n.Options
	f.depth, f.inCollection, f.writesDecided = n.depth+1, n.inCollection, n.writesDecided
	f.inShownOnce, f.inFixedCollection = n.inShownOnce, n.inFixedCollection
	if !naming.Valid(f.Name) || n.IsRoot() && naming.Reserved(f.Name) {
		f.fail(f.Override.At("name").Errorf("Terraform does not take %q as an attribute's name", f.Name).
			WithFix("use %s", naming.TopLevel(f.Name)))
	}
	return f
}

// givesUp reports whether the entry under a name renames a property of that name or
// leaves it out. Such an entry is not meant for another field that takes the name.
func (n *Node) givesUp(name string) bool {
	entry := n.Overrides.step(name).Entry()
	hasIt := func(s *normal.Schema) bool {
		return slices.ContainsFunc(s.Names(), func(wire string) bool { return wire == name || n.inferredName(wire) == name })
	}
	return (entry.Mode == config.ModeIgnore || entry.Name != "" && entry.Name != name) && slices.ContainsFunc(n.Bodies[:], hasIt)
}

func (n *Node) inferredName(wire string) string {
	if n.IsRoot() {
		return naming.TopLevel(wire)
	}
	return naming.Snake(wire)
}

// ChosenStable returns what providergen.yaml says of an output's stability, or nil.
// An input's `stable` holds for the outputs in it.
func (f *Field) ChosenStable() *bool { return f.stable }

// fail keeps the first error.
func (f *Field) fail(err error) { f.Err = cmp.Or(f.Err, err) }

func (f *Field) isIgnored() bool { return f.Override.Mode == config.ModeIgnore }

// classify decides the field's mode and traits. It reports false when no body
// really has the field, as for a property that is both readOnly and writeOnly.
func (f *Field) classify() bool {
	unclassified := *f
	f.unclassified, f.Declared = &unclassified, f.Bodies
	if f.fail(f.Bodies.Err()); f.Err != nil {
		return f.Bodies.Main() != nil
	}
	if f.decideDirection(); f.Bodies.Main() == nil {
		return false
	}
	if f.stable = f.Override.Stable; f.stable == nil && f.Parent.Bodies.Input() != nil {
		f.stable = f.Parent.stable
	}
	f.narrow()
	if f.Override.Enum != nil {
		f.Bodies = f.Retyped().Bodies
		for body, schema := range f.Bodies {
			f.Bodies[body] = f.withEnum(schema)
		}
	}
	f.openToMap()
	f.describe()
	f.decideWireNames()
	f.decideReturned()
	f.decideMode()
	f.decideNulls()
	if f.Options.Managed {
		f.decideWrites()
	}
	f.noteMarks()
	return true
}

func (f *Field) describe() {
	f.Description = f.Override.Description
	for _, schema := range f.Bodies {
		if schema != nil {
			f.Description = cmp.Or(f.Description, schema.Description)
		}
	}
}

func (f *Field) decideWireNames() {
	if f.Traits.Group = f.isGroup; f.isGroup {
		f.Explain("a group of fields that the API has beside it", model.Configured, "")
		return
	}
	wire := cmp.Or(f.wires[f.Bodies.main()], f.Wire())
	if wire != f.Name {
		f.Traits.Wire = wire
	}
	if f.Traits.Flattened {
		f.Explain("the API has it at "+wire, model.Configured, "")
	}
	if f.readPath != "" {
		f.Traits.Read = f.readPath
		f.Explain("read from "+f.readPath, "responses hold it there", f.OverrideWith("read: PATH"))
	} else if returned := f.wires[ReadResponse]; returned != "" && returned != wire {
		f.Traits.Read = value.JoinPath(returned)
	}
}
