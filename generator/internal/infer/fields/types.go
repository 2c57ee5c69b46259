package fields

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
)

// MaxDepth is how deep objects may nest before they become JSON strings.
const MaxDepth = 16

// maxCollections bounds the look into collections of collections, which can be endless.
const maxCollections = 4

var scalarKinds = map[normal.Kind]model.Kind{
	normal.String: model.String, normal.Scalar: model.String,
	normal.Integer: model.Int64, normal.Number: model.Number, normal.Boolean: model.Bool,
}

// KindOf returns the Terraform type of a scalar schema, or "" for any other.
func KindOf(s *normal.Schema) model.Kind { return scalarKinds[s.Kind] }

// ScalarKind returns the Terraform type of a string, number or boolean. It is ""
// for any other value, including a JSON string.
func (n *Node) ScalarKind() model.Kind {
	if n.Overrides.Entry().Type == config.TypeJSON {
		return ""
	}
	bodies := n.Retyped().Bodies
	kind := KindOf(bodies.Main())
	if kind == model.Int64 && (bodies.Output().Is(normal.Number) || exceedsInt64(bodies.Main())) {
		return model.Number
	}
	return kind
}

func exceedsInt64(s *normal.Schema) bool {
	_, err := strconv.ParseInt(s.Rule.Max, 10, 64)
	// The largest int64, when it passed through a float64 on its way into the spec, is 2^63 or just over.
	return s.Format == "uint64" || errors.Is(err, strconv.ErrRange) && !strings.HasPrefix(s.Rule.Max, "922337203685477")
}

// IsJSON reports whether only a JSON string can hold the value.
func (n *Node) IsJSON() bool { return n.Retyped().WhyJSON(MaxDepth) != "" }

// IsObject reports whether the value is an object that has attributes.
func (n *Node) IsObject() bool { return n.Retyped().Bodies.Main().Is(normal.Object) && !n.IsJSON() }

// IsCollection reports whether the value is a list, a set or a map.
func (n *Node) IsCollection() bool { return n.Retyped().Bodies.Main().Element != nil && !n.IsJSON() }

// WhyJSON returns the reason why only a JSON string can hold the value, or "".
func (n *Node) WhyJSON(maxDepth int) string {
	main, entry := n.Bodies.Main(), n.Overrides.Entry()
	switch {
	case entry.Type == config.TypeJSON:
		return model.Configured
	case main.IsScalar():
		return ""
	case main.Kind == normal.Any && main.Members != nil:
		return "its alternatives have no common shape"
	case main.IsFreeForm():
		return "the spec does not say what it holds"
	case n.trails[n.Bodies.main()].Repeats(main):
		return "its schema contains itself"
	case main.Kind == normal.Object && n.collections > 1:
		return "Terraform has no optional attributes under two collections"
	case ItemOrSelf(main).Kind == normal.Object && n.depth >= maxDepth, n.collections > maxCollections:
		return fmt.Sprintf("it is nested more than %d deep", maxDepth)
	case main.Element != nil && entry.Type == "" && len(n.Overrides.step(model.ElementName)) == 0 && n.Element().Bodies.Main().IsFreeForm():
		return "its elements have no one shape"
	}
	return ""
}

// WhyCutOff is WhyJSON for a value whose schema would give it a type, were Terraform's not limited.
func (n *Node) WhyCutOff(maxDepth int) string {
	main := n.Bodies.Main()
	if n.Overrides.Entry().Type == config.TypeJSON || main.IsFreeForm() || main.Element != nil && main.Element.Schema().IsFreeForm() {
		return ""
	}
	return n.WhyJSON(maxDepth)
}

// ItemOrSelf returns an array's element, and any other schema as it is.
func ItemOrSelf(s *normal.Schema) *normal.Schema { return cmp.Or(s.Items(), s) }

var configuredKinds = map[config.Type]normal.Kind{
	config.TypeString: normal.String, config.TypeInt64: normal.Integer, config.TypeNumber: normal.Number, config.TypeBool: normal.Boolean,
	config.TypeList: normal.Array, config.TypeSet: normal.Array, config.TypeMap: normal.Map,
}

// Retyped returns the node with the type that its override asks for, if any. Of
// a union it keeps the members of that type. A collection that the spec does
// not have holds strings.
func (n *Node) Retyped() *Node {
	kind, isRetyped := configuredKinds[n.Overrides.Entry().Type]
	if !isRetyped {
		return n
	}
	retyped := *n
	main := n.Bodies.Main().Only(func(member *normal.Schema) bool { return member.Kind == kind })
	switch {
	case main.Kind == kind:
		retyped.Bodies[n.Bodies.main()] = main
	case main.Kind == normal.Array && kind == normal.Map:
		// It stays an array on the wire, and the override's key makes a map of it.
	default:
		schema := &normal.Schema{Kind: kind}
		if !schema.IsScalar() {
			schema.Element = normal.ArrayOf(&normal.Schema{Kind: normal.String}).Element
		}
		for body, declared := range n.Bodies {
			// An object that responses hold in place of an input stays, since the input is compared with its id.
			if declared != nil && (Body(body).isRequest() || !declared.HasProperties() || n.Bodies.Input() == nil) {
				retyped.Bodies[body] = schema
			}
		}
	}
	return &retyped
}
