package provider

import (
	"context"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/providergen/providergen/templates/runtime"
)

// New returns the generated provider with its extensions. So that one build
// serves all tests, the environment can ask for another.
func New(version string) provider.Provider {
	switch os.Getenv("ACME_BUILD") {
	case "existing":
		return newExistingProvider()
	case "plain":
		return Generated.New(version, runtime.Extensions{})
	case "misspelled":
		return Generated.New(version, runtime.Extensions{Hooks: map[string]runtime.Hooks{"hoked": hooks}})
	}
	return Generated.New(version, runtime.Extensions{
		Resources:     []func() resource.Resource{func() resource.Resource { return &announcement{} }},
		DataSources:   []func() datasource.DataSource{func() datasource.DataSource { return &motto{} }},
		Actions:       []func() action.Action{func() action.Action { return &bell{} }},
		Functions:     []func() function.Function{func() function.Function { return shout{} }},
		ListResources: []func() list.ListResource{func() list.ListResource { return &pinned{} }},
		Settings:      map[string]schema.Attribute{"tenant": schema.StringAttribute{Optional: true}},
		Configure:     sendTenant,
		Hooks:         map[string]runtime.Hooks{"hooked": hooks},
	})
}

func sendTenant(ctx context.Context, _ tfsdk.Config, connection *runtime.Connection) diag.Diagnostics {
	var tenant types.String
	problems := runtime.Settings(ctx).GetAttribute(ctx, path.Root("tenant"), &tenant)
	if !tenant.IsNull() {
		connection.Header.Set("X-Tenant", tenant.ValueString())
	}
	return problems
}
