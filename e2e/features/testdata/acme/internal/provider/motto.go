package provider

import (
	"context"
	"io"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"

	"github.com/providergen/providergen/templates/runtime"
)

// motto is a hand-written data source.
type motto struct{ client *runtime.Client }

func (*motto) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_motto"
}

func (*motto) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"text": schema.StringAttribute{Computed: true}}
}

func (m *motto) Configure(_ context.Context, req datasource.ConfigureRequest, _ *datasource.ConfigureResponse) {
	m.client, _ = req.ProviderData.(*runtime.Client)
}

func (m *motto) Read(ctx context.Context, _ datasource.ReadRequest, resp *datasource.ReadResponse) {
	text, err := m.fetch()
	if err != nil {
		resp.Diagnostics.AddError("Cannot read the motto", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("text"), string(text))...)
}

func (m *motto) fetch() ([]byte, error) {
	response, err := m.client.Get("/motto")
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}
