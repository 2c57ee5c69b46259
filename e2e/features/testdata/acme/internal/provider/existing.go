package provider

import (
	"context"
	"net/http"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime"
)

// existingProvider has settings and data of its own, and takes in the generated resources.
type existingProvider struct{ generated *runtime.Embedded }

type existingData struct{ client *runtime.Client }

func newExistingProvider() provider.Provider {
	generated, err := Generated.Embed(func(data any) *runtime.Client { return data.(*existingData).client }, nil)
	if err != nil {
		panic(err)
	}
	return &existingProvider{generated}
}

func (*existingProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "acme"
}

func (*existingProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"url":     schema.StringAttribute{Required: true},
		"session": schema.StringAttribute{Required: true, Sensitive: true},
	}
}

func (*existingProvider) Configure(ctx context.Context, req provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	var url, session string
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("url"), &url)...)
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("session"), &session)...)
	client, err := Generated.Connect(runtime.Connection{Endpoint: url, Header: http.Header{"X-Session": {session}}})
	if err != nil {
		resp.Diagnostics.AddError("Cannot connect", err.Error())
		return
	}
	data := &existingData{client.WithParameters(map[string]string{"realm": "main"})}
	resp.ResourceData, resp.DataSourceData, resp.ActionData = data, data, data
}

func (p *existingProvider) Resources(context.Context) []func() resource.Resource {
	return p.generated.Resources()
}

func (p *existingProvider) DataSources(context.Context) []func() datasource.DataSource {
	return p.generated.DataSources()
}

func (p *existingProvider) Actions(context.Context) []func() action.Action {
	return p.generated.Actions()
}
