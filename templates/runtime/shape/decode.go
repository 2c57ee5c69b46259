package shape

import (
	"fmt"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Synonym says that two values refer to the same object. A server that takes
// "image": "ubuntu" may return "image": {"id": 7, "name": "ubuntu"}. Decoding
// gives the Preferred value, but a user who wrote the Other one has no drift.
type Synonym struct {
	Node             *Node
	Other, Preferred value.Value
}

// Decode reads a wire value into Terraform's shape. It is lenient: a scalar of
// another type is converted where nothing is lost, and what cannot fit is null.
func (n *Node) Decode(wire value.Value) value.Value { return new(decoder).decode(n, wire) }

// DecodeDefault reads a default, which is JSON in wire form. One that the provider's author
// wrote (SendDefault) lacks the attribute's encoding, such as base64, so that is not undone.
func (n *Node) DecodeDefault(text string) value.Value {
	if n.SendDefault {
		return new(decoder).convert(n, value.MustParse(text))
	}
	return n.Decode(value.MustParse(text))
}

// Decoded is a response in Terraform's shape, and what else decoding it has shown.
type Decoded struct {
	Value value.Value
	// Synonyms are the other names of the objects which the response refers to.
	Synonyms    []Synonym
	Undecodable Undecodable
}

// DecodeResponse is Decode for what the API returned. It also gives the synonyms that it saw, and the values that did not fit.
func (n *Node) DecodeResponse(wire value.Value) Decoded {
	var d decoder
	decoded := d.decode(n, wire)
	return Decoded{Value: decoded, Synonyms: d.synonyms, Undecodable: d.undecodable}
}

// DecodeBesideObject returns the attributes that a create response holds outside the object.
func (n *Node) DecodeBesideObject(response value.Value) value.Value {
	found := map[string]value.Value{}
	for _, child := range n.Children {
		if wire := response.At(child.FromCreate); child.FromCreate != "" && !wire.IsNull() {
			found[child.Name] = child.Decode(wire)
		} else if inner := child.DecodeBesideObject(response); inner.Len() > 0 {
			found[child.Name] = inner
		}
	}
	return value.Map(found)
}

// WireValueIn returns the node's wire value from the wire object that holds it.
func (n *Node) WireValueIn(object value.Value) value.Value {
	switch {
	case n.Read != "":
		return object.At(n.Read)
	case n.Wire == api.Whole || n.Group:
		return object
	case n.Flattened:
		return object.At(n.Wire)
	case n.IsRest() && object.Kind() == value.KindMap:
		rest := map[string]value.Value{}
		for name, field := range object.Fields() {
			if !n.IsSiblingField(name) {
				rest[name] = field
			}
		}
		return value.Map(rest)
	}
	return object.Field(n.Wire)
}

// Entries returns a map's wire values by key, also where the wire holds an array.
func (n *Node) Entries(wire value.Value) map[string]value.Value {
	if n.Key == "" || wire.Kind() != value.KindList {
		return wire.Fields()
	}
	entries := make(map[string]value.Value, wire.Len())
	repeats := map[string]int{}
	for _, item := range wire.Items() {
		key := item.Field(n.Key).Text()
		// A second element with the same key must show as drift, not vanish.
		if repeats[key]++; repeats[key] > 1 {
			key = fmt.Sprintf("%s (%d)", key, repeats[key])
		}
		entries[key] = item
	}
	return entries
}

// decoder converts wire values, and gathers what [Decoded] reports beside the value.
type decoder struct {
	synonyms    []Synonym
	undecodable Undecodable
}

// decode converts a wire value, and notes its node as undecodable if the value did not fit. An object or
// an array in the place of a string input that is not JSON is noted too, since it may not be what the user wrote.
func (d *decoder) decode(n *Node, wire value.Value) value.Value {
	decoded := d.convert(n, n.fromAPI(wire))
	// Servers write "", [] or false for a value of any type that is not set.
	lost := decoded.IsNull() && !wire.IsEmpty()
	isTextInput := decodesObjectAsText(n) && !n.JSON && n.FromAPI == nil && !n.IsOutput()
	if lost || isTextInput && wire.Len() > 0 {
		if d.undecodable == nil {
			d.undecodable = Undecodable{}
		}
		d.undecodable[n] = wire.Kind()
	}
	return decoded
}

// convert gives a wire value its attribute's type, as 5 for "5". Unlike decode, it leaves an encoding such as
// base64 as it is, and does not check for a lost value.
func (d *decoder) convert(n *Node, wire value.Value) value.Value {
	switch {
	case wire.IsNull() || n.Kind == Any:
		return wire
	case n.JSON:
		return value.String(wire.String())
	case n.Kind == Object:
		return d.object(n, wire)
	case n.Kind == Map:
		return d.entries(n, wire)
	case n.IsSequence():
		return d.items(n, wire)
	case len(n.Ref) > 0 && wire.Kind() == value.KindMap:
		return d.reference(n, wire)
	}
	return n.Convert(wire)
}

func (d *decoder) object(n *Node, wire value.Value) value.Value {
	if wire.Kind() != value.KindMap {
		return value.Null
	}
	fields := make(map[string]value.Value, len(n.Children))
	for _, child := range n.Children {
		fields[child.Name] = value.Null
		if !child.isNeverRead() { // a write-only value must not enter state, and a parameter is no field of the reply
			fields[child.Name] = d.decode(child, child.WireValueIn(wire))
		}
	}
	return n.ObjectWithFormerNames(fields)
}

// ObjectWithFormerNames makes an object of a new map of fields. An attribute's former name gets
// the value of its current one, so that expressions which use either still work.
func (n *Node) ObjectWithFormerNames(fields map[string]value.Value) value.Value {
	for _, child := range n.Children {
		if child.FormerNameOf != "" {
			fields[child.Name] = fields[child.FormerNameOf]
		}
	}
	return value.Map(fields)
}

// WithCurrentNames moves what a configured object sets under former names to the current ones.
func (n *Node) WithCurrentNames(config value.Value) value.Value {
	for _, child := range n.Children {
		if old := config.Field(child.Name); child.FormerNameOf != "" && !old.IsNull() {
			config = config.With(child.FormerNameOf, config.Field(child.FormerNameOf).Or(old)).With(child.Name, value.Null)
		}
	}
	return config
}

// entries decodes a map, without the entries that come out null.
func (d *decoder) entries(n *Node, wire value.Value) value.Value {
	entries := n.Entries(wire)
	// Some servers write an empty map as [].
	if entries == nil && (wire.IsScalar() || wire.Len() > 0) {
		return value.Null
	}
	fields := make(map[string]value.Value, len(entries))
	for key, entry := range entries {
		if decoded := d.decode(n.Entry(key), entry); !decoded.IsNull() {
			fields[key] = decoded
		}
	}
	return value.Map(fields)
}

// items decodes a list or a set. A lone value counts as a list of one, and a set loses its repeats.
func (d *decoder) items(n *Node, wire value.Value) value.Value {
	source := wire.Items()
	if wire.Kind() != value.KindList && !wire.IsEmpty() {
		source = []value.Value{wire}
	}
	items := make([]value.Value, 0, len(source))
	inSet := map[string]bool{}
	for _, item := range source {
		decoded := d.decode(n.Element, item)
		if decoded.IsNull() && n.IsNested() && !item.IsEmpty() && !n.IsOutput() {
			delete(d.undecodable, n.Element) // the caller reports the whole list instead
			return value.Null                // without the element, the list would seem to have lost one
		}
		if decoded.IsNull() && n.IsNested() {
			continue // a null in a list of objects crashes Terraform
		}
		if n.Kind == Set {
			if inSet[decoded.String()] {
				continue
			}
			inSet[decoded.String()] = true
		}
		items = append(items, decoded)
	}
	return value.List(items...)
}

// reference decodes the object that a response holds in place of a scalar, such as {"id": 7, "name":
// "ubuntu"}. It returns the first of the Ref fields that is set, and notes the others as synonyms of it.
func (d *decoder) reference(n *Node, object value.Value) value.Value {
	name := value.Null
	for _, field := range n.Ref {
		switch other := n.Convert(object.Field(field)); {
		case name.IsNull():
			name = other
		case !other.IsNull():
			d.synonyms = append(d.synonyms, Synonym{Node: n, Other: other, Preferred: name})
		}
	}
	return name
}

// Convert returns a value as the type of a scalar node, or null where it cannot be one. A string takes an object or an array as its JSON text.
func (n *Node) Convert(v value.Value) value.Value {
	switch {
	case v.IsNull():
		return v
	case n.Kind == String && v.IsScalar():
		return value.String(v.Text())
	case n.Kind == String:
		return value.String(v.String())
	case n.Kind == Bool:
		if b, err := strconv.ParseBool(v.Text()); err == nil {
			return value.Bool(b)
		}
		return value.Null
	}
	number, _ := value.Number(v.Text())
	if _, err := strconv.ParseInt(number.Text(), 10, 64); err != nil && n.Kind == Int64 {
		return value.Null
	}
	return number
}
