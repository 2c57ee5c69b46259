package config

import (
	"cmp"
	"maps"
	"reflect"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Attribute overrides what is inferred for one attribute. Under new_fields:
// hold, any entry, even an empty one, opts its attribute in.
type Attribute struct {
	Pos
	// Notes are for Format: comments above the entry.
	Notes []string
	// Mode says who sets the attribute; ignore leaves it out.
	Mode Mode `yaml:"mode"`
	// Name is a new Terraform name.
	Name string `yaml:"name"`
	// Type replaces the inferred Terraform type.
	Type Type `yaml:"type"`
	// Block makes a block of an object or a list of objects. An object that is a list or a set has at most one element.
	Block Nesting `yaml:"block"`
	// Description replaces the spec's.
	Description string `yaml:"description"`
	// Deprecated is a warning for everyone who sets the attribute.
	Deprecated string `yaml:"deprecated"`
	// Const is always sent, and hides the attribute from users.
	Const *value.Value `yaml:"const"`
	// Default replaces the spec's default; null means that there is none.
	Default *value.Value `yaml:"default"`
	// Enum replaces the values that the spec allows; "*" alone allows any.
	Enum []string `yaml:"enum"`
	// Wire is the wire path at which the API keeps the value, if that is further down. "." makes a group of the attributes below it, and none an attribute that only Terraform has.
	Wire string `yaml:"wire"`
	// Encoding says how the API writes the value as a string.
	Encoding Encoding `yaml:"encoding"`
	// Value derives the attribute from others. The first template whose attributes are set gives the value; a boolean says whether any is.
	Value []string `yaml:"value"`
	// Lookup is a call that finds the value of a part of the object's address.
	Lookup *Lookup `yaml:"lookup"`
	// ConflictsWith names the attributes beside this one that cannot be set with it.
	ConflictsWith []string `yaml:"conflicts_with"`
	// ExactlyOneOf names the attributes beside this one of which, with it, exactly one must be set.
	ExactlyOneOf []string `yaml:"exactly_one_of"`
	// Read is the wire path at which responses hold the value.
	Read string `yaml:"read"`
	// Stable says whether an output keeps its value through every update.
	Stable *bool `yaml:"stable"`
	// Returned says whether responses hold the value.
	Returned Returned `yaml:"returned"`
	// Sensitive says whether Terraform hides the value.
	Sensitive *bool `yaml:"sensitive"`
	// WriteOnly adds NAME_wo and NAME_wo_version, which keep the value out of state.
	WriteOnly bool `yaml:"write_only"`
	// Key turns an array of objects into a map, keyed by this field.
	Key string `yaml:"key"`
	// Match names the fields that identify an element of a list.
	Match []string `yaml:"match"`
	// Ordered is false for a list whose order means nothing.
	Ordered *bool `yaml:"ordered"`
	// Format says which other spellings of a string or a number mean the same.
	Format ValueFormat `yaml:"format"`
	// Unset says whether a value that the configuration does not set is kept, cleared, or cleared with an empty value in place of null.
	Unset UnsetAttribute `yaml:"unset"`
	// Send says which updates carry the attribute, and whether with the server's value.
	Send Send `yaml:"send"`
	// OnChange says what a plan does when an attribute that no update takes changes.
	OnChange OnChange `yaml:"on_change"`
	// Update is an operation of its own that changes the attribute.
	Update *Operation `yaml:"update"`
	// Add is an operation that adds one element to the attribute, or sets a reference, or turns a boolean on.
	Add *Operation `yaml:"add"`
	// Remove is the operation that undoes add.
	Remove *Operation `yaml:"remove"`
	// Was is the attribute's former name, from which stored state is carried over.
	Was string `yaml:"was"`
	// Alias keeps the former name working, with a deprecation warning.
	Alias bool `yaml:"alias"`
}

// The values of Wire that are no path.
const (
	WireGroup = "."
	WireNone  = "none"
)

// Lookup finds a value by a call. Its short form is the call alone, whose parameters are spelled as attributes.
type Lookup struct {
	Operation
	// Where picks one element out of an array. It gives a template for each wire path.
	Where map[string]string `yaml:"where"`
	// Take is the wire path of the value, in the object or the element. The default is the attribute's own.
	Take string `yaml:"take"`
}

// AllowsAnyValue reports whether the entry turns the spec's enum off.
func (a *Attribute) AllowsAnyValue() bool { return len(a.Enum) == 1 && a.Enum[0] == "*" }

// Declares reports whether the entry says enough to make an attribute that the spec lacks.
func (a *Attribute) Declares() bool { return a.Type != "" && a.Mode != "" && a.Mode != ModeIgnore }

// OwnWrite returns the attribute's update, or else its add, or nil if the resource's update is left to change it.
func (a *Attribute) OwnWrite() *Operation { return cmp.Or(a.Update, a.Add) }

func (a *Attribute) notes() []string { return a.Notes }

// Agrees reports whether two entries give a key the same value.
func (a *Attribute) Agrees(other *Attribute, key string) bool {
	for _, f := range fieldsOf(reflect.TypeFor[Attribute]()) {
		if f.key == key {
			return reflect.DeepEqual(a.valueOf(f).Interface(), other.valueOf(f).Interface())
		}
	}
	return false
}

func (a *Attribute) valueOf(f field) reflect.Value {
	return reflect.ValueOf(a).Elem().FieldByIndex(f.Index)
}

// Override changes an attribute's entry, or adds one. It leaves earlier copies of the block as they were, so that a trial can be thrown away.
func (b *Block) Override(path string, change func(*Attribute)) {
	var changed Attribute
	if earlier := b.Attributes[path]; earlier != nil {
		changed = *earlier
	}
	change(&changed)
	all := map[string]*Attribute{}
	maps.Copy(all, b.Attributes)
	all[path] = &changed
	b.Attributes = all
}
