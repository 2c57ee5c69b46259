package settings

import (
	"fmt"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Parameters are the provider's values for the parameters that many resources share, such as account_id.
type Parameters struct {
	// Values are nil while the provider is not configured, which makes each parameter unknown.
	Values *Values
}

// Get returns a parameter's value: a string, unknown, or null if there is none. As with any
// setting, a block that sets it, even to "" or to an unknown value, hides the environment's.
// A parameter's key is the name of the attribute that it fills.
func (p Parameters) Get(key string) value.Value {
	if p.Values == nil {
		return value.Unknown
	}
	v := p.Values.Get(key)
	if !v.IsUnknown() && v.Text() == "" {
		return value.Null
	}
	return v
}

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
		name := node.Name
		if p.Values != nil {
			name = p.Values.spec.SettingName(name)
		}
		return value.Null, UnknownError(value.Map(nil).With(name, v))
	}
	return v, err
}

// valueOf returns the provider's value for an attribute, in the attribute's type. It
// may be unknown. The error says how to give one that is missing or does not fit.
func (p Parameters) valueOf(node *shape.Node) (value.Value, error) {
	name, v := node.Name, p.Get(node.Name)
	if v.IsUnknown() {
		return v, nil
	}
	setting := p.Values.all.ByKey(name)
	switch {
	case v.IsNull():
		return v, fmt.Errorf("%s is required. Set it here, or set %s in the provider block%s", name, setting.Name, p.Values.otherWaysToSet(setting))
	case node.Convert(v).IsNull():
		// A shared parameter fills only a string or a number, and any text fits a string.
		wanted := "a number"
		if node.Kind == shape.Int64 {
			wanted = "a whole number"
		}
		return value.Null, fmt.Errorf("%s must be %s here, and the provider's is not. Set it here, or correct %s", name, wanted, p.Values.withParts(setting))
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
