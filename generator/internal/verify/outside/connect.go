package outside

import (
	"errors"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Connect returns a client of endpoint, whose other settings come from the
// named provider's environment variables. So do its other servers, but for those that are given.
func Connect(provider string, spec api.Provider, endpoint string, servers map[string]string) (*client.Client, error) {
	block := value.Null.With("endpoint", value.String(endpoint))
	for setting, url := range servers {
		block = block.With(setting, value.String(url))
	}
	read := settings.Read(provider, spec, block)
	c := read.Client("providergen-verify")
	var err error
	for _, problem := range read.Problems {
		err = errors.Join(err, problem)
	}
	return c, err
}

var kinds = map[model.Kind]shape.Kind{
	model.String: shape.String, model.Int64: shape.Int64, model.Number: shape.Number, model.Bool: shape.Bool,
	model.Object: shape.Object, model.List: shape.List, model.Set: shape.Set, model.Map: shape.Map,
}

// bare returns what the generated schema would say of an attribute.
func bare(a *model.Attribute) *shape.Node {
	node := &shape.Node{
		Name: a.Name, Kind: kinds[a.Kind], Sensitive: a.Sensitive, WriteOnly: a.WriteOnly,
		Optional: a.Mode == model.Optional || a.Mode == model.OptionalComputed,
		Computed: a.Mode == model.Computed || a.Mode == model.OptionalComputed,
	}
	for _, child := range a.Attributes {
		node.Children = append(node.Children, bare(child))
	}
	if a.Element != nil {
		node.Element = bare(a.Element)
		node.Element.Name, node.Element.Optional, node.Element.Computed = "", false, false
	}
	return node
}
