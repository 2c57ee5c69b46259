package tree

import (
	"cmp"
	"fmt"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// A tree with more than maxAttributes is built again with each of depths in
// turn, and objects below that depth become JSON strings.
const maxAttributes = 5000

var depths = []int{16, 10, 8, 6, 5, 4, 3, 2, 1}

// Side is one of the bodies in which an object appears.
type Side int

// The sides, in the order in which they decide an attribute's type.
const (
	Create Side = iota
	Update
	Read
	// Created is the response to create.
	Created
)

// Sides holds a schema for each side that has the value.
type Sides [Created + 1]*normal.Schema

func (s Sides) input() *normal.Schema { return cmp.Or(s[Create], s[Update]) }

func (s Sides) output() *normal.Schema { return cmp.Or(s[Read], s[Created]) }

// lead returns the side that decides the type.
func (s Sides) lead() (Side, *normal.Schema) {
	for side, schema := range s {
		if schema != nil {
			return Side(side), schema
		}
	}
	return Read, nil
}

// Options say what Build cannot see in the schemas.
type Options struct {
	Overrides map[string]*config.Attribute
	// Name is the block's.
	Name string
	// Managed is set for a resource, which alone has updates, defaults and drift.
	Managed     bool
	IgnoreUnset bool
	Style       api.Style
	// Under names the list that takes the objects, for a plural data source.
	Under string
	// ActionInput returns what an attribute's own update takes for a wire field, or nil.
	ActionInput func(action *config.Operation, wire string, isObject bool) *normal.Schema
	// Locate finds a schema's place in the spec.
	Locate func(pointer string) fault.Position
}

// SendsAll reports whether an update holds all that is configured, not just the change.
func (o Options) SendsAll() bool { return o.Style == api.Patch || o.Style == api.Put }

// Tree is a block's attributes, and the overrides that they were built with.
type Tree struct {
	Root *model.Attribute
	// Actions are the attributes that have an update of their own.
	Actions []Action

	Options
	overrides *override
	// topFields holds what each top-level attribute was made from.
	topFields map[string]topField
	maxDepth  int
	count     int
	err       error
}

type topField struct {
	field
	parent place
}

// Action is an attribute with the operation that updates it.
type Action struct {
	Path      string
	Attribute *model.Attribute
	Operation *config.Operation
}

// place is a node's position, and what it inherits.
type place struct {
	path      string
	sides     Sides
	trails    [len(Sides{})]normal.Trail
	overrides cursor
	// depth counts the objects above, and stacked the collections since the last one.
	depth, stacked int
	inCollection   bool
	// settled means that an attribute above says which operations take this one.
	settled bool
	// key names the field that keys the map whose element this is.
	key string
	// variantNames names the members of a union after the parent's variants that have them.
	variantNames map[*normal.Schema]string
}

func (p place) isRoot() bool { return p.depth == 0 && p.stacked == 0 }

func (p place) below(name string) string {
	if p.path == "" {
		return name
	}
	return p.path + "." + name
}

// Build makes the attributes of an object. Each side is an object or free-form.
func Build(sides Sides, options Options) (*Tree, error) {
	var t *Tree
	for _, depth := range depths {
		t = &Tree{Options: options, overrides: newOverrides(options.Overrides), maxDepth: depth}
		t.build(sides)
		if t.count <= maxAttributes {
			return t, t.err
		}
	}
	return nil, fault.At(options.Locate(t.Root.Source), "the object has more than %d attributes", maxAttributes).
		WithFix("leave some out with `mode: ignore`")
}

func (t *Tree) build(sides Sides) {
	_, lead := sides.lead()
	t.Root = &model.Attribute{Kind: model.Object, Source: lead.Pointer}
	if t.Under != "" {
		items := t.newField(t.Under, t.top())
		items.sides[Read] = normal.ArrayOf(sides[Read])
		t.addField(t.Root, items, t.top())
		return
	}
	root := t.top()
	root.sides = sides
	if t.isSound(root) {
		t.object(t.Root, root)
	}
	if t.maxDepth < depths[0] {
		t.Root.Explain(fmt.Sprintf("JSON below depth %d", t.maxDepth),
			fmt.Sprintf("in full it has more than %d attributes", maxAttributes), "")
	}
}

func (t *Tree) top() place { return place{overrides: cursor{t.overrides}} }

// fail keeps the first error. Building goes on, so that callers need no checks.
func (t *Tree) fail(err error) { t.err = cmp.Or(t.err, err) }

func (t *Tree) isSound(p place) bool {
	for _, schema := range p.sides {
		if schema != nil && schema.Err != nil {
			t.fail(schema.Err)
			return false
		}
	}
	return true
}

// setting spells the line of providergen.yaml that overrides the attribute at path.
func setting(path, text string) string { return "attributes: {" + path + ": {" + text + "}}" }

// Configured is the reason for whatever an override decides.
const Configured = "providergen.yaml says so"
