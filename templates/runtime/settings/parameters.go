package settings

import (
	"fmt"
	"os"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Parameters are the provider's values for the parameters that many resources share, such as account_id.
type Parameters struct {
	// Provider is the provider's name.
	Provider string
	// Block has the values by name, and the environment gives those that it lacks. It may be unknown, or hold unknowns.
	Block value.Value
}

// Get returns a parameter's value: a string, unknown, or null if there is none. As with any
// setting, a block that sets it, even to "" or to an unknown value, hides the environment's.
func (p Parameters) Get(name string) value.Value {
	if p.Block.IsUnknown() {
		return value.Unknown
	}
	v := p.Block.Field(name).Or(value.String(os.Getenv(p.env(name))))
	if !v.IsUnknown() && v.Text() == "" {
		return value.Null
	}
	return v
}

func (p Parameters) env(name string) string { return api.Setting{Name: name}.Env(p.Provider) }

// Fill returns a configuration with the provider's value for each attribute that is left to
// it, and an error for each one that the provider has no fitting value for.
func (p Parameters) Fill(root *shape.Node, config value.Value) (_ value.Value, errs []shape.Notice) {
	for _, node := range LeftToProvider(root, config) {
		v, err := p.valueOf(node)
		if err != nil {
			errs = append(errs, shape.Notice{Path: shape.Path{}.Attribute(node.Name), Summary: "Missing required argument", Detail: err.Error() + "."})
		}
		config = config.With(node.Name, v)
	}
	return config, errs
}

// FillKnown is Fill for a call that is made at once, and so cannot wait for an unknown value.
func (p Parameters) FillKnown(root *shape.Node, config value.Value) (value.Value, error) {
	for _, node := range LeftToProvider(root, config) {
		v, err := p.Known(node)
		if err != nil {
			return value.Null, err
		}
		config = config.With(node.Name, v)
	}
	return config, nil
}

// Known returns the value for an attribute that is FromProvider, or says why there is none yet.
func (p Parameters) Known(node *shape.Node) (value.Value, error) {
	v, err := p.valueOf(node)
	if v.IsUnknown() {
		return value.Null, Unknown(value.Map(nil).With(node.Name, v))
	}
	return v, err
}

func (p Parameters) valueOf(node *shape.Node) (value.Value, error) {
	name := node.Name
	switch v := p.Get(name); {
	case v.IsUnknown():
		return v, nil
	case v.IsNull():
		return v, fmt.Errorf("%s is required. Set it here, in the provider block, or as %s in the environment", name, p.env(name))
	case node.Convert(v).IsNull():
		return value.Null, fmt.Errorf("%s must be a number here, and the provider's is not. Set it here, or correct the provider block or %s", name, p.env(name))
	default:
		return node.Convert(v), nil
	}
}

// LeftToProvider returns the attributes that are FromProvider, and that a configuration does not set.
func LeftToProvider(root *shape.Node, config value.Value) (nodes []*shape.Node) {
	for _, node := range root.Children {
		if node.FromProvider && root.WithCurrentNames(config).Field(node.Name).IsNull() {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
