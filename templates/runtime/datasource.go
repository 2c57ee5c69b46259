package runtime

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lookup"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
)

// DataSource is a generated data source.
type DataSource struct {
	// Name lacks the provider's prefix.
	Name       string
	API        api.DataSource
	Schema     func() schema.Schema
	Attributes []api.Attribute
}

type dataSource struct {
	caller
	def *DataSource
}

var _ datasource.DataSourceWithConfigure = (*dataSource)(nil)

func (d *dataSource) Metadata(_ context.Context, _ datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = d.typeName
}

func (d *dataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = d.def.Schema()
}

func (d *dataSource) Configure(_ context.Context, req datasource.ConfigureRequest, _ *datasource.ConfigureResponse) {
	d.configure(req.ProviderData)
}

func (d *dataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	source := lookup.Lookup{
		Client: d.client, Root: tfvalue.Shape(req.Config.Schema, d.def.Attributes, d.conventions),
		Config: tfvalue.From(req.Config.Raw), Undecodable: shape.Undecodable{},
	}
	state, err := d.parameters.FillKnown(source.Root, source.Config)
	if source.Config = state; err == nil {
		state, err = source.Read(ctx, d.def.API)
	}
	if err != nil {
		resp.Diagnostics.AddError("Cannot read "+d.typeName, err.Error())
		return
	}
	addWarnings(&resp.Diagnostics, source.Undecodable.Notices(source.Root, state))
	resp.State.Raw = tfvalue.To(req.Config.Raw.Type(), state)
}
