package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Kind is a Terraform type. A JSON string is a String with the JSON trait.
type Kind string

// The kinds of attribute.
const (
	String Kind = "string"
	Int64  Kind = "int64"
	Number Kind = "number"
	Bool   Kind = "bool"
	Object Kind = "object"
	List   Kind = "list"
	Set    Kind = "set"
	Map    Kind = "map"
)

// Mode says who sets an attribute.
type Mode string

// The modes, spelled as in providergen.yaml.
const (
	Required         Mode = "required"
	Optional         Mode = "optional"
	OptionalComputed Mode = "optional_computed"
	Computed         Mode = "computed"
)

// ElementName is the name of a collection's element, and its step in a path.
const ElementName = "*"

// Attribute is a node of a schema: an attribute, a collection's element or the root.
//
// Terraform has optional fields only in nested attributes, so an Object is the
// root, an attribute, or the element of an attribute; never the element of an
// element, nor of a Set. All below a Computed attribute is Computed.
type Attribute struct {
	Name string
	Kind Kind
	// Attributes are an Object's, sorted by name.
	Attributes []*Attribute
	// Element is a List's, Set's or Map's.
	Element *Attribute
	// Extras are table entries with no place in the schema: an Object's hidden
	// wire fields, or single keys of a map or JSON string. Their Path is
	// relative to this attribute.
	Extras []api.Attribute
	// Omissions are the fields of an Object that providergen.yaml or a mark keeps out of the schema.
	Omissions []Omission

	Mode        Mode
	Sensitive   bool
	WriteOnly   bool
	Description string
	// Deprecated is the warning that users get, or empty.
	Deprecated string
	// Rule holds for inputs only.
	Rule api.Rule
	// Traits is the attribute's table entry, without its Path.
	Traits api.Attribute

	// ResponseOnly marks a property that the spec has only in responses, or marks
	// readOnly, in an object that requests contain. If it is left out of the schema,
	// it needs an entry in Extras so that a PUT does not send it back.
	ResponseOnly bool

	// IsPrintedSecret marks an attribute that would be sensitive with the opt-in for contextual secrets.
	IsPrintedSecret bool

	// Was is the attribute's former name, which stays usable if Alias is set.
	Was   string
	Alias bool

	// Format is the spec's, and Example is JSON in wire form. Both are for
	// making up values.
	Format  string
	Example string
	// Manual is what only the registry's pages use.
	Manual Manual
	// InnerVariants says, for each of a union's variants, which variants each union among its attributes can have with it.
	InnerVariants []map[string][]int
	// KnownValues are those of an enum that allows others too.
	KnownValues []string

	// Source is the attribute's place in the spec: a JSON pointer, after the
	// file's name and # when that is not the main file.
	Source string
	Reasons
}

// Manual is the raw material for an attribute's part of a registry page.
type Manual struct {
	// Setting is the name of the provider setting that fills a shared parameter, where provider.settings may have changed it.
	Setting string
	// IsFromSpec means that Text stands in for the description, and may be tidied. What an author wrote never is.
	IsFromSpec bool
	Text       string
	// TypeName is that of the schema which Text describes. A text made from a Go comment starts with it.
	TypeName string
	// Example is the spec's, in wire form, from whichever body has one. An object's has values for its attributes.
	Example value.Value
}

// DeprecatedByAPI is the warning for an attribute that the spec marks as deprecated.
const DeprecatedByAPI = "The API has deprecated this attribute."

// Walk visits a and all that it contains, parents first, with each one's
// Terraform path from a.
func (a *Attribute) Walk(visit func(path string, a *Attribute)) { a.walk("", visit) }

func (a *Attribute) walk(path string, visit func(string, *Attribute)) {
	visit(path, a)
	if path != "" {
		path += "."
	}
	for _, child := range a.Attributes {
		child.walk(path+child.Name, visit)
	}
	if a.Element != nil {
		a.Element.walk(path+ElementName, visit)
	}
}

// Add gives an object one more attribute, in its place by name.
func (a *Attribute) Add(child *Attribute) {
	i, _ := a.search(child.Name)
	a.Attributes = slices.Insert(a.Attributes, i, child)
}

// Child returns an object's attribute, or nil.
func (a *Attribute) Child(name string) *Attribute {
	if i, found := a.search(name); found {
		return a.Attributes[i]
	}
	return nil
}

func (a *Attribute) search(name string) (int, bool) {
	return slices.BinarySearchFunc(a.Attributes, name, func(child *Attribute, name string) int {
		return strings.Compare(child.Name, name)
	})
}

// Field returns the attribute of an object that bodies hold under a name, or nil.
func (a *Attribute) Field(wire string) *Attribute {
	for _, child := range a.Attributes {
		if child.WireName() == wire && !child.Traits.Local {
			return child
		}
	}
	return nil
}

// Find returns the node at a Terraform path from a, or nil.
func (a *Attribute) Find(path string) *Attribute {
	for step := range strings.SplitSeq(path, ".") {
		if step == ElementName {
			a = a.Element
		} else {
			a = a.Child(step)
		}
		if a == nil {
			break
		}
	}
	return a
}

// Names returns the names of an object's attributes.
func (a *Attribute) Names() []string {
	names := make([]string, len(a.Attributes))
	for i, child := range a.Attributes {
		names[i] = child.Name
	}
	return names
}

// SchemaMode returns the mode that Terraform sees. A required attribute that the provider can fill is optional there.
func (a *Attribute) SchemaMode() Mode {
	if a.Traits.FromProvider {
		return OptionalComputed
	}
	return a.Mode
}

// WireName returns the attribute's name in bodies.
func (a *Attribute) WireName() string { return cmp.Or(a.Traits.Wire, a.Name) }
