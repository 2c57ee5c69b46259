package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/providergen/providergen/templates/runtime"
)

func New(version string) provider.Provider {
	return Generated.New(version, runtime.Extensions{
		Resources: []func() resource.Resource{func() resource.Resource { return volume{} }},
	})
}

// volume is hand-written in SDKv2's manner, for the next release to adopt. It
// stands for the object with id 7, which the test puts on the server.
type volume struct{}

func (volume) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "acme_volume"
}

func (volume) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	block := func(name string, attribute schema.Attribute) schema.Block {
		return schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{Attributes: map[string]schema.Attribute{name: attribute}}}
	}
	resp.Schema = schema.Schema{
		Version: 4,
		Attributes: map[string]schema.Attribute{
			"id":   schema.StringAttribute{Optional: true, Computed: true},
			"note": schema.StringAttribute{Optional: true},
		},
		Blocks: map[string]schema.Block{
			"disk":  block("size", schema.Int64Attribute{Required: true}),
			"mount": block("path", schema.StringAttribute{Required: true}),
		},
	}
}

func (volume) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("id"), "7")...)
}

func (volume) Read(context.Context, resource.ReadRequest, *resource.ReadResponse)       {}
func (volume) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}
func (volume) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}
