package runtime

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/block"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/reconcile/validate"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/unmanaged"
	"github.com/providergen/providergen/templates/runtime/value"
)

// DataSource is a generated data source.
type DataSource struct {
	// Name lacks the provider's prefix.
	Name       string
	API        api.DataSource
	Schema     func() schema.Schema
	Attributes []api.Attribute
}

// dataSource is a DataSource as the framework sees it.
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

// Read checks what the schema cannot, fills in the shared parameters, and reads the object or
// the list. The state is the configuration with the API's values and the derived ones added.
func (d *dataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	root, config := tfvalue.Shape(req.Config.Schema, d.def.Attributes, d.conventions), tfvalue.From(req.Config.Raw)
	source := unmanaged.Request{Client: d.client, Root: root, Config: block.Unwrap(root, config), Undecodable: shape.Undecodable{}}
	addErrors(&resp.Diagnostics, root, slices.Concat(block.Errors(root, config), validate.Combinations(root, source.Config)))
	if resp.Diagnostics.HasError() {
		return
	}
	var state value.Value
	var err error
	if source.Config, err = d.parameters.FillKnown(root, source.Config); err == nil {
		state, err = source.Read(ctx, d.def.API)
	}
	if err != nil {
		resp.Diagnostics.AddError("Cannot read "+d.typeName, err.Error())
		return
	}
	addWarnings(&resp.Diagnostics, root, source.Undecodable.Notices(root, state))
	resp.State.Raw = tfvalue.To(req.Config.Raw.Type(), block.Wrap(root, derive.Outputs(root, state, value.Null)))
}
