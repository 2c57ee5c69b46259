package runtime

import (
	"context"
	"maps"

	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Settings returns the provider block with each setting resolved: one that the block leaves out has
// the value from the environment, or its default. ctx must be the one that Extensions.Configure was given.
//
//	var tenant types.String
//	problems := runtime.Settings(ctx).GetAttribute(ctx, path.Root("tenant"), &tenant)
func Settings(ctx context.Context) tfsdk.Config {
	if resolved, ok := ctx.Value(settingsKey{}).(tfsdk.Config); ok {
		return resolved
	}
	return emptyBlockFor(settings.Values{})
}

// Settings is like the function of that name, for code that has the client. During
// a plan a setting may be unknown, and then so is any that is built from it.
func (c *Client) Settings() tfsdk.Config {
	if c.block.Schema == nil {
		return withResolvedSettings(emptyBlockFor(c.settings), c.settings)
	}
	return withResolvedSettings(c.block, c.settings)
}

// settingsKey is the key under which the context of Extensions.Configure holds the resolved provider block.
type settingsKey struct{}

// withResolvedSettings returns a provider block with values for the attributes that it leaves null.
func withResolvedSettings(block tfsdk.Config, values settings.Values) tfsdk.Config {
	var configured map[string]tftypes.Value
	object, isObject := block.Raw.Type().(tftypes.Object)
	if !isObject || block.Raw.IsNull() || block.Raw.As(&configured) != nil {
		return block // The block as a whole is null or unknown, so it has no attributes to fill.
	}
	attributes := maps.Clone(configured)
	for name, resolved := range values.ByName() {
		if attribute, exists := attributes[name]; exists && attribute.IsNull() {
			attributes[name] = tfvalue.To(object.AttributeTypes[name], resolved)
		}
	}
	block.Raw = tftypes.NewValue(object, attributes)
	return block
}

// emptyBlockFor makes up an empty provider block, for a client that was connected without one.
func emptyBlockFor(values settings.Values) tfsdk.Config {
	described := schema.Schema{Attributes: map[string]schema.Attribute{}}
	for _, setting := range values.All() {
		described.Attributes[setting.Name] = settingAttribute("", setting)
	}
	return tfsdk.Config{Schema: described, Raw: tfvalue.To(described.Type().TerraformType(context.Background()), value.Map(nil))}
}
