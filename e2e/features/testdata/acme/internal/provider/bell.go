package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/action"

	"github.com/providergen/providergen/templates/runtime"
)

// bell is a hand-written action.
type bell struct{ client *runtime.Client }

func (*bell) Metadata(_ context.Context, _ action.MetadataRequest, resp *action.MetadataResponse) {
	resp.TypeName = "acme_bell"
}

func (*bell) Schema(context.Context, action.SchemaRequest, *action.SchemaResponse) {}

func (b *bell) Configure(_ context.Context, req action.ConfigureRequest, _ *action.ConfigureResponse) {
	b.client, _ = req.ProviderData.(*runtime.Client)
}

func (b *bell) Invoke(_ context.Context, _ action.InvokeRequest, resp *action.InvokeResponse) {
	response, err := b.client.Post("/bell", "", nil)
	if err != nil {
		resp.Diagnostics.AddError("Cannot ring", err.Error())
		return
	}
	response.Body.Close()
}
