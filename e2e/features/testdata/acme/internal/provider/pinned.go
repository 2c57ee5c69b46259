package provider

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime"
)

// pinned is a hand-written list resource, for a generated resource that has none.
type pinned struct{ client *runtime.Client }

func (*pinned) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "acme_hooked"
}

func (*pinned) ListResourceConfigSchema(context.Context, list.ListResourceSchemaRequest, *list.ListResourceSchemaResponse) {
}

func (p *pinned) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	p.client, _ = req.ProviderData.(*runtime.Client)
}

func (p *pinned) List(ctx context.Context, req list.ListRequest, stream *list.ListResultsStream) {
	result := req.NewListResult(ctx)
	var pin struct{ ID string }
	response, err := p.client.Get("/pin")
	if err == nil {
		defer response.Body.Close()
		err = json.NewDecoder(response.Body).Decode(&pin)
	}
	if err != nil {
		result.Diagnostics.AddError("Cannot find the pin", err.Error())
	}
	result.Diagnostics.Append(result.Identity.SetAttribute(ctx, path.Root("id"), pin.ID)...)
	stream.Results = slices.Values([]list.ListResult{result})
}
