package fields

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Options say what the schemas cannot.
type Options struct {
	// Overrides are the entries under attributes in providergen.yaml.
	Overrides map[string]*config.Attribute
	// OptIns are those of the resource.
	OptIns config.OptIns
	// Managed is set for a resource, which alone has updates, defaults and drift.
	Managed bool
	// IgnoreUnset means that values which a configuration does not mention are left alone.
	IgnoreUnset bool
	// ReadsNothing means that a read shows only that the object exists. Its schema is empty, and not just undescribed.
	ReadsNothing bool
	// Style is the update's.
	Style api.Style
	// UpdateInput returns the schema in which an operation that updates one field takes it, or nil.
	UpdateInput func(override *config.Attribute, wire string, read *normal.Schema) *normal.Schema
	// OnChange is what a change does to an input that no update takes, if that is not to replace the object.
	OnChange config.OnChange
	// UpdateResponse is the whole response to the update, and Updated the object in it. Either may be nil.
	UpdateResponse, Updated *normal.Schema
	// ServerNamed is the top-level property that holds a resource name which only the server gives, or "".
	ServerNamed string
	// Collections are the kinds of object that the API can make.
	Collections Collections
	// Unwrap is the wire path at which the response to read holds the object.
	Unwrap string
	// Reserved are the top-level names of attributes that are no properties, such as parameters.
	Reserved []string
	// Locate finds a schema's place in the spec.
	Locate func(pointer string) fault.Position

	// isClosedPut means that the update is a PUT whose body refuses fields that it does not list.
	isClosedPut bool
}

// SendsAll reports whether an update holds all that is configured, not just the change.
func (o *Options) SendsAll() bool { return o.Style == api.Patch || o.Style == api.Put }

// Node is a value in the bodies: the whole object, a field, or a collection's element.
type Node struct {
	// Path is the Terraform path, and empty for the whole object.
	Path      string
	Bodies    Bodies
	Overrides Overrides
	Options   *Options
	// Key is set for the element of an array that becomes a map. It is the wire name
	// of the property that the map's keys stand for, which gets no field.
	Key string
	// VariantNames is set where the value is a union only because each variant of
	// its parent has another object here. It names those objects after the variants.
	VariantNames map[*normal.Schema]string

	// WasOpenObject is the object that the spec has, where the value has become a map.
	WasOpenObject *normal.Schema

	// trails hold the schemas above, by which one that contains itself is noticed.
	trails [len(Bodies{})]normal.Ancestors
	// depth counts the objects above, and collections the collections since the last one.
	depth, collections int
	inCollection       bool
	// inFixedCollection means that the value is inside a collection that no update changes.
	inFixedCollection bool
	// isGroup means that the object's fields are, on the wire, those of the one that holds it.
	isGroup bool
	// isItem means that the value is an element of an array on the wire.
	isItem bool
	// updated is the value's schema in the response to update, or nil.
	updated *normal.Schema
	// stable is what the nearest override, here or above, says of outputs.
	stable *bool
	// inShownOnce means that an input above is returned once, and so is all that it contains.
	inShownOnce bool
	// writesDecided means that an object above is create-only or update-only, or
	// has an operation for its updates. That holds for all that it contains.
	writesDecided bool
	// object is what Object returned.
	object *Object
}

// IsRoot reports whether the node is the whole object.
func (n *Node) IsRoot() bool { return n.depth == 0 && n.collections == 0 }

// IsElement reports whether the node is a collection's element.
func (n *Node) IsElement() bool { return n.collections > 0 }

// OverrideWith spells the line of providergen.yaml that gives the node a setting.
func (n *Node) OverrideWith(setting string) string { return model.Override(n.Path, setting) }

func (n *Node) below(name string) string {
	if n.Path == "" {
		return name
	}
	return n.Path + "." + name
}

// Element returns the node of a collection's elements.
func (n *Node) Element() *Node {
	element := &Node{
		Path: n.below(model.ElementName), Overrides: n.Overrides.step(model.ElementName), Options: n.Options,
		depth: n.depth, collections: n.collections + 1, inCollection: true,
		isItem: n.Bodies.Main().Is(normal.Array), inShownOnce: n.inShownOnce, stable: n.stable,
		inFixedCollection: n.inFixedCollection || n.writesDecided,
	}
	if n.updated != nil && n.updated.Element != nil {
		element.updated = n.updated.Element.Schema()
	}
	for body, schema := range n.Bodies {
		switch {
		case schema == nil:
		case schema.Kind == n.Bodies.Main().Kind:
			element.Bodies[body], element.trails[body] = schema.Element.Schema(), n.trails[body].Through(schema.Element)
		default:
			element.Bodies[body] = &normal.Schema{}
		}
	}
	element.narrow()
	if n.Overrides.Entry().Key == "" && n.Overrides.Entry().Match == nil {
		element.openToMap()
	}
	// The author asked for a collection, so untyped elements must not turn it into a JSON string.
	if main := element.Bodies.Main(); n.Overrides.Entry().Type != "" && main.Kind == normal.Any && main.Members == nil && main.Err == nil {
		element.Bodies[element.Bodies.main()] = &normal.Schema{Kind: normal.String}
	}
	if main, key := element.Bodies.Main(), n.Overrides.Entry().Key; n.Bodies.Main().Kind == normal.Array && key != "" {
		names := main.Names()
		isKey := func(wire string) bool {
			return main.Property(wire).IsScalar() && (wire == key || naming.Snake(wire) == key)
		}
		if i := slices.IndexFunc(names, isKey); i >= 0 {
			element.Key = names[i]
		}
	}
	return element
}
