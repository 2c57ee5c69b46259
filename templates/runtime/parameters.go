package runtime

import (
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/value"
)

// WithParameters returns a copy of the client with values for the attributes that
// provider.parameters lists in providergen.yaml. It is for a provider that has its own
// settings. A parameter that values lacks is read from the environment.
func (c *Client) WithParameters(values map[string]string) *Client {
	with := *c
	// The provider block is dropped, or Settings would still give its values and not these.
	with.settings, with.block = c.settings.WithBlock(values), tfsdk.Config{}
	return &with
}

// parametersOf returns the shared parameters of a configured provider. They are
// unknown while it has no client, since the environment's could be the wrong ones.
func (e *Embedded) parametersOf(providerData any) settings.Parameters {
	if providerData != nil {
		if configured := e.clientOf(providerData); configured != nil {
			return settings.Parameters{Values: &configured.settings}
		}
	}
	return settings.Parameters{}
}

// withoutParameters returns the provider block with only the settings that the connection depends on.
// State holds each object's own account_id, so a refresh works while the provider's is unknown.
func (p *wholeProvider) withoutParameters(block value.Value) value.Value {
	// A Configure extension may read any setting, and is promised that none is unknown.
	if p.extensions.Configure != nil || block.IsUnknown() {
		return block
	}
	for _, key := range p.API.Parameters {
		name := p.API.SettingName(key)
		// A parameter that another setting is built from stays, since the endpoint may hold it.
		isPart := slices.ContainsFunc(p.API.Declared, func(d api.Declaration) bool { return slices.Contains(d.Parts(), name) })
		if !isPart {
			block = block.With(name, value.Null)
		}
	}
	return block
}

// withSharedParameters returns a configuration in which each shared parameter that it does not set has its value in
// source. Apply passes the plan, and validation passes unknown, since the provider is not configured yet.
func (m *managed) withSharedParameters(config, source value.Value) value.Value {
	for _, node := range settings.LeftToProvider(m.compile().Shape, config) {
		if source.IsUnknown() {
			config = config.With(node.Name, source)
		} else {
			config = config.With(node.Name, source.Field(node.Name))
		}
	}
	return config
}
