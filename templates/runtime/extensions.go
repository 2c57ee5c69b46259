package runtime

import (
	"context"
	"net/http"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/ephemeral"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/settings"
)

// Extensions is the hand-written part of a provider. Every field is optional.
type Extensions struct {
	// These join the generated ones. Their ProviderData is a *Client.
	Resources          []func() resource.Resource
	DataSources        []func() datasource.DataSource
	EphemeralResources []func() ephemeral.EphemeralResource
	ListResources      []func() list.ListResource
	Actions            []func() action.Action

	// Functions get no client, since Terraform calls them on a provider that it has not configured.
	Functions []func() function.Function

	// Settings join the provider's own. One that provider.settings declares too stands in for the generated one.
	Settings map[string]schema.Attribute
	// SettingBlocks are nested blocks of the provider block, such as assume_role { … }.
	SettingBlocks map[string]schema.Block
	// Configure reads both, and may change the connection before it is used.
	// It is not called while any setting is unknown. Its Config is the block as it
	// was written; the function Settings adds the environment and the defaults.
	Configure func(context.Context, tfsdk.Config, *Connection) diag.Diagnostics

	// Hooks are keyed by a generated resource's name, without the provider's prefix.
	Hooks map[string]Hooks
}

// Connection says how to reach the API.
type Connection struct {
	// Endpoint is the base URL.
	Endpoint string
	// Header goes with every request to the endpoint's host.
	Header http.Header
	// Transport carries each attempt, with its credentials. Requests to other
	// hosts do not pass through it.
	Transport http.RoundTripper
}

// Client is the provider's HTTP client, with its credentials, retries and limits.
// A URL without a host, such as "/widgets", is a path below the endpoint.
type Client struct {
	*http.Client
	api *client.Client
	// settings has the provider's values, and block the provider block that they were read from, if any.
	settings settings.Values
	block    tfsdk.Config
}

// newClient wraps the runtime's client in the one that hand-written code gets.
func newClient(api *client.Client, values settings.Values) *Client {
	return &Client{Client: api.HTTP(), api: api, settings: values}
}
